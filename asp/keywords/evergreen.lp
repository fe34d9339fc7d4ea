% 702: keywords on damage, timing and attachment.

% 702.2b: any damage from a source with deathtouch destroys a creature.
%! deathtouch: deathtouch
add(deathtouched(Creature)) :-
    dealt_damage(_, Source, Creature, _), has(Source, keyword(deathtouch)), has(Creature, type(creature)).

% 702.15b, 702.15e: a source with lifelink gains its controller as much life as it deals damage, as one event.
%! lifelink: lifelink
result(Event, gain_life, Player, Source, Amount) :-
    dealt_damage(Event, Source, _, Amount), has(Source, keyword(lifelink)), held_by(Source, Player).

% 702.8a: flash.
%! flash: flash
any_time :- announcing(Spell), has(Spell, keyword(flash)).

% 702.10, 702.20: haste and vigilance are read where summoning sickness and attacks are.
%! haste: haste
%! vigilance: vigilance

% 702.4, 702.7, 702.19: first strike, double strike and trample are read where combat damage is assigned.
%! first_strike: first strike
%! double_strike: double strike
%! trample: trample
%! trample_over_planeswalkers: trample over planeswalkers

% 702.3b: defender.
%! defender: defender
%! has_defender(Creature): <Creature> has defender
unfit(Creature, "702.3b", has_defender(Creature)) :-
    planning(attack), has(Creature, keyword(defender)), not excused(Creature, defender).

% 702.80a, 702.90b, 702.90c: wither and infect deal damage as counters.
%! wither: wither
%! infect: infect
withering(Source) :- dealt_damage(_, Source, _, _), has(Source, keyword(wither; infect)).
poisoning(Source) :- dealt_damage(_, Source, _, _), has(Source, keyword(infect)).

% 702.164c: combat damage to a player also gives them poison counters, for each instance of toxic.
%! toxic(Count): toxic <Count>
venom(Event, Player, (Ability, Origin), Count) :-
    dealt_damage(Event, Source, Player, _), player(Player), detail(Event, combat),
    has(Source, ability(Ability, Origin)),
    keyword_of(Ability, toxic(Count)).
toxic_value(Event, Player, Controller, Total) :-
    venom(Event, Player, _, _), dealt_damage(Event, Source, _, _), held_by(Source, Controller),
    Total = #sum { Count, Key : venom(Event, Player, Key, Count) }.
% Equal results of one event count once. So that it can't coincide with infect's, this one comes in two terms.
result(Event, put_counters("poison"), Player, Controller, (Total + Damage; -Damage)) :-
    toxic_value(Event, Player, Controller, Total), dealt_damage(Event, _, _, Damage).

#program cards.
% 702.164b: each instance of toxic is an ability of its own, so that they can be added up.
means(toxic(Count), static(toxic(Count))) :- keyword(toxic(Count)).

% 702.5a, 303.4a: an Aura spell targets what it can enchant.
%! enchant(Set): enchant <Set>
means(enchant(Set), spell(aim(target(0, exactly(n(1)), Set)))) :- keyword(enchant(Set)).

% 702.12b: indestructible.
%! indestructible: indestructible
means(indestructible, static(cant(destroy, this, anything))) :- keyword(indestructible).

% 702.18a: shroud.
%! shroud: shroud
means(shroud, static(cant(targeted, this, anything))) :- keyword(shroud).
