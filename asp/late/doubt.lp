% 109.2: descriptions that read an open choice.
%
% Doubt about one thing rises through the words that describe it, unless another word rules the thing out.
% What reaches a rule, or a word that counts or relates things, has to be settled.

%@ unsure(Context, Set, Thing, Task): whether the thing fits is open, whatever `fits` says, until the task is done
%@ rising(Context, Whole, Part, Thing, Task): the thing is unsure for this part of a larger expression
%@ passed_on(Context, Whole, Part, Thing): the larger expression has its own rule for that
%@ hinges(Context, Task): something that is read in this context needs the task first
%@ unconcerned(Context, Set, Thing): the rule that asks for this set has no use for this thing
rising(Context, Whole, Part, Thing, Task) :-
    unsure(Context, Part, Thing, Task), operand(Whole, Part), asked(Context, Whole).

unsure(Context, and(First, Second), Thing, Task) :-
    rising(Context, and(First, Second), First, Thing, Task), might_fit(Context, Second, Thing).
unsure(Context, and(First, Second), Thing, Task) :-
    rising(Context, and(First, Second), Second, Thing, Task), fits(Context, First, Thing).
might_fit(Context, Set, Thing) :- unsure(Context, Set, Thing, _).
might_fit(Context, Second, Thing) :- rising(Context, and(First, Second), First, Thing, _), fits(Context, Second, Thing).
unsure(Context, or(First, Second), Thing, Task) :- rising(Context, or(First, Second), _, Thing, Task).
unsure(Context, Set, Thing, Task) :- rising(Context, Set, Definition, Thing, Task), stands_for(Set, Definition).
unsure(Context, besides(Set), Thing, Task) :- rising(Context, besides(Set), _, Thing, Task).
unsure(Context, sources(Filter), Thing, Task) :- rising(Context, sources(Filter), _, Thing, Task).
unsure(Context, cards(Filter), Thing, Task) :- rising(Context, cards(Filter), _, Thing, Task), not token(Thing).
unsure(Context, permanents(Filter), Thing, Task) :-
    rising(Context, permanents(Filter), _, Thing, Task), located(Thing, battlefield).
unsure(Context, spells(Filter), Thing, Task) :- rising(Context, spells(Filter), _, Thing, Task), located(Thing, stack).
unsure(Context, provided(Condition, Set), Thing, Task) :-
    rising(Context, provided(Condition, Set), Set, Thing, Task), holds(Context, Condition).
passed_on(Context, Whole, Part, Thing) :- rising(Context, Whole, Part, Thing, _), stands_for(Whole, Part).
passed_on(Context, Whole, Part, Thing) :-
    rising(Context, Whole, Part, Thing, _),
    Whole = (and(_, _); or(_, _); besides(_); sources(_); cards(_); permanents(_); spells(_); provided(_, _)).

hinges(Context, Task) :- rising(Context, Whole, Part, Thing, Task), not passed_on(Context, Whole, Part, Thing).
hinges(Context, Task) :- unsure(Context, Set, Thing, Task), asks(Context, Set), not unconcerned(Context, Set, Thing).
% 608.2h: a static ability no longer applies to what is only last known information.
unconcerned(Context, Set, Object) :- unlocked(e(Context, Set)), unsure(Context, Set, Object, _), was_in(Object, _).

% A pattern is matched only against the things in its event.
hinges(Context, Task) :-
    unsure(Context, Subjects, Thing, Task), might_match(Context, event(Verb, Subjects, Others), about(_, Event, _)),
    visible(Event, Verb, Thing, Other), may_be(Context, Others, Other).
hinges(Context, Task) :-
    unsure(Context, Others, Thing, Task), might_match(Context, event(Verb, Subjects, Others), about(_, Event, _)),
    visible(Event, Verb, Subject, Thing), fits(Context, Subjects, Subject).
may_be(Context, Set, Thing) :- unsure(Context, Set, Thing, _).
may_be(Context, Others, Other) :-
    unsure(Context, Subjects, _, _), might_match(Context, event(Verb, Subjects, Others), _), visible(_, Verb, _, Other),
    fits(Context, Others, Other).

awaits(Task) :- hinges(_, Task).
