title: A pact can be left unpaid when the pool has the wrong colors
players: {Alice: {battlefield: [Upwelling], mana: GGG}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Slaughter Pact, by: Alice}, advance: {turn: 2, step: upkeep}]
active: Bob
expect: [always: [{player: Alice, lost: true}]]
---
title: A pact must be paid when the pool covers it
players: {Alice: {battlefield: [Upwelling], mana: BGG}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Slaughter Pact, by: Alice}, advance: {turn: 2, step: upkeep}]
active: Bob
expect: [always: [{player: Alice, lost: false, mana: ""}]]
