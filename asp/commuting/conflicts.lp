% Which triggers on the top level of the stack interfere. Each stands for all that it could set off before the next of
% them resolves: other triggers, replacement effects, static abilities and state-based actions.

rival_ability(Ability) :- weighed(_, Ability).
weighing :- weighed(_, _).

% What is at work now, or could be by then.
at_large(Ability) :- weighing, working(on(Object, Ability, _)), zone(Object, (battlefield; command; stack)).
at_large(Ability) :- weighing, working(on(_, Ability, inherent)).
at_large(Ability) :- weighing, working(on(_, Ability, _)), latent(Ability, piles).
at_large(Ability) :- weighing, latent(Ability, (hand; library)).
at_large(Ability) :- affects_state(_, piles), latent(Ability, piles).
at_large(Ability) :- newcomer(Ability).
at_large(condition_of(Ability)) :- at_large(Ability), sustains(condition_of(Ability)).
at_large(Part) :- weighing, remembering(Part).
at_large(enchant(Set)) :- weighing, attached(Aura, _), has(Aura, keyword(enchant(Set))).
newcomer(Ability) :- involves(_, Part), introduces(Part, Ability).
newcomer(Ability) :- at_large(Part), static_change(Part, _, _, gains(_)), introduces(Part, Ability).
newcomer(Rule) :- newcomer(Ability), static_rule(Ability, _, Rule).
rule_at_hand(Rule) :- at_large(Ability), static_rule(Ability, _, Rule).
% The rules for commanders, Adventures and Omens go by the card, and not by what moves it.
by_the_card(on(Object, Kind, intrinsic)) :-
    weighing, in_force(on(Object, Kind, intrinsic), _), Kind = (commander; adventure; omen).
rule_at_hand(Rule) :- weighing, in_force(Context, Rule), not by_the_card(Context).
at_large(Rule) :- rule_at_hand(Rule), traced(Rule).
delayed_ability(Effect, watches(Text), Ability) :- weighing, in_force(Effect, watches(Text)), confers(Text, Ability).
at_large(Ability) :- delayed_ability(_, _, Ability).
perishable(Ability) :- delayed_ability(_, _, Ability).
perishable(Rule) :- weighing, single_use(Effect), in_force(Effect, Rule).

% What a trigger sets off.
involves(Root, Root) :- rival_ability(Root).
involves(Root, Part) :- roused(Root, Part).
involves(Root, condition_of(Ability)) :- roused(Root, Ability), trigger_of(Ability, _).
roused(Root, Part) :- affects_state(Root, Resource), hears(Part, Resource), at_large(Part).
roused(Root, Part) :- affects_state(Root, arrivals(any)), newcomer(Part), hears(Part, arrivals(own)).
affects_state(Root, Resource) :- involves(Root, Part), footprint_writes(Part, Resource).
affects_state(Root, (everything; event(any))) :- rival_ability(Root).
affects_state(Root, uses(Part)) :- roused(Root, Part), perishable(Part).
affects_state(Root, event(targeting)) :- roused(Root, Ability), slot(Ability, _, _, _).
depends_on(Root, Resource) :- involves(Root, Part), footprint_reads(Part, Resource).
depends_on(Root, uses(Part)) :- roused(Root, Part), perishable(Part).
depends_on(Root, permanents) :- roused(Root, Part), not remembering(Part).
depends_on(Root, (arrivals(any); keywords)) :- roused(Root, Part), newcomer(Part), not only_of_itself(Part).
only_of_itself(Part) :- weighing, hears(Part, arrivals(own)), not hears_others(Part).
hears_others(Part) :- weighing, hears(Part, arrivals(own)), hears(Part, Other), Other != arrivals(own).
depends_on(Root, Resource) :- roused(Root, Part), latent(Part, Resource).
depends_on(Root, Resource) :- roused(Root, Rule), static_rule(Ability, _, Rule), latent(Ability, Resource).
depends_on(Root, (arrivals(any); piles)) :- roused(Root, Ability), slot(Ability, _, _, _).

