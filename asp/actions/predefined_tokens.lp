% Predefined tokens, and the keyword actions that make them.

#program cards.

% 111.10: a predefined token has the characteristics that the rules give its name. Most are colorless artifacts with one
% ability. The grammar supplies the subtypes.
%! predefined(Name): with the characteristics of the <Name> token
%@ predefinition(Name, Characteristics): the rules give the token of this name these, besides its subtypes
term(Characteristics) :- term(predefined(Name)), predefinition(Name, Characteristics).
wanted_token(Name) :- term(predefined(Name)).
predefinition(Name, and(type(artifact), gains(Text))) :- wanted_token(Name), artifact_token(Name, Text).

% 111.10a, 111.10c: a Treasure or a Gold is sacrificed for one mana of any color. Only the Treasure has to tap.
artifact_token("Treasure", activated(and(tap_symbol, sacrifice(you, this)), add_mana(you, n(1), one_type(any_color)))).
artifact_token("Gold", activated(sacrifice(you, this), add_mana(you, n(1), one_type(any_color)))).

% 111.10b: a Food gains 3 life, for {2}, tapping and sacrificing it. Other tokens have that cost too, or with {1}.
artifact_token("Food", activated(Cost, gain_life(you, n(3)))) :- mana_tap_and_sacrifice(2, Cost).
mana_tap_and_sacrifice(Amount, and(mana(pips(generic, Amount)), and(tap_symbol, sacrifice(you, this)))) :-
    Amount = 1..2.

% 111.10d: a Walker is a black 2/2 creature of that name.
predefinition("Walker", and(name("Walker"), and(size(n(2), n(2)), and(color(b), type(creature))))) :-
    wanted_token("Walker").

% 111.10e: a Shard is an enchantment that scries 1 and draws a card, for {2} and sacrificing it.
predefinition("Shard", and(type(enchantment), gains(
    activated(and(mana(pips(generic, 2)), sacrifice(you, this)), and(scry(you, n(1)), draw(you, n(1))))))) :-
    wanted_token("Shard").

% 111.10f: a Clue draws a card, for {2} and sacrificing it.
artifact_token("Clue", activated(and(mana(pips(generic, 2)), sacrifice(you, this)), draw(you, n(1)))).

% 111.10g: a Blood draws a card, for {1}, tapping it, discarding a card and sacrificing it.
artifact_token("Blood", activated(
    and(mana(pips(generic, 1)),
    and(tap_symbol,
    and(pick(you, "discarded", exactly(n(1)), and(is(zone(hand)), owned_by(you))),
    and(discard(you, the(picked("discarded"))),
        sacrifice(you, this))))),
    draw(you, n(1)))).

% 111.10h: a Powerstone taps for {C}, which can't pay for a nonartifact spell.
artifact_token("Powerstone", activated(tap_symbol,
    marking(not_for(spells(non(type(artifact)))), add_mana(you, n(1), pips(c, 1))))).

% 111.10j-r: a Role is an enchantment with its own name and enchant creature. Each kind adds the text that is listed.
predefinition(Name, and(name(Name), and(type(enchantment),
    gains(and(keyword(enchant(permanents(is(type(creature))))), Text))))) :- wanted_token(Name), role_token(Name, Text).
role_token("Cursed", static(affects(host, and(base_power(n(1)), base_toughness(n(1)))))).
role_token("Monster", static(affects(host, and(boost(n(1), n(1)), gains(keyword(trample)))))).
role_token("Royal", static(affects(host, and(boost(n(1), n(1)), gains(keyword(ward(mana(pips(generic, 1))))))))).
role_token("Sorcerer", static(affects(host,
    and(boost(n(1), n(1)), gains(triggered(event(attack, this, anything), scry(you, n(1)))))))).
role_token("Virtuous", static(affects(host, boost(Count, Count)))) :-
    Count = count(permanents(and(is(type(enchantment)), controlled_by(you)))).
