% 608.2e, 608.2f: choices are made in turn, and then the events happen together.

%@ [task tolerant] releasing(Identity): the events that were being gathered now happen
%! together(Instruction): at the same time: <Instruction>
opens(Identity) :- following(Context, together(_)), home(Context, Identity), not gathering(Identity, _).
add(gathering(Identity, new(gathered))) :- opens(Identity).
then(next, following(Context, Instruction)) :- following(Context, together(Instruction)).
then(after_that, releasing(Identity)) :- opens(Identity).
launch(Batch) :- releasing(Identity), gathering(Identity, Batch).
del(gathering(Any, Batch)) :- releasing(Identity), gathering(Identity, Batch), gathering(Any, Batch).

%! takers(Loop): those who chose to
stands_for(takers(Loop), the(picked(takers(Loop)))) :- expression(takers(Loop)).

%@ gathered_event(Verb, Subject, Other): the instruction being followed is to happen together with this event
gathered_event(Verb, Subject, Other) :-
    acting(Context), home(Context, Identity), gathering(Identity, Batch), in_batch(Batch, Event),
    event(Event, Verb, Subject, Other).

% 118.10, 701.23h: nothing is given up twice by one player, pays twice, or is found twice.
out_of_reach(Object) :- picker(Player), gathered_event((sacrifice; discard), Object, Player).
out_of_reach(Object) :- picking(Context, _, _, _, _), binding(Context, strictness, strict), gathered_event(move(_), Object, _).
out_of_reach(Card) :- hunt(_, _, _, _), gathered_event(move(_), Card, _).

% 122.6: the counters of one kind that are put on one thing at once are one event.
summable(Event, Verb, Subject, Other) :-
    releasing(Identity), gathering(Identity, Batch), in_batch(Batch, Event), event(Event, Verb, Subject, Other),
    Verb = put_counters(_).
merged(Event, First) :-
    summable(Event, Verb, Subject, Other), summable(Rival, Verb, Subject, Other), Rival != Event,
    First = #min { Any : summable(Any, Verb, Subject, Other) }.
del(in_batch(Batch, Event)) :- merged(Event, First), Event != First, in_batch(Batch, Event).
del(amount(First, Count)) :- merged(First, First), amount(First, Count).
add(amount(First, Total)) :-
    merged(First, First), Total = #sum { Count, Event : merged(Event, First), amount(Event, Count) }.
