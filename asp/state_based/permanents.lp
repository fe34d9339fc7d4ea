% State-based actions that look at a permanent's toughness, damage or counters.

% Several state-based actions put a permanent into its owner's graveyard without destroying it.
%@ put_into_graveyard(Object, Rule, Why): the state-based action Rule puts Object into its owner's graveyard
state_based(Rule, Why) :- put_into_graveyard(_, Rule, Why).
moving(Object, graveyard) :- put_into_graveyard(Object, _, _).

% 704.5f: a creature whose toughness isn't above 0 goes to the graveyard. It isn't destroyed, so it can't regenerate.
%! has_no_toughness(Object): <Object> has no toughness left
has_toughness_left(Creature) :- permanent(Creature), has(Creature, toughness(Toughness)), Toughness > 0.
put_into_graveyard(Creature, "704.5f", has_no_toughness(Creature)) :-
    permanent(Creature), has(Creature, type(creature)), not has_toughness_left(Creature).

% 704.5g, 704.5h: a creature with toughness above 0 is destroyed, unless it can't be, if its damage is at least its
% toughness, or if a source with deathtouch has damaged it since the last check.
%! has_lethal_damage(Object): <Object> has been dealt lethal damage
lethally_damaged(Creature, "704.5g") :-
    has_toughness_left(Creature), damage(Creature, Marked), has(Creature, toughness(Toughness)), Marked >= Toughness.
lethally_damaged(Creature, "704.5h") :- has_toughness_left(Creature), deathtouched(Creature).
del(deathtouched(Creature)) :- checking, deathtouched(Creature).
asks_if_barred(destroy) :- checking.
destroyed_by_damage(Creature, Rule) :-
    lethally_damaged(Creature, Rule), has(Creature, type(creature)), not barred(destroy, Creature, _, _).
state_based(Rule, has_lethal_damage(Creature)) :- destroyed_by_damage(Creature, Rule).
propose(destroy, Creature, none, 1) :- destroyed_by_damage(Creature, _).

% 704.5i: a planeswalker with no loyalty counters goes to the graveyard.
%! has_no_loyalty(Object): <Object> has no loyalty left
put_into_graveyard(Object, "704.5i", has_no_loyalty(Object)) :-
    permanent(Object), has(Object, type(planeswalker)), not counters(Object, "loyalty", _).

% 704.5q: +1/+1 and -1/-1 counters on a permanent are removed in pairs. 704.8: one that is dying in the same check
% keeps them, so that its last known information has both kinds.
%! counters_cancel(Object): the +1/+1 and -1/-1 counters on <Object> cancel out
counter_pairs(Object, Count) :-
    permanent(Object), counters(Object, pt(1, 1), Plus), counters(Object, pt(-1, -1), Minus),
    Count = #min { Either : Either = (Plus; Minus) },
    not put_into_graveyard(Object, _, _), not destroyed_by_damage(Object, _).
state_based("704.5q", counters_cancel(Object)) :- counter_pairs(Object, _).
propose(remove_counters(pt(1, 1); pt(-1, -1)), Object, none, Count) :- counter_pairs(Object, Count).
