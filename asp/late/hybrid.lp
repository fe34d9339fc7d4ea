% Which half of a two-color hybrid symbol is paid stays open in a debt (debts.lp), which either color can pay. The
% halves are announced first wherever the price or the way of paying depends on them.
% The eager rule is in stack/costs.lp.

%@ hybrid_left_open(Symbol): the task puts this hybrid symbol in the total cost without choosing a half
%@ [task] announcing_halves(Payment): announce which half of each hybrid symbol of the payment is paid
%@ halves_needed(Payment): the task needs to know which halves of the payment's hybrid symbols are paid

% 107.4e, 601.2b: a symbol whose halves are both colors costs one mana either way, so announcing its half can wait.
hybrid_left_open(hybrid(First, Second)) :-
    pricing(_), deciding_late, not mana_is_waived, due_symbol(_, hybrid(First, Second), _), color(First), color(Second).

% 601.2b: the halves are announced before a payment that isn't left open, that may spend mana as another type, whose
% types a card reads, or that something other than mana may help to pay.
halves_needed(Payment) :- paying(Payment, _), not payment_left_open(_, _).
halves_needed(Payment) :- paying(Payment, _), any_mana_pays_for(_).
halves_needed(Payment) :- paying(Payment, _), types_noted(Payment).
halves_needed(Payment) :- choosing_substitutes(Payment, _).
awaits(announcing_halves(Payment)) :- halves_needed(Payment), owes(Payment, hybrid(_, _), _).

% 107.4e: each hybrid symbol is paid as one half or the other. Any number of like symbols take the first half, the rest
% take the second, and what is owed changes to match.
hybrid_owed(hybrid(First, Second), Count) :- announcing_halves(Payment), owes(Payment, hybrid(First, Second), Count).
{ first_halves(Symbol, 0..Count) } = 1 :- hybrid_owed(Symbol, Count).
half_taken(hybrid(First, Second), First, Part) :- first_halves(hybrid(First, Second), Part), Part > 0.
half_taken(hybrid(First, Second), Second, Count - Part) :-
    first_halves(hybrid(First, Second), Part), hybrid_owed(hybrid(First, Second), Count), Part < Count.
del(owes(Payment, Symbol, Count)) :- announcing_halves(Payment), hybrid_owed(Symbol, Count).
del(owes(Payment, Type, Count)) :- announcing_halves(Payment), half_taken(_, Type, _), owes(Payment, Type, Count).
add(owes(Payment, Type, Total)) :-
    announcing_halves(Payment), half_taken(_, Type, _),
    Total = #sum { Count : owes(Payment, Type, Count); Part, Symbol : half_taken(Symbol, Type, Part) }.
context(Payment) :- announcing_halves(Payment).
chose(Player, pays_symbol(Part, Symbol, Type)) :-
    half_taken(Symbol, Type, Part), announcing_halves(Payment), binding(Payment, you, Player).
