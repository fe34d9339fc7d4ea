% 702: keywords that trigger in combat. Each instance triggers separately.
#program cards.

% Two triggers that many keywords share: the creature attacks, or it deals combat damage to a player, `the(subject)`.
means(Keyword, triggered(event(attack, this, anything), Instruction)) :- when_it_attacks(Keyword, Instruction).
means(Keyword, triggered(where(event(damage, players, this), event_is(combat)), Instruction)) :-
    on_combat_damage_to_player(Keyword, Instruction).

% 702.23a, 702.23b: when a creature with rampage N becomes blocked, it gets +N/+N for the turn for each of its blockers
% but one. They are counted as the trigger resolves.
%! rampage(Count): rampage <Count>
means(rampage(Count), triggered(
    event(become_blocked, this, anything),
    until(end_of_turn, affects(this, boost(Bonus, Bonus)))
)) :- keyword(rampage(Count)), Bonus = positive(times(n(Count), minus(count(blocker_of(this)), n(1)))).

% 702.25a: flanking triggers for each creature without flanking that blocks this one, and gives it -1/-1 for the turn.
%! flanking: flanking
means(flanking, triggered(
    event(obstruct, this, non(keyword(flanking))),
    until(end_of_turn, affects(the(other_party), boost(n(-1), n(-1))))
)) :- keyword(flanking).

% 702.39a: when a creature with provoke attacks, you may require a target creature of the defending player's to block
% it this combat, and untap that creature.
%! provoke: provoke
when_it_attacks(provoke, may(you, and(
    until(this_combat, must(block, the(target(1)), this)),
    untap(target(1, exactly(n(1)), permanents(and(is(type(creature)), controlled_by(defending_player)))))
))) :- keyword(provoke).

% 702.45a: a creature with bushido N gets +N/+N for the turn when it blocks, and when it becomes blocked.
%! bushido(Count): bushido <Count>
means(bushido(Count), triggered(
    either(event(start_blocking, this, anything), event(become_blocked, this, anything)),
    until(end_of_turn, affects(this, boost(n(Count), n(Count))))
)) :- keyword(bushido(Count)).

% 702.68a: an attacker with frenzy N gets +N/+0 for the turn when it goes unblocked.
%! frenzy(Count): frenzy <Count>
means(frenzy(Count), triggered(
    event(go_unblocked, this, anything),
    until(end_of_turn, affects(this, boost(n(Count), n(0))))
)) :- keyword(frenzy(Count)).

% 702.70a: poisonous N triggers on the creature's combat damage to a player, and gives them N poison counters.
%! poisonous(Count): poisonous <Count>
on_combat_damage_to_player(poisonous(Count), put_counters(the(subject), "poison", n(Count))) :-
    keyword(poisonous(Count)).

% 702.83a, 702.83b: exalted triggers when a creature of yours is the only attacker, and gives it +1/+1 for the turn.
%! exalted: exalted
means(exalted, triggered(
    where(event(attack, controlled_by(you), anything), compare(count(is(attacking)), equal_to, n(1))),
    until(end_of_turn, affects(the(subject), boost(n(1), n(1))))
)) :- keyword(exalted).

% 702.86a: when a creature with annihilator N attacks, the defending player picks N of their permanents to sacrifice.
%! annihilator(Amount): annihilator <Amount>
when_it_attacks(annihilator(Amount), and(
    pick(defending_player, "sacrificed", exactly(Amount), permanents(controlled_by(defending_player))),
    sacrifice(defending_player, the(picked("sacrificed")))
)) :- keyword(annihilator(Amount)).

% 702.91a: when a creature with battle cry attacks, the other attackers get +1/+0 for the turn.
%! battle_cry: battle cry
when_it_attacks(battle_cry,
    until(end_of_turn, affects(permanents(and(is(attacking), other)), boost(n(1), n(0))))
) :- keyword(battle_cry).

% 702.105a: a creature with dethrone gets a +1/+1 counter when it attacks a player and nobody has more life than they.
%! dethrone: dethrone
means(dethrone, triggered(
    event(attack, this, and(players, whose(life_total, at_least, greatest(life_total, players)))),
    put_counters(this, pt(1, 1), n(1))
)) :- keyword(dethrone).

% 702.115a: ingest triggers on the creature's combat damage to a player, and exiles the top card of their library.
%! ingest: ingest
on_combat_damage_to_player(ingest, and(
    pick(the(subject), "top card", from_top(n(1)), lot(library_of(the(subject)))),
    move(the(picked("top card")), exile)
)) :- keyword(ingest).

