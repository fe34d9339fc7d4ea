% Which objects on the top level of the stack need be tried as the next to resolve. A trigger that interferes with no
% other (conflicts.lp) goes alone. Failing that, the smallest group that interferes with nothing outside it is tried in
% every order. turn/priority.lp makes the choice among them.

% 603.3b: a player orders their own triggers as they like, and those share a level of the stack. Orders are skipped only
% among two or more abilities, and not if the scenario could see the order, by responding or by a `choose` that is left.
skipping_orders :- one_order_will_do, deciding_late, top_level(_, _), not action_responds, 2 { top_level(_, _) }.
some_known_to_commute :- skipping_orders, top_level(Trigger, _), commutes(Trigger).
spell_on_top :- skipping_orders, top_level(Object, _), not stack_ability(Object, _).
trigger_to_order(Trigger, Ability) :-
    skipping_orders, not some_known_to_commute, not spell_on_top, top_level(Trigger, _),
    stack_ability(Trigger, Ability).

% An ability's group is all that it interferes with, directly or through others.
% It conflicts with itself only if it has several triggers.
trigger_count(Ability, Count) :-
    trigger_to_order(_, Ability), Count = #count { Trigger : trigger_to_order(Trigger, Ability) }.
in_conflict_group(Ability, Other) :- interferes(Ability, Other), Ability != Other.
in_conflict_group(Ability, Ability) :- interferes(Ability, Ability), trigger_count(Ability, Count), Count > 1.
in_conflict_group(Ability, Third) :- in_conflict_group(Ability, Other), interferes(Other, Third).

% A trigger that is in no group commutes with all the others. That is recorded, so it needn't be worked out again.
%@ commutes(Trigger): the trigger has been found to commute with all the others on its level of the stack
independent_trigger(Trigger) :- trigger_to_order(Trigger, Ability), not in_conflict_group(Ability, _).
add(commutes(Trigger)) :- independent_trigger(Trigger), trigger_to_order(Trigger, _).
independent_trigger(Trigger) :- some_known_to_commute, top_level(Trigger, _), commutes(Trigger).

% Of the triggers that commute with all, one is tried first. Those with choices go last, so the rest is done only once.
resolution_rank((0, Ability, Trigger)) :-
    independent_trigger(Trigger), stack_ability(Trigger, Ability), not resolves_in_several_ways(Ability).
resolution_rank((1, Ability, Trigger)) :-
    independent_trigger(Trigger), stack_ability(Trigger, Ability), resolves_in_several_ways(Ability).
tried_first(Trigger) :- independent_trigger(_), (_, _, Trigger) = #min { Place : resolution_rank(Place) }.

% If no trigger commutes with all, each trigger of the smallest group is tried first.
group_size((Size, Ability)) :-
    in_conflict_group(Ability, Ability), not independent_trigger(_),
    Size = #count { Other : in_conflict_group(Ability, Other) }.
tried_first(Trigger) :-
    group_size(_), (_, Ability) = #min { Size : group_size(Size) }, in_conflict_group(Ability, Other),
    trigger_to_order(Trigger, Other).

% 603.3b: where no order can be skipped, every object on the top level is tried as the next to resolve.
foremost_on_stack(Trigger) :- tried_first(Trigger).
foremost_on_stack(Object) :- top_level(Object, _), not tried_first(_).

#program cards.

% An ability has choices if its effect may end in several ways, or it has targets.
resolves_in_several_ways(Ability) :- may_branch(Ability).
resolves_in_several_ways(Ability) :- has_footprint(Ability), slot(Ability, _, _, _).
