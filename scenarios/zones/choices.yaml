title: A coin flip is won or lost
cites: ["705.2"]
cards: [{name: Wager, mana_cost: "{R}", type_line: Instant, oracle_text: "Flip a coin. If you win the flip, you gain 2 life. If you lose the flip, you lose 1 life."}]
players: {Alice: {}, Bob: {}}
actions: [{cast: Wager}]
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 22}]
  - sometimes: [{player: Alice, life: 19}]
---
title: Exactly one row of a die's table happens
cites: ["706.3a"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Contact Other Plane}]
expect:
  - outcomes: 2
  - sometimes: [{zone: hand, count: 2}]
  - sometimes: [{zone: hand, count: 3}]
---
title: Any cards can be discarded at random
cites: ["701.9b"]
players: {Alice: {}, Bob: {hand: [2 Forest, Opt]}}
actions: [{cast: Hymn to Tourach, targets: [Bob]}]
expect:
  - outcomes: 2
  - always: [{zone: hand, of: Bob, count: 1}]
---
title: Either pile can be taken, and a pile can be empty
cites: ["700.3d"]
players: {Alice: {library: [Opt, Forest]}, Bob: {}}
actions: [{cast: Fact or Fiction}]
expect:
  - outcomes: 4
  - always: [{zone: library, of: Alice, count: 0}]
---
title: Each player draws as many cards as the player who discarded most
cites: ["608.2c"]
players: {Alice: {hand: [Opt]}, Bob: {hand: [3 Forest]}}
actions: [{cast: Windfall}]
expect:
  - always: [{zone: hand, of: Alice, count: 3}, {zone: hand, of: Bob, count: 3}]
