title: The active player discards down to seven cards in the cleanup step
players: {Alice: {hand: [8 Forest]}, Bob: {hand: [8 Island]}}
actions: [advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Forest, zone: hand, count: 7}, {card: Island, zone: hand, count: 8}]]
---
title: A reduction applies to the usual seven cards
players: {Alice: {hand: [8 Forest]}, Bob: {battlefield: [Gnat Miser]}}
actions: [advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Forest, zone: hand, count: 6}]]
---
title: Of two effects on hand size, the later one counts
players: {Alice: {battlefield: [Spellbook, Null Profusion], hand: [4 Forest]}, Bob: {}}
timestamps: listed
actions: [advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Forest, zone: hand, count: 2}]]
