% Unfolds a batch's events into their results, and performs them. Each verb's own file says what it does.

% The verbs' own files are shown the events of the batch, and asked for the results of those that have none yet.
batched(Verb, Subject, Other) :- finding_results(Batch), in_batch(Batch, Event), event(Event, Verb, Subject, Other).
needs_results(Event, Verb, Subject, Other, Amount) :-
    finding_results(Batch), in_batch(Batch, Event), event(Event, Verb, Subject, Other), amount(Event, Amount),
    not results_found(Event).

% 120.4c: each result of an event, such as life loss for damage, is an event in the same batch. Like results of
% several events are added up into one.
result_event(new(event(Verb, Subject, Other)), Event, Verb, Subject, Other) :-
    result(Event, Verb, Subject, Other, Amount), Amount > 0.
add(results_found(Event)) :- result(Event, _, _, _, _).
add(event(Child, Verb, Subject, Other)) :- result_event(Child, _, Verb, Subject, Other).
add(amount(Child, Total)) :-
    result_event(Child, _, Verb, Subject, Other),
    Total = #sum { Amount, Event : result(Event, Verb, Subject, Other, Amount) }.
add(in_batch(Batch, Child)) :- result_event(Child, _, _, _, _), finding_results(Batch).
add(detail(Child, Detail)) :-
    result_event(Child, _, Verb, Subject, Other), result_detail(Verb, Subject, Other, Detail).

% 614.5: a result has the cause of its event, and an effect that has applied to the event doesn't apply to it again.
add(cause(Child, Identity)) :- result_event(Child, Event, _, _, _), cause(Event, Identity).
add(applied(Child, Replacement)) :- result_event(Child, Event, _, _, _), applied(Event, Replacement).

% 120.4c, 616.1g: results are replaced in their turn, after the event that contains them, and may have results too.
then(apply_replacements, replacing(Batch)) :- result_event(_, _, _, _, _), finding_results(Batch).
then(find_results, finding_results(Batch)) :- result_event(_, _, _, _, _), finding_results(Batch).

% 120.4d, 603.2g: the events that are left in the batch happen at once, and abilities then trigger on just those.
happening(Event, Verb, Subject, Other, Amount) :-
    performing(Batch), in_batch(Batch, Event), event(Event, Verb, Subject, Other), amount(Event, Amount).
under_review(Event) :- happening(Event, _, _, _, _).
then(trigger_on_events, noticing(Batch, after)) :-
    performing(Batch), describes(_, Verb, _, _), watched(Verb), not hypothetical.

% 614.6, 615.5: what a replacement or prevention effect goes on to say is done straight after the events.
then(follow_replacements(Context), following(Context, Instruction)) :-
    performing(Batch), follow_up(Batch, Context, Instruction).

% 608.2c: a spell or ability records what its events did, so that later instructions can refer to what happened
% "this way". Records are numbered, so that a repeat of the same event counts again.
results_so_far(Identity, Count) :-
    result_wanted(_), happening(Event, _, _, _, _), cause(Event, Identity),
    Count = #count { Result : bound(Identity, result(_), Result) }.
add(bound(Identity, result(Verb), result(Subject, Other, Amount, Serial))) :-
    describes(Event, Verb, Subject, Other), result_wanted(Verb), happening(Event, _, _, _, Amount),
    cause(Event, Identity), results_so_far(Identity, Serial), not due_to_another_effect(Event, Verb, Identity).

% 614.6: a card that another effect sent to a zone instead wasn't put there "this way" by the original instruction.
%@ due_to_another_effect(Event, Verb, Identity): Verb is true of Event only by another effect than its cause, Identity
due_to_another_effect(Event, (move(Zone); arrive(Zone)), Identity) :-
    happening(Event, move(Zone), _, _, _), detail(Event, sent_by(_)), cause(Event, Identity),
    not detail(Event, sent_by(Identity)).

#program cards.
% A verb is mentioned if a loaded card refers to its results, triggers on it, replaces it or forbids it.
result_wanted(Verb) :- term(this_way(Verb); amount_this_way(Verb)).
mentioned(Verb) :- result_wanted(Verb).
mentioned(Verb) :- watched(Verb).
mentioned(Verb) :- term(event(Verb, _, _); cant(Verb, _, _)).
