title: A copy keeps X and may take a new target
cites: ["707.10", "707.10c"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Blaze, x: 4, targets: [Bob]}, {cast: Twincast, by: Bob, respond: true}]
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 16}, {player: Bob, life: 16}]
  - sometimes: [{player: Bob, life: 12}]
  - always: [{zone: graveyard, count: 2}]
---
title: Storm counts only the spells that were cast before its own
cites: ["702.40a"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Revitalize}, {cast: Empty the Warrens}, {cast: Revitalize, respond: true}]
expect:
  - always: [{card: Goblin Token, count: 4}]
---
title: A copy of a permanent spell becomes a token
cites: ["707.10f"]
players: {Alice: {battlefield: [Lithoform Engine]}, Bob: {}}
actions: [{cast: Grizzly Bears}, {activate: Lithoform Engine, line: 3, pay: free, respond: true}]
expect:
  - always: [{card: Grizzly Bears, count: 2}, {token: true, count: 1}]
---
title: A spell is copied for each other creature that it could target
cites: ["707.10d"]
players: {Alice: {battlefield: ["Zada, Hedron Grinder", Grizzly Bears, Hill Giant, Argothian Enchantress]}, Bob: {}}
actions: [{cast: Giant Growth, targets: ["Zada, Hedron Grinder"]}]
expect:
  - always: [{card: Grizzly Bears, pt: 5/5}, {card: Hill Giant, pt: 6/6}, {card: Argothian Enchantress, pt: 0/1}]
---
title: Casualty copies the spell only if its cost was paid
cites: ["702.153a"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Join the Maestros}]
expect:
  - outcomes: 2
  - sometimes: [{card: Ogre Warrior Token, count: 2}, {card: Grizzly Bears, count: 0}]
  - sometimes: [{card: Ogre Warrior Token, count: 1}, {card: Grizzly Bears, count: 1}]
