% 707.10: copies of spells and abilities.

%! copy_spell(Player, Amount, Source): <Player> puts onto the stack <Amount> time(s) <Source>
%! copied: be made as a copy
%! copies_spell(Player, Original): <Player> copies <Original>
%@ [task] announcing_copies(Identity): let triggers see the copies that this spell or ability has just made
asks(Context, (Who; Amount)) :- following(Context, copy_spell(Who, Amount, _)).
copy_wanted(Context, Source) :- following(Context, copy_spell(_, _, Source)).
source_set(Set) :- following(_, copy_spell(_, _, (copy_of(Set); excepted(copy_of(Set), _)))).
stack_original(Original) :-
    acting(Context), source_set(Set), referent(Context, Set, Original), located(Original, stack).
ordered_copies(Original, Player, Count) :-
    following(Context, copy_spell(Who, Amount, _)), member(Context, Who, Player), quantity(Context, Amount, Count),
    stack_original(Original).
duplicate(new(duplicate(Original, Player, 1..Count)), Original, Player) :-
    ordered_copies(Original, Player, Count), Count <= 200.
incomplete(number_past(200)) :- ordered_copies(_, _, Count), Count > 200.
unsupported(missing_rule("707.12")) :-
    acting(Context), source_set(Set), referent(Context, Set, Card), not located(Card, stack).
did("707.10", copies_spell(Player, Original)) :- duplicate(_, Original, Player).

% The copy belongs to the player who puts it on the stack. Copies made together are ordered as they resolve.
add((zone(Copy, stack); default_controller(Copy, Player))) :- duplicate(Copy, _, Player).
add(on_stack(Copy, Level + 1)) :- duplicate(Copy, _, _), Level = #max { 0; Other : on_stack(_, Other) }.

% 707.10a, 707.10f: like a token, a copy of a spell ceases to exist anywhere but the stack and the battlefield.
spell_duplicate(Copy, Original, Player) :- duplicate(Copy, Original, Player), not stack_ability(Original, _).
add((token(Copy); owner(Copy, Player); bound(Copy, this, Copy))) :- spell_duplicate(Copy, _, Player).
add(shows(Copy, Values)) :-
    spell_duplicate(Copy, Original, _), following(Context, copy_spell(_, _, Source)),
    copy_values(Context, Source, Original, Values).

% 707.10b: a copy of an ability has the same source.
add(stack_ability(Copy, Ability)) :- duplicate(Copy, Original, _), stack_ability(Original, Ability).
add(is_trigger(Copy)) :- duplicate(Copy, Original, _), is_trigger(Original).
add(bound(Copy, you, Player)) :- duplicate(Copy, Original, Player), stack_ability(Original, _).
add(bound(Copy, this, Source)) :-
    duplicate(Copy, Original, _), stack_ability(Original, _), bound(Original, this, Source).

% It has the original's modes, targets, X and costs, but it wasn't cast.
uncopied(this; you; script; cast_from; cast_as; proviso; fizzled; latest_copy; unannounced) :-
    duplicating.
duplicating :- following(_, copy_spell(_, _, _)).
add(bound(Copy, Role, Value)) :- duplicate(Copy, Original, _), bound(Original, Role, Value), not uncopied(Role).

%! latest_copy: the copies
named_roles(latest_copy).
copier(Identity) :- following(Context, copy_spell(_, _, _)), home(Context, Identity).
del(bound(Identity, latest_copy, Copy)) :- copier(Identity), bound(Identity, latest_copy, Copy).
add(bound(Identity, latest_copy, Copy)) :- copier(Identity), duplicate(Copy, _, _).
then(next, announcing_copies(Identity)) :- copier(Identity), duplicate(_, _, _), watched(copied).
announce(copied, Copy, Player, 1) :-
    announcing_copies(Identity), bound(Identity, latest_copy, Copy), default_controller(Copy, Player).

% 707.10c: the copy's targets become targets only once any new ones have been chosen.
add(bound(Copy, unannounced, yes)) :- duplicate(Copy, _, _), watched(targeted).
del(bound(Copy, unannounced, yes)) :- checking, bound(Copy, unannounced, yes).
then(trigger_on_copies_targets, announcing_targets(Copy)) :- checking, bound(Copy, unannounced, yes), zone(Copy, stack).
then(check_after_copies, checking) :- checking, bound(_, unannounced, yes).

%! copy_and_aim(Player, Set): <Player> copies <Set>, and may choose new targets for the copy
then(next, following(Context, and(copy_spell(Who, n(1), copy_of(Set)), new_targets(Who, the(latest_copy))))) :-
    following(Context, copy_and_aim(Who, Set)).

% 707.10d, 707.10e: a copy is made for a new target only if that is legal for every target that the original has.
%! copy_onto(Player, Set, Things): <Player> copies <Set> for each legal target among <Things>, with that target
%@ [task] fanning_out(Player, Original, Thing, Level): make that copy on this level of the stack, if it can be
asks(Context, (Who; Set; Things)) :- following(Context, copy_onto(Who, Set, Things)).
then(next(Thing), fanning_out(Player, Original, Thing, Level + 1)) :-
    following(Context, copy_onto(Who, Set, Things)), member(Context, Who, Player), referent(Context, Set, Original),
    member(Context, Things, Thing), Level = #max { 0; Other : on_stack(_, Other) }.
examined(Original) :- fanning_out(_, Original, _, _).
old_aim(Slot, Old) :- fanning_out(_, Original, _, _), bound(Original, aimed, Slot), bound(Original, target(Slot), Old).
checking_slot(Original, Slot, Set) :-
    fanning_out(_, Original, _, _), has_slot(Original, Slot, _, Set), old_aim(Slot, _).
fan(new(fan), Original, Player, Thing, Level) :-
    fanning_out(Player, Original, Thing, Level), old_aim(_, _), not old_aim(_, Thing),
    legal_target(Original, Slot, Thing) : old_aim(Slot, _).
unsupported(missing_rule("707.10d")) :- fanning_out(_, Original, _, _), bound(Original, share, _).
unsupported(missing_rule("707.10d")) :- fanning_out(_, Original, _, _), stack_ability(Original, _).
unsupported(missing_rule("707.10d")) :- fanning_out(Player, Original, _, _), not has(Original, controller(Player)).
add((zone(Copy, stack); default_controller(Copy, Player); on_stack(Copy, Level))) :- fan(Copy, _, Player, _, Level).
spell_duplicate(Copy, Original, Player) :- fan(Copy, Original, Player, _, _).
values_wanted(Original) :- fanning_out(_, Original, _, _).
add(shows(Copy, Values)) :- fan(Copy, Original, _, _, _), copiable(Original, Values).
duplicating :- fanning_out(_, _, _, _).
old_target(target(Slot)) :- old_aim(Slot, _).
add(bound(Copy, Role, Value)) :-
    fan(Copy, Original, _, _, _), bound(Original, Role, Value), not uncopied(Role), not old_target(Role).
add(bound(Copy, Role, Thing)) :- fan(Copy, _, _, Thing, _), old_target(Role).
add(bound(Copy, unannounced, yes)) :- fan(Copy, _, _, _, _), watched(targeted).
add(bound(new(maker), latest_copy, Copy)) :- fan(Copy, _, _, _, _), watched(copied).
then(next, announcing_copies(new(maker))) :- fan(_, _, _, _, _), watched(copied).
did("707.10", copies_spell(Player, Original)) :- fan(_, Original, Player, _, _).
