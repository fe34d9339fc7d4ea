% Timestamps. Two that are equal stay unordered until their order changes a result.

% 613.7: a new timestamp is later than all others, and replaces any that its object or effect had.
next_timestamp(Latest + 1) :- gets_timestamp(_), Latest = #max { 1; Time : timestamp(_, Time) }.
del(timestamp(Holder, Time)) :- gets_timestamp(Holder), timestamp(Holder, Time).
add(timestamp(Holder, Time + Last)) :-
    gets_timestamp(Holder), next_timestamp(Time), Last = #max { 0; Place : timestamp_turn_place(Holder, Place) }.

% 613.7m: objects that get timestamps together get them in turn order from the active player, with teammates' equal.
% An effect that applies as a permanent enters goes with that permanent.
timestamp_turn_place(Object, Place) :-
    gets_timestamp(Object), controller_or_owner(Object, Player), team(Player, Team), team(Mate, Team),
    turn_place(Mate, Place).
timestamp_turn_place(Effect, Place) :-
    gets_timestamp(Effect), affected(Effect, arrivals, Object), timestamp_turn_place(Object, Place).

% An object that leaves its zone loses its timestamp. Its place among equal ones goes too, as it does with a new one.
loses_timestamp(Holder) :- gets_timestamp(Holder).
loses_timestamp(Holder) :- departing(Holder).
del(timestamp(Object, Time)) :- departing(Object), timestamp(Object, Time).
del(earlier(First, Second)) :- loses_timestamp(First), earlier(First, Second).
del(earlier(First, Second)) :- loses_timestamp(Second), earlier(First, Second).

% 613.7a, 613.7b: a resolved effect has its own timestamp. A static ability's effect has the later of its object's and
% that of the effect that granted the ability.
timestamp_needed(Context) :- order_needed(e(Context, _), _).
timestamp_needed(Context) :- order_needed(_, e(Context, _)).
timestamp_needed(Origin) :- timestamp_needed(on(_, _, Origin)).
dates_from(Effect, Effect) :- timestamp_needed(Effect), effect(Effect).
dates_from(on(Object, Ability, Origin), Object) :- timestamp_needed(on(Object, Ability, Origin)).
dates_from(on(Object, Ability, Origin), Holder) :-
    timestamp_needed(on(Object, Ability, Origin)), dates_from(Origin, Holder).
timestamp_holder(Context, Holder) :-
    dates_from(Context, Holder), not precedes(Holder, Other) : dates_from(Context, Other).

% 613.7: of two timestamps, the one with the lower time is earlier, or else the one that was settled to be. A permanent
% that is about to enter is later than everything, and an object with no timestamp is earlier.
holder_time(Holder, Time) :- dates_from(_, Holder), timestamp(Holder, Time).
holder_time(Holder, #sup) :- dates_from(_, Holder), arriving(Holder).
holder_time(Holder, 0) :- dates_from(_, Holder), not timestamp(Holder, _), not arriving(Holder).
precedes(First, Second) :- holder_time(First, Early), holder_time(Second, Late), Early < Late.
precedes(First, Second) :- holder_time(First, _), earlier(First, Second).

% 613.7: one effect is older than another if the timestamp that it goes by is earlier.
compared_pair(First, Second) :- order_needed(First, Second).
compared_pair(Second, First) :- order_needed(First, Second).
timestamp_holders(e(First, Set), e(Second, Other), Early, Late) :-
    compared_pair(e(First, Set), e(Second, Other)), timestamp_holder(First, Early), timestamp_holder(Second, Late).
timestamps_tied(First, Second, Early, Late) :-
    timestamp_holders(First, Second, Early, Late), Early != Late, not precedes(Early, Late), not precedes(Late, Early).
older(First, Second) :-
    timestamp_holders(First, Second, Early, Late), precedes(Early, Late), not timestamps_tied(First, Second, _, _).

% Effects that share one object's timestamp apply as they are written: printed ones first, from the top.
written_place(e(on(Object, Ability, line(Line, Place)), Set), (0, Line, Place, Set, Object)) :-
    compared_pair(e(on(Object, Ability, line(Line, Place)), Set), _).
printed_effect(e(on(Object, Ability, line(Line, Place)), Set)) :-
    compared_pair(e(on(Object, Ability, line(Line, Place)), Set), _).
written_place(Effect, (1, 0, 0, Effect, 0)) :- compared_pair(Effect, _), not printed_effect(Effect).
older(First, Second) :-
    timestamp_holders(First, Second, Holder, Holder), not timestamps_tied(First, Second, _, _),
    written_place(First, Above), written_place(Second, Below), Above < Below.

% 613.7m: if a result hangs on two equal timestamps, both orders are tried. They are equal for one team's objects that
% got them together, and for objects that the scenario lists in no order.
%@ [task] ordering_timestamps(First, Second): choose which of First and Second, whose timestamps are equal, is earlier
awaits(ordering_timestamps(Early, Late)) :- order_undecided(First, Second), timestamps_tied(First, Second, Early, Late).
%! entered_before(First, Second): <First> has an earlier timestamp than <Second>
{ chosen_earlier(First, Second); chosen_earlier(Second, First) } = 1 :- ordering_timestamps(First, Second).
chose(chance, entered_before(First, Second)) :- chosen_earlier(First, Second).

% 613.7m: an order that has been chosen is kept, along with all that follows from it and from earlier choices.
not_after(First, First) :- chosen_earlier(First, _).
not_after(Before, First) :- chosen_earlier(First, _), earlier(Before, First).
not_before(Second, Second) :- chosen_earlier(_, Second).
not_before(After, Second) :- chosen_earlier(_, Second), earlier(Second, After).
add(earlier(Before, After)) :- chosen_earlier(First, Second), not_after(Before, First), not_before(After, Second).
