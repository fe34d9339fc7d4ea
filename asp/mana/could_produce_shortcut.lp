% A shortcut for "could produce", which gives the same answers as the trial in could_produce.lp.

% 106.7: while nothing replaces or forbids the making of mana, a plain ability could produce the types that it names.
% It is plain if it adds one batch of mana, has no X, and doesn't depend on how its cost was paid.
%@ read_from_text(Instance): what this ability of a permanent could produce is read from its text, with no trial
mana_production_modified :-
    round_needed(_, _), in_force(_, replaces(Pattern, _)),
    replacement_pattern_part(Pattern, event((produce; tap_for_mana), _, _)).
mana_production_modified :- round_needed(_, _), in_force(_, cant((produce; tap_for_mana), _, _)).
read_from_text(on(Object, Ability, Origin)) :-
    tried_this_round(on(Object, Ability, Origin)), deciding_late, adds_just(Ability, n(1), Mana),
    not mana_production_modified, not effect_depends_on_cost(Ability), not announces_x(Ability),
    plain_mana_wording(Mana).
asks_yield(on(Object, Ability, Origin), n(1), Mana) :-
    read_from_text(on(Object, Ability, Origin)), adds_just(Ability, _, Mana).
way_considered(way(Symbols, free)) :- read_from_text(Instance), yield_of(Instance, Symbols).
add(could_produce(Object, Type)) :-
    read_from_text(on(Object, Ability, Origin)), yield_of(on(Object, Ability, Origin), Symbols),
    way_makes(way(Symbols, free), Type, _).

% 607.2d: a plain ability could produce "the chosen color" too. A color that is still open is left so, where possible.
%@ could_produce_chosen_color(Object): this permanent could also produce its chosen color, which is still open
color_stays_open(Instance) :- read_from_text(Instance), not cards_select_by_could_produce, not claims_on(could_produce).
add(could_produce_chosen_color(Object)) :-
    read_from_text(on(Object, Ability, Origin)), yields_chosen(on(Object, Ability, Origin), _, _).
del(could_produce_chosen_color(Object)) :- forgetting_could_produce, could_produce_chosen_color(Object).

% Reading "could produce" settles such a color only if it would add a type to the answer.
chosen_color_produced(Context, Set, Value) :-
    asked(Context, could_produce(Set)), referent(Context, Set, Object), could_produce_chosen_color(Object),
    remembers(Object, chosen(color), Value).
fits(Context, could_produce(Set), Color) :- chosen_color_produced(Context, Set, Color), color(Color).
unsure(Context, could_produce(Set), Color, testing_value(Choice, Color)) :-
    chosen_color_produced(Context, Set, Choice), could_be_chosen(Choice, Color),
    not fits(Context, could_produce(Set), Color).

#program cards.
% The shortcut reads fixed mana symbols, "one mana of any of these types", and a choice between runs of symbols.
plain_mana_wording(Mana) :- adds_just(_, _, Mana), @name(Mana) = ("pips"; "and"; "one_type"; "one_run").
