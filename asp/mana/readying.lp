% Activating a mana ability for the sake of what it taps, where the rest of the cost needs something to be tapped.
%
% Its mana needn't be spent. But what it tapped must be used, or there would be no end of idle activations.

% 601.2g, 605.3a: if a cost has a mana part and also needs tapped permanents, mana abilities may be activated first.
%@ [task] tapping_ahead(Payment, Player): activate one more mana ability for what it taps, or go on to pay
has_mana_part :- single_cost(_, _, mana(_)).
cost_needs_tapped(Payment, Need) :- pricing(Payment), single_cost(_, _, Cost), needs_tapped(Cost, Need), has_mana_part.
add(bound(Payment, needs_tapped, Need)) :- cost_needs_tapped(Payment, Need).
then(activate_mana_abilities, tapping_ahead(Payment, Player)) :-
    cost_needs_tapped(Payment, _), payer(Payment, Player), mana_is_waived.
awaits(tapping_ahead(Payment, Player)) :- paying(Payment, Player), bound(Payment, needs_tapped, _).

% The cost could use up to some number of permanents that are still untapped. Each activation counts toward that number.
wants_tapped(Payment, Most, Set) :- tapping_ahead(Payment, _), bound(Payment, needs_tapped, tapped_ones(Most, Set)).
asks(Payment, (Most; Set)) :- wants_tapped(Payment, Most, Set).
to_be_tapped(Object) :- wants_tapped(Payment, _, Set), member(Payment, Set, Object), not tapped(Object).
reads_tapped_status(Object) :- wants_tapped(Payment, _, Set), member(Payment, Set, Object).
activations_so_far(Count) :- tapping_ahead(Payment, _), Count = #max { 0; Earlier : bound(Payment, readied, Earlier) }.
room_to_tap_more :-
    wants_tapped(Payment, Most, _), quantity(Payment, Most, Limit), activations_so_far(Count), Count < Limit.

% A mana ability helps if it taps its source and that is such a permanent, or if its cost taps other permanents.
activation_considered(on(Object, Ability, Origin), Player) :-
    tapping_ahead(_, Player), working(on(Object, Ability, Origin)), mana_ability_taps(Ability, _),
    controller_or_owner(Object, Player).
taps_something_wanted(on(Object, Ability, Origin)) :-
    to_be_tapped(Object), working(on(Object, Ability, Origin)), mana_ability_taps(Ability, itself).
taps_something_wanted(on(Object, Ability, Origin)) :-
    to_be_tapped(_), working(on(Object, Ability, Origin)), mana_ability_taps(Ability, another).
could_tap_first(Instance) :-
    taps_something_wanted(Instance), activation_considered(Instance, _), not forbidden(Instance, _, _),
    not activating_now(_, Instance).

% 601.2g: the player may activate one mana ability that helps, and is then asked again. Otherwise they go on to pay.
{ activated_to_tap(Instance) : could_tap_first(Instance) } 1 :- room_to_tap_more.
selected(Object) :- activated_to_tap(on(Object, _, _)).
chose(Player, taps_for_mana(Object)) :- activated_to_tap(on(Object, _, _)), tapping_ahead(_, Player).
then(next, activating(Player, Instance, none)) :- activated_to_tap(Instance), tapping_ahead(_, Player).
then(after_that, tapping_ahead(Payment, Player)) :- activated_to_tap(_), tapping_ahead(Payment, Player).
add(bound(Payment, readied, Count + 1)) :- activated_to_tap(_), tapping_ahead(Payment, _), activations_so_far(Count).
add(bound(Payment, was_untapped, Object)) :- activated_to_tap(_), tapping_ahead(Payment, _), to_be_tapped(Object).
del(bound(Payment, needs_tapped, Need)) :-
    tapping_ahead(Payment, _), bound(Payment, needs_tapped, Need), not activated_to_tap(_).

% The cost must then use at least as many of the permanents that were untapped as there were such activations.
:- picking(Context, _, _, _, Set), without_tapped(Set, _), binding(Context, strictness, strict),
    binding(Context, readied, Count),
    #count { Object : picked(Object), binding(Context, was_untapped, Object) } < Count.
del(bound(Object, Role, Value)) :-
    completing(Object), bound(Object, Role, Value), Role = (needs_tapped; readied; was_untapped).

% 107.6, 601.2g: an untapped source may yet pay {Q} in a cost with mana, if a mana ability could tap it first.
%@ may_get_tapped(Instance): a mana ability could tap this ability's source while its cost is being paid
untap_cost_with_mana(on(Object, Ability, Origin), Player) :-
    activation_considered(on(Object, Ability, Origin), Player), cost_includes(Ability, untap_symbol),
    cost_includes(Ability, mana(_)), not paying(_, _).
may_get_tapped(on(Object, Ability, Origin)) :-
    untap_cost_with_mana(on(Object, Ability, Origin), _), working(on(Object, Other, _)),
    mana_ability_taps(Other, itself).
may_get_tapped(Instance) :-
    untap_cost_with_mana(Instance, Player), working(on(Object, Other, _)), mana_ability_taps(Other, another),
    controller_or_owner(Object, Player).

#program cards.
% A cost needs something tapped if it has {Q}, or chooses among tapped permanents.
needs_tapped(untap_symbol, tapped_ones(n(1), this)) :- term(untap_symbol).
needs_tapped(Cost, tapped_ones(Most, Rest)) :-
    term(Cost), Cost = pick(_, _, (exactly(Most); up_to(Most)), Set), without_tapped(Set, Rest).

% The description of those permanents, with the word "tapped" taken out.
without_tapped(is(tapped), anything) :- term(is(tapped)).
without_tapped(permanents(Filter), permanents(Rest)) :- without_tapped(Filter, Rest), term(permanents(Filter)).
without_tapped(and(First, Second), and(Rest, Second)) :- without_tapped(First, Rest), term(and(First, Second)).
without_tapped(and(First, Second), and(First, Rest)) :- without_tapped(Second, Rest), term(and(First, Second)).

% The mana abilities that tap their own source, and those that tap other permanents.
mana_ability_taps(Ability, itself) :- needs_tapped(_, _), mana_ability(Ability), cost_includes(Ability, tap_symbol).
mana_ability_taps(Ability, another) :- needs_tapped(_, _), mana_ability(Ability), cost_includes(Ability, tap(_)).
