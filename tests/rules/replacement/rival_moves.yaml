title: An Archangel that dies as it replaces a loss goes where its controller chooses
cites: ["400.6"]
players: {Alice: {life: 3, battlefield: [{card: Exquisite Archangel, damage: 2}]}, Bob: {battlefield: [Blood Artist]}}
actions: [{cast: Hurricane, x: 3, by: Alice}]
expect:
  - sometimes: [{card: Exquisite Archangel, zone: graveyard}, {triggered: Blood Artist, count: 1}]
  - sometimes: [{card: Exquisite Archangel, zone: exile}, {triggered: Blood Artist, count: 0}, {player: Alice, life: 20}]
  - never: [{card: Exquisite Archangel, zone: exile}, {triggered: Blood Artist, count: 1}]
---
title: A creature that dies as Lich's Mirror applies is either shuffled in or left in the graveyard
cites: ["400.6"]
players: {Alice: {life: 3, battlefield: [Lich's Mirror, Wind Drake], library: [9 Forest]}, Bob: {}}
actions: [{cast: Hurricane, x: 3, by: Alice}]
expect:
  - sometimes: [{card: Wind Drake, zone: graveyard}]
  - sometimes: [{card: Wind Drake, zone: library}]
  - always: [{player: Alice, life: 20}]
