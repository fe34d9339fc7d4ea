% 601.2i: a spell, and the permanent that it becomes, can ask what was true as it was cast.

% Each such condition is tested as the casting is completed, and the spell keeps those that hold.
%! as_cast(Condition): as this spell was cast, <Condition>
%@ asks_as_cast(Ability, Condition): the ability asks whether the condition held as its spell was cast
cast_question(Spell, Condition) :- completing(Spell), has(Spell, ability(Ability, _)), asks_as_cast(Ability, Condition).
asks(Spell, Condition) :- cast_question(Spell, Condition).
add(bound(Spell, so_when_cast, Condition)) :- cast_question(Spell, Condition), holds(Spell, Condition).
#program cards.
asks_as_cast(Ability, Condition) :- inside(Ability, as_cast(Condition)).
carried_over(so_when_cast; cast_from) :- asks_as_cast(_, _).

#program base.

% 707.10: the condition is false for a copy of the spell, which wasn't cast.
holds(Context, as_cast(Condition)) :-
    asked(Context, as_cast(Condition)), binding(Context, so_when_cast, Condition), binding(Context, cast_from, _).
