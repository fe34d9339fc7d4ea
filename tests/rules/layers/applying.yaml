title: A God with too little devotion doesn't enter as a creature
players: {Alice: {}, Bob: {battlefield: [Imposing Sovereign]}}
actions: [{cast: "Heliod, God of the Sun"}]
expect: [always: [{card: "Heliod, God of the Sun", tapped: false}]]
---
title: An existing effect changes a permanent's types as it enters
players: {Alice: {battlefield: [Mycosynth Lattice, Root Maze]}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect: [always: [{card: Grizzly Bears, tapped: true}]]
---
title: An effect that has waited for another goes on applying in later layers after its ability is lost
timestamps: listed
players: {Alice: {battlefield: [March of the Machines, Humility, Opalescence, Mycosynth Lattice]}, Bob: {}}
expect: [always: [{card: Humility, is: [artifact, creature], pt: 4/4}, {card: Opalescence, pt: 1/1}]]
---
title: A size that an Aura's granted ability sets is ordered by timestamp
cards:
  - name: Landform
    type_line: Enchantment — Aura
    oracle_text: |
      Enchant creature
      Enchanted creature has "This creature's power and toughness are each equal to the number of lands you control."
players: {Alice: {battlefield: [Godhead of Awe, Grizzly Bears, 3 Forest, {card: Landform, attached_to: Grizzly Bears}]},
  Bob: {}}
expect: [outcomes: 2, sometimes: [{card: Grizzly Bears, pt: 3/3}], sometimes: [{card: Grizzly Bears, pt: 1/1}]]
---
title: A token's own defining ability gives way to an older effect that sets its size
players: {Alice: {battlefield: [Godhead of Awe, Voice of Resurgence]}, Bob: {}}
actions: [{cast: Shock, targets: [Voice of Resurgence]}]
expect: [always: [{card: Elemental Token, pt: 1/1}]]
---
title: An effect that began in an earlier layer goes on after its source loses its abilities
cards: [{name: Dyer, type_line: Creature, power: 1, toughness: 1, oracle_text: All Bears get +1/+1 and are blue.}]
players: {Alice: {battlefield: [Dyer, Grizzly Bears, Dress Down]}, Bob: {}}
expect: [always: [{card: Grizzly Bears, colors: [U], pt: 3/3}]]
