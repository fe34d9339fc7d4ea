title: Storm doesn't count a spell cast in response to it
players: {Alice: {this_turn: {spells_cast: 1}}, Bob: {}}
actions: [{cast: Empty the Warrens}, {cast: Shock, targets: [Bob], respond: true}]
expect: [always: [{card: Goblin Token, count: 4}]]
---
title: Gravestorm counts permanents of any type put into graveyards
players: {Alice: {}, Bob: {battlefield: [Forest, Grizzly Bears]}}
actions: [{cast: Stone Rain}, {cast: Murder}, cast: Follow the Bodies]
expect: [always: [{card: Clue Token, count: 3}]]
---
title: Conspire taps two creatures that share a color with the spell, and copies it
players: {Alice: {battlefield: [Hill Giant, Raging Goblin, Wall of Wood]}, Bob: {}}
actions: [{cast: Burn Trail, with: [conspire], targets: [Bob]}]
expect:
  - always: [{card: Hill Giant, zone: graveyard, count: ..1}, {card: Wall of Wood, tapped: true, count: 0}]
  - sometimes: [{player: Bob, life: 14}, {card: Hill Giant, tapped: true}, {card: Raging Goblin, tapped: true}]
---
title: Replicate copies the spell for each payment
players: {Alice: {hand: [Pyromatics], mana: RRRRRR}, Bob: {}}
actions: [{cast: Pyromatics, with: [replicate, replicate], targets: [Bob]}]
expect: [always: [{player: Alice, mana: ""}], sometimes: [{player: Bob, life: 17}]]
---
title: Demonstrate gives a copy to its caster and to an opponent, or to neither
players: {Alice: {battlefield: [Silverquill Lecturer]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect:
  - sometimes: [{card: Grizzly Bears, of: Alice, count: 2}, {card: Grizzly Bears, of: Bob, count: 1}]
  - sometimes: [{card: Grizzly Bears, count: 1}]
  - outcomes: 2
---
title: A spell with two instances of conspire can be cast without paying either
players: {Alice: {battlefield: [Raiding Schemes]}, Bob: {}}
actions: [{cast: Burn Trail, targets: [Bob], with: []}]
expect: [always: [{player: Bob, life: 17}]]
---
title: Each of two instances of conspire copies the spell only if it is paid for
vary: {row: [{costs: [conspire], life: 14, tapped: 2}, {costs: [conspire, conspire], life: 11, tapped: 4}]}
players: {Alice: {battlefield: [Raiding Schemes, 4 Goblin Piker]}, Bob: {}}
actions: [{cast: Burn Trail, targets: [Bob], with: $row.costs}]
expect:
  - sometimes: [{player: Bob, life: $row.life}, {card: Goblin Piker, tapped: true, count: $row.tapped}]
  - never: [{player: Bob, life: "..$(row.life - 1)"}]
---
title: Two creatures can pay for only one of two instances of conspire
players: {Alice: {battlefield: [Raiding Schemes, 2 Goblin Piker]}, Bob: {}}
actions: [{cast: Burn Trail, targets: [Bob]}]
expect: [sometimes: [{player: Bob, life: 14}], never: [{player: Bob, life: 11}]]
