% Playing a land.

% 305.1: a player may play a land card from their hand, in their own main phase, with the stack empty.
% An effect may allow another zone, or forbid the play (101.2).
%! not_a_land(Card): <Card> isn't a land
%! not_playable_there(Card): nothing lets <Card> be played from where it is
%@ [task] playing_land(Player, Card, Face): the player plays this face of the card as a land
%@ may_play_from_there: the land that is being played may be played from the zone that it is in
illegal("305.1", wrong_time(Card)) :- playing_land(Player, Card, _), not sorcery_timing(Player).
may_play_from_there :- playing_land(Player, Card, _), zone(Card, hand), owner(Card, Player).
illegal("305.1", not_playable_there(Card)) :- playing_land(_, Card, _), not may_play_from_there.
illegal("305.1", not_a_land(Card)) :- playing_land(_, Card, Face), not face_has(Face, type(land)).
asks_if_barred(play) :- playing_land(_, _, _).
illegal("101.2", cannot_happen(play, Card)) :- playing_land(Player, Card, _), barred(play, Card, Player, _).

% 305.2, 305.2a, 305.2b: a player may play one land each turn, and as many more as effects now allow.
%! no_land_play_left(Player): <Player> has played all the lands they may this turn
%! extra_lands(Players, Count): <Players> may play <Count> more land(s) each turn
%! any_land_plays(Players): <Players> may play any number of lands each turn
asks(Context, Who) :- playing_land(_, _, _), in_force(Context, (extra_lands(Who, _); any_land_plays(Who))).
unlimited_land_plays(Player) :-
    playing_land(Player, _, _), in_force(Context, any_land_plays(Who)), fits(Context, Who, Player).
earlier_land_plays(Player, Count) :-
    playing_land(Player, _, _), Count = #max { 0; Earlier : lands_played(Player, Earlier) }.
illegal("305.2", no_land_play_left(Player)) :-
    earlier_land_plays(Player, Count), not unlimited_land_plays(Player),
    #sum { Extra, Context : in_force(Context, extra_lands(Who, Extra)), fits(Context, Who, Player) } < Count.
del(lands_played(Player, Count)) :- earlier_land_plays(Player, Count).
add(lands_played(Player, Count + 1)) :- earlier_land_plays(Player, Count).
del(lands_played(Player, Count)) :- turn_ends, lands_played(Player, Count).

% 305.1: the land goes straight to the battlefield, under the control of the player who plays it.
%! play: be played
%! plays(Player, Card): <Player> plays <Card>
moving(Card, battlefield) :- playing_land(_, Card, _), may_play_from_there.
arrives_under(new(next(Card)), Player) :- playing_land(Player, Card, _).
arrives_showing(new(next(Card)), Face) :- playing_land(_, Card, Face).
proposed_detail(move(battlefield), Card, new(next(Card)), played_by(Player)) :- playing_land(Player, Card, _).
describes(Event, play, Land, Player) :-
    mentioned(play), under_review(Event), event(Event, move(battlefield), _, Land), detail(Event, played_by(Player)).
did("305.1", plays(Player, Card)) :- playing_land(Player, Card, _).
