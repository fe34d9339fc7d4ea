title: Backup lends the abilities below it, but not those above it
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Saiba Cryptomancer]
expect: [sometimes: [{card: Grizzly Bears, pt: 3/3, has: [hexproof], lacks: [flash]}], outcomes: 2]
---
title: Backup lends an activated ability
players: {Alice: {battlefield: [Grizzly Bears], library: [Island]}, Bob: {}}
actions: [cast: Scorn-Blade Berserker, {activate: Grizzly Bears, pay: free}]
expect: [always: [{card: Grizzly Bears, zone: graveyard}, {card: Island, zone: hand}]]
