% 400.7, 608.2h: which of the objects that a card has been is read.
%
% A reference points at an object as it was when it was named. Instructions act on what that has become, if the ability
% can find it. Information comes from the object itself, as it last was if it is gone, with the exceptions below.

% 400.7j: once an effect has put an object onto the battlefield, "it" and "that creature" are the permanent.
superseded(Context, Old, New) :- binding(Context, follows(Old), New), located(New, battlefield).
refers(Context, Role, New) :- points(Context, Role, Old), superseded(Context, Old, New).
refers(Context, Role, Thing) :- points(Context, Role, Thing), not superseded(Context, Thing, _).

% 109.2a: what the text calls a card is never read as the permanent that it has become.
%! card_of(Set): <Set> (the card)
operand(card_of(Set), Set) :- expression(card_of(Set)).
anchored(card_of(Set)) :- expression(card_of(Set)).
role_of(Set, Role) :- expression(card_of(Set)), reference(Set, Role).
role_of(this_way(Verb), this_way(Verb)) :- expression(card_of(this_way(Verb))).
first_meant(Context, Set, Thing) :- asked(Context, card_of(Set)), role_of(Set, Role), points(Context, Role, Thing).
first_meant(Context, Set, Thing) :- asked(Context, card_of(Set)), not role_of(Set, _), fits(Context, Set, Thing).
fits(Context, card_of(Set), Thing) :- first_meant(Context, Set, Thing), not read_as(Context, Thing, _).
fits(Context, card_of(Set), Card) :- first_meant(Context, Set, Thing), read_as(Context, Thing, Card).

% 400.7e, 400.7j: nor as the permanent or spell that it was, if the ability saw it go to a public zone.
%@ became(Old, Card): the permanent or spell left for a public zone, where it was this object
%@ cards_traced: a loaded card speaks of something as a card
add(became(Old, Card)) :-
    cards_traced, moved(_, Old, Card, (graveyard; exile; command)), zone(Old, (battlefield; stack)).
read_as(Context, Old, Card) :- asked(Context, card_of(_)), binding(Context, follows(Old), _), became(Old, Card).

% 708.12: a face-down permanent that is revealed is read as its card, with no effects.
shown_face(Identity, Object, new(revealed(Object))) :-
    following(Context, reveal(_, Set)), cards_traced, member(Context, Set, Object), hidden_as(Object, _),
    home(Context, Identity).
add((bound(Identity, revealed(Object), Card); was_in(Card, battlefield))) :- shown_face(Identity, Object, Card).
add(owner(Card, Player)) :- shown_face(_, Object, Card), owner(Object, Player).
add(card(Card, Printed)) :- shown_face(_, Object, Card), card(Object, Printed).
add(blank(Card)) :- shown_face(_, Object, Card), blank(Object).
add(unseen(Card, Secret)) :- shown_face(_, Object, Card), unseen(Object, Secret).
add(has(Card, Characteristic)) :- shown_face(_, Object, Card), shows(Object, Face), face_has(Face, Characteristic).
read_as(Context, Object, Card) :- asked(Context, card_of(_)), binding(Context, revealed(Object), Card).

#program cards.
cards_traced :- term(card_of(_)).
