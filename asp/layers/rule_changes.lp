% Continuous effects that change the rules of the game, or affect players, rather than changing objects.

% 611.3b, 613.10, 613.11: these effects are found after all the layers, from the static abilities that then function,
% and from resolved effects. They are put in no order here: the rule that each one modifies reads it.
rule_source(on(Object, Ability, Origin), Condition, Rule) :-
    finding_rule_changes, working(on(Object, Ability, Origin)), static_rule(Ability, Condition, Rule).
rule_source(Effect, Condition, Rule) :- finding_rule_changes, effect(Effect), effect_rule(Effect, Condition, Rule).

% 614.12: of the static abilities of a permanent that is yet to enter, only those on its own entering apply.
rule_source(on(Object, Ability, Origin), Condition, Rule) :-
    finding_rule_changes, arriving(Object), has(Object, ability(Ability, Origin)), own_entry(Ability, Condition, Rule).

% 611.3a, 613.11: an effect on the rules is in force while its condition holds, if it has one.
asks(Context, Condition) :- rule_source(Context, Condition, _), Condition != always.
add(in_force(Context, Rule)) :- rule_source(Context, always, Rule).
add(in_force(Context, Rule)) :- rule_source(Context, Condition, Rule), holds(Context, Condition).
add(view_complete) :- finding_rule_changes.

#program cards.
% 614.12, 122.6: an ability is about its own permanent's entering if it replaces "this enters", or counters being put
% on just this permanent, which includes those that it enters with.
%@ own_entry(Ability, Condition, Rule): while Condition holds, Rule of Ability applies as its own permanent enters
entry_pattern(Rule, Pattern) :- static_rule(_, _, Rule), Rule = replaces(Pattern, _).
entry_pattern(Rule, Inner) :- entry_pattern(Rule, where(Inner, _)).
own_entry(Ability, Condition, Rule) :-
    static_rule(Ability, Condition, Rule), entry_pattern(Rule, event((enter; put_counters(_)), this, _)).
