% Applies the effects of one layer. Where none could depend on another they go together, settled by timestamp.

% The task names the layer that is being applied.
current_layer(Layer) :- applying(Layer).
current_layer(Layer) :- applying_only(Layer, _).

% 611.3b: a static ability has an effect if its object still has it by this layer, and it functions where the object
% is. 614.12: a permanent that is about to enter counts as being on the battlefield.
active_static(on(Object, Ability, Origin)) :-
    current_layer(Layer), has(Object, ability(Ability, Origin)), static_change(Ability, _, Layer, _),
    zone(Object, Zone), works_in(Ability, Zone).
active_static(on(Object, Ability, Origin)) :-
    current_layer(_), arriving(Object), has(Object, ability(Ability, Origin)), works_in(Ability, battlefield).

% 613.1, 613.6: the effects to apply in a layer are those of static abilities that start to apply in it, and those whose
% objects are locked in: resolved effects, and static ones that started in an earlier layer.
starts_to_apply(e(on(Object, Ability, Origin), Set)) :-
    current_layer(Layer), active_static(on(Object, Ability, Origin)), static_change(Ability, Set, Layer, _),
    not change(on(Object, Ability, Origin), Set, _, _), not skips_layer(on(Object, Ability, Origin), Layer).
pending(e(on(Object, Ability, Origin), Set), Change) :-
    current_layer(Layer), starts_to_apply(e(on(Object, Ability, Origin), Set)),
    static_change(Ability, Set, Layer, Change).
pending(e(Context, Set), Change) :-
    current_layer(Layer), change(Context, Set, Layer, Change), not applied_in_layer(Context, Set, Layer).

% 604.3a, 613.4a, 613.4b: an ability that an effect grants isn't characteristic-defining. So one that sets its own
% object's power or toughness applies in layer 7b if it was granted, and in layer 7a if not.
granted_by_effect(on(Object, Ability, Effect)) :-
    active_static(on(Object, Ability, Effect)), may_be_granted(Ability), effect(Effect).
granted_by_effect(on(Object, Ability, on(Granter, Static, Origin))) :-
    active_static(on(Object, Ability, on(Granter, Static, Origin))), may_be_granted(Ability).
skips_layer(Instance, pt_defining_layer) :- granted_by_effect(Instance).
skips_layer(on(Object, Ability, Origin), pt_setting_layer) :-
    active_static(on(Object, Ability, Origin)), may_be_granted(Ability),
    not granted_by_effect(on(Object, Ability, Origin)).

% 611.3a: a static ability that starts to apply affects whatever fits its description at that point.
asks(Context, Set) :- starts_to_apply(e(Context, Set)).
reaches(e(on(Source, Ability, Origin), Set), Object) :-
    starts_to_apply(e(on(Source, Ability, Origin), Set)), fits(on(Source, Ability, Origin), Set, Object),
    zone(Object, _), zone(Source, _).

% 614.12: a permanent that is about to enter is affected by its own static abilities and by those of objects that are
% already there, but not by those of others that enter with it.
reaches(e(on(Source, Ability, Origin), Set), Object) :-
    starts_to_apply(e(on(Source, Ability, Origin), Set)), fits(on(Source, Ability, Origin), Set, Object),
    arriving(Object), not arriving(Source) : Source != Object.

% 611.2c, 613.6: an effect whose objects are locked in affects just those.
reaches(e(Context, Set), Object) :- pending(e(Context, Set), _), affected(Context, Set, Object).

% 611.2d, 608.2h: a resolved effect uses the amounts and players that were fixed when it was created.
modification(Change) :- pending(_, Change).
effect_needs(e(Context, Set), Expression) :- pending(e(Context, Set), Change), change_reads(Change, Expression).
effect_value(e(Effect, Set), Object, Expression, Value) :-
    effect_needs(e(Effect, Set), Expression), remembers(Effect, fixed(Expression), Value),
    reaches(e(Effect, Set), Object).

% 611.3a: a static ability's amounts and players are worked out as it applies: once, or else for each object if they
% speak of the affected object.
read_once(e(on(Source, Ability, Origin), Set), Expression, on(Source, Ability, Origin)) :-
    effect_needs(e(on(Source, Ability, Origin), Set), Expression), not speaks_of_each(Ability).
