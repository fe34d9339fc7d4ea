% 608: resolving spells and abilities.

%! resolves(Object): <Object> resolves
%! fizzles(Object): <Object> doesn't resolve, as all its targets are illegal
examined(Object) :- resolving(Object).

% 608.2b: an illegal target is unaffected. If all are illegal, nothing happens.
aimed_at(Slot, Thing) :- resolving(Object), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).
checking_slot(Object, Slot, Set) :- resolving(Object), has_slot(Object, Slot, _, Set), aimed_at(Slot, _).
lost_target(Slot, Thing) :- aimed_at(Slot, Thing), not legal_target(_, Slot, Thing).
%@ changed_hands(Slot, Thing): the player that this target was chosen for no longer has it
lost_target(Slot, Thing) :- aimed_at(Slot, Thing), changed_hands(Slot, Thing).
del(bound(Object, target(Slot), Thing)) :- resolving(Object), lost_target(Slot, Thing).
%@ fizzling(Object): it doesn't resolve
fizzling(Object) :-
    resolving(Object), aimed_at(_, _), not resolves_anyway(Object), lost_target(Slot, Thing) : aimed_at(Slot, Thing).
%@ resolves_anyway(Object): it resolves even if all its targets are illegal
did("608.2b", fizzles(Object)) :- fizzling(Object).
did("608.2", resolves(Object)) :- resolving(Object), not fizzling(Object).
add(bound(Object, fizzled, yes)) :- fizzling(Object).

then(follow_text(Order), following(Object, Instruction)) :-
    resolving(Object), not fizzling(Object), stack_text(Object, Ability, Order), effect_of(Ability, Instruction),
    not overloaded(Object).
then(leave_the_stack, finishing(Object)) :- resolving(Object).

% 608.2n: an ability ceases to exist, and an instant or sorcery goes to its owner's graveyard.
ceasing(Object) :- finishing(Object), zone(Object, stack), stack_ability(Object, _).
%@ becoming_permanent(Spell, Permanent): the permanent spell resolves
becoming_permanent(Spell, new(next(Spell))) :-
    finishing(Spell), zone(Spell, stack), has(Spell, type(Type)), permanent_type(Type), not bound(Spell, fizzled, yes).
moving(Spell, graveyard) :-
    finishing(Spell), zone(Spell, stack), not stack_ability(Spell, _), not becoming_permanent(Spell, _).
qualify(move(graveyard), Spell, new(next(Spell)), resolved) :-
    finishing(Spell), moving(Spell, graveyard), not bound(Spell, fizzled, yes).

% 608.3a: a permanent spell enters under its controller's control; an Aura, attached to its target (608.3c).
moving(Spell, battlefield) :- becoming_permanent(Spell, _).
arrives_under(Permanent, Player) :- becoming_permanent(Spell, Permanent), default_controller(Spell, Player).
arrives_showing(Permanent, Values) :- becoming_permanent(Spell, Permanent), shows(Spell, Values).
add(attached(Permanent, Thing)) :- becoming_permanent(Spell, Permanent), bound(Spell, target(0), Thing).

% 702.109a: a cost can have a spell do something about the permanent that it becomes.
%! once_resolved(Name, Instruction): if its <Name> cost was paid, once it is a permanent: <Instruction>
sequel(new(sequel(Name)), Permanent, Player, Instruction) :-
    becoming_permanent(Spell, Permanent), in_force(on(Spell, _, _), once_resolved(Name, Instruction)),
    bound(Spell, paid, Name),
    has(Spell, controller(Player)).
%! once_resolved(Instruction): if it was cast, once it is a permanent: <Instruction>
sequel(new(sequel), Permanent, Player, Instruction) :-
    becoming_permanent(Spell, Permanent), in_force(on(Spell, _, _), once_resolved(Instruction)),
    bound(Spell, cast_from, _),
    has(Spell, controller(Player)).
add((bound(Sequel, this, Permanent); bound(Sequel, you, Player))) :- sequel(Sequel, Permanent, Player, _).
then(after_events, following(Sequel, Instruction)) :- sequel(Sequel, _, _, Instruction).

% 400.7a: effects on the spell go on applying to the permanent.
add(affected(Effect, Set, Permanent)) :- becoming_permanent(Spell, Permanent), affected(Effect, Set, Spell).

% 400.7d, 107.3m: its abilities can use the spell's X and know how it was cast.
%@ carried_over(Role): a loaded card reads this role of the spell that a permanent was
add(remembers(Permanent, Role, Value)) :-
    becoming_permanent(Spell, Permanent), bound(Spell, Role, Value), carried_over(Role).

#program cards.
special_zone(Ability, stack) :- static_rule(Ability, _, (once_resolved(_); once_resolved(_, _))).
carried_over(x; paid).
carried_over(cast_from) :- term(cast_from(_)).
