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
