% 613.1: the view starts from each object's copiable values, and ends with the effects that change the rules.

% 613.1: the layers.
procedure(layers, (
    apply_layers,     % 613.1b-g
    change_the_rules  % 613.11
)).

laid_out(Object) :- layering, zone(Object, _).
laid_out(Object) :- layering, arriving(Object).
starts_from(Object, Values) :- laid_out(Object), copiable(Object, Values).
% Most objects show a card's face as it is, which needs no spelling out.
add(has(Object, Characteristic)) :- starts_from(Object, Face), face_has(Face, Characteristic).
values_needed(Values) :- starts_from(_, Values), not face(_, _, Values).
values_have(Face, Characteristic) :- values_needed(Face), face_has(Face, Characteristic).
add(has(Object, Characteristic)) :- starts_from(Object, Values), values_have(Values, Characteristic).
add(has(Object, controller(Player))) :- laid_out(Object), default_controller(Object, Player).

% Only the layers that something could apply in are run.
%@ layer_needed(Layer): something could apply in this layer
base_ability(Object, Ability) :- starts_from(Object, Face), face_has(Face, ability(Ability, _)), may_change(Ability, _).
base_ability(Object, Ability) :- starts_from(Object, Values), values_have(Values, ability(Ability, _)).
layer_needed(Layer) :-
    base_ability(Object, Ability), may_change(Ability, Layer), works_in(Ability, Zone), zone(Object, Zone).
layer_needed(Layer) :- base_ability(Object, Ability), may_change(Ability, Layer), arriving(Object).
layer_needed(Layer) :- layering, change(_, _, Layer, _).
layer_needed(Layer) :- layering, change(_, _, _, gains(Text)), confers(Text, Ability), may_change(Ability, Layer).
then(apply_layers(Layer * 10), applying(Layer)) :- layer_needed(Layer).
then(change_the_rules, settling) :- layering.

working(on(Object, Ability, Origin)) :-
    has(Object, ability(Ability, Origin)), works_in(Ability, Zone), zone(Object, Zone).

% 611.3b, 613.11: rule-changing effects apply after all others, while their source is where it functions.
rule_source(on(Object, Ability, Origin), Condition, Rule) :-
    settling, working(on(Object, Ability, Origin)), static_rule(Ability, Condition, Rule).
rule_source(Effect, Condition, Rule) :- settling, effect(Effect), effect_rule(Effect, Condition, Rule).
% 614.12: of an entering permanent's own rules, only those on its own entering apply.
rule_source(on(Object, Ability, Origin), Condition, Rule) :-
    settling, arriving(Object), has(Object, ability(Ability, Origin)), own_entry(Ability, Condition, Rule).

asks(Context, Condition) :- rule_source(Context, Condition, _), Condition != always.
add(in_force(Context, Rule)) :- rule_source(Context, always, Rule).
add(in_force(Context, Rule)) :- rule_source(Context, Condition, Rule), holds(Context, Condition).
add(settled) :- settling.

#program cards.
%@ own_entry(Ability, Condition, Rule): it replaces its own permanent's entering
entry_pattern(Rule, Pattern) :- static_rule(_, _, Rule), Rule = replaces(Pattern, _).
entry_pattern(Rule, Inner) :- entry_pattern(Rule, where(Inner, _)).
own_entry(Ability, Condition, Rule) :-
    static_rule(Ability, Condition, Rule), entry_pattern(Rule, event(enter, this, _)).
