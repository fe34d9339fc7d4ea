% 710: flip cards.

% 710.2, 710.4: a flipped permanent has its lower half's characteristics from then on.
%! flip_over(Set): flip <Set>
asks(Context, Set) :- following(Context, flip_over(Set)).
flipping(Object, Upper, Lower) :-
    following(Context, flip_over(Set)), member(Context, Set, Object), zone(Object, battlefield), shows(Object, Upper),
    flips_to(Upper, Lower).
del(shows(Object, Upper)) :- flipping(Object, Upper, _).
add(shows(Object, Lower)) :- flipping(Object, _, Lower).
did("710.2", flip_over(Object)) :- flipping(Object, _, _).

% 110.5: being flipped is a status, which a copy has or lacks by itself.
unsupported(missing_rule("707.2")) :-
    laid_out(Object), copiable(Object, Lower), flips_to(_, Lower), face(Card, 2, Lower), not card(Object, Card).
unsupported(missing_rule("707.2")) :-
    following(Context, flip_over(Set)), member(Context, Set, Object), zone(Object, battlefield),
    not shows(Object, Face) : flip_face(Face).

#program cards.
flips_to(Upper, Lower) :- layout(Card, flip), face(Card, 1, Upper), face(Card, 2, Lower).
flip_face(Upper; Lower) :- flips_to(Upper, Lower).

% 710.1c: its mana cost, and so its color, stays the same.
described(Lower, mana_cost(Symbols)) :- flips_to(Upper, Lower), printed(Upper, mana_cost(Symbols)).
