% 601.2i, 608.2h: a spell, and the permanent that it becomes, can ask what was so as it was cast.

%! as_cast(Condition): as this spell was cast, <Condition>
%@ asks_as_cast(Ability, Condition): the ability asks this
cast_question(Spell, Condition) :- completing(Spell), has(Spell, ability(Ability, _)), asks_as_cast(Ability, Condition).
asks(Spell, Condition) :- cast_question(Spell, Condition).
add(bound(Spell, so_when_cast, Condition)) :- cast_question(Spell, Condition), holds(Spell, Condition).
% 707.10: a copy of the spell wasn't cast.
holds(Context, as_cast(Condition)) :-
    asked(Context, as_cast(Condition)), binding(Context, so_when_cast, Condition), binding(Context, cast_from, _).

#program cards.
asks_as_cast(Ability, Condition) :- inside(Ability, as_cast(Condition)).
carried_over(so_when_cast; cast_from) :- asks_as_cast(_, _).
