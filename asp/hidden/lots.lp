% Cards that are shuffled together become one pile of unseen cards, dealt from a lot. No order is chosen: each card that
% comes off may be any that is left (asking.lp), which covers every order. The eager rule is in zones/library.lp.

% 701.24a: after a shuffle no player knows the order, so the library's cards form one pile.
% So do those that the scenario lists as shuffled.
%@ [task tolerant] forming_pile(Player, Depth): make one pile of the library cards at this depth that nothing sets apart
%@ may_lie_unseen(Object, Card): the object is this card, and could lie unseen in its library
then(after_events, forming_pile(Player, 1)) :- shuffles_now(Player), deciding_late.
then(beforehand, forming_pile(Player, Depth)) :- setting_up, deciding_late, listed(Player, shuffled_at(Depth)).

% A card can lie unseen in a library unless it is labelled, is a commander, or has an ability that could act there.
may_lie_unseen(Object, Card) :-
    zone(Object, library), card(Object, Card), not label(Object, _), not commander(Object),
    not may_act_in(Card, library).

% The new lot has each such card at that depth that no effect is holding, and the cards of a pile in known order.
reading_library(Player) :- forming_pile(Player, _).
at_pile_depth(Object) :-
    forming_pile(Player, Depth), in_library(Player, Object, Depth), not bound(_, local(_, _), Object).
joins_lot(Object, Object, Card, Count) :-
    at_pile_depth(Object), may_lie_unseen(Object, Card), number_of_things(Object, Count).
joins_lot(Pile, Place, Card, Count) :- at_pile_depth(Pile), unseen(Pile, Secret), packed(Secret, Place, Card, Count).

% An unseen card rejoins the pile if nothing sets it apart, and it may be of any lot in that library. A card that was
% drawn earlier can't be one of the known cards that join now, so those are a lot of their own.
lot_in_library(Lot) :-
    forming_pile(Player, _), in_library(Player, Object, _), unseen(Object, Secret), dealt_from(Secret, Lot).
rejoins_pile(Object) :-
    at_pile_depth(Object), unseen(Object, Secret), not from_omitted_library(Object), not packed(Secret, _, _, _),
    not unseen_but_distinct(Object), dealt_from(Secret, Lot) : lot_in_library(Lot), Lot != any_card.

% A pile is formed if two different cards join, or known cards join unseen ones. Its cards stop being separate objects.
worth_a_pile :- joins_lot(_, _, First, _), joins_lot(_, _, Second, _), First < Second.
worth_a_pile :- joins_lot(_, _, _, _), rejoins_pile(_).
goes_into_pile(Object) :- worth_a_pile, joins_lot(Object, _, _, _).
goes_into_pile(Object) :- worth_a_pile, rejoins_pile(Object).
del(zone(Object, library)) :- goes_into_pile(Object).
del(unseen(Object, Secret)) :- goes_into_pile(Object), unseen(Object, Secret).

% The new pile is dealt from the new lot and from the lots of the cards that rejoin it, and counts all those cards.
add((zone(new(pile), library); owner(new(pile), Player); depth(new(pile), Depth))) :-
    worth_a_pile, forming_pile(Player, Depth).
add((unseen(new(pile), new(secret)); dealt_from(new(secret), new(lot)))) :- worth_a_pile.
add(dealt_from(new(secret), Lot)) :-
    worth_a_pile, rejoins_pile(Object), unseen(Object, Secret), dealt_from(Secret, Lot).
add(copies(new(pile), Total)) :-
    worth_a_pile, Total = #sum { Count, Object : goes_into_pile(Object), number_of_things(Object, Count) }.
add(lot_has(new(lot), Card, Total)) :-
    worth_a_pile, joins_lot(_, _, Card, _),
    Total = #sum { Count, Object, Place : joins_lot(Object, Place, Card, Count) }.

% An unseen card is set apart if it has answered a question, or an earlier object shares its secret.
%@ unseen_but_distinct(Object): something is known of this unseen card in a library, or looks back on it
unseen_but_distinct(Object) :-
    in_library(_, Object, _), unseen(Object, Secret), answered(Secret, _, _), not copies(Object, _).
unseen_but_distinct(Object) :- in_library(_, Object, _), unseen(Object, Secret), unseen(Other, Secret), Other != Object.

% Unseen cards of one lot are interchangeable. One that is set apart, has answers or is in known order is like no other.
own_sort(Object) :- unseen_but_distinct(Object).
own_sort(Object) :- in_library(_, Object, _), unseen(Object, Secret), answered(Secret, _, _).
own_sort(Object) :- in_library(_, Object, _), unseen(Object, Secret), packed(Secret, _, _, _).
card_sort(Object, only(Object)) :- own_sort(Object).
card_sort(Object, lot(Latest)) :-
    in_library(_, Object, _), unseen(Object, Secret), not own_sort(Object),
    Latest = #max { Lot : dealt_from(Secret, Lot) }.

