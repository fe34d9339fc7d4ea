% Could any set of outcomes make these rulings true together? No rule of Magic is known here, only what claims mean.
% So a conflict found is real whatever the cards do. encoding.py writes the facts.

{ asserted(Ruling) } :- expects(Ruling, _).
{ no_more_than_listed }.
:- asserted(Ruling), expects(Ruling, Expectation), not met(Expectation).
% Denying a ruling asks whether anything could make it false.
{ denied(Ruling) } :- expects(Ruling, _).
:- denied(Ruling), met(Expectation) : expects(Ruling, Expectation).

% A world is one outcome. Two worlds may be the same outcome.
{ playable }.
1 { outcomes(Count) : outcome_count(Count) } 1.
met(Expectation) :- is_illegal(Expectation), not playable.
met(Expectation) :- counts_outcomes(Expectation, Count), outcomes(Count), playable.
met(Expectation) :- always(Expectation, Claim), playable, true(World, Claim) : world(World).
met(Expectation) :- never(Expectation, Claim), playable, not true(World, Claim) : world(World).
met(Expectation) :- sometimes(Expectation, Claim), playable, true(_, Claim).

% Worlds that look different are different outcomes.
counted :- counts_outcomes(_, _).
1 { outcome_of(World, 1..World) } 1 :- world(World), counted.
:- outcome_of(_, Outcome), outcomes(Count), Outcome > Count.
{ shows(Outcome, Claim) } :- world(Outcome), visible(Claim), counted.
:- outcome_of(World, Outcome), visible(Claim), true(World, Claim), not shows(Outcome, Claim).
:- outcome_of(World, Outcome), visible(Claim), not true(World, Claim), shows(Outcome, Claim).

true(World, Claim) :- world(World), all_of(Claim), true(World, Part) : part(Claim, Part).
true(World, Claim) :- any_of(Claim), part(Claim, Part), true(World, Part).
true(World, Claim) :- world(World), opposite(Claim, Other), not true(World, Other).

% The game, with its players, has one value for each aspect that some claim tests. So has each object.
subject(game, game).
subject(object(Filter, 1..Count), object) :- witnesses(Filter, Count).
1 { value(World, Subject, Aspect, Value) : option(Aspect, Value) } 1 :-
    world(World), subject(Subject, Kind), aspect(Kind, Aspect).
passes(World, Subject, Test) :- value(World, Subject, Aspect, Value), allows(Test, Aspect, Value).
true(World, Claim) :- tests_game(Claim, Test), passes(World, game, Test).

% Any position can be cut down to a few objects for each filter without changing a small count, so those are enough.
{ exists(World, object(Filter, Number)) } :- world(World), subject(object(Filter, Number), object).
:- exists(World, object(Filter, Number)), Number > 1, not exists(World, object(Filter, Number - 1)).
:- exists(World, object(Filter, Number)), not matches(World, object(Filter, Number), Filter).
matches(World, Object, Filter) :-
    exists(World, Object), witnesses(Filter, _), passes(World, Object, Test) : filter_test(Filter, Test).
at_least(World, Filter, Count) :-
    world(World), threshold(Filter, Count), witnesses(Filter, Most), Count <= Most,
    Count { matches(World, Object, Filter) : subject(Object, object) }.
{ at_least(World, Filter, Count) } :- world(World), threshold(Filter, Count), witnesses(Filter, Most), Count > Most.
:- at_least(World, Filter, More), threshold(Filter, Fewer), Fewer < More, not at_least(World, Filter, Fewer).
true(World, Claim) :- reaches(Claim, Filter, Count), at_least(World, Filter, Count).

:- no_more_than_listed, too_many(Claim), true(_, Claim).
