title: Echo is due at the first upkeep only
players: {Alice: {battlefield: [Mountain]}, Bob: {}}
actions: [cast: Goblin Patrol, advance: {turn: 7, step: draw}]
expect: [always: [{triggered: Goblin Patrol, count: 1}], sometimes: [{card: Goblin Patrol}]]
---
title: Echo is due again after control is lost and regained
players: {Alice: {battlefield: [Goblin Patrol]}, Bob: {}}
actions: [advance: {turn: 2, step: main1}, {cast: Act of Treason, by: Bob}, advance: {turn: 3, step: draw}]
expect: [always: [{card: Goblin Patrol, zone: graveyard}]]
---
title: Before the upkeep it is open whether a listed permanent still owes its echo
step: untap
players: {Alice: {battlefield: [Goblin Patrol]}, Bob: {}}
actions: [advance: draw]
expect: [sometimes: [{card: Goblin Patrol}], sometimes: [{card: Goblin Patrol, zone: graveyard}]]
---
title: An echo that is pinned as due must be paid
step: untap
players: {Alice: {battlefield: [Goblin Patrol]}, Bob: {}}
actions: [advance: draw]
choose: [still due]
expect: [always: [{card: Goblin Patrol, zone: graveyard}]]
---
title: A cumulative upkeep that isn't mana is paid for each age counter
step: untap
players: {Alice: {battlefield: [{card: Aboroth, counters: {age: 1}}]}, Bob: {}}
actions: [advance: upkeep]
expect: [sometimes: [{card: Aboroth, pt: 7/7}], outcomes: 2]
---
title: "Both creatures for Soulgorger's upkeep die together, so Zulaport Cutthroat sees both"
cites: [702.24a, 603.10a]
step: untap
players:
  Alice: {battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}}, Zulaport Cutthroat, Grizzly Bears]}
  Bob: {}
actions: [advance: upkeep]
expect: [never: [{card: Phyrexian Soulgorger}, {player: Bob, life: 19}]]
---
title: One creature can't be sacrificed for two age counters
step: untap
players: {Alice: {battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}}, Grizzly Bears]}, Bob: {}}
actions: [advance: upkeep]
expect: [always: [{card: Phyrexian Soulgorger, zone: graveyard}], outcomes: 2]
---
title: Aboroth's counters are put on at once, so Vizier of Remedies saves only one
step: untap
players: {Alice: {battlefield: [{card: Aboroth, counters: {age: 2}}, Vizier of Remedies]}, Bob: {}}
actions: [advance: upkeep]
expect: [sometimes: [{card: Aboroth, pt: 7/7}], outcomes: 2]
---
title: Sheltering Ancient's counters on one creature are one event
step: untap
players:
  Alice: {battlefield: [{card: Sheltering Ancient, counters: {age: 1}}]}
  Bob: {battlefield: [Grizzly Bears, Hardened Scales]}
actions: [advance: upkeep]
expect: [sometimes: [{card: Grizzly Bears, pt: 5/5}], outcomes: 2]
---
title: Jötun Grunt needs two more cards for each age counter
step: untap
players: {Alice: {battlefield: [{card: Jötun Grunt, counters: {age: 1}}], graveyard: [3 Forest], library: [Island]}, Bob: {}}
actions: [advance: upkeep]
expect: [always: [{card: Jötun Grunt, zone: graveyard}]]
