% 603.3d: where many triggers go on the stack, their targets stay open until they resolve or something asks. Each is
% chosen from what was legal as its trigger was put there. Like triggers stay interchangeable meanwhile.

%@ [open] could_aim(Trigger, Thing): its target is open, and may be this
%@ [task settles] taking_aim(Trigger): settle its target
%@ aimed_late(Trigger): the task leaves its target open
%@ lone_slot(Ability, Slot, Most, Set): its only choice on the way to the stack is of at most so many targets
%! open_target_of(Trigger): the target of <Trigger> is among

% With one or two triggers, it is plainer to list the cases.
pending_trigger(Trigger) :- preparing(_), on_stack(Trigger, _), is_trigger(Trigger).
pending_trigger(Trigger) :- preparing(_), waiting(Trigger).
worth_deferring :- preparing(_), 3 { pending_trigger(_) }.
worth_deferring :- preparing(_), life_division(_, _, _).
deferrable(Trigger, Slot, Most, Set) :-
    preparing(Trigger), deciding_late, stack_ability(Trigger, Ability), lone_slot(Ability, Slot, Most, Set),
    worth_deferring, not action_responds.
checking_slot(Trigger, Slot, Set) :- deferrable(Trigger, Slot, _, Set).

% 603.2, 700.13: unless something could trigger on the choice, or look back on it.
foreseeing(targeted; crime) :- deferrable(_, _, _, _).
foreseen(targeted, Thing, Trigger) :- deferrable(Trigger, Slot, _, _), legal_target(Trigger, Slot, Thing).
foreseen(crime, Player, none) :- deferrable(Trigger, _, _, _), bound(Trigger, you, Player).
aim_is_seen :- deferrable(_, _, _, _), heeded((targeted; crime), _, _).
aim_is_seen :- deferrable(_, _, _, _), recalled(targeted; crime; ever(targeted); ever(crime)).
aimed_late(Trigger) :-
    deferrable(Trigger, Slot, Most, _), not aim_is_seen, #count { Thing : legal_target(Trigger, Slot, Thing) } > Most.
add(could_aim(Trigger, Thing)) :- aimed_late(Trigger), legal_target(Trigger, _, Thing).

then(next, targeting(Trigger)) :- taking_aim(Trigger).
legal_target(Trigger, Slot, Thing) :- filling(Trigger, Slot, _, _), could_aim(Trigger, Thing).
del(could_aim(Trigger, Thing)) :- targeting(Trigger), could_aim(Trigger, Thing).
del(could_aim(Trigger, Thing)) :- departing(Trigger), could_aim(Trigger, Thing).

% 608.2b, 115.7, 115.9, 707.10, 609.7a: what reads a target.
awaits(taking_aim(Trigger)) :- resolving(Trigger), could_aim(Trigger, _), not among_players(Trigger).
awaits(taking_aim(Trigger)) :- retargeting(_, Trigger, _), could_aim(Trigger, _).
awaits(taking_aim(Trigger)) :- fanning_out(_, Trigger, _, _), could_aim(Trigger, _).
awaits(taking_aim(Trigger)) :- following(_, copy_spell(_, _, _)), could_aim(Trigger, _).
awaits(taking_aim(Trigger)) :- expression(aiming_at(_); single_target; source_of_choice(_)), could_aim(Trigger, _).
awaits(taking_aim(Trigger)) :- creating(_, _, Static), asks_for(Static, source_of_choice(_)), could_aim(Trigger, _).

open_part(aim_of(Trigger), open_target_of(Trigger)) :- describing, could_aim(Trigger, _).
open_among(aim_of(Trigger), Thing) :- describing, could_aim(Trigger, Thing).
left_open(taking_aim(Trigger)) :- describing, could_aim(Trigger, _).

#program cards.
verb_for(targeted, targeted; crime, crime).
lone_slot(Ability, Slot, Most, Set) :-
    trigger_of(Ability, _), slot(Ability, Slot, (exactly(n(Most)); up_to(n(Most))), Set), not modal_text(Ability, _),
    not divides(Ability, Slot, _), #count { Any : slot(Ability, Any, _, _) } = 1.
