title: A creature with defender can't attack
players: {Alice: {battlefield: [Wall of Wood]}, Bob: {}}
actions: [attack: [Wall of Wood]]
expect: [illegal: 702.3b]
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
