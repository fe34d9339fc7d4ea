title: A battle with no defense goes to the graveyard, and its controller protects one with no type
cards: [{name: Skirmish, type_line: Battle, defense: 2}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Skirmish]}}
actions: [attack: [{card: Grizzly Bears, defender: Skirmish}]]
expect: [cites: 704.5v, always: [{card: Skirmish, zone: graveyard}]]
---
title: A Siege's controller chooses its protector, who alone can block for it
cards: [{name: Test Siege, mana_cost: "{2}", type_line: Battle — Siege, defense: 3}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}, Cara: {battlefield: [Wall of Stone]}}
actions: [cast: Test Siege, cast: Fog, attack: [{card: Grizzly Bears, defender: Test Siege}], pause: true]
choose: [Cara protects]
expect:
  - cites: 310.8a
  - outcomes: 1
  - always:
      - can: {block: [{card: Wall of Stone, blocks: Grizzly Bears}]}
      - cannot: {block: [{card: Hill Giant, blocks: Grizzly Bears}]}
---
title: A protector who gains control of a Siege stops protecting it
cards: [{name: Test Siege, type_line: Battle — Siege, defense: 3}]
players: {Alice: {battlefield: [Grizzly Bears, Test Siege]}, Bob: {}}
actions: [{cast: Donate, targets: [Bob, Test Siege]}]
expect: [cites: 704.5x, always: [cannot: {attack: [{card: Grizzly Bears, defender: Test Siege}]}]]
---
title: A Siege is exiled as its last defense counter is removed
cards: [{name: Test Siege, type_line: Battle — Siege, defense: 3}]
players: {Alice: {battlefield: [Test Siege]}, Bob: {}}
actions: [{cast: Lightning Bolt, targets: [Test Siege]}]
expect: [always: [{card: Test Siege, zone: exile}]]
