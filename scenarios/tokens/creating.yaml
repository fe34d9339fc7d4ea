title: A Clue from investigating can be sacrificed for a card
cites: ["701.16a", "111.10f"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Thraben Inspector}, {activate: Clue Token, pay: free}]
expect:
  - always: [{zone: hand, of: Alice, count: 1}, {card: Clue Token, count: 0}]
---
title: A token's quoted ability pays for a spell
cites: ["111.3"]
players: {Alice: {hand: [Sol Ring]}, Bob: {}}
actions: [{cast: Nest Invader}, {cast: Sol Ring}]
expect:
  - always: [{card: Sol Ring}, {card: Eldrazi Spawn Token, count: 0}]
---
title: A second Role from the same player replaces the first
cites: ["704.5y", "111.10k"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Monstrous Rage}, {cast: Monstrous Rage}]
expect:
  - always: [{is: Role, count: 1}, {card: Grizzly Bears, pt: 7/3, has: trample}]
