% 608.2c: "this way" means what the effect does, while "the sacrificed creature" may mean what a cost did. Both are
% kept under one verb, so they can't be told apart where a cost and the effect have that verb in common.

overlapping(Object, Verb) :-
    resolving(Object), not fizzling(Object), bound(Object, result(Verb), _), stack_text(Object, Ability, _),
    does_and_recalls(Ability, Verb).
% Life that a cost took is never what the effect means.
del(bound(Object, result(lose_life), Result)) :-
    overlapping(Object, lose_life), bound(Object, result(lose_life), Result).
unsupported(missing_rule("608.2c")) :- overlapping(_, Verb), Verb != lose_life.

#program cards.
effect_term(Ability, Instruction) :- result_wanted(_), effect_of(Ability, Instruction).
effect_term(Ability, @parts(Term)) :- effect_term(Ability, Term), not opaque(Term).
does(Ability, (move(Zone); arrive(Zone))) :- effect_term(Ability, (move(_, Zone); move(_, Zone, _))).
does(Ability, sacrifice) :- effect_term(Ability, sacrifice(_, _)).
does(Ability, discard) :- effect_term(Ability, discard(_, _)).
does(Ability, tap) :- effect_term(Ability, tap(_)).
does(Ability, die) :- effect_term(Ability, (destroy(_); destroy(_, _); sacrifice(_, _))).
does(Ability, reveal) :- effect_term(Ability, reveal(_, _)).
does(Ability, lose_life) :- effect_term(Ability, (lose_life(_, _); pay_life(_, _))).
does(Ability, milled) :- effect_term(Ability, mill(_, _)).
does(Ability, remove_counters(Kind; any_kind)) :-
    effect_term(Ability, (remove_counters(_, Kind, _); take_counters(_, _, Kind, _))).
does_and_recalls(Ability, Verb) :- does(Ability, Verb), effect_term(Ability, (this_way(Verb); amount_this_way(Verb))).
