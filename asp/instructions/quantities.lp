% How many things a choice takes, whether of objects, targets (601.2c) or modes (700.2).

% Each wording of a quantity has a least and a most. "Any number" and "all" use a number that no position reaches.
%! exactly(Amount): <Amount>
%! up_to(Amount): up to <Amount>
%! between(Least, Most): from <Least> to <Most>
%! or_more(Least): <Least> or more
%! any_number: any number of
%! all_of: all
%@ past_any_count(Number): no position has this many of anything, since a line of play that nears it ends in `limit`
%@ quantity_limits(Context, Quantity, Least, Most): this quantity runs from the amount Least to the amount Most
%@ asks_size_range(Context, Quantity): the task needs the least and the most that this quantity allows
quantity_limits(Context, exactly(Amount), Amount, Amount) :- asks_size_range(Context, exactly(Amount)).
quantity_limits(Context, up_to(Amount), n(0), Amount) :- asks_size_range(Context, up_to(Amount)).
quantity_limits(Context, between(Least, Most), Least, Most) :- asks_size_range(Context, between(Least, Most)).
quantity_limits(Context, any_number, n(0), n(Most)) :- asks_size_range(Context, any_number), past_any_count(Most).
quantity_limits(Context, or_more(Least), Least, n(Most)) :-
    asks_size_range(Context, or_more(Least)), past_any_count(Most).
quantity_limits(Context, all_of, n(Most), n(Most)) :- asks_size_range(Context, all_of), past_any_count(Most).
past_any_count(1000000000).

% 107.1b: a quantity's least and most are worked out as the choice is made, and a negative amount counts as 0.
%@ size_range(Context, Quantity, Least, Most): this quantity allows from Least to Most things
asks(Context, (Least; Most)) :- quantity_limits(Context, _, Least, Most).
size_range(Context, Quantity, Low, High) :-
    quantity_limits(Context, Quantity, Least, Most), quantity(Context, Least, Low), quantity(Context, Most, High).