% 702.116a: when a creature with myriad attacks, you may create a token copy of it for each opponent but the defending
% player. Each enters tapped and attacking that opponent or a planeswalker of theirs, and is exiled at end of combat.
%! myriad: myriad
when_it_attacks(myriad, and(
    together(for_each("opponent", and(opponents, besides(defending_player)),
        may(you, create(you, n(1), copy_of(this),
            and(tapped, attacking(and(defended_by(the(each("opponent"))), non(type(battle))))))))),
    if(exists(this_way(created)), until(forever, once(watches(
        triggered(event(begin(end_of_combat), players, anything), move(this_way(created), exile))))))
)) :- keyword(myriad).

% 702.121a: when a creature with melee attacks, it gets +1/+1 for the turn per opponent that you attacked this combat.
%! melee: melee
when_it_attacks(melee,
    until(end_of_turn, affects(this, boost(count(assailed_by(you)), count(assailed_by(you)))))
) :- keyword(melee).

% 702.130a: when a creature with afflict N becomes blocked, the defending player loses N life.
%! afflict(Count): afflict <Count>
means(afflict(Count), triggered(
    event(become_blocked, this, anything),
    lose_life(defending_player, n(Count))
)) :- keyword(afflict(Count)).

% 702.134a: when a creature with mentor attacks, a target attacker with less power gets a +1/+1 counter.
%! mentor: mentor
when_it_attacks(mentor, put_counters(
    target(1, exactly(n(1)), permanents(and(is(attacking), whose(power, less_than, total(power, this))))),
    pt(1, 1), n(1)
)) :- keyword(mentor).

% 702.147a: a creature with decayed can't block. When it attacks, it is to be sacrificed at end of combat.
%! decayed: decayed
means(decayed, static(cant(block, this, anything))) :- keyword(decayed).
when_it_attacks(decayed, until(forever, once(watches(
    triggered(event(begin(end_of_combat), players, anything), sacrifice(you, this))
)))) :- keyword(decayed).

% 702.149a: a creature with training gets a +1/+1 counter when it attacks along with a creature that has more power.
%! training: training
means(training, triggered(
    where(event(attack, this, anything), exists(and(is(attacking), whose(power, more_than, total(power, this))))),
    put_counters(this, pt(1, 1), n(1))
)) :- keyword(training).

% 702.181a: when a creature with mobilize N attacks, you create N 1/1 red Warriors, tapped and attacking. You sacrifice
% them as the next end step begins.
%! mobilize(Amount): mobilize <Amount>
when_it_attacks(mobilize(Amount), and(
    create(you, Amount,
        token(subtype("Warrior"), and(size(n(1), n(1)), and(color(r), type(creature)))),
        and(tapped, attacking)),
    until(forever, once(watches(
        triggered(event(begin(end_step), players, anything), sacrifice(you, this_way(created))))))
)) :- keyword(mobilize(Amount)).

% 702.154a, 702.154b: as a creature with enlist attacks, you may tap a creature of yours that isn't attacking or
% summoning sick. That triggers an ability, which adds the tapped creature's power to the attacker's for the turn.
%! enlist: enlist
means(enlist, static(as_it_attacks(and(
    pick(you, "enlisted", up_to(n(1)), permanents(and(
        and(is(type(creature)), controlled_by(you)),
        and(non(tapped), and(non(declared_to_attack), non(summoning_sickness)))))),
    if(exists(the(picked("enlisted"))), and(
        tap(the(picked("enlisted"))),
        when_done(triggered(that_is_done,
            until(end_of_turn, affects(this, boost(positive(total(power, the(picked("enlisted")))), n(0))))))))
)))) :- keyword(enlist).

% 702.112a: renown N triggers on the creature's combat damage to a player, if it isn't renowned yet. It gets N +1/+1
% counters and becomes renowned.
%! renown(Count): renown <Count>
on_combat_damage_to_player(renown(Count), only_if(
    exists(and(this, non(renowned))),
    and(put_counters(this, pt(1, 1), n(Count)), make_renowned(this))
)) :- keyword(renown(Count)).

#program base.

% 702.112b: only a permanent can become renowned, and it stays so for as long as it is on the battlefield.
%! renowned: renowned
%! make_renowned(Set): <Set> becomes renowned
%! become_renowned: become renowned
%@ renowned(Object): the permanent is renowned
asks(Context, Set) :- following(Context, make_renowned(Set)).
becomes_renowned(Object) :-
    following(Context, make_renowned(Set)), member(Context, Set, Object), zone(Object, battlefield).
add(renowned(Object)) :- becomes_renowned(Object).
announce(become_renowned, Object, none, 1) :- becomes_renowned(Object).
did("702.112a", make_renowned(Object)) :- becomes_renowned(Object).
quality(Object, renowned) :- asked_quality(renowned), renowned(Object).

% 702.154a: enlist can ask whether a creature is summoning sick.
quality(Creature, summoning_sickness) :- asked_quality(summoning_sickness), summoning_sick(Creature).
