% The view starts from each object's copiable values, and goes through the layers in order.

% 613.1, 613.3, 613.4: the layers and sublayers after layer 1, in order. Characteristic-defining abilities come first
% in their layers. Each layer's own file says which changes apply in it.
procedure(layers, (
    control_layer,            % 613.1b: layer 2, control
    text_layer,               % 613.1c: layer 3, text
    type_defining_layer,      % 613.3: layer 4, abilities that define subtypes
    type_layer,               % 613.1d: layer 4, other changes of type
    match_subtypes_to_types,  % 205.3d, 305.6: subtypes and their mana abilities follow the types
    color_defining_layer,     % 613.3: layer 5, abilities that define color
    color_layer,              % 613.1e: layer 5, other changes of color
    ability_layer,            % 613.1f: layer 6, adding and removing abilities
    cant_have_layer,          % 613.1f, 113.11: layer 6, "can't have" an ability
    pt_defining_layer,        % 613.1g, 613.4a: layer 7a, abilities that define power or toughness
    pt_setting_layer,         % 613.4b: layer 7b, effects that set them
    add_pt_counters,          % 613.4c: layer 7c, counters that modify them
    pt_modifying_layer,       % 613.4c: layer 7c, effects that modify them
    pt_switching_layer,       % 613.4d: layer 7d, effects that switch them
    change_the_rules          % 613.11: effects on the rules of the game
)).

% 613.1, 613.1a: each object in a zone, or about to enter the battlefield, starts from its copiable values. copying.lp
% and face_down.lp work those out, as layer 1.
in_view(Object) :- layering, zone(Object, _).
in_view(Object) :- layering, arriving(Object).
starts_from(Object, Values) :- in_view(Object), copiable(Object, Values).
add(has(Object, Characteristic)) :- starts_from(Object, Face), face_has(Face, Characteristic).
values_needed(Values) :- starts_from(_, Values), not face(_, _, Values).
values_have(Face, Characteristic) :- values_needed(Face), face_has(Face, Characteristic).
add(has(Object, Characteristic)) :- starts_from(Object, Values), values_have(Values, Characteristic).

% 110.2: before layer 2, a permanent or spell is controlled by its default controller.
add(has(Object, controller(Player))) :- in_view(Object), default_controller(Object, Player).

% A layer is needed if an object starts with an ability that functions where it is, and could change something in that
% layer, by itself or through an ability that it grants.
%@ layer_needed(Layer): some effect could apply in Layer
base_ability(Object, Ability) :- starts_from(Object, Face), face_has(Face, ability(Ability, _)), may_change(Ability, _).
base_ability(Object, Ability) :- starts_from(Object, Values), values_have(Values, ability(Ability, _)).
layer_needed(Layer) :-
    base_ability(Object, Ability), may_change(Ability, Layer), works_in(Ability, Zone), zone(Object, Zone).
layer_needed(Layer) :- base_ability(Object, Ability), may_change(Ability, Layer), arriving(Object).

% A layer is also needed if a resolved effect has a change in it, or grants an ability that could have one.
layer_needed(Layer) :- layering, change(_, _, Layer, _).
layer_needed(Layer) :- layering, change(_, _, _, gains(Text)), gives_ability(Text, Ability), may_change(Ability, Layer).

% 613.1, 613.11: the layers that are needed are applied in order, and then the effects that change the rules.
then(Layer, applying(Layer)) :- layer_needed(Layer).
then(change_the_rules, finding_rule_changes) :- layering.

% 113.6: an ability works if its object is in a zone where it functions. cards/functioning.lp says which those are.
working(on(Object, Ability, Origin)) :-
    has(Object, ability(Ability, Origin)), works_in(Ability, Zone), zone(Object, Zone).

#program anywhere.
% 613.1: each stage in which effects apply is one of the book's layers, or a part of one.
%@ within_layer(Sublayer, Layer): the stage Sublayer is the whole of Layer, or a part of it. Layer 7 is `pt_layer`
within_layer(control_layer, control_layer).
within_layer(text_layer, text_layer).
within_layer((type_defining_layer; type_layer), type_layer).
within_layer((color_defining_layer; color_layer), color_layer).
within_layer((ability_layer; cant_have_layer), ability_layer).
within_layer((pt_defining_layer; pt_setting_layer; pt_modifying_layer; pt_switching_layer), pt_layer).
