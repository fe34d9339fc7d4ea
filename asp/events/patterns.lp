% Patterns of events, which say what an ability triggers on and what a replacement effect replaces.

% An event can always be described by its own verb. Other files add descriptions, such as "dies" for a move.
describes(Event, Verb, Subject, Other) :- under_review(Event), event(Event, Verb, Subject, Other).
thing(Thing) :- matchable(_, _, _, Thing).

% 603.2, 614.1: an event matches a pattern if it has the pattern's verb, and both its parties fit the pattern's sets.
might_match(Context, event(Verb, Subjects, Others), about(Context, Event, Verb)) :-
    watch(Context, event(Verb, Subjects, Others)), matchable(Event, Verb, _, _).
asked(Context, (Subjects; Others)) :- might_match(Context, event(_, Subjects, Others), _).
matches(Context, event(Verb, Subjects, Others), about(Context, Event, Verb)) :-
    might_match(Context, event(Verb, Subjects, Others), about(Context, Event, Verb)),
    matchable(Event, Verb, Subject, Other), fits(Context, Subjects, Subject), fits(Context, Others, Other).

% An event matches "A or B" if it matches either of them.
%@ includes_pattern(Pattern, Inner): every event that matches the pattern Inner matches Pattern too
%! either(First, Second): <First>, or <Second>
includes_pattern(either(First, Second), (First; Second)) :- watch(_, either(First, Second)).
watch(Context, Inner) :- watch(Context, Pattern), includes_pattern(Pattern, Inner).
might_match(Context, Pattern, About) :-
    watch(Context, Pattern), includes_pattern(Pattern, Inner), might_match(Context, Inner, About).
matches(Context, Pattern, About) :-
    watch(Context, Pattern), includes_pattern(Pattern, Inner), matches(Context, Inner, About).

% An event matches a pattern with a condition if it matches the pattern, and the condition holds of that event.
%! where(Pattern, Condition): <Pattern> and <Condition>
watch(Context, Inner) :- watch(Context, where(Inner, _)).
might_match(Context, where(Inner, Condition), About) :-
    watch(Context, where(Inner, Condition)), might_match(Context, Inner, About).
asks(About, Condition) :- might_match(_, where(_, Condition), About).
matches(Context, where(Inner, Condition), About) :-
    watch(Context, where(Inner, Condition)), matches(Context, Inner, About), holds(About, Condition).

% While an ability looks at an event, its words keep their meanings, except for those that name parts of an event.
event_role(subject; other_party; event_amount; event_detail; event_cause; event_mana).
context(About) :- might_match(_, _, About).
extends(about(Outer, Event, Verb), Outer) :- context(about(Outer, Event, Verb)).
binding(about(Outer, Event, Verb), Role, Value) :-
    context(about(Outer, Event, Verb)), binding(Outer, Role, Value), not event_role(Role).

% The parts of the event that an ability looks at are its subject, other party, amount, details and cause.
binding(about(Outer, Event, Verb), subject, Subject) :-
    context(about(Outer, Event, Verb)), matchable(Event, Verb, Subject, _).
binding(about(Outer, Event, Verb), other_party, Other) :-
    context(about(Outer, Event, Verb)), matchable(Event, Verb, _, Other), Other != none.
binding(about(Outer, Event, Verb), Role, Value) :-
    context(about(Outer, Event, Verb)), event_binding(Event, Role, Value).
event_binding(Event, event_amount, Amount) :- under_review(Event), amount(Event, Amount).
event_binding(Event, event_detail, Detail) :- under_review(Event), detail(Event, Detail).
event_binding(Event, event_cause, Identity) :- under_review(Event), cause(Event, Identity), mentions_cause.

% A condition can ask whether the event has a detail, such as being combat damage.
%! event_is(Detail): it is <Detail>
holds(Context, event_is(Detail)) :- asked(Context, event_is(Detail)), binding(Context, event_detail, Detail).

% A condition can ask which spell or ability caused the event. proposing.lp and performing.lp record causes.
%! caused_by(Set): it is caused by <Set>
stands_for(caused_by(Set), exists(and(the(event_cause), Set))) :- expression(caused_by(Set)).

% 101.2: an effect that says that something can't happen forbids it for all that fit its sets. Whatever would allow
% it gives way: events are stopped in replacement/prohibitions.lp, and each action tests this in its own file.
%! cant(Verb, Subjects, Others): "<Verb>" can't happen to <Subjects> (<Others>)
asks(Context, (Subjects; Others)) :- asks_if_barred(Verb), in_force(Context, cant(Verb, Subjects, Others)).
barred(Verb, Subject, Other, Context) :-
    asks_if_barred(Verb), in_force(Context, cant(Verb, Subjects, Others)), fits(Context, Subjects, Subject),
    fits(Context, Others, Other).
thing(none) :- asks_if_barred(_).

#program cards.
% Causes are looked up only if a card asks about them.
%@ mentions_cause: a loaded card asks what caused an event
mentions_cause :- term(caused_by(_)).
