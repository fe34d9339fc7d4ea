title: An evoked creature is sacrificed, and its other trigger still resolves
cites: ["702.74a"]
players: {Alice: {battlefield: [3 Island], hand: [Mulldrifter]}, Bob: {}}
actions: [{cast: Mulldrifter}]
expect:
  - always: [{card: Mulldrifter, zone: graveyard}, {zone: hand, of: Alice, count: 2}]
---
title: An overloaded spell has no targets, so shroud is no help
cites: ["702.96b"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Elvish Lookout, Sol Ring, Forest]}}
actions: [{cast: Cyclonic Rift, with: [overload]}]
expect:
  - always: [{zone: hand, of: Bob, count: 2}, {card: Grizzly Bears}, {card: Forest}]
---
title: A bestowed Aura becomes a creature when its host dies
cites: ["702.103f"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Nyxborn Rollicker, with: [bestow], targets: [Grizzly Bears]}, {cast: Murder, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Nyxborn Rollicker, pt: 1/1, is_not: Aura}]
---
title: A prototyped spell costs less and is smaller and colored
cites: ["718.3b"]
players: {Alice: {battlefield: [2 Mountain], hand: [Goring Warplow]}, Bob: {battlefield: [2 Swamp]}}
actions: [{cast: Dark Ritual}, {cast: Goring Warplow}]
expect:
  - always: [{card: Goring Warplow, pt: 1/1, colors: [B]}]
---
title: Multikicker is paid any number of times that mana allows
cites: ["702.33c"]
players: {Alice: {battlefield: [5 Forest], hand: [Everflowing Chalice]}, Bob: {}}
actions: [{cast: Everflowing Chalice}]
expect:
  - sometimes: [{card: Everflowing Chalice, counters: {charge: 2}}, {card: Forest, tapped: true, count: 4}]
  - outcomes: 3
---
title: Emerge is reduced by the sacrificed creature's mana value
cites: ["702.119a"]
players: {Alice: {battlefield: [Hill Giant, 2 Island], hand: [Wretched Gryff]}, Bob: {}}
actions: [{cast: Wretched Gryff}]
expect:
  - always: [{card: Wretched Gryff}, {card: Hill Giant, zone: graveyard}]
---
title: A floor on costs applies after reductions, and to a spell cast for nothing
cites: ["601.2f"]
players: {Alice: {battlefield: [Trinisphere, Omniscience, Goblin Electromancer, 3 Mountain], hand: [Lightning Strike]}, Bob: {}}
actions: [{cast: Lightning Strike, targets: [Bob]}]
expect:
  - always: [{card: Mountain, tapped: true, count: 3}]
---
title: A creature tapped for mana can't also convoke
cites: ["702.51a", "601.2g"]
players: {Alice: {battlefield: [Llanowar Elves], hand: [Sprout Swarm]}, Bob: {battlefield: [Llanowar Elves, Grizzly Bears], hand: [{card: Sprout Swarm, id: other}]}}
expect:
  - always: [{cannot: {cast: Sprout Swarm, by: Alice}}, {can: {cast: other}}]
---
title: Ward counters a spell whose controller can't pay
cites: ["702.21a"]
players: {Alice: {battlefield: [Mountain]}, Bob: {battlefield: [Tomakul Honor Guard]}}
actions: [{cast: Shock, targets: [Tomakul Honor Guard]}]
expect:
  - always: [{card: Tomakul Honor Guard}]
---
title: A cycling trigger uses the X of the cycling cost
cites: ["107.3e"]
players: {Alice: {battlefield: [5 Island], hand: [Shark Typhoon]}, Bob: {}}
actions: [{activate: Shark Typhoon, x: 3}]
expect:
  - always: [{card: Shark Token, pt: 3/3}]
---
title: An X that must match a mana value needn't be payable at smaller values
cites: ["107.3a"]
players: {Alice: {hand: [Nourishing Shoal, Craw Wurm]}, Bob: {}}
actions: [{cast: Nourishing Shoal}]
expect:
  - always: [{player: Alice, life: 26}]
---
title: What a cost will sacrifice reduces the mana that is paid first
cites: ["601.2f"]
players: {Alice: {battlefield: [2 Swamp, 3 Grizzly Bears], hand: ["Torgaar, Famine Incarnate"]}, Bob: {}}
actions: [{cast: "Torgaar, Famine Incarnate"}]
expect:
  - always: [{card: "Torgaar, Famine Incarnate"}, {card: Grizzly Bears, zone: graveyard, count: 3}]
