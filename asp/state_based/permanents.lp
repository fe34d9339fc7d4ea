% State-based actions that remove a permanent for its toughness, damage or counters.

%! has_no_toughness(Object): <Object> has no toughness left
%! has_lethal_damage(Object): <Object> has been dealt lethal damage
%! has_no_loyalty(Object): <Object> has no loyalty left
%! has_no_defense(Object): <Object> has no defense left
%! counters_cancel(Object): the +1/+1 and -1/-1 counters on <Object> cancel out
%@ buried(Object, Rule, Why): a state-based action puts it into its owner's graveyard
state_based(Rule, Why) :- buried(_, Rule, Why).
moving(Object, graveyard) :- buried(Object, _, _).

% 704.5f: toughness 0 or less.
sturdy(Creature) :- permanent(Creature), has(Creature, toughness(Toughness)), Toughness > 0.
buried(Creature, "704.5f", has_no_toughness(Creature)) :-
    permanent(Creature), has(Creature, type(creature)), not sturdy(Creature).

% 704.5g, 704.5h: lethal damage, or any damage from a source with deathtouch, destroys a creature.
lethal(Creature, "704.5g") :-
    sturdy(Creature), damage(Creature, Marked), has(Creature, toughness(Toughness)), Marked >= Toughness.
lethal(Creature, "704.5h") :- sturdy(Creature), deathtouched(Creature).
del(deathtouched(Creature)) :- checking, deathtouched(Creature).
wonder(destroy) :- checking.
slain(Creature, Rule) :- lethal(Creature, Rule), has(Creature, type(creature)), not barred(destroy, Creature, _, _).
state_based(Rule, has_lethal_damage(Creature)) :- slain(Creature, Rule).
propose(destroy, Creature, none, 1) :- slain(Creature, _).

% 704.5i: a planeswalker with no loyalty.
buried(Object, "704.5i", has_no_loyalty(Object)) :-
    permanent(Object), has(Object, type(planeswalker)), not counters(Object, "loyalty", _).

% 704.5q: +1/+1 and -1/-1 counters are removed in pairs. A dying permanent is remembered with both (704.8).
pairs(Object, Count) :-
    permanent(Object), counters(Object, pt(1, 1), Plus), counters(Object, pt(-1, -1), Minus),
    Count = #min { Either : Either = (Plus; Minus) },
    not buried(Object, _, _), not slain(Object, _).
state_based("704.5q", counters_cancel(Object)) :- pairs(Object, _).
propose(remove_counters(pt(1, 1); pt(-1, -1)), Object, none, Count) :- pairs(Object, Count).
