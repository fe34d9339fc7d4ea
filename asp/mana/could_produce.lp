% 106.7: a permanent "could produce" each type of mana that one of its abilities would make if it resolved now.
% Costs are ignored, and replacement effects apply in any order.
%
% To find out, each such ability is resolved on a copy of the position, by the ordinary rules, and the mana is noted.
% could_produce_timing.lp says when that is done. could_produce_shortcut.lp spares plain abilities the trial.

% "Any type that a land could produce" means each type that at least one of those lands could produce.
% If there is none, the set is empty, and adding mana of such a type adds nothing (106.5, in producing.lp).
%! could_produce(Set): the types that <Set> could produce
%@ could_produce(Object, Type): this permanent could produce this type of mana. Stored only while it is needed
operand(could_produce(Set), Set) :- expression(could_produce(Set)).
fits(Context, could_produce(Set), Type) :-
    asked(Context, could_produce(Set)), referent(Context, Set, Object), could_produce(Object, Type).

% "A land that could produce {G}" describes each permanent that could produce one of the named types.
%! producing(Types): that could produce <Types> mana
operand(producing(Types), Types) :- expression(producing(Types)).
fits(Context, producing(Types), Object) :-
    asked(Context, producing(Types)), fits(Context, Types, Type), could_produce(Object, Type).

% One answer can depend on another, as with two Exotic Orchards. So the answers start empty, and rounds are repeated
% until one finds nothing new. Permanents that depend only on each other could therefore produce nothing.
%@ [task] finding_could_produce: work out what each permanent could produce
%@ could_produce_known: what each permanent could produce has been worked out, or is being
%@ [task] starting_trial_round(Known): do a round if there are now more than Known answers. Known starts at -1
%@ round_needed(Known, Count): this round goes ahead, as the number of answers has grown from Known to Count
add(could_produce_known) :- finding_could_produce.
then(next, starting_trial_round(-1)) :- finding_could_produce.
round_needed(Known, Count) :-
    starting_trial_round(Known),
    Count = #count { Object, Type : could_produce(Object, Type); Object : could_produce_chosen_color(Object) },
    Count > Known.
then(next, starting_trial_round(Count)) :- round_needed(_, Count).

% Every ability of a permanent that could add mana counts, whether or not it is a mana ability or could be paid for.
% `on(Object, Ability, Origin)` is one ability of one object. A record of last known information is no permanent.
could_add_mana(on(Object, Ability, Origin)) :-
    round_needed(_, _), has(Object, ability(Ability, Origin)), adds_mana(Ability), located(Object, battlefield),
    not snapshot(Object, _), not left_out_of_trials(Object, Ability).

% The first round tries all of those abilities. Later rounds try only those that themselves say "could produce".
% `probe_all` follows every way that the trial can go, which covers each choice and each order of replacement effects.
%@ tried_this_round(Instance): this round finds out what this ability of a permanent would produce
tried_this_round(Instance) :- round_needed(-1, _), could_add_mana(Instance).
tried_this_round(on(Object, Ability, Origin)) :-
    could_add_mana(on(Object, Ability, Origin)), says_could_produce(Ability).
probe_all(resolving_on_trial(Instance)) :- tried_this_round(Instance), not read_from_text(Instance).

% A trial follows the ability's effect, for the permanent's controller, and pays no cost.
%@ [task] resolving_on_trial(Instance): follow the effect of this ability of a permanent, on a copy of the position
%@ hypothetical: this line of play only asks what would happen, so nothing triggers in it
context(Instance) :- resolving_on_trial(Instance).
add(hypothetical) :- resolving_on_trial(_).
add(bound(new(trial_ability), Role, Value)) :- resolving_on_trial(Instance), binding(Instance, Role, Value), Role != x.
then(next, following(new(trial_ability), Instruction)) :-
    resolving_on_trial(on(_, Ability, _)), effect_of(Ability, Instruction).

% 106.12: a mana ability with {T} in its cost counts as tapping for mana, so that effects like Contamination's apply.
add(bound(new(trial_ability), tapped_for_mana, yes)) :-
    resolving_on_trial(on(_, Ability, _)), mana_ability(Ability), cost_includes(Ability, tap_symbol).

% Any X could be paid. Effects tell one mana from two or more, so X = 1 and X = 2 stand for all values.
{ trial_x(1; 2) } = 1 :- resolving_on_trial(on(_, Ability, _)), announces_x(Ability).
add(bound(new(trial_ability), x, X)) :- trial_x(X).

% The answer: each type of mana that is produced in a trial, after replacement effects, is one its source could produce.
report(could_produce(Source, Type)) :-
    hypothetical, happening(Event, produce, Source, _, _), produces_mana(Event, Type, _).

% An ability whose effect depends on what paid its cost can't be tried without paying, so it is unsupported.
% Cards ask only about lands, so such an ability of a nonland permanent is passed over, unless a scenario's claim asks.
%@ left_out_of_trials(Object, Ability): this permanent's ability isn't tried, since nothing asks what it could produce
unsupported(missing_rule("106.7")) :- resolving_on_trial(on(_, Ability, _)), effect_depends_on_cost(Ability).
left_out_of_trials(Object, Ability) :-
    round_needed(_, _), has(Object, ability(Ability, _)), effect_depends_on_cost(Ability), not has(Object, type(land)),
    not claims_on(could_produce).

#program cards.
% An ability depends on other permanents' answers if its text says "could produce".
%@ says_could_produce(Ability): this ability's text says "could produce"
says_could_produce(Ability) :- inside(Ability, could_produce(_)).

% An effect depends on its cost if it says "this way", or asks what something chosen for the cost could produce.
%@ effect_depends_on_cost(Ability): the mana that this activated ability adds may depend on how its cost was paid
effect_depends_on_cost(Ability) :-
    adds_mana(Ability), activation_cost(Ability, _), inside(Ability, (this_way(_); amount_this_way(_))).
effect_depends_on_cost(Ability) :-
    activation_cost(Ability, Cost), in_cost(Cost, pick(_, Pick, _, _)),
    inside(Ability, could_produce(the(picked(Pick)))).
