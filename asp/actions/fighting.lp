% 701.14: fighting.

%! fight(First, Second): <First> fights <Second>
%! fight_each_other(Set): <Set> fight each other
asks(Context, (First; Second)) :- following(Context, fight(First, Second)).
asks(Context, Set) :- following(Context, fight_each_other(Set)).
matched(One, Two) :-
    following(Context, fight(First, Second)), member(Context, First, One), member(Context, Second, Two).
matched(One, Two) :-
    following(Context, fight_each_other(Set)), member(Context, Set, One), member(Context, Set, Two), One < Two.
unsupported(missing_rule("701.14a")) :- matched(_, _), 2 { matched(_, _) }.

% 701.14b: unless both are creatures on the battlefield, neither fights.
bout(One, Two) :-
    matched(One, Two), has(One, type(creature)), has(Two, type(creature)), zone(One, battlefield),
    zone(Two, battlefield).
bout(Two, One) :- bout(One, Two).
reading_size(One) :- bout(One, _).
propose(damage, Two, One, Power) :- bout(One, Two), One != Two, has(One, power(Power)).
% 701.14c: one that fights itself deals twice its power.
propose(damage, One, One, 2 * Power) :- bout(One, One), has(One, power(Power)).
%! fight: fight
announce(fight, One, Two, 1) :- bout(One, Two).
