title: Discover casts the first cheap enough card or puts it into the hand
libraries: blank
players: {Alice: {library: [Forest, Craw Wurm, Hill Giant, Island]}, Bob: {}}
actions: [{cast: Daring Discovery, targets: []}]
expect:
  - always: [{card: Island, zone: library, position: 1}, {card: Craw Wurm, zone: library}]
  - sometimes: [{card: Hill Giant}]
  - sometimes: [{card: Hill Giant, zone: hand}]
---
title: A player has discovered even if no card was found
cards: [{name: Curator, type_line: Enchantment, oracle_text: "Whenever you discover, you gain 1 life."}]
players: {Alice: {battlefield: [Curator], library: [Forest]}, Bob: {}}
actions: [{cast: Daring Discovery, targets: []}]
expect: [always: [{player: Alice, life: 21}, {card: Forest, zone: library}]]
---
title: Ripple casts a revealed card of the same name for nothing
players: {Alice: {hand: [Surging Flame], library: [Surging Flame, Shock], mana: RR}, Bob: {}}
actions: [{cast: Surging Flame, targets: [Bob]}]
expect:
  - always: [{card: Shock, zone: library}]
  - sometimes: [{player: Bob, life: 16}]
  - sometimes: [{player: Bob, life: 18}, {card: Surging Flame, zone: library}]
