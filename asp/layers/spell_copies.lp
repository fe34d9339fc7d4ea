% Copies of spells and abilities.

% 707.10: to copy a spell or ability is to put so many copies of it onto the stack. Past 200, the search stops.
%! copy_spell(Player, Amount, Source): <Player> puts onto the stack <Amount> time(s) <Source>
%! copies_spell(Player, Original): <Player> copies <Original>
asks(Context, (Who; Amount)) :- following(Context, copy_spell(Who, Amount, _)).
copy_wanted(Context, Source) :- following(Context, copy_spell(_, _, Source)).
source_set(Set) :- following(_, copy_spell(_, _, (copy_of(Set); excepted(copy_of(Set), _)))).
stack_original(Original) :-
    acting(Context), source_set(Set), referent(Context, Set, Original), located(Original, stack).
copies_to_make(Original, Player, Count) :-
    following(Context, copy_spell(Who, Amount, _)), member(Context, Who, Player), quantity(Context, Amount, Count),
    stack_original(Original).
new_copy(new(new_copy(Original, Player, 1..Count)), Original, Player) :-
    copies_to_make(Original, Player, Count), Count <= 200.
incomplete(number_past(200)) :- copies_to_make(_, _, Count), Count > 200.
did("707.10", copies_spell(Player, Original)) :- new_copy(_, Original, Player).

% 707.12: copying a card that isn't on the stack, so as to cast the copy, is refused.
unsupported(missing_rule("707.12")) :-
    acting(Context), source_set(Set), referent(Context, Set, Card), not located(Card, stack).

% 707.10: a copy is controlled by the player who puts it on the stack. Copies that are made together share a level of
% the stack, and are ordered as they resolve.
add((zone(Copy, stack); default_controller(Copy, Player))) :- new_copy(Copy, _, Player).
add(on_stack(Copy, Level + 1)) :- new_copy(Copy, _, _), Level = #max { 0; Other : on_stack(_, Other) }.

% 707.10: a copy of a spell has the original's copiable values, and is owned by the player who made it.
% 707.10a, 707.10f: it is stored as a token, so it ceases to exist off the stack unless it becomes a permanent.
new_spell_copy(Copy, Original, Player) :- new_copy(Copy, Original, Player), not stack_ability(Original, _).
add((token(Copy); owner(Copy, Player); bound(Copy, this, Copy))) :- new_spell_copy(Copy, _, Player).
add(shows(Copy, Values)) :-
    new_spell_copy(Copy, Original, _), following(Context, copy_spell(_, _, Source)),
    copy_values(Context, Source, Original, Values).

% 707.10b: a copy of an ability is the same ability, with the same source.
add(stack_ability(Copy, Ability)) :- new_copy(Copy, Original, _), stack_ability(Original, Ability).
add(is_trigger(Copy)) :- new_copy(Copy, Original, _), is_trigger(Original).
add(bound(Copy, you, Player)) :- new_copy(Copy, Original, Player), stack_ability(Original, _).
add(bound(Copy, this, Source)) :-
    new_copy(Copy, Original, _), stack_ability(Original, _), bound(Original, this, Source).

% 707.10: a copy has all that was decided for the original, such as modes, targets, X and costs. But it wasn't cast.
role_not_copied(this; you; script; cast_from; cast_as; proviso; fizzled; latest_copy; unannounced) :-
    making_copies.
making_copies :- following(_, copy_spell(_, _, _)).
add(bound(Copy, Role, Value)) :- new_copy(Copy, Original, _), bound(Original, Role, Value), not role_not_copied(Role).

% Later instructions can refer to the copies that their spell or ability made last.
%! latest_copy: the copies
named_roles(latest_copy).
makes_copies(Identity) :- following(Context, copy_spell(_, _, _)), root_context(Context, Identity).
del(bound(Identity, latest_copy, Copy)) :- makes_copies(Identity), bound(Identity, latest_copy, Copy).
add(bound(Identity, latest_copy, Copy)) :- makes_copies(Identity), new_copy(Copy, _, _).

% 707.10: abilities can trigger on a copy being made.
%@ [task] announcing_copies(Identity): let triggers see the copies that the spell or ability Identity has just made
%! copied: be made as a copy
then(next, announcing_copies(Identity)) :- makes_copies(Identity), new_copy(_, _, _), watched(copied).
announce(copied, Copy, Player, 1) :-
    announcing_copies(Identity), bound(Identity, latest_copy, Copy), default_controller(Copy, Player).

