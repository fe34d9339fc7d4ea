% 701.24a: cards that are shuffled together become one pile, dealt from a lot.

%@ [task tolerant] heaping(Player, Depth): make one pile of the cards at this depth that nothing sets apart
%@ shuffler(Player): the task shuffles their library
%@ plain_card(Object, Card): it is a card that could lie unseen in a library
then(after_events, heaping(Player, 1)) :- shuffler(Player), deciding_late.
then(beforehand, heaping(Player, Depth)) :- setting_up, deciding_late, listed(Player, shuffled_at(Depth)).
plain_card(Object, Card) :-
    zone(Object, library), card(Object, Card), not label(Object, _), not commander(Object), not restless(Card, library).

reading_library(Player) :- heaping(Player, _).
at_hand_to_heap(Object) :-
    heaping(Player, Depth), in_library(Player, Object, Depth), not bound(_, local(_, _), Object).
joining(Object, Object, Card, Count) :- at_hand_to_heap(Object), plain_card(Object, Card), weight(Object, Count).
joining(Pile, Place, Card, Count) :- at_hand_to_heap(Pile), unseen(Pile, Secret), packed(Secret, Place, Card, Count).

% A card that was drawn earlier can't be one of those that join now, so they are a lot of their own.
old_lot(Lot) :- heaping(Player, _), in_library(Player, Object, _), unseen(Object, Secret), dealt_from(Secret, Lot).
rejoining(Object) :-
    at_hand_to_heap(Object), unseen(Object, Secret), not left_out(Object), not packed(Secret, _, _, _),
    not distinctive(Object), dealt_from(Secret, Lot) : old_lot(Lot), Lot != any_card.
worth_heaping :- joining(_, _, First, _), joining(_, _, Second, _), First < Second.
worth_heaping :- joining(_, _, _, _), rejoining(_).
heaped(Object) :- worth_heaping, joining(Object, _, _, _).
heaped(Object) :- worth_heaping, rejoining(Object).
del(zone(Object, library)) :- heaped(Object).
del(unseen(Object, Secret)) :- heaped(Object), unseen(Object, Secret).
add((zone(new(pile), library); owner(new(pile), Player); depth(new(pile), Depth))) :- worth_heaping, heaping(Player, Depth).
add((unseen(new(pile), new(secret)); dealt_from(new(secret), new(lot)))) :- worth_heaping.
add(dealt_from(new(secret), Lot)) :- worth_heaping, rejoining(Object), unseen(Object, Secret), dealt_from(Secret, Lot).
add(copies(new(pile), Total)) :- worth_heaping, Total = #sum { Count, Object : heaped(Object), weight(Object, Count) }.
add(lot_has(new(lot), Card, Total)) :-
    worth_heaping, joining(_, _, Card, _), Total = #sum { Count, Object, Place : joining(Object, Place, Card, Count) }.

% Unseen cards are of one sort if nothing is known of them, and nothing looks back on them.
%@ distinctive(Object): something sets this unseen card apart
distinctive(Object) :- in_library(_, Object, _), unseen(Object, Secret), answered(Secret, _, _), not copies(Object, _).
distinctive(Object) :- in_library(_, Object, _), unseen(Object, Secret), unseen(Other, Secret), Other != Object.
own_sort(Object) :- distinctive(Object).
own_sort(Object) :- in_library(_, Object, _), unseen(Object, Secret), answered(Secret, _, _).
own_sort(Object) :- in_library(_, Object, _), unseen(Object, Secret), packed(Secret, _, _, _).
card_sort(Object, only(Object)) :- own_sort(Object).
card_sort(Object, lot(Latest)) :-
    in_library(_, Object, _), unseen(Object, Secret), not own_sort(Object), Latest = #max { Lot : dealt_from(Secret, Lot) }.

