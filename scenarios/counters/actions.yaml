title: Proliferating gives all of a permanent's kinds or none
cites: ["701.34a"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, oil: 2}}]}
  Bob: {counters: {poison: 1}}
actions: [{cast: Steady Progress}]
expect:
  - outcomes: 4
  - sometimes: [{card: Grizzly Bears, counters: {+1/+1: 2, oil: 3}}, {player: Bob, counters: {poison: 2}}]
  - never: [{card: Grizzly Bears, counters: {+1/+1: 2, oil: 2}}]
---
title: Modular passes on the counters that the creature last had
cites: ["702.43a"]
players: {Alice: {battlefield: [Ornithopter, Hardened Scales]}, Bob: {}}
actions: [{cast: Arcbound Worker}, {cast: Murder, targets: [Arcbound Worker]}]
expect:
  - outcomes: 2
  - sometimes: [{card: Ornithopter, counters: {+1/+1: 3}}]
---
title: A counter that can't be put on isn't moved
cites: ["122.5"]
players: {Alice: {battlefield: [Solemnity, {card: Llanowar Reborn, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {card: Llanowar Reborn, counters: {+1/+1: 1}}]
---
title: Devour counts the creatures that were sacrificed
cites: ["702.82a", "614.13"]
players: {Alice: {battlefield: [2 Grizzly Bears]}, Bob: {}}
actions: [{cast: Thunder-Thrash Elder}]
expect:
  - outcomes: 3
  - sometimes: [{card: Thunder-Thrash Elder, pt: 7/7}, {card: Grizzly Bears, count: 0}]
---
title: Vanishing ends with the last counter, and fading one turn later
cites: ["702.63a", "702.32a"]
step: untap
players:
  Alice: {battlefield: [{card: Calciderm, counters: {time: 1}}, {card: Blastoderm, counters: {fade: 1}}]}
  Bob: {}
actions: [{advance: main1}]
expect:
  - always: [{card: Calciderm, zone: graveyard}, {card: Blastoderm, counters: {fade: 0}}]
---
title: Amassing twice grows one Army, which takes both types
cites: ["701.47a"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Relentless Advance}, {cast: Dunland Crebain}]
expect:
  - always: [{is: Army, count: 1}, {is: [Army, Zombie, Orc], pt: 5/5}]
---
title: An earthbent land comes back tapped when it dies
cites: ["701.66a"]
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [{cast: Earthbending Lesson, targets: [Forest]}, {cast: Murder, targets: [Forest]}]
expect:
  - always: [{card: Forest, tapped: true, is_not: creature, counters: {+1/+1: 0}}]
---
title: Enduring gives counters or a Spirit of that size
cites: ["701.63a"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Dusyut Earthcarver}]
expect:
  - outcomes: 2
  - sometimes: [{card: Spirit Token, pt: 3/3}]
  - sometimes: [{card: Dusyut Earthcarver, counters: {+1/+1: 3}}, {card: Spirit Token, count: 0}]
