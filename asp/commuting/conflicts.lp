% Which triggers on the top level of the stack interfere, so that their order has to be tried. Each stands for all that
% it could set off before the next of them resolves: other triggers, replacement effects,
% static abilities and state-based actions.

% The abilities to order are those of the triggers on the top level of the stack.
ability_to_order(Ability) :- trigger_to_order(_, Ability).
ordering_triggers :- trigger_to_order(_, _).

% 113.6: an ability may be at work if it works now, if it works from a hand or library, if it works from a graveyard or
% exile and those may change, or if it may come into play.
may_be_at_work(Ability) :-
    ordering_triggers, working(on(Object, Ability, _)), zone(Object, (battlefield; command; stack)).
may_be_at_work(Ability) :- ordering_triggers, working(on(_, Ability, inherent)).
may_be_at_work(Ability) :- ordering_triggers, working(on(_, Ability, _)), works_from(Ability, piles).
may_be_at_work(Ability) :- ordering_triggers, works_from(Ability, (hand; library)).
may_be_at_work(Ability) :- may_write(_, piles), works_from(Ability, piles).
may_be_at_work(Ability) :- may_start_working(Ability).

% State triggers' conditions, looks back at history, and attached Auras' enchant abilities are at work too.
may_be_at_work(condition_of(Ability)) :- may_be_at_work(Ability), applies_continuously(condition_of(Ability)).
may_be_at_work(Part) :- ordering_triggers, is_look_back(Part).
may_be_at_work(enchant(Set)) :- ordering_triggers, attached(Aura, _), has(Aura, keyword(enchant(Set))).

% An ability and its rules may start working if a trigger,
% what it sets off or a static ability could bring it into play.
may_start_working(Ability) :- involves(_, Part), may_add_ability(Part, Ability).
may_start_working(Ability) :- may_be_at_work(Part), static_change(Part, _, _, gains(_)), may_add_ability(Part, Ability).
may_start_working(Rule) :- may_start_working(Ability), static_rule(Ability, _, Rule).

% The rules of those abilities, and of effects in force, may apply. Those for commanders, Adventures and Omens are left
% out, since they go by the card and not by what moves it.
rule_may_be_in_force(Rule) :- may_be_at_work(Ability), static_rule(Ability, _, Rule).
goes_by_the_card(on(Object, Kind, intrinsic)) :-
    ordering_triggers, in_force(on(Object, Kind, intrinsic), _), Kind = (commander; adventure; omen).
rule_may_be_in_force(Rule) :- ordering_triggers, in_force(Context, Rule), not goes_by_the_card(Context).
may_be_at_work(Rule) :- rule_may_be_in_force(Rule), has_footprint(Rule).

% 603.7: a delayed trigger is at work too. It may be used up, as may an effect that applies only once.
delayed_ability(Effect, watches(Text), Ability) :-
    ordering_triggers, in_force(Effect, watches(Text)), gives_ability(Text, Ability).
may_be_at_work(Ability) :- delayed_ability(_, _, Ability).
may_be_used_up(Ability) :- delayed_ability(_, _, Ability).
may_be_used_up(Rule) :- ordering_triggers, single_use(Effect), in_force(Effect, Rule).

% A trigger involves itself, and each ability or rule at work that is set off by something that it may change.
involves(Resolving, Resolving) :- ability_to_order(Resolving).
involves(Resolving, Part) :- may_set_off(Resolving, Part).
involves(Resolving, condition_of(Ability)) :- may_set_off(Resolving, Ability), trigger_of(Ability, _).
may_set_off(Resolving, Part) :- may_write(Resolving, Resource), set_off_by(Part, Resource), may_be_at_work(Part).
may_set_off(Resolving, Part) :-
    may_write(Resolving, arrivals(any)), may_start_working(Part), set_off_by(Part, arrivals(own)).

