title: A cost to attack can be a sacrifice
players: {Alice: {battlefield: [Exalted Dragon, Plains]}, Bob: {}}
actions: [attack: [Exalted Dragon]]
expect: [always: [{card: Plains, zone: graveyard}, {player: Bob, life: 15}]]
---
title: A creature doesn't attack if its cost can't be paid
players: {Alice: {battlefield: [Exalted Dragon]}, Bob: {}}
actions: [attack: [Exalted Dragon]]
expect: [illegal: true]
---
title: A creature that is sacrificed to pay for an attack never attacks
cards:
  - {name: Toll Ogre, type_line: Creature — Ogre, power: 3, toughness: 3,
     oracle_text: This creature can't attack unless you sacrifice another creature.}
players: {Alice: {battlefield: [Toll Ogre, Scorch Spitter]}, Bob: {}}
actions: [attack: [Toll Ogre, Scorch Spitter]]
expect: [always: [{triggered: Scorch Spitter, count: 0}, {player: Bob, life: 17}]]
---
title: A creature that paid to attack once isn't declared again with the next
players: {Alice: {battlefield: [Exalted Dragon, Plains, Watchful Naga]}, Bob: {}}
actions: [attack: [Exalted Dragon], advance: {turn: 3, step: main1}, attack: [Watchful Naga]]
expect: [always: [{player: Bob, life: 13}]]
