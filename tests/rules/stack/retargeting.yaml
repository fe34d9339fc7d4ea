title: A target is changed to a named permanent, which becomes a target
players: {Alice: {}, Bob: {battlefield: [Spellskite]}}
actions: [{cast: Shock, targets: [Bob]}, {activate: Spellskite, pay: free, respond: true}]
expect: [always: [{player: Bob, life: 20}, {card: Spellskite, damage: 2}]]
---
title: A new target triggers what watches targeting
players: {Alice: {battlefield: [Phantasmal Bear]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Jump, targets: [Hill Giant]}, {cast: Swerve, by: Bob, respond: true}]
expect: [always: [{card: Phantasmal Bear, zone: graveyard}]]
---
title: Two targets can trade places, keeping the division, but can't become one
players: {Alice: {}, Bob: {}}
actions: [{cast: Pyrotechnics, targets: [Alice, Bob]}, {cast: Redirect, by: Bob, respond: true}]
choose: [3 to Bob]
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 17}, {player: Bob, life: 19}]
  - sometimes: [{player: Alice, life: 19}, {player: Bob, life: 17}]
---
title: The player chooses the new target
players: {Alice: {}, Bob: {}, Cara: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Swerve, by: Bob, respond: true}]
choose: [Cara]
expect: [always: [{player: Cara, life: 18}]]
---
title: Changing a target outside the division leaves the division alone
players: {Alice: {}, Bob: {}, Cara: {}}
actions: [{cast: Fiery Justice, targets: [Bob, Bob]}, {cast: Redirect, by: Bob, respond: true}]
expect: [outcomes: 5, sometimes: [{player: Bob, life: 15}, {player: Cara, life: 25}]]
---
title: Modes that need different players can't be changed to the same one
players: {Alice: {battlefield: [Vindictive Lich, Strionic Resonator]}, Bob: {hand: [4 Forest]}, Cara: {}}
actions:
  - {cast: Shock, targets: [Vindictive Lich]}
  - {activate: Strionic Resonator, pay: free, respond: {trigger: Vindictive Lich}}
choose: [[mode 2, mode 3], Bob]
expect:
  - sometimes: [{player: Bob, life: 15}, {player: Cara, life: 15}]
  - never: [{player: Bob, life: 15}, {card: Forest, zone: graveyard, count: 4}]
---
title: The only target from a single graveyard can be changed to a card in another
players: {Alice: {graveyard: [Forest]}, Bob: {graveyard: [Island]}}
actions: [{cast: Decompose, targets: [Island]}, {cast: Swerve, by: Bob, respond: true}]
expect: [always: [{card: Forest, zone: exile}, {card: Island, zone: graveyard}]]
