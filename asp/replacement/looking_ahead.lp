% 614.12, 614.17d: an effect on how or whether a permanent enters sees the counters that it is so far to enter with.
%
% Where that could matter, they are lent to it, so that the view counts them. It gives them back as it enters.

%@ [task tolerant] foreseeing_counters(Object): give the entrant the counters that are now due to it
%@ counters_tell(Event, Kind): such counters could change which effects apply to this entering
%@ contained(Placing, Event): these counters are part of this entering
in_prospect(Event, Object, Kind) :- contained(Placing, Event), event(Placing, put_counters(Kind), Object, _).
in_prospect(Event, Object, pt(1, 1)) :-
    applicable(Event, r(_, _, enters_with(pt(1, 1), _)), _), event(Event, move(battlefield), _, Object).
judged_by(Aspect) :- in_prospect(_, _, _), in_force(_, Rule), weighs(Rule, Aspect).
counters_tell(Event, pt(Power, Toughness)) :- in_prospect(Event, _, pt(Power, Toughness)), judged_by(size).
counters_tell(Event, Kind) :- in_prospect(Event, _, Kind), judged_by(counters).
% The counters can also change its types, colors or abilities: by a static ability, or as keyword counters.
unsettled(Event, Kind, Layer) :-
    in_prospect(Event, Object, Kind), has(Object, ability(Ability, _)),
    goes_by_counters(Ability, (Kind; any_kind), _, Layer).
unsettled(Event, Kind, Layer) :-
    in_prospect(Event, _, Kind), working(on(_, Ability, _)), goes_by_counters(Ability, (Kind; any_kind), Set, Layer),
    not only_itself(Set).
counters_tell(Event, Kind) :- unsettled(Event, Kind, Layer), Layer < 70.
counters_tell(Event, Kind) :- unsettled(Event, Kind, _), judged_by(size).
counters_tell(Event, Kind) :- in_prospect(Event, _, Kind), keyword_counter(Kind, _), judged_by(keywords).

lent_to(Object) :- counters_tell(Event, _), event(Event, move(battlefield), _, Object).
lent_to(Object) :- replacing(_), under_review(Event), event(Event, move(battlefield), _, Object), counters(Object, _, _).
lent_to(Object) :- foreseeing_counters(Object).
owed_kind(Object, Kind) :- lent_to(Object), counters(Object, Kind, _).
owed_kind(Object, Kind) :- lent_to(Object), due_to(Object, Kind, _, _).
due_to(Object, Kind, Placing, Count) :-
    lent_to(Object), event(Placing, put_counters(Kind), Object, _), in_batch(_, Placing), amount(Placing, Count).
shortfall(Object, Kind, Change) :-
    owed_kind(Object, Kind), Change != 0,
    Change = #sum { Count, Placing : due_to(Object, Kind, Placing, Count); -Held : counters(Object, Kind, Held) }.
awaits(foreseeing_counters(Object)) :- replacing(_), shortfall(Object, _, _).
counter_change(Object, Kind, lent, Change) :- foreseeing_counters(Object), shortfall(Object, Kind, Change).
counter_change(Object, Kind, lent, -Held) :- moved(_, _, Object, battlefield), counters(Object, Kind, Held).
counter_change(Object, Kind, lent, -Held) :- not_arriving(Object), counters(Object, Kind, Held).

#program cards.
on_entry(event(enter, Set, Other)) :- term(event(enter, Set, Other)).
on_entry(where(Pattern, Condition)) :- term(where(Pattern, Condition)), on_entry(Pattern).
entry_word(replaces(Pattern, How), (Pattern; How)) :- term(replaces(Pattern, How)), on_entry(Pattern).
entry_word(Rule, @parts(Term)) :- entry_word(Rule, Term), not opaque(Term).
entrant_word(Rule, Set) :- entry_word(Rule, event(enter, Set, _)).
entrant_word(Rule, Filter) :- entry_word(Rule, and(the(subject), Filter)).
entrant_word(cant(enter, Set, Other), Set) :- term(cant(enter, Set, Other)).
entrant_word(Rule, @parts(Term)) :- entrant_word(Rule, Term).
entrant_stat(Rule, Stat) :- entrant_word(Rule, whose(Stat, _, _)).
entrant_stat(Rule, Stat) :- entry_word(Rule, total(Stat, the(subject))).
weighs(Rule, size) :- entrant_stat(Rule, (power; toughness; parity(power; toughness))).
weighs(Rule, counters) :- entrant_stat(Rule, counters(_)).
weighs(Rule, (size; counters)) :- entrant_word(Rule, (such_that(_); modified)).
weighs(Rule, keywords) :- entrant_word(Rule, (keyword(_); without_abilities)).
goes_by_counters(Ability, Kind, Set, Layer) :- static_change(Ability, Set, Layer, _), inside(Ability, counters(Kind)).
goes_by_counters(Ability, any_kind, Set, Layer) :- static_change(Ability, Set, Layer, _), inside(Ability, modified).
only_itself(this; provided(Condition, this)) :- term(while(Condition, _)).
