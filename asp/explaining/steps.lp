% Steps that a reader needs in order to follow an outcome. These rules change none.

% 608.2c: an instruction whose condition is false is skipped.
%! skipped_as(Source, Why): part of the text of <Source> doesn't apply, as <Why>
%! true_that(Condition): <Condition>
doubted(Context, Condition) :- explaining, following(Context, (if(Condition, _); if(Condition, _, _); only_if(Condition, _))).
refuted(Context, Condition) :- doubted(Context, Condition), not holds(Context, Condition).
negation(untrue(Condition)) :- refuted(_, untrue(Condition)).
missed("608.2c", skipped_as(Source, true_that(Condition))) :-
    refuted(Context, untrue(Condition)), binding(Context, this, Source), Condition != succeeded.
missed("608.2c", skipped_as(Source, untrue_that(Condition))) :-
    refuted(Context, Condition), not negation(Condition), binding(Context, this, Source), Condition != succeeded.

% 601.2f: the total cost, where an effect could have changed it.
%! costs_in_all(Payment, Count): the total cost of <Payment> is <Count> mana
did("601.2f", costs_in_all(Payment, Total)) :-
    explaining, price_can_change, paying(Payment, _), not made(Payment, _, _),
    Total = #sum { Count, Kind : owes(Payment, Kind, Count) }.

% 702.15b: why damage gained life.
%! gains_by_lifelink(Source): <Source> has lifelink
did("702.15b", gains_by_lifelink(Source)) :- explaining, dealt_damage(_, Source, _, _), has(Source, keyword(lifelink)).
