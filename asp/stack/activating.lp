% 602: activating an ability.

%! activate: be activated
%! activate_ability: have an ability activated
%! activate_nonmana: have an ability other than a mana ability activated
%! activates(Player, Source): <Player> activates an ability of <Source>
considered(Instance, Player) :- activating(Player, Instance, _).
illegal(Rule, Why) :- activating(_, Instance, _), forbidden(Instance, Rule, Why).

% 602.2, 113.6: only its controller may, and only where it functions.
%! not_theirs(Object, Player): <Player> doesn't control <Object>
%! not_from_here(Object, Zone): that ability of <Object> doesn't work in <Zone>
%@ open_to(Ability, Player): someone other than its controller may activate it
forbidden(on(Object, Ability, Origin), "602.2", not_theirs(Object, Player)) :-
    considered(on(Object, Ability, Origin), Player), not held_by(Object, Player), not open_to(Ability, Player),
    not borrowed(Object, Player, _).
%! by_any_player: any player may activate it
open_to(Ability, Player) :- restriction(Ability, by_any_player), player(Player).
%! by_opponents: only by its controller's opponents
open_to(Ability, Player) :- restriction(Ability, by_opponents), player(Player).
forbidden(on(Object, Ability, Origin), "602.2", restricted_by(by_opponents)) :-
    considered(on(Object, Ability, Origin), Player), restriction(Ability, by_opponents), held_by(Object, Holder),
    not opponent(Holder, Player).
forbidden(on(Object, Ability, Origin), "113.6", not_from_here(Object, Zone)) :-
    activating(_, on(Object, Ability, Origin), _), zone(Object, Zone), not works_in(Ability, Zone).

% 107.5, 107.6: {T} needs an untapped permanent, and {Q} a tapped one.
forbidden(on(Object, Ability, Origin), "107.5", is_tapped(Object)) :-
    considered(on(Object, Ability, Origin), _), cost_includes(Ability, tap_symbol), tapped(Object).
forbidden(on(Object, Ability, Origin), "107.6", is_untapped(Object)) :-
    considered(on(Object, Ability, Origin), _), cost_includes(Ability, untap_symbol), not tapped(Object),
    not may_get_tapped(on(Object, Ability, Origin)).

% 302.6: a creature needs haste, or a controller who has had it since their turn began, to pay {T} or {Q}.
%! summoning_sick(Object): <Object> hasn't been under its controller's control since their turn began
%@ summoning_sick(Object): it is a creature that can't attack or pay {T} or {Q} yet
summoning_sick(Object) :-
    has(Object, type(creature)), has(Object, controller(Player)), not seasoned(Object, Player),
    not has(Object, keyword(haste)).
forbidden(on(Object, Ability, Origin), "302.6", summoning_sick(Object)) :-
    considered(on(Object, Ability, Origin), _), cost_includes(Ability, (tap_symbol; untap_symbol)),
    summoning_sick(Object),
    not limber(Object).
%! activates_with_haste(Set): abilities of <Set> may be activated as though it had haste
asks(Context, Set) :- considered(_, _), in_force(Context, activates_with_haste(Set)).
limber(Object) :- considered(_, _), in_force(Context, activates_with_haste(Set)), fits(Context, Set, Object).

% 602.5: restrictions in its own text, and prohibitions from elsewhere.
%! as_sorcery: only as a sorcery
%! only_while(Condition): only if <Condition>
%! restricted_by(Restriction): it can be activated <Restriction>
forbidden(on(Object, Ability, Origin), "602.5d", restricted_by(as_sorcery)) :-
    considered(on(Object, Ability, Origin), Player), restriction(Ability, as_sorcery), not sorcery_timing(Player),
    not hurried(Object, Ability).
%! activates_at_once(Name, Set): <Name> abilities of <Set> may be activated whenever you could cast an instant
asks(Context, Set) :- activating(_, _, _), in_force(Context, activates_at_once(_, Set)).
hurried(Object, Ability) :-
    activating(Player, on(Object, Ability, _), _), in_force(Context, activates_at_once(Name, Set)),
    ability_kind(Ability, Name),
    binding(Context, you, Player), fits(Context, Set, Object).
forbidden(on(Object, Ability, Origin), "602.5b", restricted_by(times_each_turn(Limit))) :-
    considered(on(Object, Ability, Origin), _), restriction(Ability, times_each_turn(Limit)),
    used(Object, Ability, Origin, Count), Count >= Limit, not second_use(Object, Ability, Count).
%! activates_twice(Name, Set): <Name> abilities of <Set> may be activated twice each turn
asks(Context, Set) :- considered(_, _), in_force(Context, activates_twice(_, Set)).
second_use(Object, Ability, 1) :-
    considered(on(Object, Ability, _), _), in_force(Context, activates_twice(Name, Set)), ability_kind(Ability, Name),
    fits(Context, Set, Object).
using(on(Object, Ability, Origin)) :-
    activating(_, on(Object, Ability, Origin), _), restriction(Ability, times_each_turn(_)).
% 602.1b: "you" in the restriction is whoever activates it.
stipulated(on(Object, Ability, Origin), with(on(Object, Ability, Origin), you, Player), Condition) :-
    considered(on(Object, Ability, Origin), Player), restriction(Ability, only_while(Condition)).
asks(Context, Condition) :- stipulated(_, Context, Condition).
forbidden(Instance, "602.5", restricted_by(only_while(Condition))) :-
    stipulated(Instance, Context, Condition), not holds(Context, Condition).
wonder(activate_ability; activate_nonmana) :- considered(_, _).
forbidden(on(Object, Ability, Origin), "602.5", cannot_happen(activate_ability, Object)) :-
    considered(on(Object, Ability, Origin), Player), barred(activate_ability, Object, Player, _).
