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
