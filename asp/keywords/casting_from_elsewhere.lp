% 702: keywords that let a card be cast from a graveyard or from exile, or as it is discarded or drawn.
#program cards.

% 702.34a: flashback lets you cast an instant or sorcery from your graveyard for the flashback cost. The spell is then
% exiled whenever it would leave the stack.
%! flashback(Cost): flashback (<Cost>)
means(flashback(Cost), static(may_cast(you, this_in(graveyard),
    spells(or(is(type(instant)), is(type(sorcery)))),
    and(for_cost("flashback", Cost), exiled_after)
))) :- keyword(flashback(Cost)).

% 702.133a: jump-start lets you cast an instant or sorcery from your graveyard if you also discard a card. The spell is
% then exiled whenever it would leave the stack.
%! jump_start: jump-start
means(jump_start, static(may_cast(you, this_in(graveyard),
    spells(or(is(type(instant)), is(type(sorcery)))),
    and(plus_cost("jump-start", and(
            pick(you, "discarded to jump-start", exactly(n(1)), and(is(zone(hand)), owned_by(you))),
            discard(you, the(picked("discarded to jump-start"))))),
        exiled_after)
))) :- keyword(jump_start).

% 702.81a: retrace lets you cast the card from your graveyard if you also discard a land card.
%! retrace: retrace
means(retrace, static(may_cast(you, this_in(graveyard), anything,
    plus_cost("retrace", and(
        pick(you, "discarded to retrace", exactly(n(1)), and(is(type(land)), and(is(zone(hand)), owned_by(you)))),
        discard(you, the(picked("discarded to retrace")))))
))) :- keyword(retrace).

% 702.138a: escape lets you cast the card from your graveyard for the escape cost.
%! escape(Cost): escape (<Cost>)
means(escape(Cost), static(may_cast(you, this_in(graveyard), anything, for_cost("escape", Cost)))) :-
    keyword(escape(Cost)).

% 702.180a, 702.180b: harmonize lets you cast the card from your graveyard for the harmonize cost, and exiles it after.
% Along with that cost you may choose one of your creatures to tap, and the spell costs {1} less for each of its power.
%! harmonize(Cost): harmonize (<Cost>)
means(harmonize(Cost), static(may_cast(you, this_in(graveyard), anything,
    and(exiled_after,
    and(for_cost("harmonize",
            and(Cost,
            and(chosen_early(pick(you, "tapped to harmonize", up_to(n(1)),
                    permanents(and(is(type(creature)), and(non(tapped), controlled_by(you)))))),
                tap(the(picked("tapped to harmonize")))))),
        spell_has(costs_less(this, pips(generic, 1), total(power, the(picked("tapped to harmonize")))))))
))) :- keyword(harmonize(Cost)).

% 702.187b, 702.187c: in the turn that you discard it, mayhem lets you cast the card from your graveyard for the mayhem
% cost. Mayhem with no cost lets you play it from there as usual.
%! mayhem(Cost): mayhem (<Cost>)
%! mayhem: mayhem
means(mayhem(Cost), static(
    may_cast(you, and(this_in(graveyard), just_discarded), anything, for_cost("mayhem", Cost))
)) :- keyword(mayhem(Cost)).
means(mayhem, static(may_play_land(you, and(this_in(graveyard), just_discarded), nothing))) :- keyword(mayhem).
means(mayhem, static(may_cast(you, and(this_in(graveyard), just_discarded), anything, nothing))) :- keyword(mayhem).

% 702.35a: a card with madness is discarded into exile instead of the graveyard. That triggers an ability: its owner may
% cast it for the madness cost, and if they don't, it goes to the graveyard.
%! madness(Cost): madness (<Cost>)
means(madness(Cost), restricted(
    static(replaces(
        where(event(move(graveyard), this, anything), event_is(by_discarding)),
        and(send_to(exile),
            afterward(when_done(triggered(that_is_done, and(
                attempt(cast_now(you, 1, this_in(exile), anything, for_cost("madness", Cost))),
                if(untrue(succeeded), move(this_in(exile), graveyard))))))))),
    from_zone(hand)
)) :- keyword(madness(Cost)).

% Discards are tracked only if a loaded card asks about them.
discard_turn_matters :- term(just_discarded).
discards_matter :- term(just_discarded; by_discarding).

#program base.