forbidden(on(Object, Ability, Origin), "602.5", cannot_happen(activate_nonmana, Object)) :-
    considered(on(Object, Ability, Origin), Player), barred(activate_nonmana, Object, Player, _),
    not mana_ability(Ability).

%! only_once: only once
%! as_instant: only as an instant
%! x_at_least_one: with an X of at least 1
%@ exhausted(Object, Ability, Origin): this ability, which can be activated only once, has been
forbidden(on(Object, Ability, Origin), "602.5b", restricted_by(only_once)) :-
    considered(on(Object, Ability, Origin), _), exhausted(Object, Ability, Origin).
add(exhausted(Object, Ability, Origin)) :-
    activating(_, on(Object, Ability, Origin), _), restriction(Ability, only_once).
% 602.5e, 304.5: "as an instant" needs priority, which nobody has while paying.
forbidden(on(Object, Ability, Origin), "602.5e", restricted_by(as_instant)) :-
    considered(on(Object, Ability, Origin), _), restriction(Ability, as_instant), paying(_, _).
illegal("602.5", restricted_by(x_at_least_one)) :-
    completing(Object), stack_ability(Object, Ability), restriction(Ability, x_at_least_one), bound(Object, x, 0).

% 606.3: one loyalty ability of a permanent each turn, at sorcery speed.
%! loyalty_up(Amount): +<Amount> loyalty
%! loyalty_down(Amount): -<Amount> loyalty
%! loyalty_used(Object): a loyalty ability of <Object> has been activated this turn
forbidden(on(Object, Ability, Origin), "606.3", wrong_time(Object)) :-
    considered(on(Object, Ability, Origin), Player), loyalty_ability(Ability), not sorcery_timing(Player),
    not hurried(Object, Ability).
forbidden(on(Object, Ability, Origin), "606.3", loyalty_used(Object)) :-
    considered(on(Object, Ability, Origin), _), loyalty_ability(Ability), used(Object, loyalty, any, _).
using(on(Object, loyalty, any)) :- activating(_, on(Object, Ability, _), _), loyalty_ability(Ability).
then(next, following(Context, put_counters(this, "loyalty", Amount))) :- following(Context, loyalty_up(Amount)).
then(next, following(Context, remove_counters(this, "loyalty", Amount))) :- following(Context, loyalty_down(Amount)).

% 602.2a: the ability becomes an object, on the stack unless it is a mana ability (605.3b).
begun(new(ability), Player, Ability) :- activating(Player, on(_, Ability, _), _).
context(Instance) :- activating(_, Instance, _).
add(stack_ability(Object, Ability)) :- begun(Object, _, Ability).
add(bound(Object, you, Player)) :- begun(Object, Player, _).
add(bound(new(ability), Role, Value)) :-
    activating(_, Instance, _), binding(Instance, Role, Value), Role != you, Role != x, Role != rider.
add(bound(new(ability), script, Action)) :- activating(_, _, script(Action)).
add(activating_now(new(ability), Instance)) :- activating(_, Instance, _).
add(drawing_on(Payment, new(ability), Nesting + 1)) :-
    activating(_, _, for(Payment)), Nesting = #max { 0; Other : drawing_on(_, _, Other) }.
add(bound(Object, tapped_for_mana, yes)) :-
    begun(Object, _, Ability), mana_ability(Ability), cost_includes(Ability, tap_symbol).
add(cost_part(Object, activation, Cost)) :- begun(Object, _, Ability), activation_cost(Ability, Cost).
putting_on_stack(Object, Player) :- begun(Object, Player, Ability), not mana_ability(Ability).
add((zone(Object, stack); default_controller(Object, Player))) :- putting_on_stack(Object, Player).
add(on_stack(Object, Level + 1)) :- putting_on_stack(Object, _), Level = #max { 0; Other : on_stack(_, Other) }.

% 602.2b: the rest follows the steps of casting a spell.
then(choose_modes, choosing_modes(Object)) :- begun(Object, _, Ability), modal_text(Ability, _).
then(announce_x, choosing_x(Object, 0)) :- begun(Object, _, Ability), announces_x(Ability).
then(choose_targets, targeting(Object)) :- begun(Object, _, Ability), not mana_ability(Ability).
then(pay_total_cost, pricing(Object)) :- begun(Object, _, _).
then(complete_announcement, completing(Object)) :- begun(Object, _, _).
then(resolve_mana_ability, following(Object, Instruction)) :-
    begun(Object, _, Ability), mana_ability(Ability), effect_of(Ability, Instruction).
illegal("107.3a", has_no_x(Source)) :-
    activating(_, on(Source, Ability, _), script(Action)), script_x(Action, X), X > 0, not announces_x(Ability).
% 605.1a: a mana ability has no target.
%! mana_ability_aimed(Object): a mana ability of <Object> has no target
illegal("605.1a", mana_ability_aimed(Source)) :-
    activating(_, on(Source, Ability, _), script(Action)), script_target(Action, _, _), mana_ability(Ability).

%@ activated_now(Object, Source, Ability, Player): this activation is complete
activated_now(Object, Source, Ability, Player) :-
    completing(Object), activating_now(Object, on(Source, Ability, _)), bound(Object, you, Player).
del(activating_now(Object, Instance)) :- completing(Object), activating_now(Object, Instance).
announce(activate, Object, Player, 1) :- activated_now(Object, _, _, Player).
did("602.2", activates(Player, Source)) :- activated_now(_, Source, _, Player).

#program cards.
loyalty_ability(Ability) :- cost_includes(Ability, (loyalty_up(_); loyalty_down(_))).
