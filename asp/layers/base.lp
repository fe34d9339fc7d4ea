% The view starts from each object's copiable values, and goes through the layers in order.

% 613.1: the layers.
procedure(layers, (
    apply_layers,     % 613.1b-g
    change_the_rules  % 613.11
)).

% 613.1, 613.1a: each object in a zone, or about to enter the battlefield, starts from its copiable values. copying.lp
% and face_down.lp work those out, as layer 1.
laid_out(Object) :- layering, zone(Object, _).
laid_out(Object) :- layering, arriving(Object).
starts_from(Object, Values) :- laid_out(Object), copiable(Object, Values).
add(has(Object, Characteristic)) :- starts_from(Object, Face), face_has(Face, Characteristic).
values_needed(Values) :- starts_from(_, Values), not face(_, _, Values).
values_have(Face, Characteristic) :- values_needed(Face), face_has(Face, Characteristic).
add(has(Object, Characteristic)) :- starts_from(Object, Values), values_have(Values, Characteristic).

% 110.2: before layer 2, a permanent or spell is controlled by its default controller.
add(has(Object, controller(Player))) :- laid_out(Object), default_controller(Object, Player).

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
layer_needed(Layer) :- layering, change(_, _, _, gains(Text)), confers(Text, Ability), may_change(Ability, Layer).

% 613.1, 613.11: the layers that are needed are applied in order, and then the effects that change the rules.
then(apply_layers(Layer * 10), applying(Layer)) :- layer_needed(Layer).
then(change_the_rules, settling) :- layering.

% 113.6: an ability works if its object is in a zone where it functions. cards/functioning.lp says which those are.
working(on(Object, Ability, Origin)) :-
    has(Object, ability(Ability, Origin)), works_in(Ability, Zone), zone(Object, Zone).
