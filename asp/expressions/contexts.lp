% What "you", "this", "that creature" and X mean in each context.

% Roles are worked out for each context in which something is asked, and for those that it extends.
context(Context) :- asked(Context, _).
context(Outer) :- extends(_, Outer).

% A spell, ability or effect has the roles that are stored with it. The layers read those of spells and abilities only
% if a spell's own static ability needs them, so that one view serves a whole resolution.
%@ reading_bound_roles: the task can read the targets and other choices of spells and abilities
reading_bound_roles :- view_complete.
reading_bound_roles :-
    finding_rule_changes, zone(Spell, stack), has(Spell, ability(Ability, _)), conditional_on_stack(Ability).
binding(Identity, Role, Value) :- context(Identity), reading_bound_roles, bound(Identity, Role, Value).
binding(Effect, Role, Value) :- context(Effect), effect(Effect), remembers(Effect, Role, Value).

% 109.5: "you" is the controller of the spell, or of the object that has the ability, or else that object's owner.
% An activated or triggered ability has its "you" stored as it is put on the stack or triggers.
binding(Spell, you, Player) :-
    context(Spell), reading_bound_roles, bound(Spell, this, Spell), has(Spell, controller(Player)).
binding(on(Object, Ability, Origin), you, Player) :-
    context(on(Object, Ability, Origin)), controller_or_owner(Object, Player).
binding(on(Object, Ability, Origin), this, Object) :- context(on(Object, Ability, Origin)).

% 607.2d, 400.7d, 107.3m: an object's abilities know what was chosen for it, and how it was cast.
binding(on(Object, Ability, Origin), Role, Value) :-
    context(on(Object, Ability, Origin)), remembers(Object, Role, Value).
binding(on(Spell, Ability, Origin), Role, Value) :-
    context(on(Spell, Ability, Origin)), reading_bound_roles, bound(Spell, Role, Value).

% 607.2d: a granted ability may speak of a choice that was made for the effect or object that grants it.
binding(on(Object, Ability, Effect), chosen(Kind), Value) :-
    context(on(Object, Ability, Effect)), remembers(Effect, chosen(Kind), Value).
binding(on(Object, Ability, on(Granter, Static, Origin)), chosen(Kind), Value) :-
    context(on(Object, Ability, on(Granter, Static, Origin))), remembers(Granter, chosen(Kind), Value).

% with(Outer, Role, Value) is the outer context, with one role added or replaced.
extends(with(Outer, Role, Value), Outer) :- context(with(Outer, Role, Value)).
binding(with(Outer, Role, Value), Role, Value) :- context(with(Outer, Role, Value)).
binding(with(Outer, Role, Value), Other, Inherited) :-
    context(with(Outer, Role, Value)), binding(Outer, Other, Inherited), Other != Role.

% each(Outer, Loop, Thing) is the outer context, in the turn of a "for each" loop that is about the thing.
extends(each(Outer, Loop, Thing), Outer) :- context(each(Outer, Loop, Thing)).
binding(each(Outer, Loop, Thing), (each(Loop); loop_member), Thing) :- context(each(Outer, Loop, Thing)).
binding(each(Outer, Loop, Thing), Role, Value) :-
    context(each(Outer, Loop, Thing)), binding(Outer, Role, Value), Role != loop_member.
scope(Context, Thing) :- binding(Context, loop_member, Thing).
scope(Context, whole) :- context(Context), not binding(Context, loop_member, _).

% Results are kept with the spell, ability or effect that a context is built on.
root_context(Context, Context) :- context(Context), not extends(Context, _).
root_context(Context, Identity) :- extends(Context, Outer), root_context(Outer, Identity).
