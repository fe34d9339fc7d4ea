% 614.12: an effect on how a permanent enters sees the counters that other effects have given it. The view doesn't
% count them until it has entered, so a case in which that could matter is refused.

pending_counters(Event, Kind) :-
    replacing(_), under_review(Event), event(Event, move(battlefield), _, Object),
    under_review(Placing), event(Placing, put_counters(Kind), Object, _).
weighing(Event, r(Context, Pattern, How)) :-
    pending_counters(Event, pt(_, _)), in_force(Context, replaces(Pattern, How)), weighs(Pattern, How, size).
weighing(Event, r(Context, Pattern, How)) :-
    pending_counters(Event, _), in_force(Context, replaces(Pattern, How)), weighs(Pattern, How, counters).
% The counters can also change its types, colors or abilities: by a static ability, or as keyword counters.
unsettled(Event, Layer) :-
    pending_counters(Event, Kind), event(Event, move(battlefield), _, Object), has(Object, ability(Ability, _)),
    goes_by_counters(Ability, (Kind; any_kind), _, Layer).
unsettled(Event, Layer) :-
    pending_counters(Event, Kind), working(on(_, Ability, _)), goes_by_counters(Ability, (Kind; any_kind), Set, Layer),
    not only_itself(Set).
unsettled(Event, 60) :- pending_counters(Event, Kind), keyword_counter(Kind, _).
weighing(Event, r(Context, Pattern, How)) :-
    unsettled(Event, Layer), in_force(Context, replaces(Pattern, How)), weighs(Pattern, How, layer(Layer)).
unsupported(missing_rule("614.12")) :- weighing(Event, Replacement), not applied(Event, Replacement).
unsupported(missing_rule("614.12")) :-
    weighing(Event, Replacement), applied(Event, r(Context, Pattern, How)), gives_counters(How),
    Replacement != r(Context, Pattern, How).

#program cards.
on_entry(event(enter, Set, Other)) :- term(event(enter, Set, Other)).
on_entry(where(Pattern, Condition)) :- term(where(Pattern, Condition)), on_entry(Pattern).
entry_word(Pattern, How, (Pattern; How)) :- term(replaces(Pattern, How)), on_entry(Pattern).
entry_word(Pattern, How, @parts(Term)) :- entry_word(Pattern, How, Term), not opaque(Term).
entrant_word(Pattern, How, Set) :- entry_word(Pattern, How, event(enter, Set, _)).
entrant_word(Pattern, How, Filter) :- entry_word(Pattern, How, and(the(subject), Filter)).
entrant_word(Pattern, How, @parts(Term)) :- entrant_word(Pattern, How, Term).
entrant_stat(Pattern, How, Stat) :- entrant_word(Pattern, How, whose(Stat, _, _)).
entrant_stat(Pattern, How, Stat) :- entry_word(Pattern, How, total(Stat, the(subject))).
weighs(Pattern, How, size) :- entrant_stat(Pattern, How, (power; toughness)).
weighs(Pattern, How, counters) :- entrant_stat(Pattern, How, counters(_)).
weighs(Pattern, How, layer(40)) :- entrant_word(Pattern, How, (type(_); subtype(_))).
weighs(Pattern, How, layer(50)) :- entrant_word(Pattern, How, color(_)).
weighs(Pattern, How, layer(60)) :- entrant_word(Pattern, How, keyword(_)).
goes_by_counters(Ability, Kind, Set, Layer) :- static_change(Ability, Set, Layer, _), inside(Ability, counters(Kind)).
only_itself(this; provided(Condition, this)) :- term(while(Condition, _)).
gives_counters(How) :- entry_word(_, How, (enters_with(_, _); enters_with(_, _, _))).
