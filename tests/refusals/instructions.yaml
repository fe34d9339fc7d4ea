title: Each player chooses a value of their own
players: {Alice: {}, Bob: {}}
actions: [cast: Grave Sifter]
expect: [unsupported: several players make one choice]
---
title: A number that was never chosen
cards:
  - {name: Cull, mana_cost: "{0}", type_line: Instant,
      oracle_text: Destroy all creatures with power equal to the chosen number.}
players: {Alice: {}, Bob: {}}
actions: [cast: Cull]
expect: [unsupported: 607.5a]
---
title: An effect that needs two cards from a single graveyard
cards: [{name: Rob, mana_cost: "{0}", type_line: Instant, oracle_text: Exile two cards from a single graveyard.}]
players: {Alice: {graveyard: [Forest]}, Bob: {graveyard: [Island]}}
actions: [cast: Rob]
expect: [unsupported: 609.3]
---
title: Any number of cards from a library that is left out
cards:
  - {name: Sift, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Search your library for any number of cards, exile them, then shuffle."}
players: {Alice: {}, Bob: {}}
actions: [cast: Sift]
expect: [unsupported: the size of a library that the scenario leaves out]
---
title: A chosen player who was never chosen
cards: [{name: Jab, type_line: Artifact, oracle_text: "{0}: Choose a player.\n{0}: The chosen player loses 1 life."}]
players: {Alice: {battlefield: [Jab]}, Bob: {}}
actions: [{activate: Jab, line: 2}]
expect: [unsupported: 607.2d]
---
title: Over a hundred cards from a library that is left out
cards:
  - {name: Sift, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Search your library for 101 cards, exile them, then shuffle."}
players: {Alice: {}, Bob: {}}
actions: [cast: Sift]
expect: [unsupported: the size of a library that the scenario leaves out]
---
title: One flip is asked about after a loop of flips
cards:
  - {name: Gamble, mana_cost: "{0}", type_line: Instant,
      oracle_text: "For each creature, flip a coin. If you win the flip, you gain 1 life."}
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Gamble]
expect: [unsupported: 608.2c]
---
title: Two attacking players would make one optional choice
format: two-headed giant
cards: [{name: Horn, mana_cost: "{0}", type_line: Instant, oracle_text: The attacking player may draw a card.}]
players: {Alice: {battlefield: [Memnite]}, Bob: {}, Cara: {}, Dan: {}}
actions: [attack: [{card: Memnite, defender: Cara}], cast: Horn]
expect: [unsupported: 805.10c, unsupported: several players make one choice]
---
title: Two attacking players would make one pick
format: two-headed giant
cards: [{name: Horn, mana_cost: "{0}", type_line: Instant, oracle_text: The attacking player discards a card.}]
players: {Alice: {battlefield: [Memnite]}, Bob: {}, Cara: {}, Dan: {}}
actions: [attack: [{card: Memnite, defender: Cara}], cast: Horn]
expect: [unsupported: 805.10c, unsupported: several players make one choice]
---
title: More different creature types are chosen than there are spare ones
players: {Alice: {battlefield: [21 Cavern of Souls]}, Bob: {}}
expect: [unsupported: 205.3m]
