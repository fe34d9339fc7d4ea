title: A state that is true from the start triggers once, and again after the ability is countered
players: {Alice: {battlefield: [Barbarian Outcast]}, Bob: {}}
actions: [{cast: Stifle, respond: true}]
expect: [always: [{card: Barbarian Outcast, zone: graveyard}, {triggered: Barbarian Outcast, count: 2}]]
---
title: A state trigger can trigger an additional time
cards: [{name: Friend, type_line: Creature — Ally, power: 1, toughness: 1,
  oracle_text: "When you control no Swamps, sacrifice this creature and you gain 1 life."}]
players: {Alice: {battlefield: [Friend, "Katara, the Fearless"]}, Bob: {}}
expect: [always: [{player: Alice, life: 22}]]
---
title: A state trigger with an intervening condition stops once that is false
players: {Alice: {life: 10, battlefield: [Opal Avenger]}, Bob: {}}
expect: [always: [{card: Opal Avenger, pt: 3/5}, {triggered: Opal Avenger, count: 1}]]
