% Amounts. Each has exactly one value.

% A plain number is its own value.
%! n(Number): <Number>
value(Context, n(Number), Number) :- asked(Context, n(Number)).

% 107.1b: an effect uses 0 in place of a negative result. That goes for the X of +X and -X too.
%! positive(Amount): +<Amount>
%! negative(Amount): -<Amount>
quantity(Context, Amount, Number) :- value(Context, Amount, Number), Number >= 0.
quantity(Context, Amount, 0) :- value(Context, Amount, Number), Number < 0.
operand(positive(Amount), Amount) :- expression(positive(Amount)).
value(Context, positive(Amount), Number) :- asked(Context, positive(Amount)), quantity(Context, Amount, Number).
operand(negative(Amount), Amount) :- expression(negative(Amount)).
value(Context, negative(Amount), -Number) :- asked(Context, negative(Amount)), quantity(Context, Amount, Number).

% 107.3a, 107.3m: X is what was announced for the spell or ability, or for the spell that a permanent was, or else 0.
value(Context, x, Number) :- asked(Context, x), binding(Context, x, Number).
value(Context, x, 0) :- asked(Context, x), not binding(Context, x, _).

% A number that was recorded under a role, such as "that much" of an event. It is 0 if none was (107.2).
%! number(Role): the amount of <Role>
%! event_amount: that event
named_roles(event_amount).
value(Context, number(Role), Number) :- asked(Context, number(Role)), binding(Context, Role, Number).
value(Context, number(Role), 0) :- asked(Context, number(Role)), not binding(Context, Role, _).

% Sums and differences, which may be negative.
%! plus(First, Second): (<First> plus <Second>)
%! minus(First, Second): (<First> minus <Second>)
operand(plus(First, Second), (First; Second)) :- expression(plus(First, Second)).
value(Context, plus(First, Second), Left + Right) :-
    asked(Context, plus(First, Second)), value(Context, First, Left), value(Context, Second, Right).
operand(minus(First, Second), (First; Second)) :- expression(minus(First, Second)).
value(Context, minus(First, Second), Left - Right) :-
    asked(Context, minus(First, Second)), value(Context, First, Left), value(Context, Second, Right).

% Products. One whose factors are both past 1000 makes the search incomplete.
%! times(First, Second): (<First> times <Second>)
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

% 608.2c: an amount "this way" is the total over the events of that kind that earlier instructions caused.
%! amount_this_way(Verb): the amount of "<Verb>" this way
value(Context, amount_this_way(Verb), Total) :-
    asked(Context, amount_this_way(Verb)),
    Total = #sum { Amount, Thing, Other, Serial :
        binding(Context, result(Verb), result(Thing, Other, Amount, Serial)) }.

% A set can be counted, and a number that its things have can be added up, or the greatest taken, which is at least 0.
%! count(Set): the number of <Set>
%! total(Stat, Set): the <Stat> of <Set>
%! greatest(Stat, Set): the greatest <Stat> among <Set>
counts_over(count(Set), Set) :- expression(count(Set)).
counts_over(total(Stat, Set), Set) :- expression(total(Stat, Set)).
counts_over(greatest(Stat, Set), Set) :- expression(greatest(Stat, Set)).
asked_stat(Stat) :- expression(total(Stat, _); greatest(Stat, _)).
tally(Amount) :- counts_over(Amount, _).
operand(Amount, Set) :- counts_over(Amount, Set).
#program tally(round).
tallied_value(Context, count(Set), Total) :-
    tallied_in_round(count(Set), round), asked(Context, count(Set)),
    Total = #sum { Count, Thing : referent(Context, Set, Thing), number_of_things(Thing, Count) }.
tallied_value(Context, total(Stat, Set), Total) :-
    tallied_in_round(total(Stat, Set), round), asked(Context, total(Stat, Set)),
    Total = #sum { Number * Count, Thing :
        referent(Context, Set, Thing), stat(Thing, Stat, Number), number_of_things(Thing, Count) }.
tallied_value(Context, greatest(Stat, Set), Most) :-
    tallied_in_round(greatest(Stat, Set), round), asked(Context, greatest(Stat, Set)),
    Most = #max { 0; Number : referent(Context, Set, Thing), stat(Thing, Stat, Number) }.

#program base.

% Counting a library that the scenario leaves out is unsupported, except to ask whether it is empty.
%! library_left_out: the size of a library that the scenario leaves out
unsupported(library_left_out) :-
    asked(Context, count(Set)), referent(Context, Set, Pile), from_omitted_library(Pile), copies(Pile, _),
    not tested_for_none(Set).
tested_for_none(Set) :- expression(compare(count(Set), _, n(0))).

% The most things of a set that any one player owns.
%! most_of_one_owner(Set): the greatest number of <Set> that one player owns
tally(most_of_one_owner(Set)) :- expression(most_of_one_owner(Set)).
operand(most_of_one_owner(Set), Set) :- expression(most_of_one_owner(Set)).
#program tally(round).
owner_share(Context, Set, Count) :-
    tallied_in_round(most_of_one_owner(Set), round), asked(Context, most_of_one_owner(Set)), player(Player),
    Count = #count { Card : referent(Context, Set, Card), owner(Card, Player) }.
tallied_value(Context, most_of_one_owner(Set), Most) :-
    tallied_in_round(most_of_one_owner(Set), round), asked(Context, most_of_one_owner(Set)),
    Most = #max { Count : owner_share(Context, Set, Count) }.
