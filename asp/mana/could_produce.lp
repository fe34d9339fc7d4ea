% 106.7: what a permanent could produce is what its abilities would make if they resolved now, costs ignored and
% replacement effects applied in any order. Each ability is really followed, on a copy of the position.

%! could_produce(Set): the types that <Set> could produce
%@ [task] survey_round(Known): imagine each ability again, if the last round found more than this many answers
%@ [task] imagining(Instance): follow this ability's effect
%@ [task] forgetting_survey: drop the answers, which the next change could outdate
%@ surveyed: could_produce is up to date
%@ needs_survey(Instruction): following it reads could_produce
%@ reads_survey(Ability): so does this ability's effect
%@ beside_the_point(Object, Ability): nothing asks what this ability could produce
%@ reads_its_cost(Ability): its effect depends on how its cost was paid
operand(could_produce(Set), Set) :- expression(could_produce(Set)).
fits(Context, could_produce(Set), Type) :-
    asked(Context, could_produce(Set)), referent(Context, Set, Object), could_produce(Object, Type).

%! producing(Types): that could produce <Types> mana
operand(producing(Types), Types) :- expression(producing(Types)).
fits(Context, producing(Types), Object) :-
    asked(Context, producing(Types)), fits(Context, Types, Type), could_produce(Object, Type).

% Where a description reads it, the survey is kept up to date through each cast, activation and resolution.
%@ describes_producers: a loaded card describes permanents by what they could produce
%@ [task] refreshing_survey: survey afresh
then(beforehand, refreshing_survey) :- describes_producers, announcing(_).
then(beforehand, refreshing_survey) :- describes_producers, putting_on_stack(_, _), not hypothetical.
then(after_events, refreshing_survey) :- describes_producers, checking, on_stack(_, _).
then(next, forgetting_survey) :- refreshing_survey.
then(after_that, surveying) :- refreshing_survey.
then(after_events, forgetting_survey) :- describes_producers, checking, surveyed, not on_stack(_, _).

surveyed_first :- following(_, add_mana(Who, Amount, Mana)), needs_survey(add_mana(Who, Amount, Mana)), not surveyed.
then(next, surveying) :- surveyed_first.
then(after_that, following(Context, Instruction)) :- surveyed_first, following(Context, Instruction).
then(beforehand, forgetting_survey) :- following(_, Instruction), needs_survey(Instruction), surveyed, not hypothetical.
del(surveyed) :- forgetting_survey.
del(could_produce(Object, Type)) :- forgetting_survey, could_produce(Object, Type).

% The least fixed point: permanents that only copy each other could produce nothing.
add(surveyed) :- surveying.
then(next, survey_round(-1)) :- surveying.
growing(Known, Count) :-
    survey_round(Known),
    Count = #count { Object, Type : could_produce(Object, Type); Object : produces_chosen(Object) }, Count > Known.
producer(on(Object, Ability, Origin)) :-
    growing(_, _), has(Object, ability(Ability, Origin)), adds_mana(Ability), located(Object, battlefield),
    not snapshot(Object, _), not beside_the_point(Object, Ability).
% Cards ask only about lands, so another permanent's ability needn't be settled unless a claim asks.
beside_the_point(Object, Ability) :-
    growing(_, _), has(Object, ability(Ability, _)), reads_its_cost(Ability), not has(Object, type(land)),
    not claims_on(could_produce).
due_for_survey(Instance) :- growing(-1, _), producer(Instance).
due_for_survey(on(Object, Ability, Origin)) :- producer(on(Object, Ability, Origin)), reads_survey(Ability).
probe_all(imagining(Instance)) :- due_for_survey(Instance), not read_off(Instance).
then(next, survey_round(Count)) :- growing(_, Count).

% With no effect on the making of mana, a plain ability is only read.
mana_altered :-
    growing(_, _), in_force(_, replaces(Pattern, _)), replaced_by(Pattern, event((produce; tap_for_mana), _, _)).
mana_altered :- growing(_, _), in_force(_, cant((produce; tap_for_mana), _, _)).
read_off(on(Object, Ability, Origin)) :-
    due_for_survey(on(Object, Ability, Origin)), deciding_late, adds_just(Ability, n(1), Mana), not mana_altered,
    not reads_its_cost(Ability), not announces_x(Ability), plainly_named(Mana).
mana_weighed(on(Object, Ability, Origin), n(1), Mana) :-
    read_off(on(Object, Ability, Origin)), adds_just(Ability, _, Mana).
way_in_play(way(Symbols, free)) :- read_off(Instance), yield_of(Instance, Symbols).
add(could_produce(Object, Type)) :-
    read_off(on(Object, Ability, Origin)), yield_of(on(Object, Ability, Origin), Symbols),
    way_makes(way(Symbols, free), Type, _).

% A chosen color that is open is settled only if it would add to the answer.
%@ produces_chosen(Object): it could also produce the color that was chosen for it
color_stays_open(Instance) :- read_off(Instance), not describes_producers, not claims_on(could_produce).
add(produces_chosen(Object)) :- read_off(on(Object, Ability, Origin)), yields_chosen(on(Object, Ability, Origin), _, _).
del(produces_chosen(Object)) :- forgetting_survey, produces_chosen(Object).
chosen_product(Context, Set, Value) :-
    asked(Context, could_produce(Set)), referent(Context, Set, Object), produces_chosen(Object),
    remembers(Object, chosen(color), Value).
fits(Context, could_produce(Set), Color) :- chosen_product(Context, Set, Color), color(Color).
unsure(Context, could_produce(Set), Color, guessing_value(Choice, Color)) :-
    chosen_product(Context, Set, Choice), could_be_chosen(Choice, Color), not fits(Context, could_produce(Set), Color).

context(Instance) :- imagining(Instance).
add(hypothetical) :- imagining(_).
add(bound(new(imagined), Role, Value)) :- imagining(Instance), binding(Instance, Role, Value), Role != x.
add(bound(new(imagined), tapped_for_mana, yes)) :-
    imagining(on(_, Ability, _)), mana_ability(Ability), cost_includes(Ability, tap_symbol).
then(next, following(new(imagined), Instruction)) :- imagining(on(_, Ability, _)), effect_of(Ability, Instruction).
report(could_produce(Source, Type)) :- hypothetical, happening(Event, produce, Source, _, _), yields(Event, Type, _).

% Any X could be paid. Effects tell one mana from two or more, so those two values stand for all.
{ imagined_x(1; 2) } = 1 :- imagining(on(_, Ability, _)), announces_x(Ability).
add(bound(new(imagined), x, X)) :- imagined_x(X).
unsupported(missing_rule("106.7")) :- imagining(on(_, Ability, _)), reads_its_cost(Ability).

#program cards.
describes_producers :- term(producing(_)).
plainly_named(Mana) :- adds_just(_, _, Mana), @name(Mana) = ("pips"; "and"; "one_type"; "one_run").
within_mana(add_mana(Who, Amount, Mana), Mana) :- term(add_mana(Who, Amount, Mana)).
within_mana(Instruction, @parts(Term)) :- within_mana(Instruction, Term).
needs_survey(Instruction) :- within_mana(Instruction, could_produce(_)).
reads_survey(Ability) :- inside(Ability, could_produce(_)).
reads_its_cost(Ability) :-
    adds_mana(Ability), activation_cost(Ability, _), inside(Ability, (this_way(_); amount_this_way(_))).
reads_its_cost(Ability) :-
    activation_cost(Ability, Cost), in_cost(Cost, pick(_, Pick, _, _)),
    inside(Ability, could_produce(the(picked(Pick)))).
