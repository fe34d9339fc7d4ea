% Patterns of events, for triggers and replacement effects alike.

describes(Event, Verb, Subject, Other) :- under_review(Event), event(Event, Verb, Subject, Other).
thing(Thing) :- visible(_, _, _, Thing).

might_match(Context, event(Verb, Subjects, Others), about(Context, Event, Verb)) :-
    watch(Context, event(Verb, Subjects, Others)), visible(Event, Verb, _, _).
asked(Context, (Subjects; Others)) :- might_match(Context, event(_, Subjects, Others), _).
matches(Context, event(Verb, Subjects, Others), about(Context, Event, Verb)) :-
    might_match(Context, event(Verb, Subjects, Others), about(Context, Event, Verb)),
    visible(Event, Verb, Subject, Other), fits(Context, Subjects, Subject), fits(Context, Others, Other).

%! either(First, Second): <First>, or <Second>
%! where(Pattern, Condition): <Pattern> and <Condition>
%@ narrows(Pattern, Inner): whatever matches the inner pattern matches this one
narrows(either(First, Second), (First; Second)) :- watch(_, either(First, Second)).
watch(Context, Inner) :- watch(Context, Pattern), narrows(Pattern, Inner).
might_match(Context, Pattern, About) :-
    watch(Context, Pattern), narrows(Pattern, Inner), might_match(Context, Inner, About).
matches(Context, Pattern, About) :- watch(Context, Pattern), narrows(Pattern, Inner), matches(Context, Inner, About).

watch(Context, Inner) :- watch(Context, where(Inner, _)).
might_match(Context, where(Inner, Condition), About) :-
    watch(Context, where(Inner, Condition)), might_match(Context, Inner, About).
asks(About, Condition) :- might_match(_, where(_, Condition), About).
matches(Context, where(Inner, Condition), About) :-
    watch(Context, where(Inner, Condition)), matches(Context, Inner, About), holds(About, Condition).

% The context of an ability as it looks at one event.
event_role(subject; other_party; event_amount; event_detail; event_cause; event_mana).
context(About) :- might_match(_, _, About).
extends(about(Outer, Event, Verb), Outer) :- context(about(Outer, Event, Verb)).
binding(about(Outer, Event, Verb), Role, Value) :-
    context(about(Outer, Event, Verb)), binding(Outer, Role, Value), not event_role(Role).
binding(about(Outer, Event, Verb), subject, Subject) :-
    context(about(Outer, Event, Verb)), visible(Event, Verb, Subject, _).
binding(about(Outer, Event, Verb), other_party, Other) :-
    context(about(Outer, Event, Verb)), visible(Event, Verb, _, Other), Other != none.
binding(about(Outer, Event, Verb), Role, Value) :-
    context(about(Outer, Event, Verb)), event_binding(Event, Role, Value).
event_binding(Event, event_amount, Amount) :- under_review(Event), amount(Event, Amount).
event_binding(Event, event_detail, Detail) :- under_review(Event), detail(Event, Detail).
event_binding(Event, event_cause, Identity) :- under_review(Event), cause(Event, Identity), mentions_cause.

%! event_is(Detail): it is <Detail>
holds(Context, event_is(Detail)) :- asked(Context, event_is(Detail)), binding(Context, event_detail, Detail).

% 609.7: a spell or ability causes what its instructions and costs bring about, results and replacements included.
%! caused_by(Set): it is caused by <Set>
stands_for(caused_by(Set), exists(and(the(event_cause), Set))) :- expression(caused_by(Set)).

% 101.2: "can't" wins.
%! cant(Verb, Subjects, Others): "<Verb>" can't happen to <Subjects> (<Others>)
asks(Context, (Subjects; Others)) :- wonder(Verb), in_force(Context, cant(Verb, Subjects, Others)).
barred(Verb, Subject, Other, Context) :-
    wonder(Verb), in_force(Context, cant(Verb, Subjects, Others)), fits(Context, Subjects, Subject),
    fits(Context, Others, Other).
thing(none) :- wonder(_).

#program cards.
%@ mentions_cause: a loaded card asks what caused an event
mentions_cause :- term(caused_by(_)).
