% 702.33a: kicker is an optional additional cost.
#program cards.

%! kicker(Cost): kicker (<Cost>)
means(kicker(Cost), static(optional_cost("kicker", Cost))) :- keyword(kicker(Cost)).
