title: A creature with defender can't attack
players: {Alice: {battlefield: [Wall of Wood]}, Bob: {}}
actions: [attack: [Wall of Wood]]
expect: [illegal: 702.3b]
---
title: Wither deals damage as counters
players: {Alice: {battlefield: [Midnight Banshee]}, Bob: {battlefield: [Wall of Stone]}}
actions: [attack: [Midnight Banshee], block: [{card: Wall of Stone, blocks: Midnight Banshee}]]
expect: [always: [{card: Wall of Stone, damage: 0, counters: {-1/-1: 5}}]]
---
title: An indestructible creature isn't destroyed
players: {Alice: {}, Bob: {battlefield: [Darksteel Myr]}}
actions: [cast: Murder]
expect: [always: [{card: Darksteel Myr}]]
---
title: No requirement makes a creature with defender attack
players: {Alice: {battlefield: [Wall of Fire, {card: Furor of the Bitten, attached_to: Wall of Fire}]}, Bob: {}}
actions: [advance: main2]
expect: [always: [{player: Bob, life: 20}]]
