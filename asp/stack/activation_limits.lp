% Who may activate an ability, and when. Each rule here gives a reason why an activation is forbidden.

% 602.2, 701.2a: only an object's controller, or its owner if it has none, may activate its abilities.
% The exceptions are an ability that says otherwise, and an effect that lets a player tap others' permanents for mana.
%! not_theirs(Object, Player): <Player> doesn't control <Object>
forbidden(on(Object, Ability, Origin), "602.2", not_theirs(Object, Player)) :-
    activation_considered(on(Object, Ability, Origin), Player), not controller_or_owner(Object, Player),
    not others_may_activate(Ability, Player), not may_tap_anothers(Object, Player, _).

% 602.1b: an ability can say that any player may activate it, or that only its controller's opponents may.
%! by_any_player: any player may activate it
%! by_opponents: only by its controller's opponents
%@ others_may_activate(Ability, Player): this ability's text lets this player activate it without controlling its source
others_may_activate(Ability, Player) :- restriction(Ability, by_any_player), player(Player).
others_may_activate(Ability, Player) :- restriction(Ability, by_opponents), player(Player).
forbidden(on(Object, Ability, Origin), "602.2", restricted_by(by_opponents)) :-
    activation_considered(on(Object, Ability, Origin), Player), restriction(Ability, by_opponents),
    controller_or_owner(Object, Holder), not opponent(Holder, Player).

% 113.6: an ability can be activated only from a zone in which it functions.
%! not_from_here(Object, Zone): that ability of <Object> doesn't work in <Zone>
forbidden(on(Object, Ability, Origin), "113.6", not_from_here(Object, Zone)) :-
    activating(_, on(Object, Ability, Origin), _), zone(Object, Zone), not works_in(Ability, Zone).

% 107.5: {T} can't be paid with a permanent that is tapped.
forbidden(on(Object, Ability, Origin), "107.5", is_tapped(Object)) :-
    activation_considered(on(Object, Ability, Origin), _), cost_includes(Ability, tap_symbol), tapped(Object).

% 107.6: {Q} can't be paid with a permanent that is untapped, unless a mana ability could tap it first (601.2g).
forbidden(on(Object, Ability, Origin), "107.6", is_untapped(Object)) :-
    activation_considered(on(Object, Ability, Origin), _), cost_includes(Ability, untap_symbol), not tapped(Object),
    not may_get_tapped(on(Object, Ability, Origin)).

% 302.6, 602.5a, 702.10c: a creature needs haste, or a controller who has had it since their turn began, to pay {T} or
% {Q}. An effect can let its abilities be activated as though it had haste.
%! summoning_sick(Object): <Object> hasn't been under its controller's control since their turn began
%! activates_with_haste(Set): abilities of <Set> may be activated as though it had haste
%@ summoning_sick(Object): this creature lacks haste, and came under its controller's control since their turn began
summoning_sick(Object) :-
    has(Object, type(creature)), has(Object, controller(Player)), not controlled_since_turn_began(Object, Player),
    not has(Object, keyword(haste)).
forbidden(on(Object, Ability, Origin), "302.6", summoning_sick(Object)) :-
    activation_considered(on(Object, Ability, Origin), _), cost_includes(Ability, (tap_symbol; untap_symbol)),
    summoning_sick(Object), not ignores_summoning_sickness(Object).
asks(Context, Set) :- activation_considered(_, _), in_force(Context, activates_with_haste(Set)).
ignores_summoning_sickness(Object) :-
    activation_considered(_, _), in_force(Context, activates_with_haste(Set)), fits(Context, Set, Object).

% 602.5d, 307.5: "activate only as a sorcery" needs the player's own main phase and an empty stack.
% An effect can let abilities of one kind, such as equip, be activated whenever its controller could cast an instant.
%! as_sorcery: only as a sorcery
%! restricted_by(Restriction): it can be activated <Restriction>
%! activates_at_once(Name, Set): <Name> abilities of <Set> may be activated whenever you could cast an instant
forbidden(on(Object, Ability, Origin), "602.5d", restricted_by(as_sorcery)) :-
    activation_considered(on(Object, Ability, Origin), Player), restriction(Ability, as_sorcery),
    not sorcery_timing(Player), not activates_at_instant_speed(Object, Ability).
asks(Context, Set) :- activating(_, _, _), in_force(Context, activates_at_once(_, Set)).
activates_at_instant_speed(Object, Ability) :-
    activating(Player, on(Object, Ability, _), _), in_force(Context, activates_at_once(Name, Set)),
    ability_kind(Ability, Name), binding(Context, you, Player), fits(Context, Set, Object).

