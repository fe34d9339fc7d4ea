% 702: keywords that give a permanent counters, or count them down.
#program cards.

% The keyword's static ability has its own permanent enter in this way.
means(Keyword, static(replaces(event(enter, this, anything), How))) :- on_entering(Keyword, How).
at_least_one(Kind, compare(total(counters(Kind), this), at_least, n(1))) :- Kind = (pt(1, 1); "time").
one_target(Filter, target(1, exactly(n(1)), permanents(Filter))) :-
    Filter = (is(type(creature)); and(is(type(artifact)), is(type(creature)))).

% 702.32a: fading.
%! fading(Amount): fading <Amount>
on_entering(fading(Amount), enters_with("fade", Amount)) :- keyword(fading(Amount)).
means(fading(Amount), triggered(event(begin(upkeep), you, anything),
    and(attempt(remove_counters(this, "fade", n(1))), if(untrue(succeeded), sacrifice(you, this))))) :-
    keyword(fading(Amount)).

% 702.63a, 702.63b: vanishing.
%! vanishing(Amount): vanishing <Amount>
%! vanishing: vanishing
on_entering(vanishing(Amount), enters_with("time", Amount)) :- keyword(vanishing(Amount)).
vanishes(vanishing(Amount)) :- keyword(vanishing(Amount)).
vanishes(vanishing) :- keyword(vanishing).
means(Keyword, triggered(event(begin(upkeep), you, anything), only_if(Left, remove_counters(this, "time", n(1))))) :-
    vanishes(Keyword), at_least_one("time", Left).
means(Keyword, triggered(where(event(remove_counters("time"), this, anything), untrue(Left)), sacrifice(you, this))) :-
    vanishes(Keyword), at_least_one("time", Left).

% 702.43a: modular.
%! modular(Amount): modular <Amount>
on_entering(modular(Amount), enters_with(pt(1, 1), Amount)) :- keyword(modular(Amount)).
means(modular(Amount), triggered(event(die, this, anything),
    may(you, put_counters(Target, pt(1, 1), total(counters(pt(1, 1)), this))))) :-
    keyword(modular(Amount)), one_target(and(_, _), Target).

% 702.58a: graft.
%! graft(Amount): graft <Amount>
on_entering(graft(Amount), enters_with(pt(1, 1), Amount)) :- keyword(graft(Amount)).
means(graft(Amount), triggered(event(enter, and(permanents(is(type(creature))), other), anything),
    only_if(Left, may(you, move_counters(you, exactly(n(1)), pt(1, 1), this, the(subject)))))) :-
    keyword(graft(Amount)), at_least_one(pt(1, 1), Left).

% 702.54a, 702.54b: bloodthirst.
%! bloodthirst(Amount): bloodthirst <Amount>
on_entering(bloodthirst(n(Count)),
    if(compare(accumulated(damage, opponents, anything), at_least, n(1)), enters_with(pt(1, 1), n(Count)))) :-
    keyword(bloodthirst(n(Count))).
on_entering(bloodthirst(x), enters_with(pt(1, 1), accumulated(damage, opponents, anything))) :- keyword(bloodthirst(x)).

% 702.82a-c: devour.
%! devour(Filter, Amount): devour <Filter> <Amount>
%! devoured: the number of permanents that it devoured
%! record_devoured: note how many it devoured
on_entering(devour(Filter, Amount), and(pick(you, "devoured", any_number, permanents(and(Filter, controlled_by(you)))),
    and(sacrifice(you, the(picked("devoured"))),
        and(record_devoured, enters_with(pt(1, 1), times(Amount, amount_this_way(sacrifice))))))) :-
    keyword(devour(Filter, Amount)).

% 702.38a: amplify.
%! amplify(Amount): amplify <Amount>
%! kin_to_entrant: that shares a creature type with it
on_entering(amplify(Amount), and(pick(you, "revealed to amplify", any_number, and(is(zone(hand)), and(owned_by(you), kin_to_entrant))),
    enters_with(pt(1, 1), times(Amount, count(the(picked("revealed to amplify"))))))) :- keyword(amplify(Amount)).

% 702.104a, 702.104b: tribute.
%! tribute(Amount): tribute <Amount>
%! tribute_paid: tribute was paid
%! record_tribute: tribute is paid
on_entering(tribute(Amount), and(pick(you, "asked for tribute", exactly(n(1)), opponents),
    may(the(picked("asked for tribute")), and(enters_with(pt(1, 1), Amount, the(picked("asked for tribute"))), record_tribute)))) :-
    keyword(tribute(Amount)).

% 702.136a: riot.
%! riot: riot
%! rioting: it enters with a +1/+1 counter or with haste
on_entering(riot, rioting) :- keyword(riot).
term(gains(keyword(haste))) :- keyword(riot).

% 702.98a: unleash.
%! unleash: unleash
on_entering(unleash, may(you, enters_with(pt(1, 1), n(1)))) :- keyword(unleash).
means(unleash, static(while(Left, cant(block, this, anything)))) :- keyword(unleash), at_least_one(pt(1, 1), Left).

% 702.156a: ravenous.
%! ravenous: ravenous
on_entering(ravenous, enters_with(pt(1, 1), x)) :- keyword(ravenous).
means(ravenous, triggered(event(enter, this, anything), only_if(compare(x, at_least, n(5)), draw(you, n(1))))) :-
    keyword(ravenous).

% 702.107a: outlast.
%! outlast(Cost): outlast (<Cost>)
means(outlast(Cost), restricted(activated(and(Cost, tap_symbol), put_counters(this, pt(1, 1), n(1))), as_sorcery)) :-
    keyword(outlast(Cost)).

% 702.77a: reinforce.
%! reinforce(Amount, Cost): reinforce <Amount> (<Cost>)
means(reinforce(Amount, Cost), activated(and(Cost, discard(you, this)), put_counters(Target, pt(1, 1), Amount))) :-
    keyword(reinforce(Amount, Cost)), one_target(is(_), Target).

#program base.
feast(Object, Total) :-
    following(Context, record_devoured), entering_object(Object),
    Total = #sum { Earlier : remembers(Object, devoured, Earlier); 1, Meal : binding(Context, result(sacrifice),
    Meal) }.
del(remembers(Object, devoured, Earlier)) :- feast(Object, _), remembers(Object, devoured, Earlier).
add(remembers(Object, devoured, Total)) :- feast(Object, Total).
stands_for(devoured, number(devoured)) :- expression(devoured).

fits(Context, kin_to_entrant, Card) :-
    asked(Context, kin_to_entrant), binding(Context, subject, Object), has(Object, subtype(Subtype)),
    subtype_of(Subtype, creature), has(Card, subtype(Subtype)).

% 614.17b: counters that it can't be given are no alternative to haste, and no tribute.
wonder(put_counters(pt(1, 1); any_kind)) :- following(_, (rioting; record_tribute)).
counters_refused :-
    following(_, (rioting; record_tribute)), entering_object(Object),
    barred(put_counters(pt(1, 1); any_kind), Object, _, _).
then(next, following(Context, one_of(you, enters_with(pt(1, 1), n(1)), enters_changed(gains(keyword(haste)))))) :-
    following(Context, rioting), not counters_refused.
then(next, following(Context, enters_changed(gains(keyword(haste))))) :- following(Context, rioting), counters_refused.
add(remembers(Object, tribute, yes)) :- following(_, record_tribute), entering_object(Object), not counters_refused.
holds(Context, tribute_paid) :- asked(Context, tribute_paid), binding(Context, tribute, yes).
