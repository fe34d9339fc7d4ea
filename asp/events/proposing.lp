% Puts the events that a task proposes into a batch.

% The spell or ability that the task acts for can have its words evaluated.
context(Context) :- acting(Context).

% 120.8, 119.10: a proposed event comes into being only if its amount is above 0. One that is merely announced comes
% into being only if a card could notice it.
proposed(new(event(Verb, Subject, Other)), Verb, Subject, Other) :- propose(Verb, Subject, Other, Amount), Amount > 0.
proposed(new(event(Verb, Subject, Other)), Verb, Subject, Other) :- announce(Verb, Subject, Other, _), watched(Verb).

% A new event is stored with its amount and details. Its cause is the spell or ability that the task acts for.
add(event(Event, Verb, Subject, Other)) :- proposed(Event, Verb, Subject, Other).
add(amount(Event, Amount)) :- proposed(Event, Verb, Subject, Other), propose(Verb, Subject, Other, Amount).
add(amount(Event, Amount)) :- proposed(Event, Verb, Subject, Other), announce(Verb, Subject, Other, Amount).
add(detail(Event, Detail)) :- proposed(Event, Verb, Subject, Other), proposed_detail(Verb, Subject, Other, Detail).
add(cause(Event, Identity)) :- proposed(Event, _, _, _), acting(Context), root_context(Context, Identity).

% 614.5, 614.6: what happens instead of an event has that event's cause, and escapes the effects that applied to it.
add(applied(Event, Replacement)) :- proposed(Event, _, _, _), acting(Context), binding(Context, applied, Replacement).
add(cause(Event, Identity)) :- proposed(Event, _, _, _), acting(Context), binding(Context, cause, Identity).

% 608.2f: what one instruction does to several things happens at once, as one batch. If the spell or ability is
% collecting the events of several instructions, they join that batch.
joins_batch(Batch) :-
    propose(_, _, _, _), acting(Context), root_context(Context, Identity), gathering(Identity, Batch),
    not happens_separately.
add(in_batch(Batch, Event)) :- proposed(Event, _, _, _), joins_batch(Batch).
add(in_batch(new(batch), Event)) :- proposed(Event, _, _, _), not joins_batch(_).

% A complete batch goes through the stages in events/order.lp. Announced events alone are only shown to triggers.
%@ batch_complete(Batch): Batch has all its events, and now starts on its way to happening
batch_complete(new(batch)) :- proposed(_, Verb, Subject, Other), propose(Verb, Subject, Other, _), not joins_batch(_).
then(apply_replacements, replacing(Batch)) :- batch_complete(Batch), not unreplaceable.
then(find_results, finding_results(Batch)) :- batch_complete(Batch).
then(look_back_in_time, noticing(Batch, before)) :- batch_complete(Batch), watched(Verb), looks_back(Verb).
then(happen, performing(Batch)) :- batch_complete(Batch).
then(trigger_on_announcements, noticing(new(batch), after)) :-
    announce(Verb, _, _, _), watched(Verb), not batch_complete(_).
