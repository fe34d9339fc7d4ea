% What static abilities read and change, for the footprints of vocabulary.lp, and whether a change to that could kill.

#program cards.

% 611.3a: a static ability applies to whatever its text describes at each moment. So it always reads its set and its
% amounts, applies to new arrivals that fit, and brings into play the abilities that it grants.
static_changes(Ability, Set, Change) :- one_order_will_do, static_change(Ability, Set, _, Change).
applies_continuously(Ability) :- static_changes(Ability, _, _).
tests_against(Ability, Set) :- static_changes(Ability, Set, _).
evaluates(Ability, Expression) :- static_changes(Ability, _, Change), change_reads(Change, Expression).
footprint_reads(Ability, permanents) :- static_changes(Ability, Set, _), Set != this.
needs_token_classes(Set) :- static_changes(_, Set, _).
set_off_by(Ability, arrivals(Class)) :- static_changes(Ability, Set, _), token_class(Set, Class).
may_add_ability(Ability, Granted) :- static_changes(Ability, _, gains(Text)), gives_ability(Text, Granted).

% A static ability changes size, grants abilities, or does more than that. One that changes size may lower toughness,
% unless it is known only to add to it.
sizing_word("boost"; "base_power"; "base_toughness").
changes_more_than_size(Ability) :-
    static_changes(Ability, _, Change), Name = @name(Change), not sizing_word(Name), Name != "gains".
changes_more_than_size(Ability) :-
    static_changes(Ability, _, gains(Text)), gives_ability(Text, Granted), static_change(Granted, _, _, _).
never_lowers_toughness(Change) :- static_changes(_, _, Change), Change = boost(_, Toughness), never_negative(Toughness).
may_lower_toughness(Ability) :-
    static_changes(Ability, _, Change), sizing_word(@name(Change)), not never_lowers_toughness(Change).
footprint_follows(Ability, keywords) :- static_changes(Ability, _, gains(_)).
footprint_follows(Ability, size) :- static_changes(Ability, _, Change), sizing_word(@name(Change)).

% Nothing dies of a change in power alone or in a harmless keyword, whatever causes it.
cannot_kill(Change) :- static_changes(_, _, Change), Change = (boost(_, n(0)); base_power(_)).
cannot_kill(gains(Text)) :- static_changes(_, _, gains(Text)), Text = keyword(Keyword), harmless_keyword(Keyword).
may_kill(Ability) :- static_changes(Ability, _, Change), not cannot_kill(Change).
may_kill(Ability) :- rule_condition(Ability, _).
change_kills_nothing(Ability, Resource) :-
    static_changes(Ability, _, _), footprint_reads(Ability, Resource), not may_kill(Ability).

% Nothing dies of new permanents where they can only raise toughness: the ability has no condition, and no word that
% could make its amount or its set smaller.
only_rises_with_count(Change) :-
    static_changes(_, _, Change), Change = (boost(_, Toughness); base_toughness(Toughness)), never_negative(Toughness).
may_fall_on_arrival(Ability) :-
    static_changes(Ability, _, Change), not cannot_kill(Change), not only_rises_with_count(Change).
may_fall_on_arrival(Ability) :- rule_condition(Ability, _).
may_fall_on_arrival(Ability) :- static_changes(Ability, provided(_, _), _).
may_fall_on_arrival(Ability) :-
    static_changes(Ability, _, _), evaluates(Ability, Term),
    @name(Term) = ("positive"; "besides"; "such_that"; "whose"; "sharing"; "provided"; "untrue"; "compare").
change_kills_nothing(Ability, arrivals(Class)) :-
    static_changes(Ability, _, _), footprint_reads(Ability, arrivals(Class)), not may_fall_on_arrival(Ability).

% A static ability whose rule holds only under a condition reads that condition all the time.
rule_condition(Ability, Condition) :-
    one_order_will_do, static_rule(Ability, Condition, Rule), Condition != always, not irrelevant_to_order(Rule).
applies_continuously(Ability) :- rule_condition(Ability, _).
evaluates(Ability, Condition) :- rule_condition(Ability, Condition).

% 113.6: an ability that works from a hand, library, graveyard or exile may start or stop working as that zone changes.
% That matters if it is a trigger, has a rule, or changes other objects.
zone_resource(hand, hand; library, library; graveyard, piles; exile, piles).
matters_to_others(Ability) :- has_footprint(Ability), trigger_of(Ability, _).
matters_to_others(Ability) :- one_order_will_do, static_rule(Ability, _, Rule), not irrelevant_to_order(Rule).
matters_to_others(Ability) :- static_changes(Ability, Set, _), Set != this.
works_from(Ability, Resource) :- matters_to_others(Ability), works_in(Ability, Zone), zone_resource(Zone, Resource).
