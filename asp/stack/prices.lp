% 601.2f: increases come before reductions, and no part goes below nothing.

%@ [task] totalling(Payment): apply increases and reductions to the mana owed
%@ surcharge(Key, Kind, Count): an increase of so much mana of a type, or `generic`
%@ discount(Key, Kind, Count): a reduction
%@ final_price(Kind, Count): what is owed after them
%! costs_more(Set, Symbols, Amount): <Set> costs <Amount> times <Symbols> more
%! costs_less(Set, Symbols, Amount): <Set> costs <Amount> times <Symbols> less
%! costs_less_to_one(Set, Symbols, Amount): <Set> costs <Amount> times <Symbols> less, but no less than one mana
%! costs_less_color(Set, Symbols): <Set> costs <Symbols> less, in colored mana only
%! costs_at_least(Set, Count): <Set> costs at least <Count> mana
%! cheaper(Symbols, Amount): it costs <Amount> times <Symbols> less
%! dearer(Symbols, Amount): it costs <Amount> times <Symbols> more
%! priced: the spell or ability being paid for
named_roles(priced).
context(Payment) :- totalling(Payment).
payer(Payment, Player) :- totalling(Payment), binding(Payment, you, Player).
pricer(with(Context, priced, Payment), Rule) :- totalling(Payment), in_force(Context, Rule).
modifier(Context, more, Set, Symbols, Amount) :- pricer(Context, costs_more(Set, Symbols, Amount)).
modifier(Context, less, Set, Symbols, Amount) :- pricer(Context, costs_less(Set, Symbols, Amount)).
modifier(Context, to_one, Set, Symbols, Amount) :- pricer(Context, costs_less_to_one(Set, Symbols, Amount)).
modifier(Context, in_color, Set, Symbols, n(1)) :- pricer(Context, costs_less_color(Set, Symbols)).
own_price(with(Payment, priced, Payment), Change) :-
    totalling(Payment), stack_ability(Payment, Ability), restriction(Ability, Change).
modifier(Context, less, the(priced), Symbols, Amount) :- own_price(Context, cheaper(Symbols, Amount)).
modifier(Context, more, the(priced), Symbols, Amount) :- own_price(Context, dearer(Symbols, Amount)).

% 118.8b: an effect can offer a reduction in return for life.
%! life_discount(Spells, Amount, Symbols): <Spells> may cost <Amount> life more and <Symbols> less, in colored mana only
asks(Context, Spells) :- announcing(_), in_force(Context, life_discount(Spells, _, _)).
{ bargain_struck(Context, Amount, Symbols) } :-
    caster(Spell, Player), in_force(Context, life_discount(Spells, Amount, Symbols)), fits(Context, Spells, Spell),
    binding(Context, you, Player).
cost_named("life") :- bargain_struck(_, _, _).
announced_cost(life(Context), pay_life(you, Amount)) :- bargain_struck(Context, Amount, _).
add(bound(Spell, proviso, cheaper_by(Context, Symbols))) :- announcing(Spell), bargain_struck(Context, _, Symbols).
modifier(with(Context, priced, Spell), in_color, the(priced), Symbols, n(1)) :-
    totalling(Spell), bound(Spell, proviso, cheaper_by(Context, Symbols)).

asks(Context, (Set; Amount)) :- modifier(Context, _, Set, _, Amount).
symbols(Symbols) :- modifier(_, _, _, Symbols, _).
shift_price(Direction, (Context, Set, Symbols, Amount), Kind, Each * Times) :-
    modifier(Context, Direction, Set, Symbols, Amount), totalling(Payment), fits(Context, Set, Payment),
    quantity(Context, Amount, Times), symbols_in(Symbols, Kind, Each).
unsupported(missing_rule("118.7e")) :- shift_price(_, _, Kind, _), Kind != generic, not mana_type(Kind).
surcharge(Key, Kind, Count) :- shift_price(more, Key, Kind, Count).
discount(Key, Kind, Count) :- shift_price(less, Key, Kind, Count).
gross(Kind, Total) :-
    totalling(Payment), Kind = (generic; snow_mana; w; u; b; r; g; c),
    Total = #sum { Count : owes(Payment, Kind, Count); Count, Key : surcharge(Key, Kind, Count) }.
gross(hybrid(First, Second), Count) :- totalling(Payment), owes(Payment, hybrid(First, Second), Count).
halves_needed(Payment) :- totalling(Payment), shift_price((less; in_color), _, Kind, _), Kind != generic.
color_cut(Kind, Cut) :- gross(Kind, _), Cut = #sum { Count, Key : shift_price(in_color, Key, Kind, Count) }.
cut(Kind, Cut) :- gross(Kind, _), Cut = #sum { Count, Key : discount(Key, Kind, Count) }.
trimmed(Kind, Total - Cut) :- gross(Kind, Total), color_cut(Kind, Cut), Total >= Cut.
trimmed(Kind, 0) :- gross(Kind, Total), color_cut(Kind, Cut), Total < Cut.

