title: Each player's own number is used in their turn of a loop
cards:
  - {name: Levy, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Each player loses X life, where X is the number of lands they control."}
players: {Alice: {battlefield: [Forest]}, Bob: {battlefield: [2 Island]}}
actions: [cast: Levy]
expect: [always: [{player: Alice, life: 19}, {player: Bob, life: 18}]]
---
title: Each turn of a loop reads its own flip
cards:
  - {name: Gamble, mana_cost: "{0}", type_line: Instant,
      oracle_text: "For each creature, flip a coin and you gain 1 life for each flip you won."}
players: {Alice: {battlefield: [Memnite, Ornithopter]}, Bob: {}}
actions: [cast: Gamble]
expect: [outcomes: 3, sometimes: [{player: Alice, life: 22}]]
---
title: With no flip, none was won
cards:
  - {name: Gamble, mana_cost: "{0}", type_line: Instant,
      oracle_text: "If you control a Goblin, flip a coin. You gain 1 life for each flip you won."}
players: {Alice: {}, Bob: {}}
actions: [cast: Gamble]
expect: [outcomes: 1, always: [{player: Alice, life: 20}]]
