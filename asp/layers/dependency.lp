% Dependency between the effects of one layer. It is found by trying each effect on a copy of the game, and only where
% possible_dependency.lp can't rule it out.

% 613.8a: what another effect could change about an effect is that it exists, what it applies to, and what it does to
% those objects: the amounts that it reads and the abilities that it lends.
aspect(Effect, exists) :- pending(Effect, _).
aspect(Effect, reaches(Object)) :- reaches(Effect, Object).
aspect(Effect, reads(Object, Expression, Value)) :- effect_value(Effect, Object, Expression, Value).
aspect(Effect, lends(Object, Ability, Lender)) :- would_lend_ability(Effect, Object, Ability, Lender).

% 613.8a: those aspects of each effect in the layer are noted as they are now. Then each effect is tried alone on a
% copy of the game, and the aspects of the others are noted again.
%@ aspect_after(Tried, Effect, Aspect): Effect has Aspect once the effect Tried, or `nothing`, has been applied
%@ [task] trying_effect(Layer, Effect): on a copy of the game, apply only Effect, and then look at the others in Layer
%@ [task] reporting_other_effects(Layer, Effect): report what the others in Layer would do after Effect
add(aspect_after(nothing, Effect, Aspect)) :- may_have_dependency, aspect(Effect, Aspect).
probe_all(trying_effect(Layer, Effect)) :- may_have_dependency, current_layer(Layer), pending(Effect, _).
then(next, choosing_next_effect(Layer)) :- may_have_dependency, current_layer(Layer).
then(next, applying_only(Layer, Effect)) :- trying_effect(Layer, Effect).
then(after_that, reporting_other_effects(Layer, Effect)) :- trying_effect(Layer, Effect).
current_layer(Layer) :- reporting_other_effects(Layer, _).
report(aspect_after(Tried, Effect, Aspect)) :- reporting_other_effects(_, Tried), aspect(Effect, Aspect).

% 613.8a: an effect depends on another in its layer if applying that one would change any aspect of it.
% Characteristic-defining abilities have sublayers of their own, and so are compared only with each other.
%@ [task] choosing_next_effect(Layer): find the effect in Layer whose turn it is, and apply it
%@ depends(Effect, Other): applying Other would change the existence of Effect, its objects or what it does to them
still_to_apply(Effect) :- choosing_next_effect(_), aspect_after(nothing, Effect, exists).
depends(Effect, Other) :-
    still_to_apply(Effect), still_to_apply(Other), Effect != Other, aspect_after(nothing, Effect, Aspect),
    not aspect_after(Other, Effect, Aspect).
depends(Effect, Other) :-
    still_to_apply(Effect), still_to_apply(Other), Effect != Other, aspect_after(Other, Effect, Aspect),
    not aspect_after(nothing, Effect, Aspect).

% 613.8b: an effect waits for any that it depends on, unless that one depends on it in turn, directly or in a loop.
depends_through_chain(Effect, Other) :- depends(Effect, Other).
depends_through_chain(Effect, Third) :- depends_through_chain(Effect, Other), depends(Other, Third).
waits_for_dependency(Effect) :- depends(Effect, Other), not depends_through_chain(Other, Effect).
free_to_apply(Effect) :- still_to_apply(Effect), not waits_for_dependency(Effect).

% 613.8b: of the effects that needn't wait, the one with the earliest timestamp is applied next. If timestamps are
% equal, timestamps.lp first settles their order.
order_needed(Effect, Other) :- free_to_apply(Effect), free_to_apply(Other), Effect != Other.
has_older_rival(Effect) :- free_to_apply(Effect), free_to_apply(Other), older(Other, Effect).
order_undecided(Effect, Other) :-
    free_to_apply(Effect), free_to_apply(Other), Effect != Other, not has_older_rival(Effect),
    not has_older_rival(Other).
then(next, applying_only(Layer, Effect)) :-
    choosing_next_effect(Layer), free_to_apply(Effect), not has_older_rival(Effect), not order_undecided(_, _).

% 613.8c: after each effect, the order of the rest is worked out afresh.
then(after_that, applying(Layer)) :- choosing_next_effect(Layer), not order_undecided(_, _).
del(aspect_after(Tried, Effect, Aspect)) :- choosing_next_effect(_), aspect_after(Tried, Effect, Aspect).
