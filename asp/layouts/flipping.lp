% 710: flip cards.

% 710.2, 710.4: a permanent that flips shows its lower half from then on. Nothing flips it back.
%! flip_over(Set): flip <Set>
asks(Context, Set) :- following(Context, flip_over(Set)).
flips(Object, Upper, Lower) :-
    following(Context, flip_over(Set)), member(Context, Set, Object), zone(Object, battlefield), shows(Object, Upper),
    flips_to(Upper, Lower).
del(shows(Object, Upper)) :- flips(Object, Upper, _).
add(shows(Object, Lower)) :- flips(Object, _, Lower).
did("710.2", flip_over(Object)) :- flips(Object, _, _).

% Being flipped is a status, which a copy has or lacks by itself. That isn't implemented, so it is unsupported to copy a
% flipped permanent, or to flip a permanent that isn't itself a flip card.
unsupported(missing_rule("707.2")) :-
    in_view(Object), copiable(Object, Lower), flips_to(_, Lower), face(Card, 2, Lower), not card(Object, Card).
unsupported(missing_rule("707.2")) :-
    following(Context, flip_over(Set)), member(Context, Set, Object), zone(Object, battlefield),
    not shows(Object, Face) : flip_face(Face).

#program cards.

% 710.1: the upper half of a flip card is stored as its first face, and the lower half as its second.
flips_to(Upper, Lower) :- layout(Card, flip), face(Card, 1, Upper), face(Card, 2, Lower).
flip_face(Upper; Lower) :- flips_to(Upper, Lower).

% 710.1c: the lower half has the upper half's mana cost, and so its color.
described(Lower, mana_cost(Symbols)) :- flips_to(Upper, Lower), printed(Upper, mana_cost(Symbols)).
