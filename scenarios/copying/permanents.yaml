title: A copy takes printed values but no counters or effects, and its own entering triggers
cites: ["707.2", "707.5"]
players: {Alice: {battlefield: [{card: Elvish Visionary, counters: {+1/+1: 2}}]}, Bob: {}}
actions: [{cast: Clone}]
expect:
  - outcomes: 2
  - sometimes: [{card: Elvish Visionary, pt: 1/1}, {zone: hand, of: Alice, count: 1}]
  - sometimes: [{card: Clone, zone: graveyard}]
---
title: An exception is part of the values that another copy takes
cites: ["707.9b"]
players: {Alice: {battlefield: [Grizzly Bears], hand: [{card: Phyrexian Metamorph, id: first}]}, Bob: {}}
actions: [{cast: first, pay: free}, {cast: Rite of Replication, with: [], targets: [first]}]
expect:
  - always: [{card: Grizzly Bears, token: true, is: Artifact, pt: 2/2}]
---
title: A copy that sets its size drops the ability that defined it
cites: ["707.9d"]
players: {Alice: {battlefield: [Nightmare, 2 Swamp]}, Bob: {}}
actions: [{cast: Quicksilver Gargantuan}]
expect:
  - always: [{pt: 7/7, count: 1}]
  - sometimes: [{card: Nightmare, pt: 7/7, has: flying}]
---
title: A copy effect with a duration ends
cites: ["707.4", "514.2"]
players: {Alice: {battlefield: [Mirage Mirror, Grizzly Bears]}, Bob: {}}
actions: [{activate: Mirage Mirror, targets: [Grizzly Bears], pay: free}, {cast: Rite of Replication, with: []}, {advance: cleanup}]
expect:
  - always: [{card: Mirage Mirror, count: 1}, {card: Grizzly Bears, count: 2}]
---
title: A copy that doesn't copy color keeps its own
cites: ["707.9c"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Vesuvan Doppelganger}]
expect:
  - sometimes: [{card: Grizzly Bears, colors: [U], count: 1}, {card: Grizzly Bears, colors: [G], count: 1}]
---
title: The board can say what a permanent entered as a copy of
cites: ["707.5"]
players: {Alice: {battlefield: [{card: Phyrexian Metamorph, chosen: Hill Giant}]}, Bob: {graveyard: [Hill Giant]}}
expect:
  - always: [{card: Hill Giant, of: Alice, is: Artifact, pt: 3/3}]
---
title: A size that is chosen on entering is copied, and then chosen again
cites: ["707.2"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Primal Clay}, {cast: Clone}]
expect:
  - sometimes: [{card: Primal Clay, pt: 3/3, has: flying}]
  - never: [{card: Primal Clay, pt: 1/6, lacks: defender}]
