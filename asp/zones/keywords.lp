% Keywords that move cards out of hands and graveyards, or into exile.

% 701.48a: to learn, a player may discard a card, and draws one if they do. outside_game.lp refuses the case in which
% they could take a Lesson instead.
%! learn(Player): <Player> learns
then(next, following(Context,
    and(may_pay(Who,
            and(pick(Who, "discarded to learn", exactly(n(1)), hand_of(Who)),
                discard(Who, the(picked("discarded to learn"))))),
        if(succeeded, draw(Who, n(1)))))) :-
    following(Context, learn(Who)).

% 701.59a, 701.59b: to collect evidence N, a player exiles cards from their graveyard whose mana values add up to N or
% more. A player whose whole graveyard falls short can't choose to.
%! [payable] collect_evidence(Player, Amount): <Player> collects evidence <Amount>
%! collect_evidence: collect evidence
%! too_little_evidence(Player): the graveyard of <Player> has too little mana value
collecting_evidence(Context, Who, Amount, cards(and(is(zone(graveyard)), owned_by(Who)))) :-
    following(Context, collect_evidence(Who, Amount)).
asks(Context, (Amount; total(mana_value, Set))) :- collecting_evidence(Context, _, Amount, Set).
enough_evidence :-
    collecting_evidence(Context, _, Amount, Set), quantity(Context, Amount, Needed),
    value(Context, total(mana_value, Set), Held), Held >= Needed.
impossible("701.59b", too_little_evidence(Who)) :- collecting_evidence(_, Who, _, _), not enough_evidence.
then(next, following(Context,
    and(pick(Who, "evidence", such(any_number, total_at_least(mana_value, Amount)), Set),
    and(move(the(picked("evidence")), exile),
        has_done(collect_evidence, Who))))) :-
    collecting_evidence(Context, Who, Amount, Set), enough_evidence.

% 701.61a: to forage, a player either exiles three cards from their graveyard or sacrifices a Food.
%! [payable] forage(Player): <Player> forages
%! forage: forage
then(next, following(with(Context, strictness, strict),
    and(one_of(Who,
            and(pick(Who, "foraged", exactly(n(3)), cards(and(is(zone(graveyard)), owned_by(Who)))),
                move(the(picked("foraged")), exile)),
            and(pick(Who, "foraged", exactly(n(1)), permanents(and(is(subtype("Food")), controlled_by(Who)))),
                sacrifice(Who, the(picked("foraged"))))),
        has_done(forage, Who)))) :-
    following(Context, forage(Who)).

% Abilities can trigger on a player having foraged or collected evidence.
%! has_done(Verb, Player): <Player> has done "<Verb>"
asks(Context, Who) :- following(Context, has_done(_, Who)).
announce(Verb, Player, none, 1) :- following(Context, has_done(Verb, Who)), member(Context, Who, Player).

% 701.65a: airbending exiles the objects. While such a card stays in exile, its owner may cast it for {2}.
%! airbend(Player, Set): <Player> airbends <Set>
then(next, following(Context,
    and(note("airbent", Set),
    and(move(the(picked("airbent")), exile),
        for_each("airbent", cards(still_in(the(picked("airbent")), exile)),
            until(forever, may_cast(owner_of(the(each("airbent"))), the(each("airbent")), anything,
                for_cost("airbend", mana(pips(generic, 2)))))))))) :-
    following(Context, airbend(_, Set)).

#program cards.

% 702.53a: transmute discards the card, at sorcery speed, to search the library for a card of the same mana value.
%! transmute(Cost): transmute (<Cost>)
means(transmute(Cost), restricted(
    activated(and(Cost, discard(you, this)),
        and(pick(you, "found", exactly(n(1)),
            lot(findable(you, library, cards(whose(mana_value, equal_to, total(mana_value, this)))))),
        and(search(you, the(picked("found"))),
        and(reveal(you, the(picked("found"))),
        and(move(the(picked("found")), hand),
            shuffle(you)))))),
    as_sorcery)) :-
    keyword(transmute(Cost)).

% 702.84a: unearth returns the card from the graveyard, at sorcery speed, with haste. It is exiled as the next end step
% begins, or in place of leaving the battlefield in any other way.
%! unearth(Cost): unearth (<Cost>)
means(unearth(Cost), restricted(
    activated(Cost,
        and(move(this_in(graveyard), battlefield, under(you)),
            if(exists(permanents(this)),
                and(until(forever, affects(this, gains(keyword(haste)))),
                and(until(forever, once(watches(
                        triggered(event(begin(end_step), players, anything), move(this, exile))))),
                    until(forever, once(replaces(event(leave, this, anything), send_to(exile))))))))),
    as_sorcery)) :-
    keyword(unearth(Cost)).
functions_only_in(Ability, graveyard) :- keyword_of(Ability, unearth(_)).

% 702.97a: scavenge exiles the card from the graveyard, at sorcery speed, to give target creature as many +1/+1
% counters as the card's power.
%! scavenge(Cost): scavenge (<Cost>)
means(scavenge(Cost), restricted(
    activated(and(Cost, move(this_in(graveyard), exile)),
        put_counters(target(1, exactly(n(1)), permanents(is(type(creature)))), pt(1, 1), total(power, this))),
    as_sorcery)) :-
    keyword(scavenge(Cost)).
