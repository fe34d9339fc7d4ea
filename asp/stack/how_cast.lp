% What cards can ask about how a spell was cast.

% 400.7d: "if it was cast from your hand" asks where this spell, or the spell that this permanent was, came from.
%! cast_from(Zone): it was cast from <Zone>
holds(Context, cast_from(Zone)) :- asked(Context, cast_from(Zone)), binding(Context, cast_from, Zone).

% 400.7d: a spell, and the permanent that it becomes, know the zone it was cast from and the costs that were paid.
asks_how_cast :- expression(came_from(_); from_own_hand; was_cast; cast_with(_)).
how_it_was_cast(Spell, Role, Value) :-
    asks_how_cast, bound(Spell, Role, Value), Role = (cast_from; paid), located(Spell, stack),
    not stack_ability(Spell, _).
how_it_was_cast(Object, Role, Value) :-
    asks_how_cast, remembers(Object, Role, Value), Role = (cast_from; paid), located(Object, battlefield).

% 400.7d: a description can ask for an object that was cast at all, from some zone, from its controller's own hand, or
% with a named cost.
%! was_cast: cast
%! came_from(Zone): cast from <Zone>
%! from_own_hand: cast from its caster's own hand
%! cast_with(Name): cast with its <Name> cost
fits(Context, was_cast, Object) :- asked(Context, was_cast), how_it_was_cast(Object, cast_from, _).
fits(Context, came_from(Zone), Object) :- asked(Context, came_from(Zone)), how_it_was_cast(Object, cast_from, Zone).
fits(Context, from_own_hand, Object) :-
    asked(Context, from_own_hand), how_it_was_cast(Object, cast_from, hand), owner(Object, Player),
    controller_or_owner(Object, Player).
fits(Context, cast_with(Name), Object) :- asked(Context, cast_with(Name)), how_it_was_cast(Object, paid, Name).

% 307.5a: a spell records whether it was cast in its controller's main phase with the stack otherwise empty.
%! cast_as_sorcery: it was cast when a sorcery could have been
add(bound(Spell, timing, sorcery)) :- timing_matters, caster(Spell, Player), sorcery_timing(Player).
holds(Context, cast_as_sorcery) :- asked(Context, cast_as_sorcery), binding(Context, timing, sorcery).

#program cards.
% The zone and the timing are kept only if a loaded card asks about them.
carried_over(cast_from) :- term(came_from(_); from_own_hand; was_cast).
timing_matters :- term(cast_as_sorcery).
