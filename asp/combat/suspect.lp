% 701.60: suspect.

%! suspect(Set): suspect <Set>
%! absolve(Set): <Set> is no longer suspected
%! suspected: suspected
%! the_suspect: the suspected permanent
%@ suspected(Object): it is suspected
named_roles(the_suspect).
asks(Context, Set) :- following(Context, (suspect(Set); absolve(Set))).
% 701.60d: not if it already is.
accused(Object) :-
    following(Context, suspect(Set)), member(Context, Set, Object), zone(Object, battlefield), not suspected(Object).
add(suspected(Object)) :- accused(Object).
did("701.60a", suspect(Object)) :- accused(Object).
then(next, following(with(Context, the_suspect, Object), Instruction)) :-
    following(Context, suspect(_)), accused(Object), stigma(Instruction).
cleared(Object) :- following(Context, absolve(Set)), member(Context, Set, Object), suspected(Object).
del(suspected(Object)) :- cleared(Object).
then(next, expiring) :- cleared(_).
quality(Object, suspected) :- asked_quality(suspected), suspected(Object).

#program cards.
% 701.60c: it has menace and can't block.
%@ stigma(Instruction): what begins as a permanent becomes suspected
stigma(until(as_long_as(remains(the(the_suspect), is(suspected))),
    affects(the(the_suspect), gains(and(keyword(menace), static(cant(block, this, anything))))))) :- term(suspect(_)).
term(Instruction) :- stigma(Instruction).
