% 608.2d: a player picks objects or players while an effect or a cost is carried out.

%! [payable] pick(Player, Pick, Quantity, Set): <Player> picks <Quantity> <Set>, as pick <Pick>
%! exactly(Amount): <Amount>
%! up_to(Amount): up to <Amount>
%! between(Least, Most): from <Least> to <Most>
%! any_number: any number of
%@ sizing(Context, Quantity): the task needs this quantity's bounds
%@ size_range(Context, Quantity, Least, Most): its bounds
limits(Context, exactly(Amount), Amount, Amount) :- sizing(Context, exactly(Amount)).
limits(Context, up_to(Amount), n(0), Amount) :- sizing(Context, up_to(Amount)).
limits(Context, between(Least, Most), Least, Most) :- sizing(Context, between(Least, Most)).
limits(Context, any_number, n(0), n(1000000)) :- sizing(Context, any_number).
asked(Context, (Least; Most)) :- limits(Context, _, Least, Most).
size_range(Context, Quantity, Low, High) :- limits(Context, Quantity, Least, Most), quantity(Context, Least, Low), quantity(Context, Most, High).

%@ picking(Context, Who, Pick, Quantity, Set): the task makes this pick
%@ pickable(Thing): it can be picked
%@ picked(Thing): it is picked
picking(Context, Who, Pick, Quantity, Set) :- following(Context, pick(Who, Pick, Quantity, Set)).
asked(Context, (Who; Set)) :- picking(Context, Who, _, _, Set).
sizing(Context, Quantity) :- picking(Context, _, _, Quantity, _).
picker(Player) :- picking(Context, Who, _, _, _), member(Context, Who, Player).
pickable(Thing) :- picking(Context, _, _, _, Set), member(Context, Set, Thing), picker(_).
unsupported(several_deciders) :- picker(First), picker(Second), First < Second.
unsupported(missing_rule("401.2")) :- pickable(Pile), copies(Pile, _).

% 609.3: an effect does as much as it can.
available(Count) :- picking(_, _, _, _, _), Count = #count { Thing : pickable(Thing) }.
bounds(Low, High) :- picking(Context, _, _, Quantity, _), size_range(Context, Quantity, Low, High), available(Count), Low < Count.
Low { picked(Thing) : pickable(Thing) } High :- bounds(Low, High).
picked(Thing) :- pickable(Thing), not bounds(_, _).
%! too_few(Quantity, Set): there aren't <Quantity> <Set>
impossible("118.3", too_few(Quantity, Set)) :-
    picking(Context, _, _, Quantity, Set), size_range(Context, Quantity, Low, _), available(Count), Count < Low.

selected(Thing) :- picked(Thing), bounds(_, _).
clearing(picked(Pick)) :- picking(_, _, Pick, _, _).
noting(picked(Pick), Thing) :- picking(_, _, Pick, _, _), picked(Thing).
%! picks(Thing): <Thing>
chose(Player, picks(Thing)) :- picker(Player), picked(Thing), bounds(_, _).
chose(Player, picks(nothing)) :- picker(Player), bounds(_, _), not picked(_).