role_token("Wicked", and(static(affects(host, boost(n(1), n(1)))),
    triggered(event(die, this, anything), lose_life(opponents, n(1))))).
role_token("Young Hero", static(affects(host, gains(triggered(event(attack, this, anything),
    only_if(compare(total(toughness, this), at_most, n(3)), put_counters(this, pt(1, 1), n(1)))))))).

% 111.10s: a Map has target creature you control explore, at sorcery speed, for {1}, tapping and sacrificing it.
artifact_token("Map", restricted(
    activated(Cost, explore(target(1, exactly(n(1)), permanents(and(is(type(creature)), controlled_by(you)))))),
    as_sorcery)) :-
    mana_tap_and_sacrifice(1, Cost).

% 111.10t: a Junk is tapped and sacrificed, at sorcery speed, to exile the top card, which may be played this turn.
artifact_token("Junk", restricted(
    activated(and(tap_symbol, sacrifice(you, this)),
        and(pick(you, "top card", from_top(n(1)), lot(library_of(you))),
        and(move(Card, exile),
            until(end_of_turn, and(may_cast(you, Card, anything, nothing), may_play_land(you, Card, nothing)))))),
    as_sorcery)) :-
    Card = the(picked("top card")).

% 111.10u: a Lander searches for a basic land, which enters tapped, for {2}, tapping and sacrificing it.
artifact_token("Lander", activated(Cost,
    and(pick(you, "found", exactly(n(1)),
        lot(findable(you, library, cards(and(is(supertype(basic)), is(type(land))))))),
    and(search(you, the(picked("found"))),
    and(move(the(picked("found")), battlefield, and(tapped, under(you))),
        shuffle(you)))))) :-
    mana_tap_and_sacrifice(2, Cost).

% 111.10v: a Mutagen puts a +1/+1 counter on target creature, at sorcery speed, for {1}, tapping and sacrificing it.
artifact_token("Mutagen", restricted(
    activated(Cost, put_counters(target(1, exactly(n(1)), permanents(is(type(creature)))), pt(1, 1), n(1))),
    as_sorcery)) :-
    mana_tap_and_sacrifice(1, Cost).

% 111.10i, 701.53b: an Incubator transforms for {2}. Its back face is a 0/0 Phyrexian artifact creature.
%@ incubator(Front, Back): these describe the two faces of an Incubator token
artifact_token("Incubator", activated(mana(pips(generic, 2)), transform(this))).
incubator(token(subtype("Incubator"), predefined("Incubator")),
    token(subtype("Phyrexian"), and(size(n(0), n(0)), and(type(artifact), type(creature))))) :- term(incubate(_, _)).
term(Front; Back; pt(1, 1)) :- incubator(Front, Back).
other_side(@handle(Front), @handle(Back); @handle(Back), @handle(Front)) :- incubator(Front, Back).

#program base.

% 701.53a: to incubate N is to create an Incubator token that enters with N +1/+1 counters.
%! incubate(Player, Amount): <Player> incubates <Amount>
then(next, following(Context, create(Who, n(1), Front, with_counters(pt(1, 1), Amount)))) :-
    following(Context, incubate(Who, Amount)), incubator(Front, _).

% 701.16a: to investigate is to create a Clue token. Abilities can then trigger on it.
%! investigate(Player): <Player> investigates
%! investigate: investigate
%! investigated(Player): <Player> has investigated
then(next, following(Context, create(Who, n(1), token(subtype("Clue"), predefined("Clue"))))) :-
    following(Context, investigate(Who)).
then(after_that, following(Context, investigated(Who))) :- following(Context, investigate(Who)), watched(investigate).
asks(Context, Who) :- following(Context, investigated(Who)).
announce(investigate, Player, none, 1) :- following(Context, investigated(Who)), member(Context, Who, Player).
#program cards.
term(token(subtype("Clue"), predefined("Clue"))) :- term(investigate(_)).
