% Instructions whose events happen at the same time.

% 608.2e, 608.2f: the instructions are followed in turn, so that their choices are made in order, but their events are
% only gathered. When all have been followed, the events happen as one batch.
%! together(Instruction): at the same time: <Instruction>
%@ [task tolerant] releasing(Identity): the events that this spell or ability has gathered now happen
starts_gathering(Identity) :-
    following(Context, together(_)), root_context(Context, Identity), not gathering(Identity, _).
add(gathering(Identity, new(gathered))) :- starts_gathering(Identity).
then(next, following(Context, Instruction)) :- following(Context, together(Instruction)).
then(after_that, releasing(Identity)) :- starts_gathering(Identity).
batch_complete(Batch) :- releasing(Identity), gathering(Identity, Batch).
del(gathering(Any, Batch)) :- releasing(Identity), gathering(Identity, Batch), gathering(Any, Batch).

% 608.2e: where each player may choose to take part, "those who chose to" are the players who were noted in that loop.
%! takers(Loop): those who chose to
stands_for(takers(Loop), the(picked(takers(Loop)))) :- expression(takers(Loop)).

% 118.10, 701.23h: while events are being gathered, a player can't pick an object that they are already sacrificing or
% discarding. Nor can a cost use, or a search find, one that is already being moved.
%@ gathered_event(Verb, Subject, Other): the instruction being followed is to happen together with this event
gathered_event(Verb, Subject, Other) :-
    acting(Context), root_context(Context, Identity), gathering(Identity, Batch), in_batch(Batch, Event),
    event(Event, Verb, Subject, Other).
out_of_reach(Object) :- picker(Player), gathered_event((sacrifice; discard), Object, Player).
out_of_reach(Object) :-
    picking(Context, _, _, _, _), binding(Context, strictness, strict), gathered_event(move(_), Object, _).
out_of_reach(Card) :- searches_zones(_, _, _, _), gathered_event(move(_), Card, _).

% 608.2f, 122.6: counters of one kind that are put on one thing at the same time are one event, for their total.
gathered_counters(Event, Verb, Subject, Other) :-
    releasing(Identity), gathering(Identity, Batch), in_batch(Batch, Event), event(Event, Verb, Subject, Other),
    Verb = put_counters(_).
merges_into(Event, First) :-
    gathered_counters(Event, Verb, Subject, Other), gathered_counters(Rival, Verb, Subject, Other), Rival != Event,
    First = #min { Any : gathered_counters(Any, Verb, Subject, Other) }.
del(in_batch(Batch, Event)) :- merges_into(Event, First), Event != First, in_batch(Batch, Event).
del(amount(First, Count)) :- merges_into(First, First), amount(First, Count).
add(amount(First, Total)) :-
    merges_into(First, First), Total = #sum { Count, Event : merges_into(Event, First), amount(Event, Count) }.