% 602.5e, 304.5: "activate only as an instant" needs priority, which nobody has in the middle of a payment.
%! as_instant: only as an instant
forbidden(on(Object, Ability, Origin), "602.5e", restricted_by(as_instant)) :-
    activation_considered(on(Object, Ability, Origin), _), restriction(Ability, as_instant), paying(_, _).

% 602.5b, 602.5c: "only once each turn" counts the uses of that one ability of that object, whoever controlled it.
% An effect can allow a second use of abilities of one kind, such as boast (702.142a).
%! activates_twice(Name, Set): <Name> abilities of <Set> may be activated twice each turn
forbidden(on(Object, Ability, Origin), "602.5b", restricted_by(times_each_turn(Limit))) :-
    activation_considered(on(Object, Ability, Origin), _), restriction(Ability, times_each_turn(Limit)),
    used(Object, Ability, Origin, Count), Count >= Limit, not second_use_allowed(Object, Ability, Count).
asks(Context, Set) :- activation_considered(_, _), in_force(Context, activates_twice(_, Set)).
second_use_allowed(Object, Ability, 1) :-
    activation_considered(on(Object, Ability, _), _), in_force(Context, activates_twice(Name, Set)),
    ability_kind(Ability, Name), fits(Context, Set, Object).
counts_use(on(Object, Ability, Origin)) :-
    activating(_, on(Object, Ability, Origin), _), restriction(Ability, times_each_turn(_)).

% 602.5b, 702.177a: an ability that says "activate only once", as exhaust abilities do, is used up for that object.
%! only_once: only once
%@ used_only_once(Object, Ability, Origin): this object's ability, which can be activated only once, has been
forbidden(on(Object, Ability, Origin), "602.5b", restricted_by(only_once)) :-
    activation_considered(on(Object, Ability, Origin), _), used_only_once(Object, Ability, Origin).
add(used_only_once(Object, Ability, Origin)) :-
    activating(_, on(Object, Ability, Origin), _), restriction(Ability, only_once).

% 602.1b, 602.5: "activate only if ..." needs its condition to hold.
% "You" in it is the player who activates the ability.
%! only_while(Condition): only if <Condition>
activation_condition(on(Object, Ability, Origin), with(on(Object, Ability, Origin), you, Player), Condition) :-
    activation_considered(on(Object, Ability, Origin), Player), restriction(Ability, only_while(Condition)).
asks(Context, Condition) :- activation_condition(_, Context, Condition).
forbidden(Instance, "602.5", restricted_by(only_while(Condition))) :-
    activation_condition(Instance, Context, Condition), not holds(Context, Condition).

% 602.1b: an ability that says "X can't be 0" can't be activated with an X of 0.
%! x_at_least_one: with an X of at least 1
illegal("602.5", restricted_by(x_at_least_one)) :-
    completing(Object), stack_ability(Object, Ability), restriction(Ability, x_at_least_one), bound(Object, x, 0).

% 602.5: an effect can forbid activating an object's abilities, either all of them or all but its mana abilities.
%! activate_ability: have an ability activated
%! activate_nonmana: have an ability other than a mana ability activated
asks_if_barred(activate_ability; activate_nonmana) :- activation_considered(_, _).
forbidden(on(Object, Ability, Origin), "602.5", cannot_happen(activate_ability, Object)) :-
    activation_considered(on(Object, Ability, Origin), Player), barred(activate_ability, Object, Player, _).
forbidden(on(Object, Ability, Origin), "602.5", cannot_happen(activate_nonmana, Object)) :-
    activation_considered(on(Object, Ability, Origin), Player), barred(activate_nonmana, Object, Player, _),
    not mana_ability(Ability).

% 606.3: a loyalty ability needs its player's main phase and an empty stack, unless an effect lifts that.
% Only one loyalty ability of each permanent can be activated each turn, by anyone.
%! loyalty_used(Object): a loyalty ability of <Object> has been activated this turn
forbidden(on(Object, Ability, Origin), "606.3", wrong_time(Object)) :-
    activation_considered(on(Object, Ability, Origin), Player), loyalty_ability(Ability), not sorcery_timing(Player),
    not activates_at_instant_speed(Object, Ability).
forbidden(on(Object, Ability, Origin), "606.3", loyalty_used(Object)) :-
    activation_considered(on(Object, Ability, Origin), _), loyalty_ability(Ability), used(Object, loyalty, any, _).
counts_use(on(Object, loyalty, any)) :- activating(_, on(Object, Ability, _), _), loyalty_ability(Ability).
