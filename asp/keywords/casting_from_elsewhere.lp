% 702: keywords that let a card be cast from a graveyard or from exile, or as it is discarded or drawn.

% 702.35a, 702.187b: a discard is told apart from other ways into the graveyard.
%! by_discarding: a discard
%! just_discarded: discarded this turn
qualify_result(move(graveyard), Card, new(next(Card)), by_discarding) :-
    folded(_, discard, Card, _, _), discards_matter.
add(remembers(New, discarded_on, Turn)) :-
    moved(Event, _, New, graveyard), detail(Event, by_discarding), turn(Turn), discards_remembered.
fits(Context, just_discarded, Card) :- asked(Context, just_discarded), remembers(Card, discarded_on, Turn), turn(Turn).

% 702.94a: miracle triggers only if the card is revealed as it is drawn.
%! keeps_hidden: to keep the miracle hidden
{ hidden_miracle(Context, About) } :-
    listening(Context, Ability), keyword_of(Ability, miracle(_)), trigger_of(Ability, Pattern),
    matches(Context, Pattern, About).
muted(Context, About) :- hidden_miracle(Context, About).
chose(Player, keeps_hidden) :- hidden_miracle(on(Card, _, _), _), owner(Card, Player).

#program cards.
discards_remembered :- term(just_discarded).
discards_matter :- term(just_discarded; by_discarding).

% 702.34a: flashback.
%! flashback(Cost): flashback (<Cost>)
means(flashback(Cost), static(may_cast(you, this_in(graveyard), spells(or(is(type(instant)), is(type(sorcery)))),
    and(for_cost("flashback", Cost), exiled_after)))) :- keyword(flashback(Cost)).

% 702.133a: jump-start.
%! jump_start: jump-start
means(jump_start, static(may_cast(you, this_in(graveyard), spells(or(is(type(instant)), is(type(sorcery)))),
    and(plus_cost("jump-start", and(pick(you, "discarded to jump-start", exactly(n(1)), and(is(zone(hand)), owned_by(you))),
        discard(you, the(picked("discarded to jump-start"))))), exiled_after)))) :- keyword(jump_start).

% 702.81a: retrace.
%! retrace: retrace
means(retrace, static(may_cast(you, this_in(graveyard), anything, plus_cost("retrace",
    and(pick(you, "discarded to retrace", exactly(n(1)), and(is(type(land)), and(is(zone(hand)), owned_by(you)))),
        discard(you, the(picked("discarded to retrace")))))))) :- keyword(retrace).

% 702.138a: escape.
%! escape(Cost): escape (<Cost>)
means(escape(Cost), static(may_cast(you, this_in(graveyard), anything, for_cost("escape", Cost)))) :-
    keyword(escape(Cost)).

% 702.180a, 702.180b: harmonize.
%! harmonize(Cost): harmonize (<Cost>)
means(harmonize(Cost), static(may_cast(you, this_in(graveyard), anything, and(exiled_after, and(
    for_cost("harmonize", and(Cost, and(
        chosen_early(pick(you, "tapped to harmonize", up_to(n(1)), permanents(and(is(type(creature)),
        and(non(tapped), controlled_by(you)))))),
        tap(the(picked("tapped to harmonize")))))),
    spell_has(costs_less(this, pips(generic, 1), total(power, the(picked("tapped to harmonize")))))))))) :- keyword(harmonize(Cost)).

% 702.187b, 702.187c: mayhem.
%! mayhem(Cost): mayhem (<Cost>)
%! mayhem: mayhem
means(mayhem(Cost), static(may_cast(you, and(this_in(graveyard), just_discarded), anything,
    for_cost("mayhem", Cost)))) :-
    keyword(mayhem(Cost)).
means(mayhem, static(may_play_land(you, and(this_in(graveyard), just_discarded), nothing))) :- keyword(mayhem).

% 702.35a: madness.
%! madness(Cost): madness (<Cost>)
means(madness(Cost), restricted(static(replaces(where(event(move(graveyard), this, anything), event_is(by_discarding)),
    and(send_to(exile), afterward(when_done(triggered(that_is_done, and(
        attempt(cast_now(you, 1, this_in(exile), anything, for_cost("madness", Cost))),
        if(untrue(succeeded), move(this_in(exile), graveyard))))))))), from_zone(hand))) :- keyword(madness(Cost)).

