title: Undying returns a creature once
cites: ["702.93a"]
players: {Alice: {battlefield: [Young Wolf]}, Bob: {}}
actions: [{cast: Murder, targets: [Young Wolf]}]
expect:
  - always: [{card: Young Wolf, pt: 2/2}]
---
title: Persist doesn't trigger for a creature that had a -1/-1 counter
cites: ["702.79a"]
players: {Alice: {battlefield: [{card: Kitchen Finks, counters: {-1/-1: 1}}]}, Bob: {}}
actions: [{cast: Murder, targets: [Kitchen Finks]}]
expect:
  - always: [{card: Kitchen Finks, zone: graveyard}, {triggered: Kitchen Finks, count: 0}]
---
title: Prowess triggers on noncreature spells only
cites: ["702.108a"]
players: {Alice: {battlefield: [Monastery Swiftspear]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Grizzly Bears}]
expect:
  - always: [{card: Monastery Swiftspear, pt: 2/3}]
---
title: Evolve compares again as each trigger resolves
cites: ["702.100a", "603.4"]
players: {Alice: {battlefield: [Cloudfin Raptor]}, Bob: {}}
actions: [{cast: Raise the Alarm}]
expect:
  - always: [{card: Cloudfin Raptor, pt: 1/2}, {triggered: Cloudfin Raptor, count: 2}]
---
title: Extort drains each opponent if it is paid for
cites: ["702.101a"]
players: {Alice: {battlefield: [Syndic of Tithes, Swamp]}, Bob: {}, Carol: {}}
actions: [{cast: Grizzly Bears}]
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 22}, {player: Bob, life: 19}]
---
title: A creature can exploit itself
cites: ["702.110b"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Vulturous Aven}]
expect:
  - outcomes: 2
  - sometimes: [{card: Vulturous Aven, zone: graveyard}, {player: Alice, life: 18}]
---
title: Echo is due in the first upkeep only
cites: ["702.30a"]
players: {Alice: {battlefield: [Goblin Patrol]}, Bob: {}}
actions: [{cast: Pouncing Jaguar}, {advance: {turn: 3, step: draw}}]
expect:
  - always: [{card: Goblin Patrol}, {card: Pouncing Jaguar, zone: graveyard}]
---
title: Cumulative upkeep is paid for each age counter
cites: ["702.24a"]
step: untap
players: {Alice: {battlefield: [{card: Gallowbraid, counters: {age: 2}}]}, Bob: {}}
actions: [{advance: upkeep}]
expect:
  - outcomes: 2
  - sometimes: [{card: Gallowbraid, counters: {age: 3}}, {player: Alice, life: 17}]
---
title: A soulbond pair ends when one of the two leaves
cites: ["702.95e"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Trusted Forcemage}, {cast: Unsummon, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Trusted Forcemage, pt: 2/2}]
---
title: Soulbond gives both creatures the bonus
cites: ["702.95a"]
players: {Alice: {battlefield: [Trusted Forcemage]}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect:
  - outcomes: 2
  - sometimes: [{card: Trusted Forcemage, pt: 3/3}, {card: Grizzly Bears, pt: 3/3}]
---
title: A haunting card triggers in exile
cites: ["702.55c"]
players: {Alice: {battlefield: [Blind Hunter]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Murder, targets: [Blind Hunter]}, {cast: Shock, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Blind Hunter, zone: exile}]
  - sometimes: [{player: Bob, life: 18}, {player: Alice, life: 22}]
---
title: Backup lends the abilities printed below it
cites: ["702.165a"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Consuming Aetherborn}]
expect:
  - outcomes: 2
  - sometimes: [{card: Grizzly Bears, pt: 3/3, has: lifelink}]
---
title: A champion returns what it exiled
cites: ["702.72a"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Changeling Hero}, {cast: Murder, targets: [Changeling Hero]}]
expect:
  - always: [{card: Grizzly Bears}, {card: Changeling Hero, zone: graveyard}]
