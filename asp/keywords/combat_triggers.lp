% 702: keywords that trigger in combat. Each instance triggers separately.

% 702.112b: renowned is a marker that lasts while the permanent does.
%! renowned: renowned
%! make_renowned(Set): <Set> becomes renowned
%! become_renowned: become renowned
%@ renowned(Object): it is renowned
asks(Context, Set) :- following(Context, make_renowned(Set)).
acclaimed(Object) :- following(Context, make_renowned(Set)), member(Context, Set, Object), zone(Object, battlefield).
add(renowned(Object)) :- acclaimed(Object).
announce(become_renowned, Object, none, 1) :- acclaimed(Object).
did("702.112a", make_renowned(Object)) :- acclaimed(Object).
quality(Object, renowned) :- asked_quality(renowned), renowned(Object).

quality(Creature, summoning_sickness) :- asked_quality(summoning_sickness), summoning_sick(Creature).

#program cards.
means(Keyword, triggered(event(attack, this, anything), Instruction)) :- on_attack(Keyword, Instruction).
means(Keyword, triggered(where(event(damage, players, this), event_is(combat)), Instruction)) :-
    on_hit(Keyword, Instruction).

% 702.23a: rampage.
%! rampage(Count): rampage <Count>
means(rampage(Count), triggered(event(become_blocked, this, anything),
    until(end_of_turn, affects(this, boost(Bonus, Bonus))))) :-
    keyword(rampage(Count)), Bonus = positive(times(n(Count), minus(count(blocker_of(this)), n(1)))).

% 702.25a: flanking.
%! flanking: flanking
means(flanking, triggered(event(obstruct, this, non(keyword(flanking))),
    until(end_of_turn, affects(the(other_party), boost(n(-1), n(-1)))))) :- keyword(flanking).

% 702.39a: provoke.
%! provoke: provoke
on_attack(provoke, may(you, and(
    until(this_combat, must(block, the(target(1)), this)),
    untap(target(1, exactly(n(1)), permanents(and(is(type(creature)), controlled_by(defending_player)))))))) :-
    keyword(provoke).

% 702.45a: bushido.
%! bushido(Count): bushido <Count>
means(bushido(Count), triggered(either(event(start_blocking, this, anything), event(become_blocked, this, anything)),
    until(end_of_turn, affects(this, boost(n(Count), n(Count)))))) :- keyword(bushido(Count)).

% 702.68a: frenzy.
%! frenzy(Count): frenzy <Count>
means(frenzy(Count), triggered(event(go_unblocked, this, anything),
    until(end_of_turn, affects(this, boost(n(Count), n(0)))))) :-
    keyword(frenzy(Count)).

% 702.70a: poisonous.
%! poisonous(Count): poisonous <Count>
on_hit(poisonous(Count), put_counters(the(subject), "poison", n(Count))) :- keyword(poisonous(Count)).

% 702.83a: exalted.
%! exalted: exalted
means(exalted, triggered(where(event(attack, controlled_by(you), anything),
    compare(count(is(attacking)), equal_to, n(1))),
    until(end_of_turn, affects(the(subject), boost(n(1), n(1)))))) :- keyword(exalted).

% 702.86a: annihilator.
%! annihilator(Amount): annihilator <Amount>
on_attack(annihilator(Amount), and(
    pick(defending_player, "sacrificed", exactly(Amount), permanents(controlled_by(defending_player))),
    sacrifice(defending_player, the(picked("sacrificed"))))) :- keyword(annihilator(Amount)).

% 702.91a: battle cry.
%! battle_cry: battle cry
on_attack(battle_cry, until(end_of_turn, affects(permanents(and(is(attacking), other)), boost(n(1), n(0))))) :-
    keyword(battle_cry).

% 702.105a: dethrone.
%! dethrone: dethrone
means(dethrone, triggered(event(attack, this, and(players, whose(life_total, at_least, greatest(life_total, players)))),
    put_counters(this, pt(1, 1), n(1)))) :- keyword(dethrone).

% 702.112a: renown.
%! renown(Count): renown <Count>
on_hit(renown(Count), only_if(exists(and(this, non(renowned))),
    and(put_counters(this, pt(1, 1), n(Count)), make_renowned(this)))) :-
    keyword(renown(Count)).

% 702.115a: ingest.
%! ingest: ingest
on_hit(ingest, and(pick(the(subject), "top card", from_top(n(1)), lot(library_of(the(subject)))),
    move(the(picked("top card")), exile))) :- keyword(ingest).

% 702.116a: myriad.
%! myriad: myriad
on_attack(myriad, and(
    together(for_each("opponent", and(opponents, besides(defending_player)), may(you, create(you, n(1), copy_of(this),
        and(tapped, attacking(and(defended_by(the(each("opponent"))), non(type(battle))))))))),
    if(exists(this_way(created)), until(forever, once(watches(
        triggered(event(begin(end_of_combat), players, anything), move(this_way(created), exile)))))))) :-
    keyword(myriad).

% 702.121a: melee.
%! melee: melee
on_attack(melee, until(end_of_turn, affects(this, boost(count(assailed_by(you)), count(assailed_by(you)))))) :-
    keyword(melee).

% 702.130a: afflict.
%! afflict(Count): afflict <Count>
means(afflict(Count), triggered(event(become_blocked, this, anything), lose_life(defending_player, n(Count)))) :-
    keyword(afflict(Count)).

% 702.134a: mentor.
%! mentor: mentor
on_attack(mentor, put_counters(
    target(1, exactly(n(1)), permanents(and(is(attacking), whose(power, less_than, total(power, this))))), pt(1, 1),
    n(1))) :-
    keyword(mentor).

% 702.147a: decayed.
%! decayed: decayed
means(decayed, static(cant(block, this, anything))) :- keyword(decayed).
on_attack(decayed, until(forever, once(watches(
    triggered(event(begin(end_of_combat), players, anything), sacrifice(you, this)))))) :- keyword(decayed).

% 702.149a: training.
%! training: training
means(training, triggered(
    where(event(attack, this, anything), exists(and(is(attacking), whose(power, more_than, total(power, this))))),
    put_counters(this, pt(1, 1), n(1)))) :- keyword(training).

% 702.154a: enlist.
%! enlist: enlist
means(enlist, static(as_it_attacks(and(
    pick(you, "enlisted", up_to(n(1)), permanents(and(and(is(type(creature)), controlled_by(you)),
        and(non(tapped), and(non(declared_to_attack), non(summoning_sickness)))))),
    if(exists(the(picked("enlisted"))), and(tap(the(picked("enlisted"))), when_done(triggered(that_is_done,
        until(end_of_turn, affects(this, boost(positive(total(power, the(picked("enlisted")))), n(0)))))))))))) :-
    keyword(enlist).

% 702.181a: mobilize.
%! mobilize(Amount): mobilize <Amount>
on_attack(mobilize(Amount), and(
    create(you, Amount, token(subtype("Warrior"), and(size(n(1), n(1)), and(color(r), type(creature)))),
    and(tapped, attacking)),
    until(forever, once(watches(triggered(event(begin(end_step), players, anything),
    sacrifice(you, this_way(created)))))))) :-
    keyword(mobilize(Amount)).
