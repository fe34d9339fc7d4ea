% 707.12: casting a copy of a card. The copy is made in the card's zone, and is cast while the effect is resolving.

% The instruction lists the cards to copy. It can't be done if they are all gone.
%! [payable] cast_copies(Player, Cards, Terms): <Player> copies <Cards>, and may cast each copy: <Terms>
asks(Context, (Who; Cards)) :- following(Context, cast_copies(Who, Cards, _)).
card_to_copy(Card) :- following(Context, cast_copies(_, Cards, _)), member(Context, Cards, Card), card(Card, _).
impossible("707.12", is_gone(Cards)) :- following(_, cast_copies(_, Cards, _)), not card_to_copy(_).
add(bound(Identity, copy_to_cast, Card)) :- card_to_copy(Card), acting(Context), root_context(Context, Identity).
then(next, offering_copies(Context, Player, Terms)) :-
    following(Context, cast_copies(Who, _, Terms)), member(Context, Who, Player), card_to_copy(_).

% The player may choose one of the listed cards, and a face of it that isn't a land. Declining ends the offer.
%! casts_copy(Face): to cast a copy of <Face>
%@ [task checkpoint] offering_copies(Context, Player, Terms): the player may cast a copy of one of the listed cards
context(Context) :- offering_copies(Context, _, _).
copy_left(Identity, Card) :-
    offering_copies(Context, _, _), root_context(Context, Identity), bound(Identity, copy_to_cast, Card).
copy_face(Card, Face) :-
    copy_left(_, Card), card(Card, Printed), castable_face(Printed, Face), not face_has(Face, type(land)).
{ copy_cast(Card, Face) : copy_face(Card, Face) } 1 :- offering_copies(_, _, _).
chose(Player, casts_copy(Face)) :- offering_copies(_, Player, _), copy_cast(_, Face).
chose(Player, casts_nothing) :- offering_copies(_, Player, _), not copy_cast(_, _).
del(bound(Identity, copy_to_cast, Card)) :- copy_left(Identity, Card), copy_cast(Card, _).
del(bound(Identity, copy_to_cast, Card)) :- copy_left(Identity, Card), not copy_cast(_, _).

% 118.12: for "if you do", the instruction was done only if a copy was cast.
acting(Context) :- offering_copies(Context, _, _).
impossible("707.12", casts_nothing) :- offering_copies(_, _, _), not copy_cast(_, _).

% The copy is made only now, so one that isn't cast leaves no trace. It is the player's, and is cast by the usual steps.
% The other cards are then offered in turn.
add((token(new(copy)); owner(new(copy), Player); shows(new(copy), Face); zone(new(copy), Zone))) :-
    offering_copies(_, Player, _), copy_cast(Card, Face), located(Card, Zone).
then(next, casting(Player, new(copy), Face, offered(Context, anything, Terms))) :-
    offering_copies(Context, Player, Terms), copy_cast(_, Face).
then(after_that, offering_copies(with(Context, strictness, lenient), Player, Terms)) :-
    offering_copies(Context, Player, Terms), copy_cast(Card, _), copy_left(_, Other), Other != Card.