% 702.35a, 702.187b: for madness and mayhem, a move to the graveyard is marked if it comes of a discard.
%! by_discarding: a discard
result_detail(move(graveyard), Card, new(next(Card)), by_discarding) :-
    needs_results(_, discard, Card, _, _), discards_matter.

% 702.187b: for mayhem, a card in the graveyard remembers the turn in which it was discarded.
%! just_discarded: discarded this turn
add(remembers(New, discarded_on, Turn)) :-
    moved(Event, _, New, graveyard), detail(Event, by_discarding), turn(Turn), discard_turn_matters.
fits(Context, just_discarded, Card) :- asked(Context, just_discarded), remembers(Card, discarded_on, Turn), turn(Turn).

% 702.94a: a player needn't reveal a miracle as they draw it. If they don't, it doesn't trigger.
%! keeps_hidden: to keep the miracle hidden
{ miracle_not_revealed(Context, About) } :-
    could_trigger(Context, Ability), keyword_of(Ability, miracle(_)), trigger_of(Ability, Pattern),
    matches(Context, Pattern, About).
cant_trigger(Context, About) :- miracle_not_revealed(Context, About).
chose(Player, keeps_hidden) :- miracle_not_revealed(on(Card, _, _), _), owner(Card, Player).

#program cards.

% 702.94a: miracle triggers when the card is the first that you draw in a turn. You may cast it for the miracle cost.
%! miracle(Cost): miracle (<Cost>)
means(miracle(Cost), triggered(
    where(event(arrive(hand), this, anything),
        and(event_is(drawn), compare(occurrences(draw, you, anything), equal_to, n(1)))),
    cast_now(you, 1, this, anything, for_cost("miracle", Cost))
)) :- keyword(miracle(Cost)).

% 702.88a: a spell with rebound that you own and cast from your hand is exiled as it resolves, instead of going to the
% graveyard. As your next upkeep begins, you may cast it for nothing.
%! rebound: rebound
means(rebound, restricted(
    static(replaces(
        where(event(move(graveyard), this, anything),
            and(event_is(resolved), and(cast_from(hand), exists(and(this, owned_by(you)))))),
        and(send_to(exile),
            afterward(until(forever, once(watches(triggered(
                event(begin(upkeep), you, anything),
                cast_now(you, 1, this, anything, for_cost("free", nothing)))))))))),
    from_zone(stack)
)) :- keyword(rebound).

% 702.143a, 702.143b: foretelling is a special action in your own turn: pay {2} and exile the card face down. On a later
% turn you may cast it for the foretell cost.
%! foretell(Cost): foretell (<Cost>)
means(foretell(Cost), static(special_action("foretell", turn_of(you), mana(pips(generic, 2)),
    and(move(this, exile, concealed),
        until(forever, may_cast(you, this, anything, and(on_a_later_turn, for_cost("foretell", Cost)))))
))) :- keyword(foretell(Cost)).

% 702.170a, 702.170b: plotting is a special action at sorcery speed: pay the plot cost and exile the card, which becomes
% plotted. An ability that triggers on its own card's becoming plotted works in exile.
%! plot(Cost): plot (<Cost>)
means(plot(Cost), static(special_action("plot", could_cast_sorcery, Cost,
    and(move(this, exile), make_plotted(this))
))) :- keyword(plot(Cost)).
term(on_a_later_turn) :- term(make_plotted(_)).
functions_only_in(Ability, exile) :- trigger_of(Ability, event(plot, this, _)).

#program base.

% 702.170c, 702.170d: the owner of an exiled card that becomes plotted may cast it for nothing, at sorcery speed, on a
% later turn.
%! make_plotted(Set): <Set> becomes plotted
%! plot: become plotted
asks(Context, Set) :- following(Context, make_plotted(Set)).
becomes_plotted(Card, Owner) :-
    following(Context, make_plotted(Set)), member(Context, Set, Card), zone(Card, exile), owner(Card, Owner).
add((bound(new(plot(Card)), this, Card); bound(new(plot(Card)), you, Owner))) :- becomes_plotted(Card, Owner).
then(after_events, following(new(plot(Card)), until(forever,
    may_cast(you, this, anything, and(on_a_later_turn, and(at_sorcery_speed, for_cost("plot", nothing))))
))) :- becomes_plotted(Card, _).
announce(plot, Card, Owner, 1) :- becomes_plotted(Card, Owner).
