title: A copy of a flipped permanent
players: {Alice: {battlefield: [Akki Lavarunner]}, Bob: {}}
actions: [attack: [Akki Lavarunner], advance: main2, cast: Cackling Counterpart]
expect: [unsupported: 707.2]
---
title: Flipping a permanent that isn't a flip card
players: {Alice: {battlefield: [Akki Lavarunner, {card: Clone, id: Double, copy_of: Akki Lavarunner}]}, Bob: {}}
actions: [attack: [Double]]
expect: [unsupported: 707.2]
---
title: A prepared permanent that phases out
players: {Alice: {}, Bob: {}}
actions: [cast: Blazing Firesinger, cast: Reality Ripple]
expect: [unsupported: 722.3c]
---
title: A copy of a Room
players: {Alice: {battlefield: [Glassworks]}, Bob: {}}
actions: [cast: Copy Enchantment]
expect: [unsupported: 709.5b]
---
title: A Spacecraft whose power is a star
cards: [{name: Ship, type_line: Artifact — Spacecraft, power: "*", toughness: 1, oracle_text: "Station\n3+ | Flying"}]
players: {Alice: {battlefield: [Ship]}, Bob: {}}
expect: [unsupported: line 0 of Ship]
---
title: A Spacecraft whose toughness is a star
cards: [{name: Ship, type_line: Artifact — Spacecraft, power: 1, toughness: "*", oracle_text: "Station\n3+ | Flying"}]
players: {Alice: {battlefield: [Ship]}, Bob: {}}
expect: [unsupported: line 0 of Ship]
---
title: Crafting into a face with an unread line
players: {Alice: {battlefield: [Altar of the Wretched, Memnite]}, Bob: {}}
actions: [{activate: Altar of the Wretched, pay: free}]
expect: [unsupported: Wretched Bonemass]
