% 613.7: timestamps. Two that are equal stay unordered until their order changes a result.

next_stamp(Latest + 1) :- stamping(_), Latest = #max { 1; Time : stamp(_, Time) }.
del(stamp(Holder, Time)) :- stamping(Holder), stamp(Holder, Time).
% 613.7m: what is stamped together is ordered by team, from the active one. An effect goes with what it shapes.
stamp_place(Object, Place) :- stamping(Object), held_by(Object, Player), team(Player, Team), team(Mate, Team),
    turn_place(Mate, Place).
stamp_place(Effect, Place) :- stamping(Effect), affected(Effect, arrivals, Object), stamp_place(Object, Place).
add(stamp(Holder, Time + Last)) :-
    stamping(Holder), next_stamp(Time), Last = #max { 0; Place : stamp_place(Holder, Place) }.
unstamped(Holder) :- stamping(Holder).
unstamped(Holder) :- departing(Holder).
del(stamp(Object, Time)) :- departing(Object), stamp(Object, Time).
del(earlier(First, Second)) :- unstamped(First), earlier(First, Second).
del(earlier(First, Second)) :- unstamped(Second), earlier(First, Second).

% 613.7a: a static ability's effect has the later timestamp of its object and of the effect that granted it.
dated(Context) :- compared(e(Context, _), _).
dated(Context) :- compared(_, e(Context, _)).
dated(Origin) :- dated(on(_, _, Origin)).
dates_from(Effect, Effect) :- dated(Effect), effect(Effect).
dates_from(on(Object, Ability, Origin), Object) :- dated(on(Object, Ability, Origin)).
dates_from(on(Object, Ability, Origin), Holder) :- dated(on(Object, Ability, Origin)), dates_from(Origin, Holder).
time(Holder, Time) :- dates_from(_, Holder), stamp(Holder, Time).
time(Holder, #sup) :- dates_from(_, Holder), arriving(Holder).
time(Holder, 0) :- dates_from(_, Holder), not stamp(Holder, _), not arriving(Holder).
precedes(First, Second) :- time(First, Early), time(Second, Late), Early < Late.
precedes(First, Second) :- time(First, _), earlier(First, Second).
latest(Context, Holder) :- dates_from(Context, Holder), not precedes(Holder, Other) : dates_from(Context, Other).

pair(First, Second) :- compared(First, Second).
pair(Second, First) :- compared(First, Second).
holders(e(First, Set), e(Second, Other), Early, Late) :-
    pair(e(First, Set), e(Second, Other)), latest(First, Early), latest(Second, Late).
unsettled(First, Second, Early, Late) :-
    holders(First, Second, Early, Late), Early != Late, not precedes(Early, Late), not precedes(Late, Early).
older(First, Second) :- holders(First, Second, Early, Late), precedes(Early, Late), not unsettled(First, Second, _, _).

% Effects that share one timestamp apply as they are written: printed ones first, from the top.
written(e(on(Object, Ability, line(Line, Place)), Set), (0, Line, Place, Set, Object)) :-
    pair(e(on(Object, Ability, line(Line, Place)), Set), _).
printed_effect(e(on(Object, Ability, line(Line, Place)), Set)) :-
    pair(e(on(Object, Ability, line(Line, Place)), Set), _).
written(Effect, (1, 0, 0, Effect, 0)) :- pair(Effect, _), not printed_effect(Effect).
older(First, Second) :-
    holders(First, Second, Holder, Holder), not unsettled(First, Second, _, _),
    written(First, Above), written(Second, Below), Above < Below.

awaits(ordering(Early, Late)) :- undecided(First, Second), unsettled(First, Second, Early, Late).

% 613.7m: a team's objects that got their timestamps together, or any that are listed together, may be in either order.
%@ [task] ordering(First, Second): choose which of two equal timestamps is earlier
%! entered_before(First, Second): <First> has an earlier timestamp than <Second>
{ first(First, Second); first(Second, First) } = 1 :- ordering(First, Second).
not_after(First, First) :- first(First, _).
not_after(Before, First) :- first(First, _), earlier(Before, First).
not_before(Second, Second) :- first(_, Second).
not_before(After, Second) :- first(_, Second), earlier(Second, After).
add(earlier(Before, After)) :- first(First, Second), not_after(Before, First), not_before(After, Second).
chose(chance, entered_before(First, Second)) :- first(First, Second).
