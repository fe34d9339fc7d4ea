% Activating mana abilities in the middle of a payment.
%
% Sources that only tap for fixed mana are chosen together with the payment, in paying.lp, or left open by
% late/debts.lp. Other mana abilities are activated here first, one at a time.

% 601.2g, 605.3a: a player who has mana to pay may activate the mana abilities of their own objects.
activation_considered(on(Object, Ability, Origin), Player) :-
    paying(_, Player), working(on(Object, Ability, Origin)), mana_ability(Ability), controller_or_owner(Object, Player).

% 602.1b: a player who is paying may also activate another's mana ability, if its text lets them.
activation_considered(on(Object, Ability, Origin), Player) :-
    paying(_, Player), working(on(Object, Ability, Origin)), mana_ability(Ability),
    others_may_activate(Ability, Player).

% 602.2: an effect can let a player tap others' permanents for mana, and can put riders on that mana.
%! may_tap_for_mana(Set, Riders): you may tap <Set> for mana; <Riders>
%@ may_tap_anothers(Object, Player, Riders): this player may tap this permanent for mana without controlling it
activation_considered(on(Object, Ability, Origin), Player) :-
    paying(_, Player), in_force(_, may_tap_for_mana(_, _)), working(on(Object, Ability, Origin)), mana_ability(Ability).
asks(Context, Set) :- activation_considered(_, _), in_force(Context, may_tap_for_mana(Set, _)).
may_tap_anothers(Object, Player, Riders) :-
    activation_considered(on(Object, Ability, _), Player), in_force(Context, may_tap_for_mana(Set, Riders)),
    binding(Context, you, Player), fits(Context, Set, Object), mana_ability(Ability),
    cost_includes(Ability, tap_symbol), not controller_or_owner(Object, Player).
add(bound(new(ability), mana_riders, Riders)) :-
    activating(Player, on(Object, _, _), _), may_tap_anothers(Object, Player, Riders).

% 605.3c: a mana ability can't be activated again while it is being activated, nor if anything else forbids it.
% 118.10: a source can't be tapped for mana while another ability's {T} still has to be paid with it.
reserved_for_tap_symbol(Object) :- activating_now(_, on(Object, Ability, _)), cost_includes(Ability, tap_symbol).
usable_mana_ability(on(Object, Ability, Origin)) :-
    paying(_, _), activation_considered(on(Object, Ability, Origin), _),
    not forbidden(on(Object, Ability, Origin), _, _), not activating_now(_, on(Object, Ability, Origin)),
    not reserved_for_tap_symbol(Object) : cost_includes(Ability, tap_symbol).

% 601.2g: a source may be tapped before another mana ability sacrifices or moves it, so its tapping can't be left to the
% end. Nor can that of a source that has a mana ability without {T}, or that has its ability from a source like these.
asks(on(Object, Ability, Origin), Set) :-
    activation_considered(on(Object, Ability, Origin), _), cost_removes(Ability, Set).
may_need_tapping_first(Source) :-
    usable_mana_ability(on(Object, Ability, Origin)), cost_removes(Ability, Set),
    fits(on(Object, Ability, Origin), Set, Source).
may_need_tapping_first(Object) :- usable_mana_ability(on(Object, Ability, _)), needs_no_tap(Ability).
may_need_tapping_first(Source) :-
    usable_mana_ability(on(Source, _, on(Granter, _, _))), may_need_tapping_first(Granter).

% 601.2g: the player may activate one mana ability that isn't just a tap for fixed mana, and then goes on paying.
% Some of each one's mana must be spent, so no more are activated than there is mana to pay.
%@ earlier_activation(Activation): this mana ability has already been activated for the payment at hand
needs_own_activation(on(Object, Ability, Origin)) :-
    usable_mana_ability(on(Object, Ability, Origin)), not tap_option(Object, (Ability, _), _, _),
    not quiet_source(on(Object, Ability, Origin)).
earlier_activation(Activation) :- paying(Payment, _), made_for_payment(Payment, Activation, _).
room_for_activation :- owed_in_all(Total), #count { Activation : earlier_activation(Activation) } < Total.
{ activates_first(Instance) : needs_own_activation(Instance) } 1 :- room_for_activation.
selected(Object) :- activates_first(on(Object, _, _)).
then(next, activating(Player, Instance, for(Payment))) :- activates_first(Instance), paying(Payment, Player).
then(after_that, counting_mana(Payment)) :- activates_first(_), paying(Payment, _).
then(last, paying(Payment, Player)) :- activates_first(_), paying(Payment, Player).
chose(Player, taps_for_mana(Object)) :- activates_first(on(Object, _, _)), paying(_, Player).

% The mana that an activation made for the payment is recorded. 605.4a: that includes the mana of triggers it set off.
latest_activation(Payment, Activation) :-
    activated_for_payment(Payment, Activation, Nesting), Nesting = #max { Other : activated_for_payment(_, _, Other) }.
add(made_for_payment(Payment, Activation, unit(Type, Tag))) :-
    happening(Event, produce, _, _, _), produces_mana(Event, Type, _), tag_of(Event, Tag),
    latest_activation(Payment, Activation).

% An activation that made no mana can't have helped to pay, so that line of play is dropped.
%! made_no_mana: a mana ability made no mana for the cost
%@ [task] counting_mana(Payment): check that the mana ability just activated for this payment made some mana
del(activated_for_payment(Payment, Activation, Nesting)) :-
    counting_mana(Payment), activated_for_payment(Payment, Activation, Nesting).
illegal("601.2h", cannot_pay(Payment)) :-
    counting_mana(Payment), activated_for_payment(Payment, Activation, _), not made_for_payment(Payment, Activation, _).

#program cards.
% The mana abilities whose cost sacrifices or moves a chosen object, and those whose cost has no {T}.
cost_removes(Ability, Set) :-
    mana_ability(Ability), cost_includes(Ability, pick(_, _, _, Set)),
    cost_includes(Ability, (sacrifice(_, the(_)); move(the(_), _))).
needs_no_tap(Ability) :- mana_ability(Ability), activation_cost(Ability, _), not cost_includes(Ability, tap_symbol).
