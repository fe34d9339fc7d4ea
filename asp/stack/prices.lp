% Cost increases and reductions, which turn the mana that was announced into the total cost.

% 601.2f: the effects in force can make a spell or ability cost more or less.
%! costs_more(Set, Symbols, Amount): <Set> costs <Amount> times <Symbols> more
%! costs_less(Set, Symbols, Amount): <Set> costs <Amount> times <Symbols> less
%! costs_less_to_one(Set, Symbols, Amount): <Set> costs <Amount> times <Symbols> less, but no less than one mana
%! costs_less_color(Set, Symbols): <Set> costs <Symbols> less, in colored mana only
%! priced: the spell or ability being paid for
%@ [task] totalling(Payment): apply increases and reductions to the mana that is owed for this payment
named_roles(priced).
context(Payment) :- totalling(Payment).
payer(Payment, Player) :- totalling(Payment), binding(Payment, you, Player).
rule_for_pricing(with(Context, priced, Payment), Rule) :- totalling(Payment), in_force(Context, Rule).
cost_modifier(Context, more, Set, Symbols, Amount) :- rule_for_pricing(Context, costs_more(Set, Symbols, Amount)).
cost_modifier(Context, less, Set, Symbols, Amount) :- rule_for_pricing(Context, costs_less(Set, Symbols, Amount)).
cost_modifier(Context, to_one, Set, Symbols, Amount) :-
    rule_for_pricing(Context, costs_less_to_one(Set, Symbols, Amount)).
cost_modifier(Context, in_color, Set, Symbols, n(1)) :- rule_for_pricing(Context, costs_less_color(Set, Symbols)).

% 602.1b: an activated ability can say that it costs more or less itself.
%! cheaper(Symbols, Amount): it costs <Amount> times <Symbols> less
%! dearer(Symbols, Amount): it costs <Amount> times <Symbols> more
own_price(with(Payment, priced, Payment), Change) :-
    totalling(Payment), stack_ability(Payment, Ability), restriction(Ability, Change).
cost_modifier(Context, less, the(priced), Symbols, Amount) :- own_price(Context, cheaper(Symbols, Amount)).
cost_modifier(Context, more, the(priced), Symbols, Amount) :- own_price(Context, dearer(Symbols, Amount)).

% 118.8b: an effect can offer an optional additional cost of life, in return for a reduction in colored mana.
%! life_discount(Spells, Amount, Symbols): <Spells> may cost <Amount> life more and <Symbols> less, in colored mana only
asks(Context, Spells) :- announcing(_), in_force(Context, life_discount(Spells, _, _)).
{ life_discount_chosen(Context, Amount, Symbols) } :-
    caster(Spell, Player), in_force(Context, life_discount(Spells, Amount, Symbols)), fits(Context, Spells, Spell),
    binding(Context, you, Player).
cost_named("life") :- life_discount_chosen(_, _, _).
announced_cost(life(Context), pay_life(you, Amount)) :- life_discount_chosen(Context, Amount, _).
add(bound(Spell, proviso, cheaper_by(Context, Symbols))) :-
    announcing(Spell), life_discount_chosen(Context, _, Symbols).
cost_modifier(with(Context, priced, Spell), in_color, the(priced), Symbols, n(1)) :-
    totalling(Spell), bound(Spell, proviso, cheaper_by(Context, Symbols)).

% 601.2f: an increase or reduction applies if it describes this spell or ability, as many times as its amount says.
% A change by a symbol that is neither generic nor of one type, such as a hybrid one (118.7e), is unsupported.
%@ surcharge(Key, Kind, Count): the cost is increased by so much mana of this type, or `generic`
%@ discount(Key, Kind, Count): the cost is reduced by so much mana of this type, or `generic`
%@ cost_change(Direction, Key, Kind, Count): the effect in Key adds (`more`) or takes off Count mana of Kind in a cost
asks(Context, (Set; Amount)) :- cost_modifier(Context, _, Set, _, Amount).
symbols_needed(Symbols) :- cost_modifier(_, _, _, Symbols, _).
cost_change(Direction, (Context, Set, Symbols, Amount), Kind, Each * Times) :-
    cost_modifier(Context, Direction, Set, Symbols, Amount), totalling(Payment), fits(Context, Set, Payment),
    quantity(Context, Amount, Times), symbols_in(Symbols, Kind, Each).
