title: The cheaper equip ability takes only a creature of its type
players: {Alice: {battlefield: [Veteran's Powerblade, Elite Vanguard, Grizzly Bears], mana: W}, Bob: {}}
actions: [activate: Veteran's Powerblade]
expect: [always: [{card: Elite Vanguard, pt: 4/1}]]
---
title: Fortify attaches to a land
players: {Alice: {battlefield: [Darksteel Garrison, Maze of Ith], mana: CCC}, Bob: {}}
actions: [activate: Darksteel Garrison]
expect: [always: [{card: Maze of Ith, has: [indestructible]}]]
---
title: Living weapon, for Mirrodin! and job select each bring a bearer
players: {Alice: {}, Bob: {}}
actions: [cast: Flayer Husk, cast: Vulshok Splitter, cast: Monk's Fist]
expect:
  - always:
      - {is: [Germ], pt: 1/1, colors: [B]}
      - {is: [Rebel], pt: 4/2, colors: [R]}
      - {is: [Hero, Monk], pt: 2/1, colors: []}
