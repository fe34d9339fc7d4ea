% Puts the events that a task proposes into a batch.

context(Context) :- acting(Context).

% 120.8, 119.10: an event of no amount doesn't happen.
proposed(new(event(Verb, Subject, Other)), Verb, Subject, Other) :- propose(Verb, Subject, Other, Amount), Amount > 0.
proposed(new(event(Verb, Subject, Other)), Verb, Subject, Other) :- announce(Verb, Subject, Other, _), watched(Verb).
add(event(Event, Verb, Subject, Other)) :- proposed(Event, Verb, Subject, Other).
add(amount(Event, Amount)) :- proposed(Event, Verb, Subject, Other), propose(Verb, Subject, Other, Amount).
add(amount(Event, Amount)) :- proposed(Event, Verb, Subject, Other), announce(Verb, Subject, Other, Amount).
add(detail(Event, Detail)) :- proposed(Event, Verb, Subject, Other), qualify(Verb, Subject, Other, Detail).
add(cause(Event, Identity)) :- proposed(Event, _, _, _), acting(Context), home(Context, Identity).

% 614.5, 614.6: what happens instead of an event has its cause, and escapes the effects that already applied.
add(applied(Event, Replacement)) :- proposed(Event, _, _, _), acting(Context), binding(Context, applied, Replacement).
add(cause(Event, Identity)) :- proposed(Event, _, _, _), acting(Context), binding(Context, cause, Identity).

% 608.2f: what one instruction does to several things happens at once.
joins(Batch) :- propose(_, _, _, _), acting(Context), home(Context, Identity), gathering(Identity, Batch), not apart.
add(in_batch(Batch, Event)) :- proposed(Event, _, _, _), joins(Batch).
add(in_batch(new(batch), Event)) :- proposed(Event, _, _, _), not joins(_).

%@ launch(Batch): the batch is complete
launch(new(batch)) :- proposed(_, Verb, Subject, Other), propose(Verb, Subject, Other, _), not joins(_).
then(apply_replacements, replacing(Batch)) :- launch(Batch), not unreplaceable.
then(find_results, unfolding(Batch)) :- launch(Batch).
then(look_back_in_time, noticing(Batch, before)) :- launch(Batch), watched(Verb), looks_back(Verb).
then(happen, performing(Batch)) :- launch(Batch).
then(trigger_on_announcements, noticing(new(batch), after)) :- announce(Verb, _, _, _), watched(Verb), not launch(_).
