% Resolving a spell or ability.

% 113.3a, 602.2a: a spell's text is its spell abilities. An ability on the stack has only its own text.
text_needed(Object) :- resolving(Object).
stack_text(Spell, Ability, Origin) :- text_needed(Spell), has(Spell, ability(Ability, Origin)), spell_ability(Ability).
stack_text(Object, Ability, only) :- text_needed(Object), stack_ability(Object, Ability).

% 608.2b: each target is checked again as it was when chosen (targets.lp). One that is no longer legal is dropped, so
% that the effect can't act on it or read from it.
%@ changed_hands(Slot, Thing): this target was chosen for a certain player, who no longer has it
aimed_at(Slot, Thing) :- resolving(Object), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).
checking_slot(Object, Slot, Set) :- resolving(Object), has_slot(Object, Slot, _, Set), aimed_at(Slot, _).
illegal_target(Slot, Thing) :- aimed_at(Slot, Thing), not legal_target(_, Slot, Thing).
illegal_target(Slot, Thing) :- aimed_at(Slot, Thing), changed_hands(Slot, Thing).
del(bound(Object, target(Slot), Thing)) :- resolving(Object), illegal_target(Slot, Thing).

% 608.2b, 608.3b: a spell or ability that has targets doesn't resolve if all of them are illegal.
%! resolves(Object): <Object> resolves
%! fizzles(Object): <Object> doesn't resolve, as all its targets are illegal
%@ fizzling(Object): this spell or ability doesn't resolve, as all its targets are illegal
%@ resolves_anyway(Object): this spell resolves even if all its targets are illegal, as a bestowed Aura does
fizzling(Object) :-
    resolving(Object), aimed_at(_, _), not resolves_anyway(Object), illegal_target(Slot, Thing) : aimed_at(Slot, Thing).
did("608.2b", fizzles(Object)) :- fizzling(Object).
did("608.2", resolves(Object)) :- resolving(Object), not fizzling(Object).
add(bound(Object, fizzled, yes)) :- fizzling(Object).

% 608.2c: a spell or ability that resolves follows its text from the top. An overloaded spell has other text to follow.
% Whether or not it resolved, it then leaves the stack.
then(follow_text(Order), following(Object, Instruction)) :-
    resolving(Object), not fizzling(Object), stack_text(Object, Ability, Order), effect_of(Ability, Instruction),
    not overloaded(Object).
then(leave_the_stack, finishing(Object)) :- resolving(Object).

% 608.2n: last of all, an ability ceases to exist, and an instant or sorcery goes to its owner's graveyard.
% 608.2b, 608.3b: any spell that didn't resolve goes to the graveyard too.
ceasing_to_exist(Object) :- finishing(Object), zone(Object, stack), stack_ability(Object, _).
moving(Spell, graveyard) :-
    finishing(Spell), zone(Spell, stack), not stack_ability(Spell, _), not becoming_permanent(Spell, _).
proposed_detail(move(graveyard), Spell, new(next(Spell)), resolved) :-
    finishing(Spell), moving(Spell, graveyard), not bound(Spell, fizzled, yes).

% 608.3, 608.3a: a permanent spell that resolves enters the battlefield, with the same face up, under its controller.
% 110.2b: if an effect took control of the spell, the permanent's default controller is still the one who cast it.
%@ becoming_permanent(Spell, Permanent): this permanent spell resolves, and becomes this permanent
becoming_permanent(Spell, new(next(Spell))) :-
    finishing(Spell), zone(Spell, stack), has(Spell, type(Type)), permanent_type(Type), not bound(Spell, fizzled, yes).
moving(Spell, battlefield) :- becoming_permanent(Spell, _).
arrives_under(Permanent, Player) :- becoming_permanent(Spell, Permanent), default_controller(Spell, Player).
arrives_showing(Permanent, Values) :- becoming_permanent(Spell, Permanent), shows(Spell, Values).

% 608.3c: an Aura spell enters attached to its target.
add(attached(Permanent, Thing)) :- becoming_permanent(Spell, Permanent), bound(Spell, target(0), Thing).

% 608.3g, 702.109a: a spell can have something done about the permanent that it becomes, if it was cast for a named cost
% such as dash, or if it was cast at all.
%! once_resolved(Name, Instruction): if its <Name> cost was paid, once it is a permanent: <Instruction>
%! once_resolved(Instruction): if it was cast, once it is a permanent: <Instruction>
done_once_resolved(new(sequel(Name)), Permanent, Player, Instruction) :-
    becoming_permanent(Spell, Permanent), in_force(on(Spell, _, _), once_resolved(Name, Instruction)),
    bound(Spell, paid, Name), has(Spell, controller(Player)).
done_once_resolved(new(sequel), Permanent, Player, Instruction) :-
    becoming_permanent(Spell, Permanent), in_force(on(Spell, _, _), once_resolved(Instruction)),
    bound(Spell, cast_from, _), has(Spell, controller(Player)).
add((bound(Sequel, this, Permanent); bound(Sequel, you, Player))) :- done_once_resolved(Sequel, Permanent, Player, _).
then(after_events, following(Sequel, Instruction)) :- done_once_resolved(Sequel, _, _, Instruction).

% 400.7a: effects that applied to a permanent spell go on applying to the permanent.
add(affected(Effect, Set, Permanent)) :- becoming_permanent(Spell, Permanent), affected(Effect, Set, Spell).

% 400.7d, 107.3m: the permanent remembers facts about its spell, for its abilities to use.
%@ carried_over(Role): a permanent remembers this role of the spell that it was, such as its X
add(remembers(Permanent, Role, Value)) :-
    becoming_permanent(Spell, Permanent), bound(Spell, Role, Value), carried_over(Role).

#program cards.
% 608.3g: an ability that acts as its spell becomes a permanent works on the stack.
functions_only_in(Ability, stack) :- static_rule(Ability, _, (once_resolved(_); once_resolved(_, _))).

% 400.7d, 107.3m: X and the costs that were paid are always remembered, and the zone it was cast from if a card asks.
carried_over(x; paid).
carried_over(cast_from) :- term(cast_from(_)).