% 400.7: a card that changes zones is a new object but the same card, so it keeps its secret. One that comes off a pile
% gets a secret of its own, with the pile's lots and answers.
add(unseen(New, Secret)) :- is_to_become(New, Old, _), unseen(Old, Secret).
dealt_off_pile(New, new(secret(New)), Secret) :-
    made_from(New, Old), unseen(Old, Secret), not is_to_become(New, Old, _).
add(unseen(New, Own)) :- dealt_off_pile(New, Own, _).
add(dealt_from(Own, Lot)) :- dealt_off_pile(_, Own, Secret), dealt_from(Secret, Lot).
add(answered(Own, Question, Answer)) :- dealt_off_pile(_, Own, Secret), answered(Secret, Question, Answer).

% Before a whole pile answers a question, each card dealt from its lots answers it, and is named unless it says `no`.
asking_of_pile(Pile, Secret, Question) :-
    asking_card(Secret, Question), pile_secret(Secret, Pile), not from_omitted_library(Pile),
    not packed(Secret, _, _, _).
awaits(asking_card(Other, Question)) :-
    asking_of_pile(_, _, Question), dealt_from_same_lot(Other), not answered(Other, Question, _).
awaits(asking_card(Other, identity)) :-
    asking_of_pile(_, _, Question), dealt_from_same_lot(Other), answered(Other, Question, Answer), Answer != no.

% To answer for a whole pile, the cards that would answer anything but `no` are taken out of it as known cards.
answers_needed(Question) :- asking_of_pile(_, _, Question).
candidate_card(Card) :- asking_of_pile(_, Secret, _), dealt_from(Secret, Lot), lot_has(Lot, Card, _).
taken_out(Lot, Card, Count) :-
    asking_of_pile(_, Secret, Question), dealt_from(Secret, Lot), lot_has(Lot, Card, Count),
    not card_answer(Question, Card, no).
del(lot_has(Lot, Card, Count)) :- taken_out(Lot, Card, Count).
comes_out_of_pile(Pile, Card, Card, Total, 0) :-
    asking_of_pile(Pile, _, _), taken_out(_, Card, _), Total = #sum { Count, Lot : taken_out(Lot, Card, Count) }.
add(answered(Secret, Question, no)) :- asking_of_pile(_, Secret, Question), Question != identity.
pile_shrinks(Pile, 0) :- asking_of_pile(Pile, _, _).

% Cards that come out of a pile are known cards with the pile's zone, owner and roles.
%@ comes_out_of_pile(Pile, Key, Card, Count, Lower): so many copies of the card come out, this much below the pile
add((card(new(out(Key)), Card); shows(new(out(Key)), Face))) :-
    comes_out_of_pile(_, Key, Card, _, _), face(Card, 1, Face).
add((zone(new(out(Key)), Zone); owner(new(out(Key)), Player))) :-
    comes_out_of_pile(Pile, Key, _, _, _), zone(Pile, Zone), owner(Pile, Player).
add(depth(new(out(Key)), Depth + Lower)) :- comes_out_of_pile(Pile, Key, _, _, Lower), depth(Pile, Depth).
add(copies(new(out(Key)), Count)) :- comes_out_of_pile(_, Key, _, Count, _), Count > 1.
add(bound(Identity, Role, new(out(Key)))) :- comes_out_of_pile(Pile, Key, _, _, _), bound(Identity, Role, Pile).

% The pile keeps the cards that are left, at its new depth.
%@ pile_shrinks(Pile, Lower): cards come out of the pile, and any rest of it lies this much lower
left_in(Pile, Size - Gone) :-
    pile_shrinks(Pile, _), number_of_things(Pile, Size),
    Gone = #sum { Count, Key : comes_out_of_pile(Pile, Key, _, Count, _) }.
del(copies(Pile, Size)) :- pile_shrinks(Pile, _), copies(Pile, Size).
add(copies(Pile, Left)) :- left_in(Pile, Left), Left > 1.
del(depth(Pile, Depth)) :- pile_shrinks(Pile, _), depth(Pile, Depth).
add(depth(Pile, Depth + Lower)) :- pile_shrinks(Pile, Lower), depth(Pile, Depth), not left_in(Pile, 0).

% A pile with no cards left is gone.
used_up_pile(Pile) :- left_in(Pile, 0).
used_up_pile(Pile) :- splitting(Pile, Size), copies(Pile, Size).
del(zone(Pile, Zone)) :- left_in(Pile, 0), zone(Pile, Zone).
del(unseen(Pile, Secret)) :- used_up_pile(Pile), unseen(Pile, Secret).
del(bound(Identity, Role, Pile)) :- left_in(Pile, 0), bound(Identity, Role, Pile).
