% Damage. The subject of a damage event is its recipient, and the other party is its source.

% 120.1, 113.7a: each source deals the amount to each recipient. A source that has left deals it as it last existed.
%! deal(Sources, Amount, Set): <Sources> deals <Amount> damage to <Set>
%! damage: be dealt damage
%! combat: combat damage
asks(Context, (Sources; Amount; Set)) :- following(Context, deal(Sources, Amount, Set)).
propose(damage, Recipient, Source, Number) :-
    following(Context, deal(Sources, Amount, Set)), referent(Context, Sources, Source), member(Context, Set, Recipient),
    damageable(Recipient), quantity(Context, Amount, Number).

% 120.1a: only players, creatures, planeswalkers and battles can be dealt damage.
%@ damageable(Thing): the player or permanent can be dealt damage
damageable(Player) :- player(Player).
damageable(Object) :- has(Object, type(creature; planeswalker; battle)), zone(Object, battlefield).

% 120.3: damage that is dealt has the results below. keywords/ has those of lifelink, toxic and deathtouch.
%@ dealt_damage(Event, Source, Recipient, Amount): the source deals this damage, whose results are being worked out
dealt_damage(Event, Source, Recipient, Amount) :- needs_results(Event, damage, Recipient, Source, Amount).
did("120.3", deal(Source, Amount, Recipient)) :- happening(_, damage, Recipient, Source, Amount), Source != none.

% 120.3a, 120.3b: a player loses that much life, or gets that many poison counters from a source with infect.
%@ damages_with_poison(Source): the source has infect, so its damage to players is dealt as poison counters
result(Event, lose_life, Player, none, Amount) :-
    dealt_damage(Event, Source, Player, Amount), player(Player), not damages_with_poison(Source).
result(Event, put_counters("poison"), Player, Controller, Amount) :-
    dealt_damage(Event, Source, Player, Amount), player(Player), damages_with_poison(Source),
    controller_or_owner(Source, Controller).

% 120.3c, 120.3h: a planeswalker loses that many loyalty counters, and a battle that many defense counters.
result(Event, remove_counters("loyalty"), Object, none, Amount) :-
    dealt_damage(Event, _, Object, Amount), has(Object, type(planeswalker)).
result(Event, remove_counters("defense"), Object, none, Amount) :-
    dealt_damage(Event, _, Object, Amount), has(Object, type(battle)).

% 120.3d, 120.3e: damage is marked on a creature, or is dealt as -1/-1 counters by a source with wither or infect.
%@ damages_with_minus_counters(Source): the source has wither or infect, so it damages creatures with -1/-1 counters
result(Event, mark_damage, Object, none, Amount) :-
    dealt_damage(Event, Source, Object, Amount), has(Object, type(creature)), not damages_with_minus_counters(Source).
result(Event, put_counters(pt(-1, -1)), Object, Controller, Amount) :-
    dealt_damage(Event, Source, Object, Amount), has(Object, type(creature)), damages_with_minus_counters(Source),
    controller_or_owner(Source, Controller).

% 120.3e: newly marked damage is added to what was marked already.
del(damage(Object, Marked)) :- happening(_, mark_damage, Object, _, _), damage(Object, Marked).
add(damage(Object, Total)) :-
    happening(_, mark_damage, Object, _, _),
    Total = #sum { Marked : damage(Object, Marked); Amount, Event : happening(Event, mark_damage, Object, _, Amount) }.

% 120.6, 514.2: marked damage stays until the cleanup step, unless an effect such as regeneration removes it.
%@ damage_removed(Object): the task removes all damage from the object
damage_removed(Object) :- wearing_off, damage(Object, _).
del(damage(Object, Marked)) :- damage_removed(Object), damage(Object, Marked).
