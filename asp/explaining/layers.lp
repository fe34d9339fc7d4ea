% Reports each effect as the layers apply it. These rules change no characteristic.

% 613.1, 613.4: the report gives each layer with the name and rule number that users see.
%@ tracing: the view is being derived for a report of each effect that applies
layer_called(control_layer, "2, control", "613.1b").
layer_called(text_layer, "3, text", "613.1c").
layer_called((type_defining_layer; type_layer), "4, type", "613.1d").
layer_called((color_defining_layer; color_layer), "5, color", "613.1e").
layer_called((ability_layer; cant_have_layer), "6, abilities", "613.1f").
layer_called(pt_defining_layer, "7a, defining power and toughness", "613.4a").
layer_called(pt_setting_layer, "7b, setting power and toughness", "613.4b").
layer_called(pt_modifying_layer, "7c, modifying power and toughness", "613.4c").
layer_called(pt_switching_layer, "7d, switching power and toughness", "613.4d").
traced_layer(layer(Layer, Name, Rule)) :- tracing, current_layer(Layer), layer_called(Layer, Name, Rule).

% An effect is reported by its source, which is the object with the static ability or else the resolved effect, and by
% that source's timestamp.
effect_source(e(on(Object, Ability, Origin), Set), Object, Object) :-
    tracing, pending(e(on(Object, Ability, Origin), Set), _).
effect_source(e(Effect, Set), Effect, Effect) :- tracing, pending(e(Effect, Set), _), effect(Effect).
traced_time(Effect, Source, Time) :- effect_source(Effect, Source, Holder), timestamp(Holder, Time).
traced_time(Effect, Source, 0) :- effect_source(Effect, Source, Holder), not timestamp(Holder, _).

% A change is reported with its amounts and players worked out.
worked_out(Effect, Object, boost(First, Second), boost(n(Power), n(Toughness))) :-
    tracing, applied_to(Effect, Object, boost(First, Second)),
    effect_value(Effect, Object, First, Power), effect_value(Effect, Object, Second, Toughness).
worked_out(Effect, Object, base_power(Amount), base_power(n(Power))) :-
    tracing, applied_to(Effect, Object, base_power(Amount)), effect_value(Effect, Object, Amount, Power).
worked_out(Effect, Object, base_toughness(Amount), base_toughness(n(Toughness))) :-
    tracing, applied_to(Effect, Object, base_toughness(Amount)), effect_value(Effect, Object, Amount, Toughness).
worked_out(Effect, Object, control(Who), control(Player)) :-
    tracing, applied_to(Effect, Object, control(Who)), effect_value(Effect, Object, Who, Player).

% Each change to each object is reported as it is applied.
%@ [output] layered(Object, Layer, Time, Source, Change): Source's effect, with timestamp Time, makes Change in Layer
layered(Object, Layer, Time, Source, Plain) :-
    worked_out(Effect, Object, _, Plain), traced_layer(Layer), traced_time(Effect, Source, Time).
layered(Object, Layer, Time, Source, Change) :-
    applied_to(Effect, Object, Change), not worked_out(Effect, Object, Change, _), traced_layer(Layer),
    traced_time(Effect, Source, Time).

% 613.4c: counters that modify power and toughness are reported in layer 7c, where layers/power.lp adds them.
%! has_counters(Count, Kind): has <Count> <Kind> counter(s)
layered(Object, layer(pt_modifying_layer, Name, Rule), 0, Object, has_counters(Count, pt(Power, Toughness))) :-
    tracing, counting_counters, counters(Object, pt(Power, Toughness), Count),
    layer_called(pt_modifying_layer, Name, Rule).

% 613.8a: the report says which effects depend on which. layers/dependency.lp finds that out.
%! waits_for(First, Second): the effect of <First> depends on that of <Second>
holder_of(e(on(Object, Ability, Origin), Set), Object) :-
    tracing, aspect_after(nothing, e(on(Object, Ability, Origin), Set), exists).
holder_of(e(Effect, Set), Effect) :- tracing, aspect_after(nothing, e(Effect, Set), exists), effect(Effect).
did("613.8a", waits_for(First, Second)) :- depends(Effect, Other), holder_of(Effect, First), holder_of(Other, Second).