read_for(e(on(Source, Ability, Origin), Set), Object, Expression,
    with(on(Source, Ability, Origin), affected, Object)) :-
    effect_needs(e(on(Source, Ability, Origin), Set), Expression), speaks_of_each(Ability), located(Object, _),
    not characteristics_open(Object, _).
asks(Context, Expression) :- read_once(_, Expression, Context).
asks(Context, Expression) :- read_for(_, _, Expression, Context).
read_in(Effect, Object, Expression, Context) :- read_once(Effect, Expression, Context), reaches(Effect, Object).
read_in(Effect, Object, Expression, Context) :- read_for(Effect, Object, Expression, Context), reaches(Effect, Object).
effect_value(Effect, Object, Expression, Value) :-
    read_in(Effect, Object, Expression, Context), value(Context, Expression, Value).
effect_value(Effect, Object, Expression, Value) :-
    read_in(Effect, Object, Expression, Context), fits(Context, Expression, Value).

% 613.3, 613.8: a layer's effects are applied in one call if none might depend on another, with timestamps settling
% any conflict. Otherwise dependency.lp has them applied one at a time.
applied_now(Effect) :- applying(_), pending(Effect, _), not may_have_dependency.
applied_now(Effect) :- applying_only(_, Effect).
applied_to(Effect, Object, Change) :- applied_now(Effect), pending(Effect, Change), reaches(Effect, Object).
add(applied_in_layer(Context, Set, Layer)) :- applied_now(e(Context, Set)), current_layer(Layer).

% 613.6: once a static ability has started to apply, its changes and its objects are locked in. So it goes on to the
% same objects in later layers, even if the ability is removed.
add(change(on(Source, Ability, Origin), Set, Layer, Change)) :-
    applied_now(e(on(Source, Ability, Origin), Set)), starts_to_apply(e(on(Source, Ability, Origin), Set)),
    static_change(Ability, Set, Layer, Change), not skips_layer(on(Source, Ability, Origin), Layer).
add(affected(Context, Set, Object)) :-
    applied_now(e(Context, Set)), starts_to_apply(e(Context, Set)), reaches(e(Context, Set), Object).

% An effect that clears a class removes each characteristic in it that the object has or is being given, except those
% that the same effect gives.
could_lose(Object, Characteristic) :- clears(_, Object, _), has(Object, Characteristic).
could_lose(Object, Characteristic) :- clears(_, Object, _), gives(_, Object, Characteristic).
might_be_removed(Characteristic) :- could_lose(_, Characteristic).
removes(Effect, Object, Characteristic) :-
    clears(Effect, Object, Class), could_lose(Object, Characteristic), in_class(Characteristic, Class),
    not gives(Effect, Object, Characteristic).
del(has(Object, Characteristic)) :- removes(_, Object, Characteristic).

% 613.7, 613.9: an object ends up with a characteristic that an effect gives it, if that effect has a later timestamp
% than every effect in the layer that removes it. (Adding a fact wins over deleting it.)
gives_and_removes(Giver, Remover, Object, Characteristic) :-
    gives(Giver, Object, Characteristic), removes(Remover, Object, Characteristic).
order_needed(Giver, Remover) :- gives_and_removes(Giver, Remover, _, _).
may_be_overridden(Giver, Remover, Object, Characteristic) :-
    gives_and_removes(Giver, Remover, Object, Characteristic), not older(Remover, Giver).
ends_up_with(Object, Characteristic) :-
    gives(Giver, Object, Characteristic), not may_be_overridden(Giver, _, Object, Characteristic).
add(has(Object, Characteristic)) :- ends_up_with(Object, Characteristic).

% 613.7: if the result hangs on two effects whose timestamps are in no order yet, timestamps.lp settles that first.
overridden(Giver, Object, Characteristic) :-
    gives_and_removes(Giver, Remover, Object, Characteristic), older(Giver, Remover).
order_undecided(Giver, Remover) :-
    may_be_overridden(Giver, Remover, Object, Characteristic), not overridden(Giver, Object, Characteristic),
    not ends_up_with(Object, Characteristic).

#program cards.
% An ability's amounts differ from one affected object to the next if they speak of the affected object.
%@ speaks_of_each(Ability): the amounts of the static Ability differ from one affected object to the next
speaks_of_each(Ability) :- inside(Ability, the(affected)).
