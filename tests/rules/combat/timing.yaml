title: A spell for before blockers can be cast once attackers are declared
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [attack: [Grizzly Bears], pause: true]
expect: [always: [can: {cast: Panic}]]
---
title: Before attackers means before those of the first combat
players: {Alice: {battlefield: [Apprentice Sorcerer, Grizzly Bears]}, Bob: {}}
actions: [attack: [Grizzly Bears], advance: main2, cast: Relentless Assault, advance: beginning of combat]
expect: [always: [cannot: {activate: Apprentice Sorcerer}]]
---
title: The first combat is over when play starts after it
step: main2
players: {Alice: {battlefield: [Apprentice Sorcerer]}, Bob: {}}
actions: [cast: Relentless Assault, advance: beginning of combat]
expect: [always: [cannot: {activate: Apprentice Sorcerer}]]
---
title: Each turn has its own time before attackers
players: {Alice: {battlefield: [Apprentice Sorcerer]}, Bob: {}}
actions: [advance: main2, advance: {turn: 3, step: main1}]
expect: [always: [can: {activate: Apprentice Sorcerer}]]
