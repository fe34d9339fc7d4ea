% 111.10: predefined tokens, and the keyword actions that make them.

#program cards.
%! predefined(Name): with the characteristics of the <Name> token
%@ predefinition(Name, Characteristics): what the rules give the token of this name, besides its subtypes
term(Characteristics) :- term(predefined(Name)), predefinition(Name, Characteristics).
wanted_token(Name) :- term(predefined(Name)).
predefinition(Name, and(type(artifact), gains(Text))) :- wanted_token(Name), artifact_token(Name, Text).
spends(Amount, and(mana(pips(generic, Amount)), and(tap_symbol, sacrifice(you, this)))) :- Amount = 1..2.

% 111.10a-h
artifact_token("Treasure", activated(and(tap_symbol, sacrifice(you, this)), add_mana(you, n(1), one_type(any_color)))).
artifact_token("Food", activated(Cost, gain_life(you, n(3)))) :- spends(2, Cost).
artifact_token("Gold", activated(sacrifice(you, this), add_mana(you, n(1), one_type(any_color)))).
predefinition("Walker", and(name("Walker"), and(size(n(2), n(2)), and(color(b), type(creature))))) :-
    wanted_token("Walker").
artifact_token("Clue", activated(and(mana(pips(generic, 2)), sacrifice(you, this)), draw(you, n(1)))).
artifact_token("Blood", activated(
    and(mana(pips(generic, 1)), and(tap_symbol, and(pick(you, "discarded", exactly(n(1)), and(is(zone(hand)), owned_by(you))),
        and(discard(you, the(picked("discarded"))), sacrifice(you, this))))),
    draw(you, n(1)))).

predefinition("Shard", and(type(enchantment), gains(
    activated(and(mana(pips(generic, 2)), sacrifice(you, this)), and(scry(you, n(1)), draw(you, n(1))))))) :-
    wanted_token("Shard").
artifact_token("Powerstone", activated(tap_symbol,
    marking(not_for(spells(non(type(artifact)))), add_mana(you, n(1), pips(c, 1))))).

% 111.10s-v
artifact_token("Junk", restricted(activated(and(tap_symbol, sacrifice(you, this)),
    and(pick(you, "top card", from_top(n(1)), lot(library_of(you))), and(move(Card, exile),
    until(end_of_turn, and(may_cast(you, Card, anything, nothing), may_play_land(you, Card, nothing)))))),
    as_sorcery)) :-
    Card = the(picked("top card")).
artifact_token("Map", restricted(activated(Cost,
    explore(target(1, exactly(n(1)), permanents(and(is(type(creature)), controlled_by(you)))))), as_sorcery)) :-
    spends(1, Cost).
artifact_token("Lander", activated(Cost,
    and(pick(you, "found", exactly(n(1)), lot(findable(you, library, cards(and(is(supertype(basic)), is(type(land))))))),
    and(search(you, the(picked("found"))), and(move(the(picked("found")), battlefield, and(tapped, under(you))),
    shuffle(you)))))) :-
    spends(2, Cost).
artifact_token("Mutagen", restricted(activated(Cost,
    put_counters(target(1, exactly(n(1)), permanents(is(type(creature)))), pt(1, 1), n(1))), as_sorcery)) :-
    spends(1, Cost).

% 111.10j-r: Roles.
predefinition(Name, and(name(Name), and(type(enchantment),
    gains(and(keyword(enchant(permanents(is(type(creature))))), Text))))) :- wanted_token(Name), role(Name, Text).
role("Cursed", static(affects(host, and(base_power(n(1)), base_toughness(n(1)))))).
role("Monster", static(affects(host, and(boost(n(1), n(1)), gains(keyword(trample)))))).
role("Royal", static(affects(host, and(boost(n(1), n(1)), gains(keyword(ward(mana(pips(generic, 1))))))))).
role("Sorcerer", static(affects(host,
    and(boost(n(1), n(1)), gains(triggered(event(attack, this, anything), scry(you, n(1)))))))).
role("Virtuous", static(affects(host, boost(Count, Count)))) :-
    Count = count(permanents(and(is(type(enchantment)), controlled_by(you)))).
role("Wicked", and(static(affects(host, boost(n(1), n(1)))),
    triggered(event(die, this, anything), lose_life(opponents, n(1))))).
role("Young Hero", static(affects(host, gains(triggered(event(attack, this, anything),
    only_if(compare(total(toughness, this), at_most, n(3)), put_counters(this, pt(1, 1), n(1)))))))).

% 701.16a: to investigate is to create a Clue.
%! investigate(Player): <Player> investigates
%! investigate: investigate
%! investigated(Player): <Player> has investigated
term(token(subtype("Clue"), predefined("Clue"))) :- term(investigate(_)).

% 701.53a, 111.10i: an Incubator token enters with counters, and has a creature on its back.
%! incubate(Player, Amount): <Player> incubates <Amount>
%@ incubator(Front, Back): the two faces of that token
artifact_token("Incubator", activated(mana(pips(generic, 2)), transform(this))).
incubator(token(subtype("Incubator"), predefined("Incubator")),
    token(subtype("Phyrexian"), and(size(n(0), n(0)), and(type(artifact), type(creature))))) :- term(incubate(_, _)).
term(Front; Back; pt(1, 1)) :- incubator(Front, Back).
other_side(@handle(Front), @handle(Back); @handle(Back), @handle(Front)) :- incubator(Front, Back).

#program base.
then(next, following(Context, create(Who, n(1), Front, with_counters(pt(1, 1), Amount)))) :-
    following(Context, incubate(Who, Amount)), incubator(Front, _).
then(next, following(Context, create(Who, n(1), token(subtype("Clue"), predefined("Clue"))))) :-
    following(Context, investigate(Who)).
then(after_that, following(Context, investigated(Who))) :- following(Context, investigate(Who)), watched(investigate).
asks(Context, Who) :- following(Context, investigated(Who)).
announce(investigate, Player, none, 1) :- following(Context, investigated(Who)), member(Context, Who, Player).
