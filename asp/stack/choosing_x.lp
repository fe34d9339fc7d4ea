% Announcing the value of X in a cost. Where the scenario gives none, every value that can be paid for is tried.

% 107.3a, 601.2b: the controller announces X. If the scenario's action gives a value, that is the one.
scripted_x(X) :- choosing_x(Object, _), bound(Object, script, Action), script_x(Action, X).
add(bound(Object, x, X)) :- choosing_x(Object, _), scripted_x(X).

% 107.3a: an X that the scenario leaves open counts upward. At each value, a trial asks if the next can be paid for.
%@ [task] affording_x(Object, X): try to pay the total cost with this X, on a copy of the position
%@ affordable(Object): a trial has found that this total cost can be paid with a greater X, or one more repetition
trying_x(Object, X) :- choosing_x(Object, X), not scripted_x(_), not x_must_equal(_).
probe_any(affording_x(Object, X + 1)) :- trying_x(Object, X).
then(next, raising_x(Object, X)) :- trying_x(Object, X).
add((bound(Object, x, X); bound(Object, trial, yes))) :- affording_x(Object, X).
then(next, pricing(Object)) :- affording_x(Object, _).
then(after_that, reporting(affordable(Object))) :- affording_x(Object, _).

% 107.3a: the player takes the X reached so far, or goes on to the next if a greater one can be paid for.
% Past 20, the search is reported as incomplete.
%! takes_x(X): X = <X>
%! x_unbounded(Object): X for <Object> could be greater than 20; give `x`
%@ [task] raising_x(Object, X): take this X for the spell or ability, or go on to a greater one
{ x_raised } :- raising_x(Object, _), affordable(Object).
del(affordable(Object)) :- raising_x(Object, _).
then(next, choosing_x(Object, X + 1)) :- raising_x(Object, X), x_raised.
incomplete(x_unbounded(Object)) :- raising_x(Object, X), x_raised, X >= 20.
add(bound(Object, x, X)) :- raising_x(Object, X), not x_raised.
context(Object) :- raising_x(Object, _).
chose(Player, takes_x(X)) :- raising_x(Object, X), not x_raised, binding(Object, you, Player).

% 601.2f: if a reduction depends on the targets, which are yet to be chosen, the trial is also made with each choice.
%@ [task] affording_x_with_targets(Object, X): try to pay the total cost with this X and some choice of targets
probe_any(affording_x_with_targets(Object, X + 1)) :- trying_x(Object, X), discount_reads_targets.
add(bound(Object, x, X)) :- affording_x_with_targets(Object, X).
then(next, targeting(Object)) :- affording_x_with_targets(Object, _).
then(after_that, affording_x(Object, X)) :- affording_x_with_targets(Object, X).

% A greater X can be payable where the next one isn't, if it suits a target, a reduction or a permission.
% The trial then covers the greater values too, up to 21.
%@ [task] affording_greater_x(Object, X): try to pay the total cost with this X or a greater one
text_needed(Object) :- trying_x(Object, _), discount_reads_targets.
greater_x_may_help(Object) :- trying_x(Object, _), greater_mana_value_may_help, bound(Object, this, Object).
greater_x_may_help(Object) :- trying_x(Object, _), stack_text(Object, Ability, _), targets_depend_on_x(Ability).
probe_any(affording_greater_x(Object, X + 2)) :- trying_x(Object, X), greater_x_may_help(Object).
{ tries_greater_x } :- affording_greater_x(_, X), X <= 20.
then(next, affording_greater_x(Object, X + 1)) :- affording_greater_x(Object, X), tries_greater_x.
{ tries_with_targets } :- affording_greater_x(_, _), not tries_greater_x, discount_reads_targets.
then(next, affording_x_with_targets(Object, X)) :- affording_greater_x(Object, X), tries_with_targets.
then(next, affording_x(Object, X)) :- affording_greater_x(Object, X), not tries_greater_x, not tries_with_targets.

% 107.3a: for a cost such as "exile a card with mana value X", X is chosen among the values that some object has.
x_must_equal(Stat) :- choosing_x(Object, _), cost_part(Object, _, Cost), in_cost(Cost, whose(Stat, equal_to, x)).
asked_stat(Stat) :- x_must_equal(Stat).
{ matched_x(X) : x_must_equal(Stat), stat(_, Stat, X), X >= 0 } = 1 :- x_must_equal(_), not scripted_x(_).
add(bound(Object, x, X)) :- choosing_x(Object, _), matched_x(X).
context(Object) :- choosing_x(Object, _), x_must_equal(_).
chose(Player, takes_x(X)) :- choosing_x(Object, _), matched_x(X), binding(Object, you, Player).

#program cards.
% A reduction depends on targets if its description or its amount mentions them.
in_reduction(Set; Amount) :- term(costs_less(Set, _, Amount); costs_less_to_one(Set, _, Amount)).
in_reduction(Set) :- term(costs_less_color(Set, _)).
in_reduction(Amount) :- term(cheaper(_, Amount)).
in_reduction(@parts(Term)) :- in_reduction(Term).
discount_reads_targets :- in_reduction(aiming_at(_); all_targets; extra_targets; targeted_by_it; target(_)).

% An ability's targets depend on X if their number or their description mentions it.
in_target_description(Ability, (Quantity; Set)) :- discount_reads_targets, slot(Ability, _, Quantity, Set).
in_target_description(Ability, @parts(Term)) :- in_target_description(Ability, Term).
targets_depend_on_x(Ability) :- in_target_description(Ability, x).

% A greater X can help if a reduction, a permission or a restriction on mana asks for a mana value, other than "or
% less".
in_reduction_or_permission(Word) :- in_reduction(Word).
in_reduction_or_permission(Spells) :- term(only_for(Spells); may_cast(_, _, Spells, _); flash_for(Spells)).
in_reduction_or_permission(@parts(Term)) :- in_reduction_or_permission(Term).
greater_mana_value_may_help :- in_reduction_or_permission(whose(mana_value, Comparison, _)), Comparison != at_most.
