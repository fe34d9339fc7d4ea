% Activating an ability, step by step. activation_limits.lp says when that is forbidden.

% 602.2, 602.5, 701.2a: to activate an ability, a player puts it on the stack and pays its costs.
% It is illegal to begin if any rule forbids it.
activation_considered(Instance, Player) :- activating(Player, Instance, _).
illegal(Rule, Why) :- activating(_, Instance, _), forbidden(Instance, Rule, Why).

% 602.2a: the ability becomes an object that has the ability's text and source, and is the activating player's.
% A card in a hidden zone isn't recorded as revealed.
%@ begins_activating(Object, Player, Ability): this player begins to activate this ability, which becomes this object
%@ activating_now(Activation, Instance): this ability is being activated, and its costs aren't yet paid
begins_activating(new(ability), Player, Ability) :- activating(Player, on(_, Ability, _), _).
context(Instance) :- activating(_, Instance, _).
add(stack_ability(Object, Ability)) :- begins_activating(Object, _, Ability).
add(bound(Object, you, Player)) :- begins_activating(Object, Player, _).
add(bound(new(ability), Role, Value)) :-
    activating(_, Instance, _), binding(Instance, Role, Value), Role != you, Role != x, Role != rider.
add(bound(new(ability), script, Action)) :- activating(_, _, script(Action)).
add(activating_now(new(ability), Instance)) :- activating(_, Instance, _).

% 602.2a, 701.2a: the ability goes on top of the stack. 605.3b: a mana ability doesn't.
putting_on_stack(Object, Player) :- begins_activating(Object, Player, Ability), not mana_ability(Ability).
add((zone(Object, stack); default_controller(Object, Player))) :- putting_on_stack(Object, Player).
add(on_stack(Object, Level + 1)) :- putting_on_stack(Object, _), Level = #max { 0; Other : on_stack(_, Other) }.

% 602.2b, 602.1a, 701.2a: as for a spell, modes, X and targets are chosen, and the total cost is paid.
% The activation cost takes the place of the mana cost.
add(cost_part(Object, activation, Cost)) :- begins_activating(Object, _, Ability), activation_cost(Ability, Cost).
then(choose_modes, choosing_modes(Object)) :- begins_activating(Object, _, Ability), modal_text(Ability, _).
then(announce_x, choosing_x(Object, 0)) :- begins_activating(Object, _, Ability), announces_x(Ability).
then(choose_targets, targeting(Object)) :- begins_activating(Object, _, Ability), not mana_ability(Ability).
then(pay_total_cost, pricing(Object)) :- begins_activating(Object, _, _).
then(complete_announcement, completing(Object)) :- begins_activating(Object, _, _).

% 605.3b: a mana ability resolves as soon as it has been activated.
then(resolve_mana_ability, following(Object, Instruction)) :-
    begins_activating(Object, _, Ability), mana_ability(Ability), effect_of(Ability, Instruction).

% 605.3a: a mana ability that is activated during a payment is linked to it, so that its mana counts toward it.
%@ activated_for_payment(Payment, Activation, Nesting): this activation is under way for this payment, so deeply nested
add(activated_for_payment(Payment, new(ability), Nesting + 1)) :-
    activating(_, _, for(Payment)), Nesting = #max { 0; Other : activated_for_payment(_, _, Other) }.

% 106.12: activating a mana ability with {T} in its cost is tapping its source for mana.
add(bound(Object, tapped_for_mana, yes)) :-
    begins_activating(Object, _, Ability), mana_ability(Ability), cost_includes(Ability, tap_symbol).

% 107.3a: a scenario can't give an X above 0 for an ability whose cost has no X.
illegal("107.3a", has_no_x(Source)) :-
    activating(_, on(Source, Ability, _), script(Action)), script_x(Action, X), X > 0, not announces_x(Ability).

% 605.1a: a mana ability has no target, so a scenario can't give it one.
%! mana_ability_aimed(Object): a mana ability of <Object> has no target
illegal("605.1a", mana_ability_aimed(Source)) :-
    activating(_, on(Source, Ability, _), script(Action)), script_target(Action, _, _), mana_ability(Ability).

% 606.4: a loyalty symbol is paid by putting so many loyalty counters on the source, or removing them.
% 606.6: the source must have as many as are removed. Adding several loyalty costs together (606.5) isn't implemented,
% so the text of an effect that adds one isn't read.
%! loyalty_up(Amount): +<Amount> loyalty
%! loyalty_down(Amount): -<Amount> loyalty
then(next, following(Context, put_counters(this, "loyalty", Amount))) :- following(Context, loyalty_up(Amount)).
then(next, following(Context, remove_counters(this, "loyalty", Amount))) :- following(Context, loyalty_down(Amount)).

% 602.2b, 601.2i: once its costs are paid the ability has been activated, and abilities can trigger on that.
%! activate: be activated
%! activates(Player, Source): <Player> activates an ability of <Source>
%@ activated_now(Object, Source, Ability, Player): this player has finished activating this ability of this source
activated_now(Object, Source, Ability, Player) :-
    completing(Object), activating_now(Object, on(Source, Ability, _)), bound(Object, you, Player).
del(activating_now(Object, Instance)) :- completing(Object), activating_now(Object, Instance).
announce(activate, Object, Player, 1) :- activated_now(Object, _, _, Player).
did("602.2", activates(Player, Source)) :- activated_now(_, Source, _, Player).

#program cards.
% 606.2: an activated ability with a loyalty symbol in its cost is a loyalty ability.
loyalty_ability(Ability) :- cost_includes(Ability, (loyalty_up(_); loyalty_down(_))).
