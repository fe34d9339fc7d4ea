% How a list of moves shows the cards that nothing has looked at yet.

% 400.2: the unseen cards that could offer a move are the player's own in their hand, graveyard or exile, and those that
% a permission covers.
unseen_own(Card, Secret) :-
    reviewing(Player), single_secret(Secret), characteristics_open(Card, Secret), zone(Card, (hand; graveyard; exile)),
    owner(Card, Player), not from_omitted_library(Card).
unseen_own(Card, Secret) :- reviewing(_), unseen_at_hand(Card), unseen(Card, Secret), not from_omitted_library(Card).

% An unseen card might be any card of the lot that it was dealt from that agrees with all that is known of it.
dealt_secret(Secret) :- reviewing(_), single_secret(Secret).
candidate_card(Printed) :- dealt_secret(Secret), dealt_from(Secret, Lot), lot_has(Lot, Printed, _).
answers_needed(Question) :- dealt_secret(Secret), answered(Secret, Question, _).
might_be(Card, Lot, Printed) :-
    unseen_own(Card, Secret), dealt_from(Secret, Lot), lot_has(Lot, Printed, _),
    card_answer(Question, Printed, Answer) : answered(Secret, Question, Answer).

% 400.2: an unseen card is listed once, with the faces that it might have. In a graveyard or in exile, it is listed only
% if it might be a card that has a use there.
%@ unseen_option(Card, Zone, Kind): this card's moves depend on which card it is. Kind is `hidden` or `unknown`
%@ unseen_face(Face): a hidden card that could offer a move might have this face
usable_as(Card, Printed) :- might_be(Card, _, Printed), unseen_at_hand(Card).
usable_as(Card, Printed) :- might_be(Card, _, Printed), zone(Card, Zone), used_from(Printed, Zone).
report(unseen_option(Card, Zone, hidden)) :- usable_as(Card, _), zone(Card, Zone).
report(unseen_option(Card, Zone, hidden)) :-
    reviewing(_), unseen_at_hand(Card), zone(Card, Zone), not from_omitted_library(Card).
report(unseen_option(Card, Zone, unknown)) :-
    reviewing(_), unseen_at_hand(Card), zone(Card, Zone), from_omitted_library(Card).
report(unseen_face(Face)) :- usable_as(_, Printed), face(Printed, _, Face).

% Where so few cards are left that one of those that were dealt has to be a certain card, they are named.
dealt_from_same_lot(Card, Count) :-
    usable_as(Card, _), unseen(Card, Secret),
    Count = #count { Other : dealt_from(Secret, Lot), dealt_from(Other, Lot), single_secret(Other) }.
copies_in_lot(Card, Printed, Total) :-
    might_be(Card, _, Printed),
    Total = #sum { Count, Lot : might_be(Card, Lot, Printed), lot_has(Lot, Printed, Count) }.
candidates_in_lot(Card, Total) :-
    dealt_from_same_lot(Card, _), Total = #sum { Count, Printed : copies_in_lot(Card, Printed, Count) }.
awaits(asking_card(Secret, identity)) :-
    candidates_in_lot(Card, Total), usable_as(Card, Printed), copies_in_lot(Card, Printed, Count),
    dealt_from_same_lot(Card, Dealt), Total - Count < Dealt, unseen(Card, Secret), single_secret(Secret).

#program cards.
% A card has a use in a graveyard or in exile if an activated ability, a permission or a special action of its own works
% there. One with disturb or aftermath has a use in a graveyard.
gives_a_move(Ability) :- listing_moves, activation_cost(Ability, _).
gives_a_move(Ability) :-
    listing_moves, static_rule(Ability, _, (may_cast(_, _, _, _); may_play_land(_, _, _); special_action(_, _, _, _))).
used_from(Card, Zone) :-
    gives_a_move(Ability), works_in(Ability, Zone), Zone = (graveyard; exile), face_has(Face, ability(Ability, _)),
    face(Card, _, Face).
used_from(Card, graveyard) :- listing_moves, keyword_face(Card, _, "disturb").
used_from(Card, graveyard) :- listing_moves, face_has(Face, keyword(aftermath)), face(Card, _, Face).
