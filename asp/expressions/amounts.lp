% Amounts. Each has exactly one value.

%! n(Number): <Number>
value(Context, n(Number), Number) :- asked(Context, n(Number)).

% 107.1b: an effect uses 0 in place of a negative result.
quantity(Context, Amount, Number) :- value(Context, Amount, Number), Number >= 0.
quantity(Context, Amount, 0) :- value(Context, Amount, Number), Number < 0.
%! positive(Amount): +<Amount>
%! negative(Amount): -<Amount>
operand(positive(Amount), Amount) :- expression(positive(Amount)).
value(Context, positive(Amount), Number) :- asked(Context, positive(Amount)), quantity(Context, Amount, Number).
operand(negative(Amount), Amount) :- expression(negative(Amount)).
value(Context, negative(Amount), -Number) :- asked(Context, negative(Amount)), quantity(Context, Amount, Number).

% 107.3a, 107.3m: X is what was announced, or 0 if nothing was.
value(Context, x, Number) :- asked(Context, x), binding(Context, x, Number).
value(Context, x, 0) :- asked(Context, x), not binding(Context, x, _).

%! number(Role): the amount of <Role>
%! event_amount: that event
named_roles(event_amount).
value(Context, number(Role), Number) :- asked(Context, number(Role)), binding(Context, Role, Number).
value(Context, number(Role), 0) :- asked(Context, number(Role)), not binding(Context, Role, _).

%! plus(First, Second): (<First> plus <Second>)
%! minus(First, Second): (<First> minus <Second>)
%! times(First, Second): (<First> times <Second>)
operand(plus(First, Second), (First; Second)) :- expression(plus(First, Second)).
value(Context, plus(First, Second), Left + Right) :-
    asked(Context, plus(First, Second)), value(Context, First, Left), value(Context, Second, Right).
operand(minus(First, Second), (First; Second)) :- expression(minus(First, Second)).
value(Context, minus(First, Second), Left - Right) :-
    asked(Context, minus(First, Second)), value(Context, First, Left), value(Context, Second, Right).
operand(times(First, Second), (First; Second)) :- expression(times(First, Second)).
factors(Context, times(First, Second), Left, Right) :-
    asked(Context, times(First, Second)), value(Context, First, Left), value(Context, Second, Right).
value(Context, Product, Left * Right) :- factors(Context, Product, Left, Right).
incomplete(number_past(1000000)) :- factors(_, _, Left, Right), |Left| > 1000, |Right| > 1000.

% 107.1a: an effect that halves says which way to round.
%! half_down(Amount): half of <Amount>, rounded down
%! half_up(Amount): half of <Amount>, rounded up
operand(half_down(Amount), Amount) :- expression(half_down(Amount)).
value(Context, half_down(Amount), Number / 2) :- asked(Context, half_down(Amount)), quantity(Context, Amount, Number).
stands_for(half_up(Amount), half_down(plus(Amount, n(1)))) :- expression(half_up(Amount)).

%! amount_this_way(Verb): the amount of "<Verb>" this way
value(Context, amount_this_way(Verb), Total) :-
    asked(Context, amount_this_way(Verb)),
    Total = #sum { Amount, Thing, Other, Serial :
        binding(Context, result(Verb), result(Thing, Other, Amount, Serial)) }.

%! count(Set): the number of <Set>
%! total(Stat, Set): the <Stat> of <Set>
%! greatest(Stat, Set): the greatest <Stat> among <Set>
counts_over(count(Set), Set) :- expression(count(Set)).
counts_over(total(Stat, Set), Set) :- expression(total(Stat, Set)).
counts_over(greatest(Stat, Set), Set) :- expression(greatest(Stat, Set)).
asked_stat(Stat) :- expression(total(Stat, _); greatest(Stat, _)).
tally(Amount) :- counts_over(Amount, _).
operand(Amount, Set) :- counts_over(Amount, Set).

%! library_left_out: the size of a library that the scenario leaves out
unsupported(library_left_out) :-
    asked(Context, count(Set)), referent(Context, Set, Pile), left_out(Pile), copies(Pile, _), not tested_for_none(Set).
% Such a library is at least not empty.
tested_for_none(Set) :- expression(compare(count(Set), _, n(0))).

#program tally(round).
tallied_value(Context, count(Set), Total) :-
    due(count(Set), round), asked(Context, count(Set)),
    Total = #sum { Count, Thing : referent(Context, Set, Thing), weight(Thing, Count) }.
tallied_value(Context, total(Stat, Set), Total) :-
    due(total(Stat, Set), round), asked(Context, total(Stat, Set)),
    Total = #sum { Number * Count, Thing :
        referent(Context, Set, Thing), stat(Thing, Stat, Number), weight(Thing, Count) }.
tallied_value(Context, greatest(Stat, Set), Most) :-
    due(greatest(Stat, Set), round), asked(Context, greatest(Stat, Set)),
    Most = #max { 0; Number : referent(Context, Set, Thing), stat(Thing, Stat, Number) }.