% 707.10c: a copy's targets become targets only once any new ones have been chosen, which is by the next check for
% state-based actions.
add(bound(Copy, unannounced, yes)) :- new_copy(Copy, _, _), watched(targeted).
del(bound(Copy, unannounced, yes)) :- checking, bound(Copy, unannounced, yes).
then(trigger_on_copies_targets, announcing_targets(Copy)) :- checking, bound(Copy, unannounced, yes), zone(Copy, stack).
then(check_after_copies, checking) :- checking, bound(_, unannounced, yes).

% 707.10c: a player who may choose new targets for a copy makes the copy, and then may change its targets.
%! copy_and_aim(Player, Set): <Player> copies <Set>, and may choose new targets for the copy
then(next, following(Context, and(copy_spell(Who, n(1), copy_of(Set)), new_targets(Who, the(latest_copy))))) :-
    following(Context, copy_and_aim(Who, Set)).

% 707.10d, 707.10e: an effect that copies a spell for certain new targets tries each of those in turn. The copies share
% a level of the stack.
%@ [task] copying_for_target(Player, Original, Thing, Level): Player copies Original onto Level, aimed at Thing
%! copy_onto(Player, Set, Things): <Player> copies <Set> for each legal target among <Things>, with that target
asks(Context, (Who; Set; Things)) :- following(Context, copy_onto(Who, Set, Things)).
then(next(Thing), copying_for_target(Player, Original, Thing, Level + 1)) :-
    following(Context, copy_onto(Who, Set, Things)), member(Context, Who, Player), referent(Context, Set, Original),
    member(Context, Things, Thing), Level = #max { 0; Other : on_stack(_, Other) }.

% 707.10d, 707.10e: a copy is made for a new target only if that is legal for each of the original's targets, and isn't
% already one of them.
text_needed(Original) :- copying_for_target(_, Original, _, _).
original_target(Slot, Old) :-
    copying_for_target(_, Original, _, _), bound(Original, aimed, Slot), bound(Original, target(Slot), Old).
checking_slot(Original, Slot, Set) :-
    copying_for_target(_, Original, _, _), has_slot(Original, Slot, _, Set), original_target(Slot, _).
copy_for_target(new(fan), Original, Player, Thing, Level) :-
    copying_for_target(Player, Original, Thing, Level), original_target(_, _), not original_target(_, Thing),
    legal_target(Original, Slot, Thing) : original_target(Slot, _).

% 707.10d: copying for new targets is refused for an ability, for a spell that divides something among its targets,
% and for another player's spell.
unsupported(missing_rule("707.10d")) :- copying_for_target(_, Original, _, _), bound(Original, share, _).
unsupported(missing_rule("707.10d")) :- copying_for_target(_, Original, _, _), stack_ability(Original, _).
unsupported(missing_rule("707.10d")) :-
    copying_for_target(Player, Original, _, _), not has(Original, controller(Player)).

% 707.10d, 707.10e: a copy for a new target is like any other copy of the spell, but each of its targets is that one.
add((zone(Copy, stack); default_controller(Copy, Player); on_stack(Copy, Level))) :-
    copy_for_target(Copy, _, Player, _, Level).
new_spell_copy(Copy, Original, Player) :- copy_for_target(Copy, Original, Player, _, _).
values_wanted(Original) :- copying_for_target(_, Original, _, _).
add(shows(Copy, Values)) :- copy_for_target(Copy, Original, _, _, _), copiable(Original, Values).
making_copies :- copying_for_target(_, _, _, _).
target_role(target(Slot)) :- original_target(Slot, _).
add(bound(Copy, Role, Value)) :-
    copy_for_target(Copy, Original, _, _, _), bound(Original, Role, Value), not role_not_copied(Role),
    not target_role(Role).
add(bound(Copy, Role, Thing)) :- copy_for_target(Copy, _, _, Thing, _), target_role(Role).

% 707.10: abilities can trigger on a copy for a new target being made, and on its target becoming one.
add(bound(Copy, unannounced, yes)) :- copy_for_target(Copy, _, _, _, _), watched(targeted).
add(bound(new(maker), latest_copy, Copy)) :- copy_for_target(Copy, _, _, _, _), watched(copied).
then(next, announcing_copies(new(maker))) :- copy_for_target(_, _, _, _, _), watched(copied).
did("707.10", copies_spell(Player, Original)) :- copy_for_target(_, Original, Player, _, _).
