title: A stun counter is removed in place of untapping
cites: [122.1d]
players:
  Alice:
  Bob: {battlefield: [{card: Grizzly Bears, tapped: true, counters: {stun: 2}}]}
actions:
  - advance: {turn: 2, step: main1}
expect:
  - always:
      - {card: Grizzly Bears, tapped: true, counters: {stun: 1}}
---
title: A limit on untapping lets the player choose which land untaps
cites: [502.3]
players:
  Alice: {battlefield: [Winter Orb]}
  Bob: {battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}]}
actions:
  - advance: {turn: 2, step: upkeep}
expect:
  - outcomes: 2
  - always:
      - {is: land, tapped: true, count: 1}
