% 701.60: suspect.

% 701.60a, 701.60b, 701.60d: to suspect a permanent makes it suspected, unless it already is.
%! suspect(Set): suspect <Set>
%! suspected: suspected
%@ suspected(Object): the permanent is suspected
asks(Context, Set) :- following(Context, (suspect(Set); absolve(Set))).
becomes_suspected(Object) :-
    following(Context, suspect(Set)), member(Context, Set, Object), zone(Object, battlefield), not suspected(Object).
add(suspected(Object)) :- becomes_suspected(Object).
did("701.60a", suspect(Object)) :- becomes_suspected(Object).
quality(Object, suspected) :- asked_quality(suspected), suspected(Object).

% 701.60c: the effect of being suspected begins as the permanent becomes suspected.
%! the_suspect: the suspected permanent
named_roles(the_suspect).
then(next, following(with(Context, the_suspect, Object), Instruction)) :-
    following(Context, suspect(_)), becomes_suspected(Object), effect_of_suspicion(Instruction).

% 701.60a: an effect can make a permanent no longer suspected, which ends the effect of being so.
%! absolve(Set): <Set> is no longer suspected
no_longer_suspected(Object) :- following(Context, absolve(Set)), member(Context, Set, Object), suspected(Object).
del(suspected(Object)) :- no_longer_suspected(Object).
then(next, ending_lapsed_effects) :- no_longer_suspected(_).

#program cards.

% 701.60c: while a permanent stays suspected, it has menace and an ability that keeps it from blocking.
%@ effect_of_suspicion(Instruction): this instruction starts the effect that a suspected permanent is under
effect_of_suspicion(until(
    as_long_as(remains(the(the_suspect), is(suspected))),
    affects(the(the_suspect), gains(and(keyword(menace), static(cant(block, this, anything)))))
)) :- term(suspect(_)).
term(Instruction) :- effect_of_suspicion(Instruction).
