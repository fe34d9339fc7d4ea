% Changing the targets of a spell or ability on the stack.

% 115.7: an effect can let a player choose new targets, change one target, or change one target to a named thing.
%! new_targets(Player, Set): <Player> may choose new targets for <Set>
%! change_target(Player, Set): <Player> changes a target of <Set>
%! change_target(Player, Set, Things): <Player> changes a target of <Set> to <Things>
%@ [task checkpoint] retargeting(Player, Object, Manner): the player changes its targets: `freely`, `one` or to(Thing)
target_change(Context, Who, Set, freely) :- following(Context, new_targets(Who, Set)).
target_change(Context, Who, Set, one) :- following(Context, change_target(Who, Set)).
asks(Context, (Who; Set)) :- target_change(Context, Who, Set, _).
then(next(Object), retargeting(Player, Object, Manner)) :-
    target_change(Context, Who, Set, Manner), member(Context, Who, Player), member(Context, Set, Object),
    zone(Object, stack).
asks(Context, (Who; Set; Things)) :- following(Context, change_target(Who, Set, Things)).
then(next(Object), retargeting(Player, Object, to(Thing))) :-
    following(Context, change_target(Who, Set, Things)), member(Context, Who, Player), member(Context, Set, Object),
    zone(Object, stack), member(Context, Things, Thing).

% 115.7a, 115.7d: each target may stay, even if it is illegal, or be changed to another that is legal for that spell or
% ability. If the effect names the new target, only that one is on offer.
text_needed(Object) :- retargeting(_, Object, _).
current_target(Slot, Thing) :-
    retargeting(_, Object, _), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).
checking_slot(Object, Slot, Set) :- retargeting(_, Object, _), has_slot(Object, Slot, _, Set), current_target(Slot, _).
possible_new_target(Slot, Old, New) :-
    current_target(Slot, Old), legal_target(_, Slot, New), New != Old, retargeting(_, _, (freely; one)).
possible_new_target(Slot, Old, New) :-
    current_target(Slot, Old), legal_target(_, Slot, New), not current_target(Slot, New), retargeting(_, _, to(New)).
{ target_changed(Slot, Old, New) : possible_new_target(Slot, Old, New) } 1 :- current_target(Slot, Old).
selected(New) :- target_changed(_, _, New).

% 115.7a, 115.7b: "change the target" and "change a target" change exactly one target, if any can be changed.
possible_change :- possible_new_target(Slot, _, New), not current_target(Slot, New).
:- retargeting(_, _, Manner), Manner != freely, possible_change,
    #count { Slot, Old : target_changed(Slot, Old, _) } != 1.

% 115.3, 115.7e: only the final targets are judged, and no use of the word "target" may then name one thing twice.
final_target(Slot, Old, New) :- target_changed(Slot, Old, New).
final_target(Slot, Old, Old) :- current_target(Slot, Old), not target_changed(Slot, Old, _).
:- final_target(Slot, First, Thing), final_target(Slot, Second, Thing), First < Second.

% 115.7e: a change is unsupported if another target's description depends on the changed one, or if the targets must
% meet a demand together. A lone target always meets "from a single graveyard".
unsupported(missing_rule("115.7e")) :-
    target_changed(Slot, _, _), retargeting(_, Object, _), stack_text(Object, Ability, _),
    slot_relied_on(Ability, Slot).
unsupported(missing_rule("115.7e")) :-
    target_changed(Slot, _, _), retargeting(_, Object, _), has_slot(Object, Slot, jointly(_, Demand), _),
    not demand_always_met(Slot, Demand).
demand_always_met(Slot, one_owner) :- current_target(Slot, _), #count { Thing : current_target(Slot, Thing) } = 1.

% 115.7e, 700.2: modes that must have different targets still must after the change.
:- retargeting(_, Object, _), stack_text(Object, Ability, _), modal_text(Ability, distinct_targets(_)),
    target_changed(Slot, _, Thing), final_target(Other, _, Thing), Other != Slot.

% 115.7: the new targets replace the old. A thing that wasn't a target before becomes one, and abilities can trigger.
%! retargets(Old, New): to target <New> instead of <Old>
del(bound(Object, target(Slot), Old)) :- retargeting(_, Object, _), target_changed(Slot, Old, _).
add(bound(Object, target(Slot), New)) :- retargeting(_, Object, _), target_changed(Slot, _, New).
chose(Player, retargets(Old, New)) :- retargeting(Player, _, _), target_changed(_, Old, New).
announce(targeted, New, Object, 1) :-
    retargeting(_, Object, _), target_changed(_, _, New), not current_target(_, New),
    not bound(Object, unannounced, yes).

% 115.7f: a division stays as it was, so a new target takes over the share of the one that it replaces.
share_moved(Object, Old, New, Count) :-
    retargeting(_, Object, _), target_changed(Slot, Old, New), stack_text(Object, Ability, _),
    divides(Ability, Slot, _), bound(Object, share, target_share(Old, Count)).
del(bound(Object, share, target_share(Old, Count))) :- share_moved(Object, Old, _, Count).
add(bound(Object, share, target_share(New, Count))) :- share_moved(Object, _, New, Count).

% 115.9a: "with a single target" counts each time that something was chosen as a target, whether or not it is still
% legal.
%! single_target: with a single target
fits(Context, single_target, Object) :- asked(Context, single_target), has_single_target(Object).
has_single_target(Object) :-
    expression(single_target), reading_bound_roles, zone(Object, stack),
    #count { Slot, Thing : bound(Object, aimed, Slot), bound(Object, target(Slot), Thing) } = 1.

#program cards.
% A slot is relied on if the description of another target mentions its target.
targets_can_change :- term(new_targets(_, _); change_target(_, _); change_target(_, _, _)).
in_slot_description(Ability, Set) :- targets_can_change, slot(Ability, _, _, Set).
in_slot_description(Ability, @parts(Term)) :- in_slot_description(Ability, Term).
slot_relied_on(Ability, Slot) :- in_slot_description(Ability, the(target(Slot))).