% 702.94a: miracle.
%! miracle(Cost): miracle (<Cost>)
means(miracle(Cost), triggered(
    where(event(arrive(hand), this, anything), and(event_is(drawn),
    compare(occurrences(draw, you, anything), equal_to, n(1)))),
    cast_now(you, 1, this, anything, for_cost("miracle", Cost)))) :- keyword(miracle(Cost)).

% 702.88a: rebound.
%! rebound: rebound
means(rebound, restricted(static(replaces(
    where(event(move(graveyard), this, anything), and(event_is(resolved),
    and(cast_from(hand), exists(and(this, owned_by(you)))))),
    and(send_to(exile), afterward(until(forever, once(watches(triggered(event(begin(upkeep), you, anything),
        cast_now(you, 1, this, anything, for_cost("free", nothing)))))))))), from_zone(stack))) :- keyword(rebound).

% 702.143a: foretell.
%! foretell(Cost): foretell (<Cost>)
means(foretell(Cost), static(special_action("foretell", turn_of(you), mana(pips(generic, 2)),
    and(move(this, exile, concealed),
    until(forever, may_cast(you, this, anything, and(on_a_later_turn, for_cost("foretell", Cost)))))))) :-
    keyword(foretell(Cost)).

% 702.170a: plot.
%! plot(Cost): plot (<Cost>)
means(plot(Cost), static(special_action("plot", could_cast_sorcery, Cost,
    and(move(this, exile), make_plotted(this))))) :-
    keyword(plot(Cost)).
term(on_a_later_turn) :- term(make_plotted(_)).

% 702.62a: suspend.
%! suspend(Amount, Cost): suspend <Amount> (<Cost>)
%! suspend: suspend
means(suspend(Amount, Cost), static(special_action("suspend", could_begin_casting, Cost,
    and(move(this, exile), put_counters(this, "time", Amount))))) :- keyword(suspend(Amount, Cost)).
means(suspend(Amount, Cost), keyword(suspend)) :- keyword(suspend(Amount, Cost)).
means(suspend, triggered(event(begin(upkeep), you, anything),
    only_if(exists(and(this_in(exile), whose(counters("time"), at_least, n(1)))),
    remove_counters(this, "time", n(1))))) :-
    keyword(suspend).
means(suspend, triggered(where(event(remove_counters("time"), this, anything),
    compare(total(counters("time"), this), equal_to, n(0))),
    only_if(exists(this_in(exile)), play_now(you, this, and(for_cost("free", nothing), whereupon(
        if(exists(and(this, is(type(creature)))), hastened))))))) :- keyword(suspend).
ability_text(keyword(haste)) :- keyword(suspend).
term(affects(this, gains(keyword(haste)))) :- keyword(suspend).

#program base.
%! hastened: it has haste until you lose control of it
then(next, following(Context, until(forever, affects(this, gains(keyword(haste)))))) :- following(Context, hastened).
add(remembers(new(effect), hastened_for, Player)) :-
    creating(Spell, forever, affects(this, gains(keyword(haste)))), bound(Spell, cast_from, exile),
    bound(Spell, cast_as, _),
    binding(Spell, you, Player).
ending(Effect) :-
    checking, effect(Effect), remembers(Effect, hastened_for, Player), affected(Effect, _, Object),
    not has(Object, controller(Player)).

% 702.170d: a plotted card can be cast for nothing on a later turn.
%! make_plotted(Set): <Set> becomes plotted
%! plot: become plotted
asks(Context, Set) :- following(Context, make_plotted(Set)).
plotted(Card, Player) :-
    following(Context, make_plotted(Set)), member(Context, Set, Card), zone(Card, exile), owner(Card, Player).
add((bound(new(plot(Card)), this, Card); bound(new(plot(Card)), you, Player))) :- plotted(Card, Player).
then(after_events, following(new(plot(Card)), until(forever,
    may_cast(you, this, anything, and(on_a_later_turn, and(at_sorcery_speed, for_cost("plot", nothing))))))) :-
    plotted(Card, _).
announce(plot, Card, Player, 1) :- plotted(Card, Player).

#program cards.
special_zone(Ability, exile) :- trigger_of(Ability, event(plot, this, _)).
