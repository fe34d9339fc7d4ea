% 702: keywords that give a permanent counters, or count them down.
#program cards.

% 614.1c: a keyword that says how its own permanent enters is a replacement effect.
means(Keyword, static(replaces(event(enter, this, anything), How))) :- as_it_enters(Keyword, How).

% Names for two phrases that recur below: "it has such a counter on it", and "target (artifact) creature".
if_it_has_counter(Kind, compare(total(counters(Kind), this), at_least, n(1))) :- Kind = (pt(1, 1); "time").
target_phrase(Filter, target(1, exactly(n(1)), permanents(Filter))) :-
    Filter = (is(type(creature)); and(is(type(artifact)), is(type(creature)))).

% 702.32a: a permanent with fading N enters with N fade counters. As your upkeep begins you remove one, or sacrifice the
% permanent if you can't.
%! fading(Amount): fading <Amount>
as_it_enters(fading(Amount), enters_with("fade", Amount)) :- keyword(fading(Amount)).
means(fading(Amount), triggered(
    event(begin(upkeep), you, anything),
    and(attempt(remove_counters(this, "fade", n(1))),
        if(untrue(succeeded), sacrifice(you, this)))
)) :- keyword(fading(Amount)).

% 702.63a, 702.63b: a permanent with vanishing N enters with N time counters. With or without a number, you remove one
% as your upkeep begins, and sacrifice the permanent when the last is removed.
%! vanishing(Amount): vanishing <Amount>
%! vanishing: vanishing
as_it_enters(vanishing(Amount), enters_with("time", Amount)) :- keyword(vanishing(Amount)).
form_of_vanishing(vanishing(Amount)) :- keyword(vanishing(Amount)).
form_of_vanishing(vanishing) :- keyword(vanishing).
means(Keyword, triggered(
    event(begin(upkeep), you, anything),
    only_if(HasCounter, remove_counters(this, "time", n(1)))
)) :- form_of_vanishing(Keyword), if_it_has_counter("time", HasCounter).
means(Keyword, triggered(
    where(event(remove_counters("time"), this, anything), untrue(HasCounter)),
    sacrifice(you, this)
)) :- form_of_vanishing(Keyword), if_it_has_counter("time", HasCounter).

% 702.43a: a permanent with modular N enters with N +1/+1 counters. When it dies, you may put as many as it had on
% target artifact creature.
%! modular(Amount): modular <Amount>
as_it_enters(modular(Amount), enters_with(pt(1, 1), Amount)) :- keyword(modular(Amount)).
means(modular(Amount), triggered(
    event(die, this, anything),
    may(you, put_counters(TargetArtifactCreature, pt(1, 1), total(counters(pt(1, 1)), this)))
)) :- keyword(modular(Amount)), target_phrase(and(_, _), TargetArtifactCreature).

% 702.58a: a permanent with graft N enters with N +1/+1 counters. While it has any, you may move one onto each other
% creature that enters.
%! graft(Amount): graft <Amount>
as_it_enters(graft(Amount), enters_with(pt(1, 1), Amount)) :- keyword(graft(Amount)).
means(graft(Amount), triggered(
    event(enter, and(permanents(is(type(creature))), other), anything),
    only_if(HasCounter, may(you, move_counters(you, exactly(n(1)), pt(1, 1), this, the(subject))))
)) :- keyword(graft(Amount)), if_it_has_counter(pt(1, 1), HasCounter).

% 702.54a, 702.54b: a permanent with bloodthirst N enters with N +1/+1 counters if an opponent has been dealt damage
% this turn. With bloodthirst X, it gets one for each point of damage that opponents have been dealt.
%! bloodthirst(Amount): bloodthirst <Amount>
as_it_enters(bloodthirst(n(Count)),
    if(compare(accumulated(damage, opponents, anything), at_least, n(1)), enters_with(pt(1, 1), n(Count)))
) :- keyword(bloodthirst(n(Count))).
as_it_enters(bloodthirst(x), enters_with(pt(1, 1), accumulated(damage, opponents, anything))) :-
    keyword(bloodthirst(x)).

% 702.98a: you may have a permanent with unleash enter with a +1/+1 counter. While it has one, it can't block.
%! unleash: unleash
as_it_enters(unleash, may(you, enters_with(pt(1, 1), n(1)))) :- keyword(unleash).
means(unleash, static(while(HasCounter, cant(block, this, anything)))) :-
    keyword(unleash), if_it_has_counter(pt(1, 1), HasCounter).

% 702.156a: a permanent with ravenous enters with X +1/+1 counters. When it enters, you draw a card if X is at least 5.
%! ravenous: ravenous
as_it_enters(ravenous, enters_with(pt(1, 1), x)) :- keyword(ravenous).
means(ravenous, triggered(
    event(enter, this, anything),
    only_if(compare(x, at_least, n(5)), draw(you, n(1)))
)) :- keyword(ravenous).

