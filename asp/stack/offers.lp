% Casting a spell or playing a land in the middle of a resolution, as in "you may cast it without paying its mana cost".

% 608.2g: a resolving spell or ability can offer a player some cards to cast or play then and there.
% One offer to several players is unsupported.
%! [payable] cast_now(Player, Most, Cards, Spells, Terms): <Player> may cast <Most> of <Cards> as <Spells>: <Terms>
%! [payable] play_now(Player, Cards, Terms): <Player> may play <Cards>: <Terms>
offer_to_play(Context, Who, Cards, Spells, Terms) :- following(Context, cast_now(Who, _, Cards, Spells, Terms)).
offer_to_play(Context, Who, Cards, anything, Terms) :- following(Context, play_now(Who, Cards, Terms)).
asks(Context, (Who; Cards)) :- offer_to_play(Context, Who, Cards, _, _).
offered_player(Player) :- offer_to_play(Context, Who, _, _, _), member(Context, Who, Player).
unsupported(several_deciders) :- offered_player(First), offered_player(Second), First < Second.

% 608.2g: any face of an offered card that could be cast is on offer, unless it is a land.
% A card that stands for a pile of identical ones is unsupported.
face_offered(Card, Face) :-
    offer_to_play(Context, _, Cards, _, _), member(Context, Cards, Card), offered_player(_), card(Card, Printed),
    castable_face(Printed, Face), zone(Card, (hand; graveyard; exile; library; command)).
unsupported(one_of_a_pile) :- face_offered(Pile, _), copies(Pile, _).
face_playable(Card, Face) :- face_offered(Card, Face), not face_has(Face, type(land)).

% 702.102a: from the player's own hand, both halves of a card with fuse are on offer together.
face_offered(Card, Face) :-
    offer_to_play(Context, _, Cards, _, _), member(Context, Cards, Card), card(Card, Printed),
    keyword_face(Printed, Face, "fuse"), zone(Card, hand), owner(Card, Player), offered_player(Player).

% 701.18b, 305.3: an offer to "play" a card covers a land too, but only in that player's turn.
face_playable(Card, Face) :-
    face_offered(Card, Face), following(_, play_now(_, _, _)), offered_player(Player), active(Player).

% 608.2g: the player takes one of the cards, or none. 118.12: for "if you do", taking none is not doing it.
%! casts_now(Face): to play <Face>
%! casts_nothing: to play nothing
{ offer_taken(Card, Face) : face_playable(Card, Face) } 1 :- face_playable(_, _).
selected(Card) :- offer_taken(Card, _).
chose(Player, casts_now(Face)) :- offer_taken(_, Face), offered_player(Player).
chose(Player, casts_nothing) :- face_playable(_, _), offered_player(Player), not offer_taken(_, _).
impossible("608.2g", casts_nothing) :- offer_to_play(_, _, _, _, _), not offer_taken(_, _).

% 608.2g: the spell is cast by the usual steps, whatever its type and whatever is on the stack.
then(next, casting(Player, Card, Face, offered(Context, Spells, Terms))) :-
    offer_taken(Card, Face), offered_player(Player), offer_to_play(Context, _, _, Spells, Terms),
    not face_has(Face, type(land)).
casting_proviso(with_flash) :- cast_by_effect.

% 701.18a, 305.2b: the land is played from where it is, whatever the step. It still needs a land play (turn/lands.lp).
%@ land_offered(Card): a resolving effect has its player play this land now
then(next, playing_land(Player, Card, Face)) :-
    offer_taken(Card, Face), offered_player(Player), face_has(Face, type(land)).
add(land_offered(Card)) :- offer_taken(Card, Face), face_has(Face, type(land)).
may_play_from_there :- playing_land(_, Card, _), land_offered(Card).
sorcery_timing(Player) :- playing_land(Player, Card, _), land_offered(Card).
del(land_offered(Card)) :- playing_land(_, Card, _), land_offered(Card).

% 608.2g: an offer of several spells, or of any number, is made again after each one that is cast.
%! unlimited: any number
then(after_that, following(with(Context, strictness, lenient), cast_now(Who, Most - 1, Cards, Spells, Terms))) :-
    offer_taken(_, _), following(Context, cast_now(Who, Most, Cards, Spells, Terms)), Most > 1, Most != unlimited.
then(after_that, following(with(Context, strictness, lenient), cast_now(Who, unlimited, Cards, Spells, Terms))) :-
    offer_taken(_, _), following(Context, cast_now(Who, unlimited, Cards, Spells, Terms)).

% 607.3: where "the exiled card" is several cards, the offer is made again while another of them is left.
offered_again(Context, play_now(Who, the_exiled, Terms)) :- following(Context, play_now(Who, the_exiled, Terms)).
offered_again(Context, cast_now(Who, 1, the_exiled, Spells, Terms)) :-
    following(Context, cast_now(Who, 1, the_exiled, Spells, Terms)).
then(after_that, following(with(Context, strictness, lenient), Offer)) :-
    offered_again(Context, Offer), offer_taken(Card, _), face_playable(Other, _), Other != Card.
