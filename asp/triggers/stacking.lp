% 603.3: abilities that have triggered wait, and then go on the stack.

%@ [task checkpoint tolerant] stacking: put one player's waiting triggers on the stack
%@ [task] preparing(Trigger): find out whether its modes and targets can be chosen
%@ [task] rehearsing(Trigger): try to choose them
%@ [task] committing(Trigger): choose them, or remove it
%@ [task] confirming(Fact): a probe got this far, and reports the fact
%@ stacked(Trigger, Player): the task puts it on the stack
%@ feasible(Trigger): the rehearsal succeeded

% 603.3a: it is controlled by whoever controlled its source.
%! triggers(Source, Ability): <Ability> of <Source> triggers
add(stack_ability(Trigger, Ability)) :- fires(Trigger, _, Ability).
add(is_trigger(Trigger)) :- fires(Trigger, _, _).
add(waiting(Trigger)) :- fires(Trigger, _, Ability), not mana_trigger(Ability).
did("603.2", triggers(Source, Ability)) :- fires(_, Context, Ability), binding(Context, this, Source).

% 605.4a: a triggered mana ability resolves at once.
then(next, following(Trigger, Instruction)) :-
    fires(Trigger, _, Ability), mana_trigger(Ability), effect_of(Ability, Instruction).

% 603.3b: the active player's go on first. One player's share a level, and their order is chosen as they resolve.
% Those that trigger meanwhile wait until every player has had their turn.
%@ in_this_round(Trigger): it was waiting when an earlier player's went on the stack
to_be_stacked(Trigger) :- stacking, waiting(Trigger), in_this_round(Trigger).
to_be_stacked(Trigger) :- stacking, waiting(Trigger), not in_this_round(_).
add(in_this_round(Trigger)) :- to_be_stacked(Trigger), not stacked(Trigger, _).
del(in_this_round(Trigger)) :- stacked(Trigger, _), in_this_round(Trigger).
has_waiting(Player, Place) :- to_be_stacked(Trigger), bound(Trigger, you, Player), turn_place(Player, Place).
next_to_stack(Team) :- has_waiting(Player, Place), Place = #min { Other : has_waiting(_, Other) }, team(Player, Team).
stacked(Trigger, Player) :-
    next_to_stack(Team), team(Player, Team), to_be_stacked(Trigger), bound(Trigger, you, Player).
putting_on_stack(Trigger, Player) :- stacked(Trigger, Player).
del(waiting(Trigger)) :- stacked(Trigger, _).
then(next, preparing(Trigger)) :- stacked(Trigger, _), stack_ability(Trigger, Ability), has_choices(Ability).
then(last, stacking) :- stacked(_, _), has_waiting(Player, _), not stacked(_, Player).

% 603.3c, 603.3d: if no legal choice of modes and targets exists, it is removed from the stack.
%! removed_for_no_target(Trigger): <Trigger> is removed from the stack, as it has no legal choice of modes and targets
probe_any(rehearsing(Trigger)) :- preparing(Trigger), not aimed_late(Trigger).
then(next, committing(Trigger)) :- preparing(Trigger), not aimed_late(Trigger).
declaring(Trigger) :- rehearsing(Trigger).
then(complete_announcement, confirming(feasible(Trigger))) :- rehearsing(Trigger).
report(Fact) :- confirming(Fact).
declaring(Trigger) :- committing(Trigger), feasible(Trigger).
then(choose_modes, choosing_modes(Trigger)) :- declaring(Trigger).
then(choose_targets, targeting(Trigger)) :- declaring(Trigger).
then(trigger_on_targets, announcing_targets(Trigger)) :- committing(Trigger), feasible(Trigger), watched(targeted).
del(feasible(Trigger)) :- committing(Trigger).
ceasing(Trigger) :- committing(Trigger), not feasible(Trigger).
did("603.3d", removed_for_no_target(Trigger)) :- committing(Trigger), not feasible(Trigger).