% 702.107a: as a sorcery, pay the outlast cost and {T} to give the creature a +1/+1 counter.
%! outlast(Cost): outlast (<Cost>)
means(outlast(Cost), restricted(
    activated(and(Cost, tap_symbol), put_counters(this, pt(1, 1), n(1))),
    as_sorcery
)) :- keyword(outlast(Cost)).

% 702.77a: pay the cost of reinforce N and discard the card to give target creature N +1/+1 counters.
%! reinforce(Amount, Cost): reinforce <Amount> (<Cost>)
means(reinforce(Amount, Cost), activated(
    and(Cost, discard(you, this)),
    put_counters(TargetCreature, pt(1, 1), Amount)
)) :- keyword(reinforce(Amount, Cost)), target_phrase(is(_), TargetCreature).

% 702.82a, 702.82c: as a permanent with devour N enters, you may sacrifice creatures, or the stated kind of permanent.
% It enters with N +1/+1 counters for each.
%! devour(Filter, Amount): devour <Filter> <Amount>
as_it_enters(devour(Filter, Amount),
    and(pick(you, "devoured", any_number, permanents(and(Filter, controlled_by(you)))),
    and(sacrifice(you, the(picked("devoured"))),
    and(record_devoured,
        enters_with(pt(1, 1), times(Amount, amount_this_way(sacrifice))))))
) :- keyword(devour(Filter, Amount)).

% 702.38a: as a permanent with amplify N enters, you pick any cards in your hand that share a creature type with it.
% It enters with N +1/+1 counters for each.
%! amplify(Amount): amplify <Amount>
as_it_enters(amplify(Amount), and(
    pick(you, "revealed to amplify", any_number, and(is(zone(hand)), and(owned_by(you), kin_to_entrant))),
    enters_with(pt(1, 1), times(Amount, count(the(picked("revealed to amplify")))))
)) :- keyword(amplify(Amount)).

% 702.104a: as a creature with tribute N enters, an opponent of your choice may have it enter with N +1/+1 counters.
%! tribute(Amount): tribute <Amount>
as_it_enters(tribute(Amount), and(
    pick(you, "asked for tribute", exactly(n(1)), opponents),
    may(the(picked("asked for tribute")), and(
        enters_with(pt(1, 1), Amount, the(picked("asked for tribute"))),
        record_tribute))
)) :- keyword(tribute(Amount)).

% 702.136a: riot is a choice that is made as the permanent enters.
%! riot: riot
as_it_enters(riot, rioting) :- keyword(riot).
term(gains(keyword(haste))) :- keyword(riot).

#program base.

% 702.82b: a permanent remembers how many permanents it devoured, over all its instances of devour.
%! devoured: the number of permanents that it devoured
%! record_devoured: note how many it devoured
devoured_so_far(Object, Total) :-
    following(Context, record_devoured), entering_object(Object),
    Total = #sum { Earlier : remembers(Object, devoured, Earlier);
                   1, Sacrificed : binding(Context, result(sacrifice), Sacrificed) }.
del(remembers(Object, devoured, Earlier)) :- devoured_so_far(Object, _), remembers(Object, devoured, Earlier).
add(remembers(Object, devoured, Total)) :- devoured_so_far(Object, Total).
stands_for(devoured, number(devoured)) :- expression(devoured).

% 702.38a: the cards that amplify can reveal share a creature type with the permanent that is entering.
%! kin_to_entrant: that shares a creature type with it
fits(Context, kin_to_entrant, Card) :-
    asked(Context, kin_to_entrant), binding(Context, subject, Object), has(Object, subtype(Subtype)),
    subtype_of(Subtype, creature), has(Card, subtype(Subtype)).

% 614.17d: riot and tribute need to know whether an effect forbids +1/+1 counters on the entering permanent.
asks_if_barred(put_counters(pt(1, 1); any_kind)) :- following(_, (rioting; record_tribute)).
cant_enter_with_counters :-
    following(_, (rioting; record_tribute)), entering_object(Object),
    barred(put_counters(pt(1, 1); any_kind), Object, _, _).

% 702.136a: with riot you choose between a +1/+1 counter and haste. If it can't have the counter, it gains haste.
%! rioting: it enters with a +1/+1 counter or with haste
then(next, following(Context, one_of(you, enters_with(pt(1, 1), n(1)), enters_changed(gains(keyword(haste)))))) :-
    following(Context, rioting), not cant_enter_with_counters.
then(next, following(Context, enters_changed(gains(keyword(haste))))) :-
    following(Context, rioting), cant_enter_with_counters.

% 702.104b: tribute was paid if the opponent chose the counters, and the creature could have them.
%! tribute_paid: tribute was paid
%! record_tribute: tribute is paid
add(remembers(Object, tribute, yes)) :-
    following(_, record_tribute), entering_object(Object), not cant_enter_with_counters.
holds(Context, tribute_paid) :- asked(Context, tribute_paid), binding(Context, tribute, yes).
