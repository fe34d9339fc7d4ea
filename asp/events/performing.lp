% Unfolds a batch's events into their results, and performs them. Each verb's own file says what it does.

batched(Verb, Subject, Other) :- unfolding(Batch), in_batch(Batch, Event), event(Event, Verb, Subject, Other).
folded(Event, Verb, Subject, Other, Amount) :-
    unfolding(Batch), in_batch(Batch, Event), event(Event, Verb, Subject, Other), amount(Event, Amount),
    not unfolded(Event).

% 120.4c, 616.1g: an event's results can be replaced in their turn.
child(new(event(Verb, Subject, Other)), Event, Verb, Subject, Other) :-
    result(Event, Verb, Subject, Other, Amount), Amount > 0.
add(unfolded(Event)) :- result(Event, _, _, _, _).
add(event(Child, Verb, Subject, Other)) :- child(Child, _, Verb, Subject, Other).
add(amount(Child, Total)) :-
    child(Child, _, Verb, Subject, Other), Total = #sum { Amount, Event : result(Event, Verb, Subject, Other, Amount) }.
add(in_batch(Batch, Child)) :- child(Child, _, _, _, _), unfolding(Batch).
add(cause(Child, Identity)) :- child(Child, Event, _, _, _), cause(Event, Identity).
add(applied(Child, Replacement)) :- child(Child, Event, _, _, _), applied(Event, Replacement).
add(detail(Child, Detail)) :- child(Child, _, Verb, Subject, Other), qualify_result(Verb, Subject, Other, Detail).
then(apply_replacements, replacing(Batch)) :- child(_, _, _, _, _), unfolding(Batch).
then(find_results, unfolding(Batch)) :- child(_, _, _, _, _), unfolding(Batch).

happening(Event, Verb, Subject, Other, Amount) :-
    performing(Batch), in_batch(Batch, Event), event(Event, Verb, Subject, Other), amount(Event, Amount).
under_review(Event) :- happening(Event, _, _, _, _).
then(trigger_on_events, noticing(Batch, after)) :- performing(Batch), describes(_, Verb, _, _), watched(Verb), not hypothetical.
then(follow_replacements(Context), following(Context, Instruction)) :- performing(Batch), follow_up(Batch, Context, Instruction).

% 608.2c: later instructions can refer to what happened "this way".
serial(Identity, Count) :-
    result_wanted(_), happening(Event, _, _, _, _), cause(Event, Identity),
    Count = #count { Result : bound(Identity, result(_), Result) }.
add(bound(Identity, result(Verb), result(Subject, Other, Amount, Serial))) :-
    describes(Event, Verb, Subject, Other), result_wanted(Verb), happening(Event, _, _, _, Amount),
    cause(Event, Identity), serial(Identity, Serial), not anothers_doing(Event, Verb, Identity).
% 614.6: what a replacement effect sends into exile wasn't "exiled this way" by the instruction that it modified.
%@ anothers_doing(Event, Verb, Identity): this is true of the event only because of an effect other than that cause
anothers_doing(Event, (move(Zone); arrive(Zone)), Identity) :-
    happening(Event, move(Zone), _, _, _), detail(Event, sent_by(_)), cause(Event, Identity),
    not detail(Event, sent_by(Identity)).

#program cards.
result_wanted(Verb) :- term(this_way(Verb); amount_this_way(Verb)).
mentioned(Verb) :- result_wanted(Verb).
mentioned(Verb) :- watched(Verb).
mentioned(Verb) :- term(event(Verb, _, _); cant(Verb, _, _)).