% 611.3a, 704.3: once a static ability's effect has changed, any permanent might go.
disturbed(Root, Part, Resource) :-
    affects_state(Root, Resource), at_large(Part), sustains(Part), footprint_reads(Part, Resource).
disturbed(Root, Part, zone) :- affects_state(Root, Resource), at_large(Part), sustains(Part), latent(Part, Resource).
affects_state(Root, Resource) :- disturbed(Root, Part, _), footprint_follows(Part, Resource).
upheaval(Root) :- disturbed(Root, Part, Resource), not placid(Part, Resource).
upheaval(Root) :- roused(Root, Part), shrinks(Part).
upheaval(Root) :- involves(Root, Part), removes(Part).
upheaval(Root) :-
    involves(Root, Part), harms_walkers(Part), has(Object, type(planeswalker; battle)), zone(Object, battlefield).
affects_state(Root, (permanents; piles; event(removal))) :- upheaval(Root).
depends_on(Root, (permanents; size; keywords; counters)) :- upheaval(Root).
% 613.4d: power may be toughness.
switched :- weighing, change(_, _, _, switch_pt).
switched :- at_large(Ability), static_change(Ability, _, _, switch_pt).
upheaval(Root) :- affects_state(Root, size), switched.
% 702.131b: a player may have ten permanents for a moment.
depends_on(Root, arrivals(any)) :- upheaval(Root), has(Object, keyword(ascend)), zone(Object, battlefield).

% What is beyond all that.
wild(Root) :- rival_ability(Root), not traced(Root).
wild(Root) :- involves(Root, Part), unruly(Part).
wild(Root) :- disturbed(Root, Part, _), reshapes(Part).
wild(Root) :- roused(Root, Part), reshapes(Part).
wild(Root) :-
    rival_ability(Root), rule_at_hand(Rule), not traced(Rule), not inert_rule(Rule), not delayed_ability(_, Rule, _).
wild(Root) :-
    rival_ability(Root), effect(Effect), effect_rule(Effect, Condition, Rule),
    Condition != always, not inert_rule(Rule).
% 610.3, 611.2b: what lasts as long as something else does.
wild(Root) :- upheaval(Root), held_until(_, _, _).
hanging :- weighing, bound(_, has_held, _).
hanging :- weighing, effect(Effect), lasts(Effect, as_long_as(remains(_, _))).
wild(Root) :- hanging, affects_state(Root, (permanents; tapped; size; keywords; counters; piles)).
wild(Root) :-
    rival_ability(Root), effect(Effect), lasts(Effect, as_long_as(Condition)),
    not lasts(Effect, as_long_as(remains(_, _))),
    Condition != always.
% 104.4b: a loop would end the game.
wild(Root) :- roused(Root, Part), may_recur(Part).
wild(Root) :- upheaval(Root), roused(Root, Part), footprint_writes(Part, arrivals(any)).
% 704.5c: so might poison.
wild(Root) :- affects_state(Root, event(damage)), has(Source, keyword(infect)), located(Source, battlefield).
wild(Root) :-
    affects_state(Root, event(damage)), weighed(Trigger, _), bound(Trigger, this, Source), has(Source, keyword(infect)).
wild(Root) :- affects_state(Root, event(damage)), at_large(Ability), infects(Ability).

interferes(Root, Other) :- wild(Root), rival_ability(Other).
interferes(Root, Other) :- depends_on(Root, Resource), affects_state(Other, Resource).
interferes(Other, Root) :- interferes(Root, Other).

#program cards.
infects(Ability) :- keyword(infect), inside(Ability, (gains(Text); token(_, Text))), holds_infect(Text).
holds_infect(keyword(infect)) :- keyword(infect).
holds_infect(Term) :-
    keyword(infect), term(Term), Term = (and(Inner, _); and(_, Inner); gains(Inner)), holds_infect(Inner).
