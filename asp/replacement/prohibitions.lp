% Effects that say that an event can't happen.

% 614.17, 614.17c: an event that can't happen is taken out of its batch before any replacement effect is considered.
% The rest of the batch is then looked at afresh.
%! cannot_happen(Verb, Subject): "<Verb>" can't happen to <Subject>
asks_if_barred(Verb) :- replacing(_), matchable(_, Verb, _, _), in_force(_, cant(Verb, _, _)).
cant_happen(Event, Verb, Subject) :-
    replacing(_), matchable(Event, Verb, Subject, Other), barred(Verb, Subject, Other, _).
cancelled(Event) :- cant_happen(Event, _, _), not has_substitute(Event).
did("614.17", cannot_happen(Verb, Subject)) :- cant_happen(_, Verb, Subject).
del(in_batch(Batch, Event)) :- cancelled(Event), in_batch(Batch, Event).
then(beforehand, replacing(Batch)) :- replacing(Batch), cant_happen(_, _, _).