unsupported(missing_rule("118.7e")) :- cost_change(_, _, Kind, _), Kind != generic, not mana_type(Kind).
surcharge(Key, Kind, Count) :- cost_change(more, Key, Kind, Count).
discount(Key, Kind, Count) :- cost_change(less, Key, Kind, Count).

% 601.2f: increases are added first. A hybrid symbol that was left open is settled if a reduction names a type.
after_increases(Kind, Total) :-
    totalling(Payment), Kind = (generic; snow_mana; w; u; b; r; g; c),
    Total = #sum { Count : owes(Payment, Kind, Count); Count, Key : surcharge(Key, Kind, Count) }.
after_increases(hybrid(First, Second), Count) :- totalling(Payment), owes(Payment, hybrid(First, Second), Count).
halves_needed(Payment) :- totalling(Payment), cost_change((less; in_color), _, Kind, _), Kind != generic.

% 601.2f: a reduction of "only the amount of colored mana" comes off that color, and any excess is lost.
color_only_reduction(Kind, Cut) :-
    after_increases(Kind, _), Cut = #sum { Count, Key : cost_change(in_color, Key, Kind, Count) }.
after_color_reductions(Kind, Total - Cut) :-
    after_increases(Kind, Total), color_only_reduction(Kind, Cut), Total >= Cut.
after_color_reductions(Kind, 0) :- after_increases(Kind, Total), color_only_reduction(Kind, Cut), Total < Cut.

% 601.2f: reductions that can't take the cost below one mana go next, which leaves the others their full effect.
% The player may apply reductions in any order, but only this cheapest one is tried.
total_before_reductions(Total) :- totalling(_), Total = #sum { Count, Kind : after_color_reductions(Kind, Count) }.
reduction_to_one(Cut) :- totalling(_), Cut = #sum { Count, Key : cost_change(to_one, Key, generic, Count) }.
reduction_to_one_applied(Least) :-
    reduction_to_one(Cut), total_before_reductions(Total), Total > 0,
    Least = #min { Either : Either = (Cut; Total - 1) }.

% 118.7, 118.7a: an ordinary reduction comes off its own kind of mana, so a generic one comes off only generic mana.
ordinary_reduction(Kind, Cut) :- after_increases(Kind, _), Cut = #sum { Count, Key : discount(Key, Kind, Count) }.
after_reductions(Kind, Total - Cut + Shift) :-
    after_color_reductions(Kind, Total), ordinary_reduction(Kind, Cut),
    Shift = #sum { -Count, out : reduction_of_x(Kind, Count); Count, in : reduction_of_x(_, Count), Kind = generic }.

% 118.7a: an X that only one type of mana can pay is still generic. Reducing it first leaves every way to pay open.
% Together with a reduction of a type of mana (118.7c), that is unsupported.
reduction_of_x(Type, Least) :-
    totalling(Payment), bound(Payment, x_in(Type), Size),
    Cut = #sum { Count, plain : ordinary_reduction(generic, Count); Count, first : reduction_to_one_applied(Count) },
    Least = #min { Either : Either = (Size; Cut) }.
unsupported(missing_rule("118.7c")) :-
    reduction_of_x(_, _), cost_change((less; in_color), _, Kind, Count), Kind != generic, Count > 0.

