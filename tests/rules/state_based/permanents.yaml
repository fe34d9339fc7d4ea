title: Lethal damage, no loyalty and opposite counters are each dealt with
players:
  Alice: {battlefield: [{card: Grizzly Bears, damage: 2}, {card: Hill Giant, counters: {+1/+1: 2, -1/-1: 1}}]}
  Bob: {battlefield: [Jace Beleren]}
actions: [{cast: Lightning Bolt, targets: [Jace Beleren]}]
expect:
  - cites: 704.5g
  - cites: 704.5i
  - cites: 704.5q
  - always: [{card: Hill Giant, counters: {+1/+1: 1, -1/-1: 0}}, {zone: graveyard, count: 3}]
---
title: Deathtouch damage that was survived doesn't kill later
players: {Alice: {battlefield: [Typhoid Rats]}, Bob: {battlefield: [Wall of Stone]}}
actions:
  - {cast: Withstand Death, targets: [Wall of Stone]}
  - attack: [Typhoid Rats]
  - block: [{card: Wall of Stone, blocks: Typhoid Rats}]
  - advance: {turn: 2, step: main1}
expect: [always: [{card: Wall of Stone}]]
