# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Hardened Scales adds to the counters that Hydra's Growth doubles
source: "Hydra's Growth, ruling of 2020-01-24"
cites: ["701.10e"]
step: end
active: Bob
players:
  Alice:
    battlefield:
      - {card: Grizzly Bears, counters: {+1/+1: 2}}
      - {card: Hydra's Growth, attached_to: Grizzly Bears}
      - Hardened Scales
  Bob: {}
actions: [{advance: upkeep}]
expect:
  - always: [{card: Grizzly Bears, counters: {+1/+1: 5}}]
---
title: Opposite counters cancel after Glistening Sphere has proliferated
source: "Glistening Sphere, ruling of 2023-02-04"
cites: ["704.5q"]
players:
  Alice:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]
  Bob: {}
actions:
  - {cast: Glistening Sphere}
  - {cast: Scar, targets: [Grizzly Bears]}
expect:
  - never: [{card: Grizzly Bears, counters: {-1/-1: 1..}}]
  - sometimes: [{card: Grizzly Bears, counters: {+1/+1: 1}}]
  - sometimes: [{card: Grizzly Bears, counters: {+1/+1: 0}}]
---
title: Winding Constrictor adds to the counters that a player doubles
source: "Aetheric Amplifier, ruling of 2025-02-07"
cites: ["701.10e"]
players:
  Alice:
    battlefield: [Aetheric Amplifier, Winding Constrictor]
    counters: {energy: 2, poison: 1}
  Bob: {}
actions: [{activate: Aetheric Amplifier, line: 2, modes: [2], pay: free}]
expect:
  - always: [{player: Alice, counters: {energy: 5, poison: 3}}]
---
title: Proliferating adds every kind of counter or none
source: "Atraxa, Praetors' Voice, ruling of 2023-02-04"
cites: ["701.34a"]
step: main2
players:
  Alice:
    battlefield: ["Atraxa, Praetors' Voice"]
  Bob:
    counters: {poison: 1, energy: 1}
actions: [{advance: end}]
expect:
  - sometimes: [{player: Bob, counters: {poison: 2, energy: 2}}]
  - outcomes: 2
---
title: A negative power makes Halana and Alena give no counters
source: "Halana and Alena, Partners, ruling of 2021-11-19"
cites: ["107.1b"]
players:
  Alice:
    battlefield: ["Halana and Alena, Partners", {card: Grizzly Bears, counters: {+1/+1: 1}}]
  Bob: {}
actions:
  - {cast: Hydrosurge, targets: ["Halana and Alena, Partners"]}
  - {advance: beginning of combat}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3, has: haste}]
---
title: Deepglow Skate may choose no targets
source: "Deepglow Skate, ruling of 2020-08-07"
cites: ["115.6"]
players:
  Alice: {}
  Bob:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]
actions: [{cast: Deepglow Skate}]
expect:
  - sometimes: [{card: Grizzly Bears, pt: 3/3}]
  - sometimes: [{card: Grizzly Bears, pt: 4/4}]
---
title: Corpsejack Menace doubles what Kalonian Hydra's doubling adds
source: "Kalonian Hydra, ruling of 2013-07-01"
cites: ["701.10e"]
players:
  Alice:
    battlefield: [{card: Kalonian Hydra, counters: {+1/+1: 4}}, Corpsejack Menace]
  Bob: {}
actions: [{attack: [Kalonian Hydra]}]
expect:
  - always: [{card: Kalonian Hydra, counters: {+1/+1: 12}}]
---
title: Proliferate reaches opponents but not exiled cards
source: "Drown in Ichor, ruling of 2023-02-04"
cites: ["701.34a"]
players:
  Alice: {}
  Bob:
    battlefield: [Craw Wurm]
    counters: {poison: 1}
    exile: [{card: Rift Bolt, counters: {time: 1}}]
actions: [{cast: Drown in Ichor, targets: [Craw Wurm]}]
expect:
  - always: [{card: Rift Bolt, zone: exile, counters: {time: 1}}]
  - sometimes: [{player: Bob, counters: {poison: 2}}]
---
title: Glissa can remove counters of different kinds together
source: "Glissa Sunslayer, ruling of 2023-02-04"
players:
  Alice:
    battlefield: [Glissa Sunslayer]
  Bob:
    battlefield: [{card: Sol Ring, counters: {charge: 2, oil: 2}}]
actions: [{attack: [Glissa Sunslayer]}]
choose: [mode 3, Sol Ring]
expect:
  - sometimes: [{card: Sol Ring, counters: {charge: 0, oil: 1}}]
  - sometimes: [{card: Sol Ring, counters: {charge: 1, oil: 2}}]
  - never: [{card: Sol Ring, counters: {charge: 0, oil: 0}}]
---
title: Forgotten Ancient moves counters onto a creature with shroud
source: "Forgotten Ancient, ruling of 2022-12-08"
cites: ["115.10a"]
active: Bob
step: end
players:
  Alice:
    battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 2}}, Elvish Lookout]
  Bob: {}
actions: [{advance: upkeep}]
expect:
  - sometimes:
      - {card: Elvish Lookout, pt: 2/2}
      - {card: Forgotten Ancient, pt: 1/4}
  - outcomes: 3
