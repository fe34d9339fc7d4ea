% 603.3b: which objects on the top level of the stack need be tried first. A trigger that interferes with no other goes
% alone. Failing that, the smallest group that interferes with nothing outside it is tried in every order.

%@ commutes(Trigger): it has been found to commute with all the others on its level

% The scenario can see the order, if it responds to a trigger or has a `choose` left.
reducing :- one_order_will_do, deciding_late, top_level(_, _), not action_responds, 2 { top_level(_, _) }.
known_loner :- reducing, top_level(Trigger, _), commutes(Trigger).
spell_on_top :- reducing, top_level(Object, _), not stack_ability(Object, _).
weighed(Trigger, Ability) :-
    reducing, not known_loner, not spell_on_top, top_level(Trigger, _), stack_ability(Trigger, Ability).

multitude(Ability, Count) :- weighed(_, Ability), Count = #count { Trigger : weighed(Trigger, Ability) }.
entwined_with(Ability, Other) :- interferes(Ability, Other), Ability != Other.
entwined_with(Ability, Ability) :- interferes(Ability, Ability), multitude(Ability, Count), Count > 1.
entwined_with(Ability, Third) :- entwined_with(Ability, Other), interferes(Other, Third).
loner(Trigger) :- weighed(Trigger, Ability), not entwined_with(Ability, _).
add(commutes(Trigger)) :- loner(Trigger), weighed(Trigger, _).
loner(Trigger) :- known_loner, top_level(Trigger, _), commutes(Trigger).

% What branches goes last, so that the rest is done only once.
queued((0, Ability, Trigger)) :- loner(Trigger), stack_ability(Trigger, Ability), not forks(Ability).
queued((1, Ability, Trigger)) :- loner(Trigger), stack_ability(Trigger, Ability), forks(Ability).
singled_out(Trigger) :- loner(_), (_, _, Trigger) = #min { Place : queued(Place) }.
group_size((Size, Ability)) :-
    entwined_with(Ability, Ability), not loner(_), Size = #count { Other : entwined_with(Ability, Other) }.
singled_out(Trigger) :-
    group_size(_), (_, Ability) = #min { Size : group_size(Size) }, entwined_with(Ability, Other),
    weighed(Trigger, Other).

foremost_on_stack(Trigger) :- singled_out(Trigger).
foremost_on_stack(Object) :- top_level(Object, _), not singled_out(_).

#program cards.
forks(Ability) :- may_branch(Ability).
forks(Ability) :- traced(Ability), slot(Ability, _, _, _).
