% Where many triggers go on the stack, each one's target stays open until it resolves or something reads targets. It is
% then chosen from what was legal as the trigger was put on the stack, so the options are the same. The eager rules are
% in triggers/stacking.lp and stack/targets.lp.

%@ [open] open_target_option(Trigger, Thing): the trigger's target is still open, and may be this thing
%@ [task settles] settling_target(Trigger): settle the trigger's open target
%@ target_left_open(Trigger): the task puts the trigger on the stack with its target open
%@ only_target_slot(Ability, Slot, Most, Set): the ability's one choice on the way to the stack is of up to Most targets

% Targets are left open only among three or more triggers, or once a change of life is open. Fewer are plainer listed.
pending_trigger(Trigger) :- preparing_trigger(_), on_stack(Trigger, _), is_trigger(Trigger).
pending_trigger(Trigger) :- preparing_trigger(_), waiting(Trigger).
worth_leaving_targets_open :- preparing_trigger(_), 3 { pending_trigger(_) }.
worth_leaving_targets_open :- preparing_trigger(_), life_division(_, _, _).

% A trigger's target may wait if it is the trigger's only choice, and the scenario's next action isn't a response.
target_may_wait(Trigger, Slot, Most, Set) :-
    preparing_trigger(Trigger), deciding_late, stack_ability(Trigger, Ability),
    only_target_slot(Ability, Slot, Most, Set), worth_leaving_targets_open, not action_responds.
checking_slot(Trigger, Slot, Set) :- target_may_wait(Trigger, Slot, _, Set).

% 603.2, 700.13: a target can't wait if anything could trigger on, or look back on, becoming a target or a crime.
foreseeing_event(targeted; crime) :- target_may_wait(_, _, _, _).
foreseen_event(targeted, Thing, Trigger) :- target_may_wait(Trigger, Slot, _, _), legal_target(Trigger, Slot, Thing).
foreseen_event(crime, Player, none) :- target_may_wait(Trigger, _, _, _), bound(Trigger, you, Player).
targeting_is_noticed :- target_may_wait(_, _, _, _), may_be_noticed((targeted; crime), _, _).
targeting_is_noticed :- target_may_wait(_, _, _, _), history_kept(targeted; crime; ever(targeted); ever(crime)).

% 603.3d: the targets that are legal as the trigger goes on the stack are recorded as its options. That is done only if
% there are more than it needs, so a trigger without legal targets is still removed (triggers/stacking.lp).
target_left_open(Trigger) :-
    target_may_wait(Trigger, Slot, Most, _), not targeting_is_noticed,
    #count { Thing : legal_target(Trigger, Slot, Thing) } > Most.
add(open_target_option(Trigger, Thing)) :- target_left_open(Trigger), legal_target(Trigger, _, Thing).

% 603.3d: an open target is settled by the usual choice of targets, among the recorded options. Those are dropped then,
% or when the trigger leaves the stack.
then(next, targeting(Trigger)) :- settling_target(Trigger).
legal_target(Trigger, Slot, Thing) :- slot_being_filled(Trigger, Slot, _, _), open_target_option(Trigger, Thing).
del(open_target_option(Trigger, Thing)) :- targeting(Trigger), open_target_option(Trigger, Thing).
del(open_target_option(Trigger, Thing)) :- departing(Trigger), open_target_option(Trigger, Thing).

% 608.2b: a trigger's target is settled before it resolves, and so is checked as usual.
% Some players can wait (drains.lp).
awaits(settling_target(Trigger)) :-
    resolving(Trigger), open_target_option(Trigger, _), not resolves_with_open_target(Trigger).

% 115.7, 707.10: a trigger's target is settled before its targets are changed,
% and before anything is copied on the stack.
awaits(settling_target(Trigger)) :- retargeting(_, Trigger, _), open_target_option(Trigger, _).
awaits(settling_target(Trigger)) :- copying_for_target(_, Trigger, _, _), open_target_option(Trigger, _).
awaits(settling_target(Trigger)) :- following(_, copy_spell(_, _, _)), open_target_option(Trigger, _).

% 115.9, 609.7a: open targets are settled before anything asks what an object targets, or a source of damage is chosen.
awaits(settling_target(Trigger)) :-
    expression(aiming_at(_); single_target; source_of_choice(_)), open_target_option(Trigger, _).
awaits(settling_target(Trigger)) :-
    creating(_, _, Static), needs_chosen(Static, source_of_choice(_)), open_target_option(Trigger, _).

% The final position lists the options of each open target.
%! open_target_of(Trigger): the target of <Trigger> is among
open_part(aim_of(Trigger), open_target_of(Trigger)) :- describing, open_target_option(Trigger, _).
open_among(aim_of(Trigger), Thing) :- describing, open_target_option(Trigger, Thing).
left_open(settling_target(Trigger)) :- describing, open_target_option(Trigger, _).

#program cards.

% Becoming a target and committing a crime each match only their own verb.
verb_may_match(targeted, targeted; crime, crime).

% A trigger has only one choice if it has one target slot of a fixed size, no modes, and nothing to divide.
only_target_slot(Ability, Slot, Most, Set) :-
    trigger_of(Ability, _), slot(Ability, Slot, (exactly(n(Most)); up_to(n(Most))), Set), not modal_text(Ability, _),
    not divides(Ability, Slot, _), #count { Any : slot(Ability, Any, _, _) } = 1.
