title: A shield may be shared in any way among simultaneous damage
cites: ["615.7"]
players:
  Alice: {battlefield: [Hill Giant, Vampire Nighthawk]}
  Bob: {}
actions:
  - {cast: Healing Salve, by: Bob, modes: [2], targets: [Bob]}
  - attack: [Hill Giant, Vampire Nighthawk]
expect:
  - outcomes: 3
  - always: [{player: Bob, life: 18}]
  - sometimes: [{player: Alice, life: 21}]
---
title: Damage from two sources at once costs one counter
cites: ["615.5", "120.4b"]
players:
  Alice: {battlefield: [{card: Phantom Centaur, counters: {+1/+1: 3}}]}
  Bob: {battlefield: [Wall of Swords, Giant Spider]}
actions:
  - attack: [Phantom Centaur]
  - block: [{card: Wall of Swords, blocks: Phantom Centaur}, {card: Giant Spider, blocks: Phantom Centaur}]
expect:
  - always: [{card: Phantom Centaur, counters: {+1/+1: 2}, damage: 0}]
---
title: Unpreventable damage is dealt, and the effect's other part still happens
cites: ["615.12", "122.1c"]
players:
  Alice: {battlefield: [Leyline of Punishment]}
  Bob: {battlefield: [{card: Giant Spider, counters: {shield: 1}}]}
actions: [{cast: Shock, targets: [Giant Spider]}]
expect:
  - always: [{card: Giant Spider, damage: 2, counters: {shield: 0}}]
---
title: An effect on a chosen source ignores other sources
cites: ["609.7a", "615.8"]
players: {Alice: {battlefield: [Hill Giant, Raging Goblin]}, Bob: {}}
actions:
  - attack: [Hill Giant, Raging Goblin]
  - {cast: Reverse Damage, by: Bob}
expect:
  - outcomes: 3
  - sometimes: [{player: Bob, life: 22}]
  - sometimes: [{player: Bob, life: 18}]
  - sometimes: [{player: Bob, life: 16}]
---
title: Part of the damage is redirected and the rest stays
cites: ["614.9"]
players: {Alice: {battlefield: [Spirit en-Kor, Giant Spider]}, Bob: {}}
actions:
  - {activate: Spirit en-Kor, targets: [Giant Spider]}
  - {cast: Shock, by: Bob, targets: [Spirit en-Kor]}
expect:
  - always: [{card: Spirit en-Kor, damage: 1}, {card: Giant Spider, damage: 1}]
---
title: A floor under a life total counts the life gained in the same event
cites: ["120.4d"]
players:
  Alice: {battlefield: [2 Colossapede]}
  Bob: {life: 2, battlefield: [Worship, {card: Grizzly Bears, tapped: true}]}
actions:
  - attack: [Colossapede, Colossapede]
  - {cast: Awe Strike, by: Bob, targets: [Colossapede]}
expect:
  - always: [{player: Bob, life: 2}]
---
title: A regeneration shield works once
cites: ["701.19a"]
players: {Alice: {battlefield: [Drudge Skeletons, Troll Ascetic]}, Bob: {}}
actions:
  - {activate: Drudge Skeletons, pay: free}
  - {activate: Troll Ascetic, pay: free}
  - {cast: Pyroclasm}
  - {cast: Shock, by: Bob, targets: [Drudge Skeletons]}
expect:
  - always: [{card: Troll Ascetic, tapped: true, damage: 0}, {card: Drudge Skeletons, zone: graveyard}]
---
title: A spell whose damage can't be prevented goes through a shield without using it
cites: ["615.12"]
players: {Alice: {}, Bob: {battlefield: [Samite Healer]}}
actions:
  - {activate: Samite Healer, targets: [Bob]}
  - {cast: Banefire, x: 5, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
expect:
  - always: [{player: Bob, life: 14}]
---
title: An effect on what a source would deal has its other result for each source
cites: ["615.5", "120.7"]
players: {Alice: {battlefield: [2 Grizzly Bears]}, Bob: {battlefield: [Nine Lives]}}
actions: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect:
  - always: [{card: Nine Lives, counters: {incarnation: 2}}, {player: Bob, life: 20}]
---
title: Damage that a prevention effect deals is a new event for a doubler
cites: ["615.5", "614.5"]
players: {Alice: {battlefield: [Furnace of Rath, Hill Giant]}, Bob: {}}
actions: [{attack: [Hill Giant]}, {cast: Deflecting Palm, by: Bob}]
expect:
  - sometimes: [{player: Alice, life: 8}, {player: Bob, life: 20}]
  - sometimes: [{player: Alice, life: 14}, {player: Bob, life: 20}]
  - never: [{player: Alice, life: 17}]
---
title: With deathtouch, all but one damage is excess
cites: ["120.4a", "702.2c"]
players: {Alice: {battlefield: [Questing Beast, Primal Rage]}, Bob: {battlefield: [Giant Spider]}}
actions: [{cast: Ram Through, targets: [Questing Beast, Giant Spider]}]
expect:
  - always: [{player: Bob, life: 17}, {card: Giant Spider, zone: graveyard}]
