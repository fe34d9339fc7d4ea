title: Without first strike there is only one combat damage step
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [attack: [Grizzly Bears], advance: first strike damage]
expect: [always: [{player: Bob, life: 18}]]
---
title: A creature that struck first in one combat deals regular damage in a later one
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions:
  - {cast: Kindled Fury, targets: [Grizzly Bears]}
  - attack: [Grizzly Bears]
  - advance: {turn: 3, step: main1}
  - attack: [Grizzly Bears]
expect: [always: [{player: Bob, life: 15}]]
---
title: A creature can assign damage equal to its toughness
players: {Alice: {battlefield: ["Doran, the Siege Tower"]}, Bob: {}}
actions: [attack: ["Doran, the Siege Tower"]]
expect: [always: [{player: Bob, life: 15}]]
---
title: A creature can be made to assign no damage
players: {Alice: {battlefield: [Keeper of Tresserhorn]}, Bob: {}}
actions: [attack: [Keeper of Tresserhorn]]
expect: [always: [{player: Bob, life: 18}]]
---
title: Ignoring blockers sends all of the damage past them, or none
players: {Alice: {battlefield: [Thorn Elemental]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [attack: [Thorn Elemental], block: [{card: Grizzly Bears, blocks: Thorn Elemental}]]
expect: [outcomes: 2, sometimes: [{player: Bob, life: 13}, {card: Grizzly Bears}], sometimes: [{player: Bob, life: 20}]]
---
title: A creature that may ignore blockers needn't, even once they are gone
players: {Alice: {battlefield: [Thorn Elemental]}, Bob: {battlefield: [Grizzly Bears]}}
actions:
  - attack: [Thorn Elemental]
  - block: [{card: Grizzly Bears, blocks: Thorn Elemental}]
  - {cast: Unsummon, targets: [Grizzly Bears]}
choose: [assigns no combat damage]
expect: [always: [{player: Bob, life: 20}]]
---
title: Trample over planeswalkers reaches the player only past all the loyalty
players: {Alice: {battlefield: ["Thrasta, Tempest's Roar"]}, Bob: {battlefield: [Jace Beleren]}}
actions: [attack: [{card: "Thrasta, Tempest's Roar", defender: Jace Beleren}]]
expect: [outcomes: 5, always: [{card: Jace Beleren, zone: graveyard}, {player: Bob, life: 16..20}]]
---
title: Trample over planeswalkers reaches the player once the planeswalker is gone
players: {Alice: {battlefield: ["Thrasta, Tempest's Roar"]}, Bob: {battlefield: [Jace Beleren]}}
actions:
  - attack: [{card: "Thrasta, Tempest's Roar", defender: Jace Beleren}]
  - {cast: Boomerang, targets: [Jace Beleren]}
expect: [always: [{player: Bob, life: 13}]]
---
title: Trample over planeswalkers doesn't reach the protector of a battle that is gone
cards: [{name: Test Siege, type_line: Battle — Siege, defense: 3}]
players: {Alice: {battlefield: ["Thrasta, Tempest's Roar", Test Siege]}, Bob: {}}
actions: [attack: [{card: "Thrasta, Tempest's Roar", defender: Test Siege}], {cast: Boomerang, targets: [Test Siege]}]
expect: [always: [{player: Bob, life: 20}]]
---
title: Trample over planeswalkers works again in the combat after a battle was lost
cards: [{name: Test Siege, type_line: Battle — Siege, defense: 3}]
players: {Alice: {battlefield: ["Thrasta, Tempest's Roar", Test Siege]}, Bob: {battlefield: [Jace Beleren]}}
actions:
  - attack: [{card: "Thrasta, Tempest's Roar", defender: Test Siege}]
  - {cast: Boomerang, targets: [Test Siege]}
  - advance: {turn: 3, step: main1}
  - attack: [{card: "Thrasta, Tempest's Roar", defender: Jace Beleren}]
expect: [sometimes: [{player: Bob, life: 16}]]
---
title: One damage from deathtouch is enough to trample past a blocker
cards: [{name: Venom Ox, type_line: Creature — Ox, power: 3, toughness: 3, oracle_text: "Deathtouch, trample"}]
players: {Alice: {battlefield: [Venom Ox]}, Bob: {battlefield: [Wall of Stone]}}
actions: [attack: [Venom Ox], block: [{card: Wall of Stone, blocks: Venom Ox}]]
choose: [assign 2 damage to Bob]
expect: [outcomes: 1, always: [{player: Bob, life: 18}, {card: Wall of Stone, zone: graveyard}]]
---
title: A blocker with banding has the defending player divide the damage
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Benalish Hero, Wall of Stone]}}
actions:
  - attack: [Grizzly Bears]
  - block: [{card: Benalish Hero, blocks: Grizzly Bears}, {card: Wall of Stone, blocks: Grizzly Bears}]
choose: [Bob chooses to have Grizzly Bears assign 2 damage to Wall of Stone]
expect: [always: [{card: Benalish Hero}, {card: Wall of Stone, damage: 2}]]
---
title: A creature that gains first strike after the first damage step still deals its damage
players: {Alice: {battlefield: [Youthful Knight, Grizzly Bears]}, Bob: {}}
actions:
  - attack: [Youthful Knight, Grizzly Bears]
  - advance: first strike damage
  - {cast: Kindled Fury, targets: [Grizzly Bears]}
expect: [always: [{player: Bob, life: 15}]]
