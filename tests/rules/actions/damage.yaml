title: Wither damage is dealt as counters
players: {Alice: {}, Bob: {battlefield: [Craw Wurm]}}
actions: [{cast: Puncture Blast, targets: [Craw Wurm]}]
expect: [always: [{card: Craw Wurm, pt: 3/1, damage: 0}], cites: 120.3]
---
title: Damage adds to what is already marked
players: {Alice: {}, Bob: {battlefield: [{card: Colossal Dreadmaw, damage: 1}]}}
actions: [{cast: Shock, targets: [Colossal Dreadmaw]}, {cast: Shock, targets: [Colossal Dreadmaw]}]
expect: [always: [{card: Colossal Dreadmaw, damage: 5}]]
