title: Life totals are not exchanged if one player can't lose life
players: {Alice: {life: 5, battlefield: [Soul Conduit]}, Bob: {battlefield: [Platinum Emperion]}}
actions: [{activate: Soul Conduit, targets: [Alice, Bob], pay: free}]
expect: [always: [{player: Alice, life: 5}, {player: Bob, life: 20}], cites: 701.12a]
---
title: Nothing follows from an exchange that can't happen
cards:
  - {name: Swap, mana_cost: "{0}", type_line: Instant,
      oracle_text: "You may exchange life totals with target opponent. If you do, draw a card."}
players: {Alice: {life: 5, library: [Forest]}, Bob: {battlefield: [Platinum Emperion]}}
actions: [cast: Swap]
expect: [always: [{card: Forest, zone: library}]]
---
title: The caster chooses how life totals are redistributed
players: {Alice: {life: 5}, Bob: {}}
actions: [cast: Reverse the Sands]
choose: [Alice becomes 20]
expect: [always: [{player: Alice, life: 20}, {player: Bob, life: 5}]]
---
title: A player who can't lose life can't be handed a lower total
players: {Alice: {life: 5}, Bob: {battlefield: [Platinum Emperion]}}
actions: [cast: Reverse the Sands]
expect: [outcomes: 1, always: [{player: Alice, life: 5}]]
