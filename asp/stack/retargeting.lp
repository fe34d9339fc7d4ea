% 115.7: changing the targets of a spell or ability. A new target must be legal for that object's controller.

%! new_targets(Player, Set): <Player> may choose new targets for <Set>
%! change_target(Player, Set): <Player> changes a target of <Set>
%! change_target(Player, Set, Things): <Player> changes a target of <Set> to <Things>
%! retargets(Old, New): to target <New> instead of <Old>
%! single_target: with a single target
%@ [task checkpoint] retargeting(Player, Object, Manner): Manner is `freely`, `one` or to(Thing)
redirected(Context, Who, Set, freely) :- following(Context, new_targets(Who, Set)).
redirected(Context, Who, Set, one) :- following(Context, change_target(Who, Set)).
asks(Context, (Who; Set)) :- redirected(Context, Who, Set, _).
then(next(Object), retargeting(Player, Object, Manner)) :-
    redirected(Context, Who, Set, Manner), member(Context, Who, Player), member(Context, Set, Object),
    zone(Object, stack).
asks(Context, (Who; Set; Things)) :- following(Context, change_target(Who, Set, Things)).
then(next(Object), retargeting(Player, Object, to(Thing))) :-
    following(Context, change_target(Who, Set, Things)), member(Context, Who, Player), member(Context, Set, Object),
    zone(Object, stack), member(Context, Things, Thing).

examined(Object) :- retargeting(_, Object, _).
present_aim(Slot, Thing) :- retargeting(_, Object, _), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).
checking_slot(Object, Slot, Set) :- retargeting(_, Object, _), has_slot(Object, Slot, _, Set), present_aim(Slot, _).
other_aim(Slot, Old, New) :-
    present_aim(Slot, Old), legal_target(_, Slot, New), New != Old, retargeting(_, _, (freely; one)).
other_aim(Slot, Old, New) :-
    present_aim(Slot, Old), legal_target(_, Slot, New), not present_aim(Slot, New), retargeting(_, _, to(New)).
{ swapped(Slot, Old, New) : other_aim(Slot, Old, New) } 1 :- present_aim(Slot, Old).
selected(New) :- swapped(_, _, New).

% 115.7a, 115.7b: a target that must be changed is, if it can be.
possible_change :- other_aim(Slot, _, New), not present_aim(Slot, New).
:- retargeting(_, _, Manner), Manner != freely, possible_change, #count { Slot, Old : swapped(Slot, Old, _) } != 1.

% 115.3, 115.7e: only the final set has to be legal.
final_aim(Slot, Old, New) :- swapped(Slot, Old, New).
final_aim(Slot, Old, Old) :- present_aim(Slot, Old), not swapped(Slot, Old, _).
:- final_aim(Slot, First, Thing), final_aim(Slot, Second, Thing), First < Second.
unsupported(missing_rule("115.7e")) :-
    swapped(Slot, _, _), retargeting(_, Object, _), stack_text(Object, Ability, _), slot_relied_on(Ability, Slot).
unsupported(missing_rule("115.7e")) :-
    swapped(Slot, _, _), retargeting(_, Object, _), has_slot(Object, Slot, jointly(_, Demand), _),
    not free_of(Slot, Demand).
free_of(Slot, one_owner) :- present_aim(Slot, _), #count { Thing : present_aim(Slot, Thing) } = 1.
% 700.2: modes that must have different targets still must.
:- retargeting(_, Object, _), stack_text(Object, Ability, _), modal_text(Ability, distinct_targets(_)),
    swapped(Slot, _, Thing), final_aim(Other, _, Thing), Other != Slot.
del(bound(Object, target(Slot), Old)) :- retargeting(_, Object, _), swapped(Slot, Old, _).
add(bound(Object, target(Slot), New)) :- retargeting(_, Object, _), swapped(Slot, _, New).
chose(Player, retargets(Old, New)) :- retargeting(Player, _, _), swapped(_, Old, New).
announce(targeted, New, Object, 1) :-
    retargeting(_, Object, _), swapped(_, _, New), not present_aim(_, New), not bound(Object, unannounced, yes).

% 115.7f: the division stays as it was.
share_moved(Object, Old, New, Count) :-
    retargeting(_, Object, _), swapped(Slot, Old, New), stack_text(Object, Ability, _), divides(Ability, Slot, _),
    bound(Object, share, portion(Old, Count)).
del(bound(Object, share, portion(Old, Count))) :- share_moved(Object, Old, _, Count).
add(bound(Object, share, portion(New, Count))) :- share_moved(Object, _, New, Count).

% 115.9a: each use of a target counts.
fits(Context, single_target, Object) :- asked(Context, single_target), aims_once(Object).
aims_once(Object) :-
    expression(single_target), in_progress, zone(Object, stack),
    #count { Slot, Thing : bound(Object, aimed, Slot), bound(Object, target(Slot), Thing) } = 1.

#program cards.
targets_can_change :- term(new_targets(_, _); change_target(_, _); change_target(_, _, _)).
slot_word(Ability, Set) :- targets_can_change, slot(Ability, _, _, Set).
slot_word(Ability, @parts(Term)) :- slot_word(Ability, Term).
slot_relied_on(Ability, Slot) :- slot_word(Ability, the(target(Slot))).
