title: A band holds at most one creature without banding
players:
  Alice: {battlefield: [Benalish Hero, Timber Wolves, Wind Drake, Air Elemental]}
  Bob: {battlefield: [Wall of Wood]}
actions:
  - attack: [Benalish Hero, Timber Wolves, Wind Drake, Air Elemental]
  - block: [{card: Wall of Wood, blocks: Timber Wolves}]
expect: [always: [{player: Bob, life: ..18}], sometimes: [{player: Bob, life: 18}]]
---
title: Blocking one member of a band blocks a flier in it
players: {Alice: {battlefield: [Benalish Hero, Wind Drake]}, Bob: {battlefield: [Wall of Wood]}}
actions: [attack: [Benalish Hero, Wind Drake], block: [{card: Wall of Wood, blocks: Benalish Hero}]]
choose: [band]
expect: [always: [{player: Bob, life: 20}]]
---
title: A band ends with the combat
players: {Alice: {battlefield: [Benalish Hero, Wind Drake]}, Bob: {battlefield: [Wall of Wood]}}
actions:
  - attack: [Benalish Hero, Wind Drake]
  - advance: {turn: 3, step: main1}
  - attack: [Benalish Hero, Wind Drake]
  - block: [{card: Wall of Wood, blocks: Benalish Hero}]
choose: [band]
expect: [sometimes: [{player: Bob, life: 15}]]
---
title: An effect that makes one member blocked makes the band blocked
players: {Alice: {battlefield: [Benalish Hero, Wind Drake]}, Bob: {}}
actions:
  - attack: [Benalish Hero, Wind Drake]
  - advance: declare blockers
  - {cast: Curtain of Light, by: Bob, targets: [Wind Drake]}
choose: [band]
expect: [always: [{player: Bob, life: 20}]]
---
title: A creature that enters blocking one member of a band blocks them all
players: {Alice: {battlefield: [Benalish Hero, Grizzly Bears]}, Bob: {}}
actions:
  - attack: [Benalish Hero, Grizzly Bears]
  - advance: declare blockers
  - {cast: Flash Foliage, by: Bob, targets: [Grizzly Bears]}
  - advance: main2
expect: [sometimes: [{card: Benalish Hero, zone: graveyard}, {player: Bob, life: 20}]]
