% Abilities that have triggered wait, and then go on the stack.

% 603.2, 603.3: an ability that triggers does nothing yet. Unless it is a mana ability, it waits until a player would
% get priority, when state_based/checking.lp has it put on the stack.
%! triggers(Source, Ability): <Ability> of <Source> triggers
add(stack_ability(Trigger, Ability)) :- fires(Trigger, _, Ability).
add(is_trigger(Trigger)) :- fires(Trigger, _, _).
add(waiting(Trigger)) :- fires(Trigger, _, Ability), not mana_trigger(Ability).
did("603.2", triggers(Source, Ability)) :- fires(_, Context, Ability), binding(Context, this, Source).

% 605.4a: a triggered mana ability doesn't use the stack, but resolves at once.
then(next, following(Trigger, Instruction)) :-
    fires(Trigger, _, Ability), mana_trigger(Ability), effect_of(Ability, Instruction).

% 603.3b: triggers go on the stack in rounds. Those that trigger during a round wait until every player has had their
% turn in it. Abilities that trigger on another ability triggering get no separate pass.
%@ [task checkpoint tolerant] stacking: put the waiting triggers of the next player, or team, on the stack
%@ in_this_round(Trigger): Trigger was already waiting when an earlier player's triggers went on the stack
to_be_stacked(Trigger) :- stacking, waiting(Trigger), in_this_round(Trigger).
to_be_stacked(Trigger) :- stacking, waiting(Trigger), not in_this_round(_).
add(in_this_round(Trigger)) :- to_be_stacked(Trigger), not stacked(Trigger, _).
del(in_this_round(Trigger)) :- stacked(Trigger, _), in_this_round(Trigger).

% 603.3a, 603.3b: in turn order from the active player, each player or team puts the triggers that they control on the
% stack. These share one level of it, and their order is chosen as they resolve.
%@ stacked(Trigger, Player): the task puts Trigger on the stack, under the control of Player
has_waiting(Player, Place) :- to_be_stacked(Trigger), bound(Trigger, you, Player), turn_place(Player, Place).
next_to_stack(Team) :- has_waiting(Player, Place), Place = #min { Other : has_waiting(_, Other) }, team(Player, Team).
stacked(Trigger, Player) :-
    next_to_stack(Team), team(Player, Team), to_be_stacked(Trigger), bound(Trigger, you, Player).
putting_on_stack(Trigger, Player) :- stacked(Trigger, Player).
del(waiting(Trigger)) :- stacked(Trigger, _).
then(last, stacking) :- stacked(_, _), has_waiting(Player, _), not stacked(_, Player).

% 603.3c, 603.3d: for a trigger with modes or targets, a trial on a copy of the game first finds out whether any legal
% choice of them exists. late/targets.lp takes over where a target is left open.
%@ [task] preparing_trigger(Trigger): start on the modes and targets of Trigger, which has just been put on the stack
%@ [task] trying_trigger_choices(Trigger): on a copy of the game, try to choose modes and targets for Trigger
%@ [task] reporting(Fact): report Fact, as the trial on a copy of the game has got this far
%@ has_legal_choices(Trigger): a legal choice of modes and targets exists for Trigger
then(next, preparing_trigger(Trigger)) :- stacked(Trigger, _), stack_ability(Trigger, Ability), has_choices(Ability).
probe_any(trying_trigger_choices(Trigger)) :- preparing_trigger(Trigger), not target_left_open(Trigger).
then(next, making_trigger_choices(Trigger)) :- preparing_trigger(Trigger), not target_left_open(Trigger).
declaring(Trigger) :- trying_trigger_choices(Trigger).
then(complete_announcement, reporting(has_legal_choices(Trigger))) :- trying_trigger_choices(Trigger).
report(Fact) :- reporting(Fact).

% 603.3c, 603.3d: if a legal choice exists, modes and then targets are chosen as they are for a spell.
%@ [task] making_trigger_choices(Trigger): choose the modes and targets of Trigger, or else remove it from the stack
declaring(Trigger) :- making_trigger_choices(Trigger), has_legal_choices(Trigger).
then(choose_modes, choosing_modes(Trigger)) :- declaring(Trigger).
then(choose_targets, targeting(Trigger)) :- declaring(Trigger).
then(trigger_on_targets, announcing_targets(Trigger)) :-
    making_trigger_choices(Trigger), has_legal_choices(Trigger), watched(targeted).
del(has_legal_choices(Trigger)) :- making_trigger_choices(Trigger).

% 603.3c, 603.3d: a trigger with no legal choice of modes and targets is removed from the stack.
%! removed_for_no_target(Trigger): <Trigger> is removed from the stack, as it has no legal choice of modes and targets
ceasing_to_exist(Trigger) :- making_trigger_choices(Trigger), not has_legal_choices(Trigger).
did("603.3d", removed_for_no_target(Trigger)) :- making_trigger_choices(Trigger), not has_legal_choices(Trigger).
