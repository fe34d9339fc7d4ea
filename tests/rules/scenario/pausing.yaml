title: A paused spell's target tells outcomes apart
players: {Alice: {}, Bob: {}}
actions: [cast: Shock, pause: true]
expect: [outcomes: 2]
---
title: So does the source of a paused ability
players: {Alice: {battlefield: [Soul Warden, Essence Warden]}, Bob: {}}
actions: [cast: Memnite, pause: {after: 2}]
expect: [outcomes: 2, always: [{player: Alice, life: 21}]]
