% Descriptions ("tapped creatures you control") that read an open choice. Doubt whether one thing fits a word passes up
% to the whole description, unless another word rules the thing out. Any doubt that reaches a rule is settled before the
% rule applies, so no rule acts on a guess. The descriptions themselves are in expressions/sets.lp.

%@ unsure(Context, Set, Thing, Task): whether the thing is in the set is open, despite `fits`, until the task is done
%@ unsure_in_part(Context, Whole, Part, Thing, Task): the thing is unsure for this part of the larger expression Whole
%@ doubt_handled(Context, Whole, Part, Thing): Whole has a rule of its own for doubt about the thing in this part
%@ must_settle(Context, Task): something that is read in this context depends on an open choice, which the task narrows
%@ doubt_ignored(Context, Set, Thing): the rule that asks for the set doesn't need to know whether the thing is in it

% Doubt about a part of an expression comes up to each expression that is asked for and has that part.
unsure_in_part(Context, Whole, Part, Thing, Task) :-
    unsure(Context, Part, Thing, Task), operand(Whole, Part), asked(Context, Whole).

% A thing is unsure for "A and B" if it is unsure for one of them, and may fit the other.
unsure(Context, and(First, Second), Thing, Task) :-
    unsure_in_part(Context, and(First, Second), First, Thing, Task), might_fit(Context, Second, Thing).
unsure(Context, and(First, Second), Thing, Task) :-
    unsure_in_part(Context, and(First, Second), Second, Thing, Task), fits(Context, First, Thing).
might_fit(Context, Set, Thing) :- unsure(Context, Set, Thing, _).
might_fit(Context, Second, Thing) :-
    unsure_in_part(Context, and(First, Second), First, Thing, _), fits(Context, Second, Thing).

% A thing is unsure for "A or B", a defined word, "besides A" or "A sources" if it is unsure for a part.
unsure(Context, or(First, Second), Thing, Task) :- unsure_in_part(Context, or(First, Second), _, Thing, Task).
unsure(Context, Set, Thing, Task) :- unsure_in_part(Context, Set, Definition, Thing, Task), stands_for(Set, Definition).
unsure(Context, besides(Set), Thing, Task) :- unsure_in_part(Context, besides(Set), _, Thing, Task).
unsure(Context, sources(Filter), Thing, Task) :- unsure_in_part(Context, sources(Filter), _, Thing, Task).

% Doubt passes up through "cards", "permanents", "spells" or a proviso, if the thing is one or the proviso holds.
unsure(Context, cards(Filter), Thing, Task) :- unsure_in_part(Context, cards(Filter), _, Thing, Task), not token(Thing).
unsure(Context, permanents(Filter), Thing, Task) :-
    unsure_in_part(Context, permanents(Filter), _, Thing, Task), located(Thing, battlefield).
unsure(Context, spells(Filter), Thing, Task) :-
    unsure_in_part(Context, spells(Filter), _, Thing, Task), located(Thing, stack).
unsure(Context, provided(Condition, Set), Thing, Task) :-
    unsure_in_part(Context, provided(Condition, Set), Set, Thing, Task), holds(Context, Condition).

% These are the expressions through which doubt passes up, so that it needn't be settled there.
doubt_handled(Context, Whole, Part, Thing) :- unsure_in_part(Context, Whole, Part, Thing, _), stands_for(Whole, Part).
doubt_handled(Context, Whole, Part, Thing) :-
    unsure_in_part(Context, Whole, Part, Thing, _),
    Whole = (and(_, _); or(_, _); besides(_); sources(_); cards(_); permanents(_); spells(_); provided(_, _)).

% Doubt must be settled if it reaches any other expression, or a set that a rule asks for and needs the thing of.
must_settle(Context, Task) :-
    unsure_in_part(Context, Whole, Part, Thing, Task), not doubt_handled(Context, Whole, Part, Thing).
must_settle(Context, Task) :-
    unsure(Context, Set, Thing, Task), asks(Context, Set), not doubt_ignored(Context, Set, Thing).

% 611.3a: a static ability applies to what its text describes now, so doubt about an object that has gone is ignored.
doubt_ignored(Context, Set, Object) :-
    starts_to_apply(e(Context, Set)), unsure(Context, Set, Object, _), was_in(Object, _).

% An event is matched against a pattern only by its two parties. Doubt about one is settled if the other may fit.
must_settle(Context, Task) :-
    unsure(Context, Subjects, Thing, Task), might_match(Context, event(Verb, Subjects, Others), about(_, Event, _)),
    matchable(Event, Verb, Thing, Other), may_be_other_party(Context, Others, Other).
must_settle(Context, Task) :-
    unsure(Context, Others, Thing, Task), might_match(Context, event(Verb, Subjects, Others), about(_, Event, _)),
    matchable(Event, Verb, Subject, Thing), fits(Context, Subjects, Subject).
may_be_other_party(Context, Set, Thing) :- unsure(Context, Set, Thing, _).
may_be_other_party(Context, Others, Other) :-
    unsure(Context, Subjects, _, _), might_match(Context, event(Verb, Subjects, Others), _),
    matchable(_, Verb, _, Other), fits(Context, Others, Other).

% A step waits for each task that something in it must have settled.
awaits(Task) :- must_settle(_, Task).
