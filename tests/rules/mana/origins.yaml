title: A spell that needs mana from creatures can't use a land's
players: {Alice: {battlefield: [Llanowar Elves, Forest], hand: [Myr Superion]}, Bob: {}}
actions: [cast: Myr Superion]
expect: [illegal: 601.2h]
---
title: Restricted mana from a creature is still mana from a creature
players: {Alice: {battlefield: [Somberwald Sage], hand: [Myr Superion]}, Bob: {}}
actions: [cast: Myr Superion]
expect: [always: [{card: Myr Superion}]]
---
title: Mana stays snow mana when its source stops being snow
players: {Alice: {battlefield: [Snow-Covered Forest], hand: [Icehide Golem]}, Bob: {}}
actions: [activate: Snow-Covered Forest, cast: Melting, cast: Icehide Golem]
expect: [always: [{card: Icehide Golem}]]
