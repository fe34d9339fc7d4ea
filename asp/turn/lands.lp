% 305: playing a land.

%@ [task] playing(Player, Card, Face): play it as a land
%@ may_play_from_there: the land being played may be played from where it is
%! play: be played
%! plays(Player, Card): <Player> plays <Card>
%! not_a_land(Card): <Card> isn't a land
%! not_playable_there(Card): nothing lets <Card> be played from where it is
%! no_land_play_left(Player): <Player> has played all the lands they may this turn
%! extra_lands(Players, Count): <Players> may play <Count> more land(s) each turn

% 305.1: from the hand, in the player's own main phase, with the stack empty.
illegal("305.1", wrong_time(Card)) :- playing(Player, Card, _), not sorcery_timing(Player).
may_play_from_there :- playing(Player, Card, _), zone(Card, hand), owner(Card, Player).
illegal("305.1", not_playable_there(Card)) :- playing(_, Card, _), not may_play_from_there.
illegal("305.1", not_a_land(Card)) :- playing(_, Card, Face), not face_has(Face, type(land)).
wonder(play) :- playing(_, _, _).
illegal("101.2", cannot_happen(play, Card)) :- playing(Player, Card, _), barred(play, Card, Player, _).

% 305.2: one each turn, unless effects allow more.
%! any_land_plays(Players): <Players> may play any number of lands each turn
asks(Context, Who) :- playing(_, _, _), in_force(Context, (extra_lands(Who, _); any_land_plays(Who))).
no_limit(Player) :- playing(Player, _, _), in_force(Context, any_land_plays(Who)), fits(Context, Who, Player).
played(Player, Count) :- playing(Player, _, _), Count = #max { 0; Earlier : lands_played(Player, Earlier) }.
illegal("305.2", no_land_play_left(Player)) :-
    played(Player, Count), not no_limit(Player),
    #sum { Extra, Context : in_force(Context, extra_lands(Who, Extra)), fits(Context, Who, Player) } < Count.
del(lands_played(Player, Count)) :- played(Player, Count).
add(lands_played(Player, Count + 1)) :- played(Player, Count).
del(lands_played(Player, Count)) :- turn_ends, lands_played(Player, Count).

moving(Card, battlefield) :- playing(_, Card, _), may_play_from_there.
arrives_under(new(next(Card)), Player) :- playing(Player, Card, _).
arrives_showing(new(next(Card)), Face) :- playing(_, Card, Face).
qualify(move(battlefield), Card, new(next(Card)), played_by(Player)) :- playing(Player, Card, _).
describes(Event, play, Land, Player) :-
    mentioned(play), under_review(Event), event(Event, move(battlefield), _, Land), detail(Event, played_by(Player)).
did("305.1", plays(Player, Card)) :- playing(Player, Card, _).
