% 601.2g, 605.3a: a mana ability may be activated for what it taps, where the rest of the cost needs something tapped.
%
% Its mana needn't be spent. But what it tapped must be used, or there would be no end of idle activations.

%@ [task] readying(Payment, Player): activate one more such ability, or go on to pay
has_mana_part :- piece(_, _, mana(_)).
cost_needs(Payment, Need) :- pricing(Payment), piece(_, _, Cost), needs_tapped(Cost, Need), has_mana_part.
add(bound(Payment, needs_tapped, Need)) :- cost_needs(Payment, Need).
then(activate_mana_abilities, readying(Payment, Player)) :- cost_needs(Payment, _), payer(Payment, Player), not priced_in_full.
awaits(readying(Payment, Player)) :- paying(Payment, Player), bound(Payment, needs_tapped, _).

short_of(Payment, Most, Set) :- readying(Payment, _), bound(Payment, needs_tapped, tapped_ones(Most, Set)).
asks(Payment, (Most; Set)) :- short_of(Payment, Most, Set).
to_be_tapped(Object) :- short_of(Payment, _, Set), member(Payment, Set, Object), not tapped(Object).
status_read(Object) :- short_of(Payment, _, Set), member(Payment, Set, Object).
done_so_far(Count) :- readying(Payment, _), Count = #max { 0; Earlier : bound(Payment, readied, Earlier) }.
more_wanted :- short_of(Payment, Most, _), quantity(Payment, Most, Limit), done_so_far(Count), Count < Limit.
considered(on(Object, Ability, Origin), Player) :-
    readying(_, Player), working(on(Object, Ability, Origin)), taps(Ability, _), held_by(Object, Player).
helps(on(Object, Ability, Origin)) :- to_be_tapped(Object), working(on(Object, Ability, Origin)), taps(Ability, itself).
helps(on(Object, Ability, Origin)) :- to_be_tapped(_), working(on(Object, Ability, Origin)), taps(Ability, another).
could_tap_first(Instance) :-
    helps(Instance), considered(Instance, _), not forbidden(Instance, _, _), not activating_now(_, Instance).
{ used_early(Instance) : could_tap_first(Instance) } 1 :- more_wanted.
selected(Object) :- used_early(on(Object, _, _)).
chose(Player, taps_for_mana(Object)) :- used_early(on(Object, _, _)), readying(_, Player).
then(next, activating(Player, Instance, none)) :- used_early(Instance), readying(_, Player).
then(after_that, readying(Payment, Player)) :- used_early(_), readying(Payment, Player).
add(bound(Payment, readied, Count + 1)) :- used_early(_), readying(Payment, _), done_so_far(Count).
add(bound(Payment, was_untapped, Object)) :- used_early(_), readying(Payment, _), to_be_tapped(Object).
del(bound(Payment, needs_tapped, Need)) :- readying(Payment, _), bound(Payment, needs_tapped, Need), not used_early(_).

:- picking(Context, _, _, _, Set), but_for_tapping(Set, _), binding(Context, strictness, strict),
    binding(Context, readied, Count), #count { Object : picked(Object), binding(Context, was_untapped, Object) } < Count.
del(bound(Object, Role, Value)) :-
    completing(Object), bound(Object, Role, Value), Role = (needs_tapped; readied; was_untapped).

% 107.6: so a source that is untapped may yet pay {Q}.
%@ may_get_tapped(Instance): a mana ability could tap its source while its cost is paid
hopeful(on(Object, Ability, Origin), Player) :-
    considered(on(Object, Ability, Origin), Player), cost_includes(Ability, untap_symbol),
    cost_includes(Ability, mana(_)), not paying(_, _).
may_get_tapped(on(Object, Ability, Origin)) :-
    hopeful(on(Object, Ability, Origin), _), working(on(Object, Other, _)), taps(Other, itself).
may_get_tapped(Instance) :-
    hopeful(Instance, Player), working(on(Object, Other, _)), taps(Other, another), held_by(Object, Player).

#program cards.
needs_tapped(untap_symbol, tapped_ones(n(1), this)) :- term(untap_symbol).
needs_tapped(Cost, tapped_ones(Most, Rest)) :-
    term(Cost), Cost = pick(_, _, (exactly(Most); up_to(Most)), Set), but_for_tapping(Set, Rest).
but_for_tapping(is(tapped), anything) :- term(is(tapped)).
but_for_tapping(permanents(Filter), permanents(Rest)) :- but_for_tapping(Filter, Rest), term(permanents(Filter)).
but_for_tapping(and(First, Second), and(Rest, Second)) :- but_for_tapping(First, Rest), term(and(First, Second)).
but_for_tapping(and(First, Second), and(First, Rest)) :- but_for_tapping(Second, Rest), term(and(First, Second)).
taps(Ability, itself) :- needs_tapped(_, _), mana_ability(Ability), cost_includes(Ability, tap_symbol).
taps(Ability, another) :- needs_tapped(_, _), mana_ability(Ability), cost_includes(Ability, tap(_)).
