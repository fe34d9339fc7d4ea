title: A creature cast by suspend has haste
step: untap
players: {Alice: {exile: [{card: Keldon Halberdier, counters: {time: 1}}]}, Bob: {}}
actions: [advance: main1, attack: [Keldon Halberdier]]
expect: [always: [{player: Bob, life: 16}]]
---
title: A creature cast by suspend loses haste with a change of control
step: untap
players: {Alice: {exile: [{card: Keldon Halberdier, counters: {time: 1}}]}, Bob: {battlefield: [Vedalken Orrery]}}
actions: [advance: main1, {cast: Control Magic, by: Bob, targets: [Keldon Halberdier]}]
expect: [always: [{card: Keldon Halberdier, of: Bob, lacks: [haste]}]]
