% 601.2b, 107.4e: which half of a hybrid symbol is paid stays open, unless the price or the way of paying depends on it.

%@ hybrid_left_open(Symbol): the task prices this symbol whole
%@ [task] halving(Payment): announce which halves are paid
%@ halves_needed(Payment): the task needs to know that
hybrid_left_open(hybrid(First, Second)) :-
    pricing(_), deciding_late, not on_the_house, due_symbol(_, hybrid(First, Second), _), color(First), color(Second).
halves_needed(Payment) :- paying(Payment, _), not on_credit(_, _).
halves_needed(Payment) :- paying(Payment, _), lenient(_).
halves_needed(Payment) :- paying(Payment, _), types_noted(Payment).
halves_needed(Payment) :- easing(Payment, _).
awaits(halving(Payment)) :- halves_needed(Payment), owes(Payment, hybrid(_, _), _).

whole(hybrid(First, Second), Count) :- halving(Payment), owes(Payment, hybrid(First, Second), Count).
{ first_halves(Symbol, 0..Count) } = 1 :- whole(Symbol, Count).
half_taken(hybrid(First, Second), First, Part) :- first_halves(hybrid(First, Second), Part), Part > 0.
half_taken(hybrid(First, Second), Second, Count - Part) :-
    first_halves(hybrid(First, Second), Part), whole(hybrid(First, Second), Count), Part < Count.
del(owes(Payment, Symbol, Count)) :- halving(Payment), whole(Symbol, Count).
del(owes(Payment, Type, Count)) :- halving(Payment), half_taken(_, Type, _), owes(Payment, Type, Count).
add(owes(Payment, Type, Total)) :-
    halving(Payment), half_taken(_, Type, _),
    Total = #sum { Count : owes(Payment, Type, Count); Part, Symbol : half_taken(Symbol, Type, Part) }.
context(Payment) :- halving(Payment).
chose(Player, pays_symbol(Part, Symbol, Type)) :-
    half_taken(Symbol, Type, Part), halving(Payment), binding(Payment, you, Player).
