% 702: keywords that change how damage is assigned, or what it does.

% 702.2b: a creature that a source with deathtouch damages is marked, for the state-based action that destroys it.
%! deathtouch: deathtouch
%@ deathtouched(Object): a source with deathtouch has damaged the object since state-based actions were checked
add(deathtouched(Creature)) :-
    dealt_damage(_, Source, Creature, _), has(Source, keyword(deathtouch)), has(Creature, type(creature)).

% 702.15b, 702.15e: damage from a source with lifelink also gains that much life for its controller, or for its owner if
% it has none. What one source deals at once is one gain, and each source's gain is an event of its own.
%! lifelink: lifelink
result(Event, gain_life, Player, Source, Amount) :-
    dealt_damage(Event, Source, _, Amount), has(Source, keyword(lifelink)), controller_or_owner(Source, Player).

% 702.80a, 702.90b, 702.90c: wither and infect deal damage to creatures as -1/-1 counters, and infect deals damage to
% players as poison counters. The counters are put on in actions/damage.lp.
%! wither: wither
%! infect: infect
damages_with_minus_counters(Source) :- dealt_damage(_, Source, _, _), has(Source, keyword(wither; infect)).
damages_with_poison(Source) :- dealt_damage(_, Source, _, _), has(Source, keyword(infect)).

% 702.164b, 702.164c: a creature's combat damage to a player also has its controller give them poison counters, as many
% as its instances of toxic add up to. The amount comes as two terms that sum to that total, because equal results of
% one event count once, and a single term could equal infect's.
toxic_instance(Event, Player, (Ability, Origin), Count) :-
    dealt_damage(Event, Source, Player, _), player(Player), detail(Event, combat),
    has(Source, ability(Ability, Origin)), keyword_of(Ability, toxic(Count)).
total_toxic_value(Event, Player, Controller, Total) :-
    toxic_instance(Event, Player, _, _), dealt_damage(Event, Source, _, _), controller_or_owner(Source, Controller),
    Total = #sum { Count, Instance : toxic_instance(Event, Player, Instance, Count) }.
result(Event, put_counters("poison"), Player, Controller, (Total + Damage; -Damage)) :-
    total_toxic_value(Event, Player, Controller, Total), dealt_damage(Event, _, _, Damage).

% 702.4, 702.7, 702.19: the rules for double strike, first strike and trample are in combat/damage.lp.
%! first_strike: first strike
%! double_strike: double strike
%! trample: trample
%! trample_over_planeswalkers: trample over planeswalkers

#program cards.

% 702.164a: each instance of toxic N is a static ability of its own, so that instances can be added up.
%! toxic(Count): toxic <Count>
means(toxic(Count), static(toxic(Count))) :- keyword(toxic(Count)).
