% Telling what a cost did from what the effect does.

% 608.2c: "this way" means what the effect does, while "the sacrificed creature" may mean what a cost did. Both are kept
% under one verb, so it is unsupported if the cost has used a verb that the effect both uses and looks back on.
cost_and_effect_share(Object, Verb) :-
    resolving(Object), not fizzling(Object), bound(Object, result(Verb), _), stack_text(Object, Ability, _),
    does_and_recalls(Ability, Verb).
unsupported(missing_rule("608.2c")) :- cost_and_effect_share(_, Verb), Verb != lose_life.

% Life that a cost took is never what the effect means by "life lost this way", so that record is just dropped.
del(bound(Object, result(lose_life), Result)) :-
    cost_and_effect_share(Object, lose_life), bound(Object, result(lose_life), Result).

#program cards.
% The parts of each effect, if any loaded card looks back on what was done.
effect_term(Ability, Instruction) :- result_wanted(_), effect_of(Ability, Instruction).
effect_term(Ability, @parts(Term)) :- effect_term(Ability, Term), not holds_own_ability(Term).

% The verbs under which an effect's instructions record what they did.
effect_does(Ability, (move(Zone); arrive(Zone))) :- effect_term(Ability, (move(_, Zone); move(_, Zone, _))).
effect_does(Ability, sacrifice) :- effect_term(Ability, sacrifice(_, _)).
effect_does(Ability, discard) :- effect_term(Ability, discard(_, _)).
effect_does(Ability, tap) :- effect_term(Ability, tap(_)).
effect_does(Ability, die) :- effect_term(Ability, (destroy(_); destroy(_, _); sacrifice(_, _))).
effect_does(Ability, reveal) :- effect_term(Ability, reveal(_, _)).
effect_does(Ability, lose_life) :- effect_term(Ability, (lose_life(_, _); pay_life(_, _))).
effect_does(Ability, milled) :- effect_term(Ability, mill(_, _)).
effect_does(Ability, remove_counters(Kind; any_kind)) :-
    effect_term(Ability, (remove_counters(_, Kind, _); take_counters(_, _, Kind, _))).

% An effect looks back on a verb of its own if it also says "this way" of that verb.
does_and_recalls(Ability, Verb) :-
    effect_does(Ability, Verb), effect_term(Ability, (this_way(Verb); amount_this_way(Verb))).
