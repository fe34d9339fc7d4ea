title: A compleated planeswalker paid for with life enters with two fewer loyalty counters
players: {Alice: {battlefield: [3 Island], hand: ["Jace, the Perfected Mind"]}, Bob: {}}
actions: [cast: "Jace, the Perfected Mind"]
expect: [always: [{card: "Jace, the Perfected Mind", counters: {loyalty: 3}}, {player: Alice, life: 18}]]
---
title: A compleated planeswalker paid for with mana enters with all its loyalty
players: {Alice: {life: 1, battlefield: [4 Island], hand: ["Jace, the Perfected Mind"]}, Bob: {}}
actions: [cast: "Jace, the Perfected Mind"]
expect: [always: [{card: "Jace, the Perfected Mind", counters: {loyalty: 5}}]]
