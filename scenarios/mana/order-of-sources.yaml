title: A creature is tapped for mana and then sacrificed for more, all for one cost
cites: ["601.2g"]
players: {Alice: {battlefield: [Llanowar Elves, "Ashnod's Altar"], hand: [Centaur Courser]}, Bob: {}}
actions: [{cast: Centaur Courser}]
expect:
  - always: [{card: Centaur Courser}, {card: Llanowar Elves, zone: graveyard}]
---
title: A creature is tapped for mana before it sacrifices itself
cites: ["601.2g"]
players: {Alice: {battlefield: [Blood Pet, Cryptolith Rite], hand: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect:
  - always: [{card: Grizzly Bears}, {card: Blood Pet, zone: graveyard}]
---
title: Two sources tapped for one cost are two events
cites: ["601.2g", "603.2c"]
players: {Alice: {battlefield: [2 Coral Merfolk, Cryptolith Rite, Deeproot Pilgrimage], hand: [Mind Stone]}, Bob: {}}
actions: [{cast: Mind Stone}]
expect:
  - always: [{triggered: Deeproot Pilgrimage, count: 2}]
---
title: A land uses a granted mana ability before the granter is sacrificed
cites: ["601.2g"]
players: {Alice: {battlefield: [Chromatic Lantern, Krark-Clan Ironworks, Wastes], hand: [Serra Angel]}, Bob: {}}
actions: [{cast: Serra Angel}]
expect:
  - sometimes: [{card: Serra Angel}, {card: Chromatic Lantern, zone: graveyard}]
