% 601.2f-h: the total cost is locked in, mana is paid, and then the other costs.

%@ [task] totalling(Payment): apply increases and reductions to the mana owed
%@ payer(Payment, Player): who pays the cost being priced
%@ surcharge(Key, Kind, Count): an increase of so much mana of a type, or `generic`
%@ discount(Key, Kind, Count): a reduction
context(Payment) :- pricing(Payment).
context(Payment) :- totalling(Payment).
payer(Payment, Player) :- pricing(Payment), binding(Payment, you, Player).
payer(Payment, Player) :- totalling(Payment), binding(Payment, you, Player).
piece(Key, 0, Cost) :- pricing(Payment), cost_part(Payment, Key, Cost).
piece(Key, Place, First) :- piece(Key, Place, and(First, _)).
piece(Key, Place + 1, Rest) :- piece(Key, Place, and(_, Rest)).
del(cost_part(Payment, Key, Cost)) :- pricing(Payment), cost_part(Payment, Key, Cost).

% The scenario may take the mana as paid.
%! mana_taken_as_paid(Payment): the mana for <Payment> is taken as paid
on_the_house :- pricing(Payment), bound(Payment, script, Action), script_free(Action).
assumed(mana_taken_as_paid(Payment)) :- pricing(Payment), on_the_house.

symbols(Symbols) :- piece(_, _, mana(Symbols)).
due_symbol((Key, Place), Symbol, Count) :- piece(Key, Place, mana(Symbols)), symbols_in(Symbols, Symbol, Count), not on_the_house.
due_mana((Where, Type), Type, Count) :- due_symbol(Where, Type, Count), mana_type(Type).
due_mana((Where, generic), generic, Count) :- due_symbol(Where, generic, Count).
due_mana((Where, x), generic, Count * X) :- due_symbol(Where, x, Count), payer(Payment, _), binding(Payment, x, X).

% 601.2b: the player announces how each hybrid and Phyrexian symbol will be paid.
%! pays_symbol(Count, Symbol, Way): to pay <Count> <Symbol> symbol(s) with <Way>
%! two_life: 2 life
{ split(Where, Symbol, Way, 1..Count) } 1 :- due_symbol(Where, Symbol, Count), symbol_option(Symbol, Way).
:- due_symbol(Where, Symbol, Count), symbol_option(Symbol, _), #sum { Part, Way : split(Where, Symbol, Way, Part) } != Count.
due_mana((Where, Symbol), Type, Count) :- split(Where, Symbol, Type, Count), mana_type(Type).
due_mana((Where, Symbol), generic, 2 * Count) :- split(Where, Symbol, two_generic, Count).
then((3, Where, Symbol), following(with(Payment, strictness, strict), pay_life(you, n(2 * Count)))) :-
    split(Where, Symbol, two_life, Count), pricing(Payment).
chose(Player, pays_symbol(Count, Symbol, Way)) :- split(_, Symbol, Way, Count), payer(_, Player).
add(owes(Payment, Kind, Total)) :- pricing(Payment), due_mana(_, Kind, _), Total = #sum { Count, Key : due_mana(Key, Kind, Count) }, Total > 0.

%@ price_can_change: a loaded card changes what things cost
adjusted :- pricing(_), price_can_change, not on_the_house.
then((1, 0, 0), totalling(Payment)) :- pricing(Payment), adjusted.
then((1, 0, 0), paying(Payment, Player)) :- payer(Payment, Player), due_mana(_, _, Count), Count > 0, not adjusted.
then((2, Key, Place), following(with(Payment, strictness, strict), Cost)) :-
    pricing(Payment), piece(Key, Place, Cost), not piece(Key, Place + 1, _), not mana_piece(Cost).
then((2, Key, Place), following(with(Payment, strictness, strict), Cost)) :-
    pricing(Payment), piece(Key, Place, and(Cost, _)), not mana_piece(Cost).
mana_piece(mana(Symbols)) :- piece(_, _, mana(Symbols)).

% 601.2f: increases come before reductions, and no part goes below nothing.
%! costs_more(Set, Symbols, Amount): <Set> costs <Amount> times <Symbols> more
%! costs_less(Set, Symbols, Amount): <Set> costs <Amount> times <Symbols> less
%! priced: the spell or ability being paid for
named_roles(priced).
modifier(with(Context, priced, Payment), more, Set, Symbols, Amount) :- totalling(Payment), in_force(Context, costs_more(Set, Symbols, Amount)).
modifier(with(Context, priced, Payment), less, Set, Symbols, Amount) :- totalling(Payment), in_force(Context, costs_less(Set, Symbols, Amount)).
asked(Context, (Set; Amount)) :- modifier(Context, _, Set, _, Amount).
symbols(Symbols) :- modifier(_, _, _, Symbols, _).
shift_price(Direction, (Context, Set, Symbols, Amount), Kind, Each * Times) :-
    modifier(Context, Direction, Set, Symbols, Amount), totalling(Payment), fits(Context, Set, Payment),
    quantity(Context, Amount, Times), symbols_in(Symbols, Kind, Each).
surcharge(Key, Kind, Count) :- shift_price(more, Key, Kind, Count).
discount(Key, Kind, Count) :- shift_price(less, Key, Kind, Count).
net(Kind, Total) :-
    totalling(Payment), Kind = (generic; w; u; b; r; g; c),
    Total = #sum { Count : owes(Payment, Kind, Count); Count, Key, more : surcharge(Key, Kind, Count); -Count, Key, less : discount(Key, Kind, Count) }.
% 118.7b, 118.7c: a reduction of colored mana that the cost doesn't have comes off its generic part.
final_price(Type, Total) :- net(Type, Total), mana_type(Type), Total > 0.
final_price(generic, Total) :- totalling(_), Total = #sum { Count : net(generic, Count); Count, Type : net(Type, Count), mana_type(Type), Count < 0 }, Total > 0.
del(owes(Payment, Kind, Count)) :- totalling(Payment), owes(Payment, Kind, Count).
add(owes(Payment, Kind, Count)) :- totalling(Payment), final_price(Kind, Count).
then(1, paying(Payment, Player)) :- totalling(Payment), payer(Payment, Player), final_price(_, _).

% 118.12, 605.3a: mana that an effect asks for is paid in the same way.
%! pay_mana(Player, Symbols): <Player> pays <Symbols>
billed(Context, you, Symbols) :- following(Context, mana(Symbols)).
billed(Context, Who, Symbols) :- following(Context, pay_mana(Who, Symbols)).
asked(Context, Who) :- billed(Context, Who, _).
debtor(Player) :- billed(Context, Who, _), member(Context, Who, Player).
add(bound(new(payment), you, Player)) :- debtor(Player).
add(bound(new(payment), x, X)) :- billed(Context, _, _), binding(Context, x, X).
add(cost_part(new(payment), effect, mana(Symbols))) :- billed(_, _, Symbols).
then(1, pricing(new(payment))) :- debtor(_).

#program cards.
price_can_change :- term(costs_more(_, _, _); costs_less(_, _, _)).
