% 701.14: fighting.

% 701.14a: an instruction names two creatures to fight. One that would make several fights at once is unsupported.
%! fight(First, Second): <First> fights <Second>
%! fight_each_other(Set): <Set> fight each other
asks(Context, (First; Second)) :- following(Context, fight(First, Second)).
asks(Context, Set) :- following(Context, fight_each_other(Set)).
told_to_fight(One, Two) :-
    following(Context, fight(First, Second)), member(Context, First, One), member(Context, Second, Two).
told_to_fight(One, Two) :-
    following(Context, fight_each_other(Set)), member(Context, Set, One), member(Context, Set, Two), One < Two.
unsupported(missing_rule("701.14a")) :- told_to_fight(_, _), 2 { told_to_fight(_, _) }.

% 701.14b: unless both are creatures on the battlefield, neither fights.
%! fight: fight
fights(One, Two) :-
    told_to_fight(One, Two), has(One, type(creature)), has(Two, type(creature)), zone(One, battlefield),
    zone(Two, battlefield).
fights(Two, One) :- fights(One, Two).
announce(fight, One, Two, 1) :- fights(One, Two).

% 701.14a, 701.14d: each deals damage equal to its power to the other, and that isn't combat damage.
% 701.14c: a creature that fights itself deals twice its power to itself.
needs_exact_size(One) :- fights(One, _).
propose(damage, Two, One, Power) :- fights(One, Two), One != Two, has(One, power(Power)).
propose(damage, One, One, 2 * Power) :- fights(One, One), has(One, power(Power)).
