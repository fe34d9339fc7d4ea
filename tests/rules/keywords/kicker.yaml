title: Each of two kickers has its own effect
players: {Alice: {}, Bob: {battlefield: [Ornithopter]}}
actions: [{cast: Thornscape Battlemage, with: [kicker 2]}]
expect: [always: [{card: Ornithopter, zone: graveyard}, {triggered: Thornscape Battlemage, count: 1}]]
---
title: Naming the kicker once pays either of two kickers, and not both
players: {Alice: {hand: [Stronghold Arena], mana: BBGW}, Bob: {}}
actions: [{cast: Stronghold Arena, with: [kicker]}]
expect: [always: [{player: Alice, life: 23}]]
---
title: Paying both kickers kicks the spell twice
players: {Alice: {}, Bob: {}}
actions: [{cast: Stronghold Arena, with: [kicker 1, kicker 2]}]
expect: [always: [{player: Alice, life: 26}]]
---
title: Multikicker is paid as often as it is named
players: {Alice: {hand: [Everflowing Chalice], mana: CCCCCC}, Bob: {}}
actions: [{cast: Everflowing Chalice, with: [multikicker, multikicker]}]
expect: [always: [{card: Everflowing Chalice, counters: {charge: 2}}, {player: Alice, mana: CC}]]
