% An effect on how or whether a permanent enters sees the counters that it is so far to enter with. Where that could
% matter, they are lent to it, so that its characteristics count them. It gives them back as it enters.

% 614.12: a permanent may enter with the counters that are already due to it, and with +1/+1 counters that an
% applicable effect would add.
%@ counters_of_entering(Placing, Event): the event Placing puts counters on the permanent that enters in Event
may_enter_with(Event, Object, Kind) :-
    counters_of_entering(Placing, Event), event(Placing, put_counters(Kind), Object, _).
may_enter_with(Event, Object, pt(1, 1)) :-
    applicable(Event, r(_, _, enters_with(pt(1, 1), _)), _), event(Event, move(battlefield), _, Object).

% 614.12, 614.17d: counters to enter with matter if an effect on entering tests what they change: power and toughness,
% counters, or keywords.
%@ entering_counters_matter(Event, Kind): counters of Kind could change which effects apply to the entering in Event
entry_effects_test(Aspect) :- may_enter_with(_, _, _), in_force(_, Rule), entry_effect_tests(Rule, Aspect).
entering_counters_matter(Event, pt(Power, Toughness)) :-
    may_enter_with(Event, _, pt(Power, Toughness)), entry_effects_test(size).
entering_counters_matter(Event, Kind) :- may_enter_with(Event, _, Kind), entry_effects_test(counters).
entering_counters_matter(Event, Kind) :-
    may_enter_with(Event, _, Kind), keyword_counter(Kind, _), entry_effects_test(keywords).

% 614.12: counters to enter with also matter if a static ability goes by them, be it the permanent's own or another's.
% If that ability changes only power and toughness, they matter only when an effect on entering tests those.
counters_could_change(Event, Kind, Layer) :-
    may_enter_with(Event, Object, Kind), has(Object, ability(Ability, _)),
    goes_by_counters(Ability, (Kind; any_kind), _, Layer).
counters_could_change(Event, Kind, Layer) :-
    may_enter_with(Event, _, Kind), working(on(_, Ability, _)), goes_by_counters(Ability, (Kind; any_kind), Set, Layer),
    not only_own_object(Set).
entering_counters_matter(Event, Kind) :- counters_could_change(Event, Kind, Layer), not within_layer(Layer, pt_layer).
entering_counters_matter(Event, Kind) :- counters_could_change(Event, Kind, _), entry_effects_test(size).

% 614.12: where counters matter, the entering permanent should hold just those that are now due to it.
lent_to(Object) :- entering_counters_matter(Event, _), event(Event, move(battlefield), _, Object).
lent_to(Object) :-
    replacing(_), under_review(Event), event(Event, move(battlefield), _, Object), counters(Object, _, _).
lent_to(Object) :- lending_counters(Object).
kind_lent_or_due(Object, Kind) :- lent_to(Object), counters(Object, Kind, _).
kind_lent_or_due(Object, Kind) :- lent_to(Object), counters_due(Object, Kind, _, _).
counters_due(Object, Kind, Placing, Count) :-
    lent_to(Object), event(Placing, put_counters(Kind), Object, _), in_batch(_, Placing), amount(Placing, Count).
counters_to_lend(Object, Kind, Change) :-
    kind_lent_or_due(Object, Kind), Change != 0,
    Change = #sum { Count, Placing : counters_due(Object, Kind, Placing, Count); -Held : counters(Object, Kind, Held) }.

% 614.12: no effect is chosen until the entering permanent has been lent the counters that are due to it. It gives
% them back when it enters, where they are really put on it, or when it turns out not to enter.
%@ [task tolerant] lending_counters(Object): lend the entering Object the counters that are now due to it
awaits(lending_counters(Object)) :- replacing(_), counters_to_lend(Object, _, _).
counter_change(Object, Kind, lent, Change) :- lending_counters(Object), counters_to_lend(Object, Kind, Change).
counter_change(Object, Kind, lent, -Held) :- moved(_, _, Object, battlefield), counters(Object, Kind, Held).
counter_change(Object, Kind, lent, -Held) :- not_arriving(Object), counters(Object, Kind, Held).

#program cards.
% The words of an effect on entering are all the parts of its pattern and its instruction.
watches_entering(event(enter, Set, Other)) :- term(event(enter, Set, Other)).
watches_entering(where(Pattern, Condition)) :- term(where(Pattern, Condition)), watches_entering(Pattern).
entry_word(replaces(Pattern, How), (Pattern; How)) :- term(replaces(Pattern, How)), watches_entering(Pattern).
entry_word(Rule, @parts(Term)) :- entry_word(Rule, Term), not holds_own_ability(Term).

% Some words of an effect on entering describe the entering permanent, or read one of its numbers.
entrant_word(Rule, Set) :- entry_word(Rule, event(enter, Set, _)).
entrant_word(Rule, Filter) :- entry_word(Rule, and(the(subject), Filter)).
entrant_word(cant(enter, Set, Other), Set) :- term(cant(enter, Set, Other)).
entrant_word(Rule, @parts(Term)) :- entrant_word(Rule, Term).
entrant_stat(Rule, Stat) :- entrant_word(Rule, whose(Stat, _, _)).
entrant_stat(Rule, Stat) :- entry_word(Rule, total(Stat, the(subject))).

% From those words follows what an effect on entering may test: power and toughness (`size`), counters or keywords.
entry_effect_tests(Rule, size) :- entrant_stat(Rule, (power; toughness; parity(power; toughness))).
entry_effect_tests(Rule, counters) :- entrant_stat(Rule, counters(_)).
entry_effect_tests(Rule, (size; counters)) :- entrant_word(Rule, (such_that(_); modified)).
entry_effect_tests(Rule, keywords) :- entrant_word(Rule, (keyword(_); without_abilities)).

% A static ability goes by counters if it mentions them, or being modified. Some affect only their own object.
goes_by_counters(Ability, Kind, Set, Layer) :- static_change(Ability, Set, Layer, _), inside(Ability, counters(Kind)).
goes_by_counters(Ability, any_kind, Set, Layer) :- static_change(Ability, Set, Layer, _), inside(Ability, modified).
only_own_object(this; provided(Condition, this)) :- term(while(Condition, _)).