% 400.7: what a card becomes is the same card. One that comes off a pile is a card of its own.
add(unseen(New, Secret)) :- bound_for(New, Old, _), unseen(Old, Secret).
dealt(New, new(secret(New)), Secret) :- born(New, Old), unseen(Old, Secret), not bound_for(New, Old, _).
add(unseen(New, Own)) :- dealt(New, Own, _).
add(dealt_from(Own, Lot)) :- dealt(_, Own, Secret), dealt_from(Secret, Lot).
add(answered(Own, Question, Answer)) :- dealt(_, Own, Secret), answered(Secret, Question, Answer).

% To answer for a whole pile, the cards that answer anything but `no` are taken out of it. Those that were dealt
% earlier have to be accounted for first.
sifting_pile(Pile, Secret, Question) :-
    asking_card(Secret, Question), pile_secret(Secret, Pile), not left_out(Pile), not packed(Secret, _, _, _).
awaits(asking_card(Other, Question)) :- sifting_pile(_, _, Question), sibling(Other), not answered(Other, Question, _).
awaits(asking_card(Other, identity)) :-
    sifting_pile(_, _, Question), sibling(Other), answered(Other, Question, Answer), Answer != no.
posed(Question) :- sifting_pile(_, _, Question).
candidate_card(Card) :- sifting_pile(_, Secret, _), dealt_from(Secret, Lot), lot_has(Lot, Card, _).
taken_out(Lot, Card, Count) :-
    sifting_pile(_, Secret, Question), dealt_from(Secret, Lot), lot_has(Lot, Card, Count),
    not card_answer(Question, Card, no).
del(lot_has(Lot, Card, Count)) :- taken_out(Lot, Card, Count).
spread(Pile, Card, Card, Total, 0) :-
    sifting_pile(Pile, _, _), taken_out(_, Card, _), Total = #sum { Count, Lot : taken_out(Lot, Card, Count) }.
add(answered(Secret, Question, no)) :- sifting_pile(_, Secret, Question), Question != identity.
shrinking(Pile, 0) :- sifting_pile(Pile, _, _).

%@ spread(Pile, Key, Card, Count, Lower): so many copies of the card come out of the pile, this much below its depth
%@ shrinking(Pile, Lower): the rest of the pile, if any, lies this much lower
add((card(new(out(Key)), Card); shows(new(out(Key)), Face))) :- spread(_, Key, Card, _, _), face(Card, 1, Face).
add((zone(new(out(Key)), Zone); owner(new(out(Key)), Player))) :-
    spread(Pile, Key, _, _, _), zone(Pile, Zone), owner(Pile, Player).
add(depth(new(out(Key)), Depth + Lower)) :- spread(Pile, Key, _, _, Lower), depth(Pile, Depth).
add(copies(new(out(Key)), Count)) :- spread(_, Key, _, Count, _), Count > 1.
add(bound(Identity, Role, new(out(Key)))) :- spread(Pile, Key, _, _, _), bound(Identity, Role, Pile).
left_in(Pile, Size - Gone) :-
    shrinking(Pile, _), weight(Pile, Size), Gone = #sum { Count, Key : spread(Pile, Key, _, Count, _) }.
del(copies(Pile, Size)) :- shrinking(Pile, _), copies(Pile, Size).
add(copies(Pile, Left)) :- left_in(Pile, Left), Left > 1.
del(depth(Pile, Depth)) :- shrinking(Pile, _), depth(Pile, Depth).
add(depth(Pile, Depth + Lower)) :- shrinking(Pile, Lower), depth(Pile, Depth), not left_in(Pile, 0).
used_up_pile(Pile) :- left_in(Pile, 0).
used_up_pile(Pile) :- splitting(Pile, Size), copies(Pile, Size).
del(zone(Pile, Zone)) :- left_in(Pile, 0), zone(Pile, Zone).
del(unseen(Pile, Secret)) :- used_up_pile(Pile), unseen(Pile, Secret).
del(bound(Identity, Role, Pile)) :- left_in(Pile, 0), bound(Identity, Role, Pile).
