% 702.150: compleated.

% 702.150a: a compleated planeswalker enters with two fewer loyalty counters for each Phyrexian symbol paid with life.
%! compleated: compleated
add(in_force(on(Object, compleated, intrinsic), replaces(
    event(put_counters("loyalty"), this, anything),
    set_amount(minus(number(event_amount), n(2 * Total)))
))) :-
    finding_rule_changes, arriving(Object), has(Object, keyword(compleated)), remembers(Object, phyrexian_life(_), _),
    Total = #sum { Count, Symbol : remembers(Object, phyrexian_life(Symbol), Count) }.

#program cards.

% 702.150a: for compleated, a permanent remembers which Phyrexian symbols of its spell were paid with life.
carried_over(phyrexian_life(phyrexian(Inner))) :- keyword(compleated), term(phyrexian(Inner)).