% 118.7b, 118.7c, 118.7d: what a colored or colorless reduction can't take from its own type comes off the generic mana.
% 601.2f: no part of the cost goes below nothing.
reduced_cost(Kind, Total) :- after_reductions(Kind, Total), Kind != generic, Total > 0.
generic_left(Total) :-
    totalling(_),
    Total = #sum { Count, Kind : after_reductions(Kind, Count), Count < 0, Kind != generic;
        Count : after_reductions(generic, Count); -Cut, first : reduction_to_one_applied(Cut) }.
reduced_cost(generic, Total) :- generic_left(Total), Total > 0.

% 601.2f: an effect on the total cost itself comes last. "Costs at least three" makes up the shortfall in generic mana.
%! costs_at_least(Set, Count): <Set> costs at least <Count> mana
asks(Context, Set) :- rule_for_pricing(Context, costs_at_least(Set, _)).
minimum_cost(Least) :-
    rule_for_pricing(Context, costs_at_least(Set, Least)), totalling(Payment), fits(Context, Set, Payment).
shortfall(Least - Total) :-
    minimum_cost(Least), Least = #max { Other : minimum_cost(Other) },
    Total = #sum { Count, Kind : reduced_cost(Kind, Count) }, Least > Total.

% 601.2f: the cost after all increases and reductions is locked in as the mana that is owed.
%@ final_price(Kind, Count): after all increases and reductions, so much mana of this kind is owed
final_price(Kind, Total) :- reduced_cost(Kind, Total), Kind != generic.
final_price(generic, Total) :-
    totalling(_), Total = #sum { Count : reduced_cost(generic, Count); Count, floor : shortfall(Count) }, Total > 0.
del(owes(Payment, Kind, Count)) :- totalling(Payment), owes(Payment, Kind, Count).
add(owes(Payment, Kind, Count)) :- totalling(Payment), final_price(Kind, Count).

% 601.2g, 601.2h: the total mana is paid, after choosing anything that pays in its place (mana/substitutes.lp).
has_substitutes(Payment) :- totalling(Payment), in_force(on(Payment, _, _), pays_with(_)).
has_substitutes(Payment) :- totalling(Payment), bound(Payment, bendable, _).
has_substitutes(Payment) :- totalling(Payment), in_force(_, life_pays_for(_)).
then(next, paying(Payment, Player)) :-
    totalling(Payment), payer(Payment, Player), final_price(_, _), not has_substitutes(Payment),
    not total_is_waived(Payment).
then(next, choosing_substitutes(Payment, Player)) :-
    has_substitutes(Payment), payer(Payment, Player), final_price(_, _), not total_is_waived(Payment).

% Where the scenario takes the mana as paid, it is only recorded as spent (mana/spent.lp).
total_is_waived(Payment) :- totalling(Payment), bound(Payment, script, Action), script_free(Action).
then(next, supposing_spent(Payment)) :- total_is_waived(Payment), final_price(_, _).

% 115.9a: a cost can depend on how many targets the spell has, counting a thing again for each slot that names it.
% It can also depend on which things those are.
%! all_targets: the number of its targets
%! extra_targets: the number of its targets beyond the first
%! targeted_by_it: targeted by it
stands_for(extra_targets, minus(all_targets, n(1))) :- expression(extra_targets).
value(Context, all_targets, Count) :-
    asked(Context, all_targets), binding(Context, priced, Spell),
    Count = #count { Slot, Thing : bound(Spell, aimed, Slot), bound(Spell, target(Slot), Thing) }.
fits(Context, targeted_by_it, Thing) :-
    asked(Context, targeted_by_it), binding(Context, priced, Spell), bound(Spell, aimed, Slot),
    bound(Spell, target(Slot), Thing).

#program cards.
% These are the wordings that make it necessary to work out increases and reductions at all.
price_can_change :-
    term(costs_more(_, _, _); costs_less(_, _, _); costs_less_to_one(_, _, _); costs_less_color(_, _);
        costs_at_least(_, _); cheaper(_, _); dearer(_, _); pays_with(_); waterbend(_); life_pays_for(_);
        life_discount(_, _, _)).