% A trigger may change what all those write. It also uses up effects, and each trigger that it sets off may target.
may_write(Resolving, Resource) :- involves(Resolving, Part), footprint_writes(Part, Resource).
may_write(Resolving, (everything; event(any))) :- ability_to_order(Resolving).
may_write(Resolving, uses(Part)) :- may_set_off(Resolving, Part), may_be_used_up(Part).
may_write(Resolving, event(targeting)) :- may_set_off(Resolving, Ability), slot(Ability, _, _, _).

% A trigger may read what all those read. What it sets off must still be there, unused, or have come into play by then.
may_read(Resolving, Resource) :- involves(Resolving, Part), footprint_reads(Part, Resource).
may_read(Resolving, uses(Part)) :- may_set_off(Resolving, Part), may_be_used_up(Part).
may_read(Resolving, permanents) :- may_set_off(Resolving, Part), not is_look_back(Part).
may_read(Resolving, (arrivals(any); keywords)) :-
    may_set_off(Resolving, Part), may_start_working(Part), not set_off_only_by_itself(Part).
set_off_only_by_itself(Part) :- ordering_triggers, set_off_by(Part, arrivals(own)), not set_off_by_others(Part).
set_off_by_others(Part) :-
    ordering_triggers, set_off_by(Part, arrivals(own)), set_off_by(Part, Other), Other != arrivals(own).

% What a trigger sets off also depends on the zone that it works from, and on what there is to target.
may_read(Resolving, Resource) :- may_set_off(Resolving, Part), works_from(Part, Resource).
may_read(Resolving, Resource) :-
    may_set_off(Resolving, Rule), static_rule(Ability, _, Rule), works_from(Ability, Resource).
may_read(Resolving, (arrivals(any); piles)) :- may_set_off(Resolving, Ability), slot(Ability, _, _, _).

% 611.3a: a static ability applies to whatever its text describes at each moment. So its effect may change when a
% trigger changes what it reads or the zone that it works from.
static_may_change(Resolving, Part, Resource) :-
    may_write(Resolving, Resource), may_be_at_work(Part), applies_continuously(Part), footprint_reads(Part, Resource).
static_may_change(Resolving, Part, zone) :-
    may_write(Resolving, Resource), may_be_at_work(Part), applies_continuously(Part), works_from(Part, Resource).
may_write(Resolving, Resource) :- static_may_change(Resolving, Part, _), footprint_follows(Part, Resource).

% 704.3: state-based actions are checked between triggers. Any permanent might leave if a static ability changes in a
% way that could kill, or if the trigger may remove permanents.
% The trigger then reads and changes all that bears on that.
any_permanent_may_leave(Resolving) :-
    static_may_change(Resolving, Part, Resource), not change_kills_nothing(Part, Resource).
any_permanent_may_leave(Resolving) :- may_set_off(Resolving, Part), may_lower_toughness(Part).
any_permanent_may_leave(Resolving) :- involves(Resolving, Part), may_remove_permanents(Part).
any_permanent_may_leave(Resolving) :-
    involves(Resolving, Part), may_remove_planeswalkers(Part), has(Object, type(planeswalker; battle)),
    zone(Object, battlefield).
may_write(Resolving, (permanents; piles; event(removal))) :- any_permanent_may_leave(Resolving).
may_read(Resolving, (permanents; size; keywords; counters)) :- any_permanent_may_leave(Resolving).

% 613.4d: where power and toughness may be switched, any change of size might kill.
sizes_may_be_switched :- ordering_triggers, change(_, _, _, switch_pt).
sizes_may_be_switched :- may_be_at_work(Ability), static_change(Ability, _, _, switch_pt).
any_permanent_may_leave(Resolving) :- may_write(Resolving, size), sizes_may_be_switched.

% 702.131b: with ascend, having ten permanents for a moment matters.
% So a trigger that may remove some reads new arrivals.
may_read(Resolving, arrivals(any)) :-
    any_permanent_may_leave(Resolving), has(Object, keyword(ascend)), zone(Object, battlefield).

