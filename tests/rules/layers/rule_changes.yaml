title: An effect on the counters put on just its own permanent applies to those that it enters with
players: {Alice: {battlefield: ["Grumgully, the Generous"]}, Bob: {}}
actions: [cast: "Mowu, Loyal Companion"]
expect: [always: [{card: "Mowu, Loyal Companion", counters: {+1/+1: 2}}]]
---
title: A permanent's own effect on the counters that it enters with is ordered with others
players: {Alice: {battlefield: ["Grumgully, the Generous", Doubling Season]}, Bob: {}}
actions: [cast: "Mowu, Loyal Companion"]
expect:
  - outcomes: 2
  - sometimes: [{card: "Mowu, Loyal Companion", counters: {+1/+1: 3}}]
  - sometimes: [{card: "Mowu, Loyal Companion", counters: {+1/+1: 4}}]
---
title: An effect on the counters put on any creature doesn't apply as its own permanent enters
players: {Alice: {battlefield: ["Grumgully, the Generous"]}, Bob: {}}
actions: [cast: Conclave Mentor]
expect: [always: [{card: Conclave Mentor, counters: {+1/+1: 1}}]]