% The reductions that stop at one mana go first, which leaves the others their full effect.
all_gross(Total) :- totalling(_), Total = #sum { Count, Kind : trimmed(Kind, Count) }.
limited_cut(Cut) :- totalling(_), Cut = #sum { Count, Key : shift_price(to_one, Key, generic, Count) }.
first_cut(Least) :-
    limited_cut(Cut), all_gross(Total), Total > 0, Least = #min { Either : Either = (Cut; Total - 1) }.
net(Kind, Total - Cut + Shift) :-
    trimmed(Kind, Total), cut(Kind, Cut),
    Shift = #sum { -Count, out : x_cut(Kind, Count); Count, in : x_cut(_, Count), Kind = generic }.

% 118.7a: an X that only one type of mana can pay is still generic. Reducing it first leaves every way to pay open.
x_cut(Type, Least) :-
    totalling(Payment), bound(Payment, x_in(Type), Size),
    Cut = #sum { Count, plain : cut(generic, Count); Count, first : first_cut(Count) },
    Least = #min { Either : Either = (Size; Cut) }.
unsupported(missing_rule("118.7c")) :-
    x_cut(_, _), shift_price((less; in_color), _, Kind, Count), Kind != generic, Count > 0.

% 118.7b, 118.7c: a reduction of colored mana that the cost doesn't have comes off its generic part.
reduced(Kind, Total) :- net(Kind, Total), Kind != generic, Total > 0.
generic_left(Total) :-
    totalling(_), Total = #sum { Count, Kind : net(Kind, Count), Count < 0, Kind != generic; Count :
    net(generic, Count);
        -Cut, first : first_cut(Cut) }.
reduced(generic, Total) :- generic_left(Total), Total > 0.

% 601.2f: effects on the total cost itself come last.
asks(Context, Set) :- pricer(Context, costs_at_least(Set, _)).
floor(Least) :- pricer(Context, costs_at_least(Set, Least)), totalling(Payment), fits(Context, Set, Payment).
shortfall(Least - Total) :-
    floor(Least), Least = #max { Other : floor(Other) }, Total = #sum { Count, Kind : reduced(Kind, Count) },
    Least > Total.
final_price(Kind, Total) :- reduced(Kind, Total), Kind != generic.
final_price(generic, Total) :-
    totalling(_), Total = #sum { Count : reduced(generic, Count); Count, floor : shortfall(Count) }, Total > 0.

waived(Payment) :- totalling(Payment), bound(Payment, script, Action), script_free(Action).
del(owes(Payment, Kind, Count)) :- totalling(Payment), owes(Payment, Kind, Count).
add(owes(Payment, Kind, Count)) :- totalling(Payment), final_price(Kind, Count).
eased(Payment) :- totalling(Payment), in_force(on(Payment, _, _), pays_with(_)).
eased(Payment) :- totalling(Payment), bound(Payment, bendable, _).
eased(Payment) :- totalling(Payment), in_force(_, life_pays_for(_)).
then(next, paying(Payment, Player)) :-
    totalling(Payment), payer(Payment, Player), final_price(_, _), not eased(Payment), not waived(Payment).
then(next, easing(Payment, Player)) :- eased(Payment), payer(Payment, Player), final_price(_, _), not waived(Payment).
then(next, supposing_spent(Payment)) :- waived(Payment), final_price(_, _).

% A reduction for "the next spell" is used up by it.
ending(Effect) :- completing(Spell), in_force(Effect, until_cast(Set)), fits(Effect, Set, Spell).
asks(Effect, Set) :- completing(_), in_force(Effect, until_cast(Set)).
%! until_cast(Spells): until <Spells> is cast
%! upon_cast(Spells, Static): once <Spells> is cast, it has: <Static>
asks(Effect, Set) :- completing(_), in_force(Effect, upon_cast(Set, _)).
add(remembers(Spell, rider, Static)) :-
    completing(Spell), in_force(Effect, upon_cast(Set, Static)), fits(Effect, Set, Spell).

% 115.9: how many targets the spell being priced has, and how many different things of a kind.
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
price_can_change :-
    term(costs_more(_, _, _); costs_less(_, _, _); costs_less_to_one(_, _, _); costs_less_color(_, _);
    costs_at_least(_, _);
        cheaper(_, _); dearer(_, _); pays_with(_); waterbend(_); life_pays_for(_); life_discount(_, _, _)).