% A trigger commutes with nothing if what it involves isn't known or changes more than size, or if some rule in force
% isn't known or depends on a condition.
commutes_with_nothing(Resolving) :- ability_to_order(Resolving), not has_footprint(Resolving).
commutes_with_nothing(Resolving) :- involves(Resolving, Part), may_do_anything(Part).
commutes_with_nothing(Resolving) :- static_may_change(Resolving, Part, _), changes_more_than_size(Part).
commutes_with_nothing(Resolving) :- may_set_off(Resolving, Part), changes_more_than_size(Part).
commutes_with_nothing(Resolving) :-
    ability_to_order(Resolving), rule_may_be_in_force(Rule), not has_footprint(Rule), not irrelevant_to_order(Rule),
    not delayed_ability(_, Rule, _).
commutes_with_nothing(Resolving) :-
    ability_to_order(Resolving), effect(Effect), effect_rule(Effect, Condition, Rule),
    Condition != always, not irrelevant_to_order(Rule).

% 610.3: a permanent that leaves may end an exile "until" it does,
% so a trigger that may remove one commutes with nothing.
commutes_with_nothing(Resolving) :- any_permanent_may_leave(Resolving), exiled_until_it_leaves(_, _, _).

% 611.2b: a "for as long as" duration may end midway. A trigger that could end one commutes with nothing, and where the
% condition isn't about an object that still fits a description, any trigger could.
has_tracked_duration :- ordering_triggers, bound(_, has_held, _).
has_tracked_duration :- ordering_triggers, effect(Effect), lasts(Effect, as_long_as(remains(_, _))).
commutes_with_nothing(Resolving) :-
    has_tracked_duration, may_write(Resolving, (permanents; tapped; size; keywords; counters; piles)).
commutes_with_nothing(Resolving) :-
    ability_to_order(Resolving), effect(Effect), lasts(Effect, as_long_as(Condition)),
    not lasts(Effect, as_long_as(remains(_, _))),
    Condition != always.

% 104.4b: a loop of mandatory actions would end the game. So a trigger commutes with nothing if it sets off what may
% undo things, or may both remove permanents and set off the making of more.
commutes_with_nothing(Resolving) :- may_set_off(Resolving, Part), may_loop(Part).
commutes_with_nothing(Resolving) :-
    any_permanent_may_leave(Resolving), may_set_off(Resolving, Part), footprint_writes(Part, arrivals(any)).

% 704.5c, 702.90b: damage from a source with infect gives poison counters, which might end the game. So a trigger that
% deals damage commutes with nothing while a permanent or a trigger's source has infect, or may gain it.
commutes_with_nothing(Resolving) :-
    may_write(Resolving, event(damage)), has(Source, keyword(infect)), located(Source, battlefield).
commutes_with_nothing(Resolving) :-
    may_write(Resolving, event(damage)), trigger_to_order(Trigger, _), bound(Trigger, this, Source),
    has(Source, keyword(infect)).
commutes_with_nothing(Resolving) :-
    may_write(Resolving, event(damage)), may_be_at_work(Ability), may_grant_infect(Ability).

% Two triggers interfere if either commutes with nothing, or one may read what the other may change.
interferes(Resolving, Other) :- commutes_with_nothing(Resolving), ability_to_order(Other).
interferes(Resolving, Other) :- may_read(Resolving, Resource), may_write(Other, Resource).
interferes(Other, Resolving) :- interferes(Resolving, Other).

#program cards.

% An ability may grant infect if it gives that keyword to something, or makes a token that has it.
may_grant_infect(Ability) :- keyword(infect), inside(Ability, (gains(Text); token(_, Text))), includes_infect(Text).
includes_infect(keyword(infect)) :- keyword(infect).
includes_infect(Term) :-
    keyword(infect), term(Term), Term = (and(Inner, _); and(_, Inner); gains(Inner)), includes_infect(Inner).
