title: "Two Automatons can name Elf and Goblin, and pump nothing"
players:
  Alice: {battlefield: [Grizzly Bears, {card: Adaptive Automaton, id: one}, {card: Adaptive Automaton, id: two}]}
  Bob: {}
expect: [sometimes: [{card: one, pt: 2/2}, {card: two, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]]
---
title: Three Automatons can all name different types, or all the same
players:
  Alice: {battlefield: [{card: Adaptive Automaton, id: a}, {card: Adaptive Automaton, id: b}, {card: Adaptive Automaton, id: c}]}
  Bob: {}
expect:
  - sometimes: [{card: a, pt: 2/2}, {card: b, pt: 2/2}, {card: c, pt: 2/2}]
  - sometimes: [{card: a, pt: 4/4}, {card: b, pt: 4/4}, {card: c, pt: 4/4}]
  - sometimes: [{card: a, pt: 3/3}, {card: b, pt: 2/2}, {card: c, pt: 3/3}]
---
title: A type that is chosen later can differ from one that was given to a creature
players: {Alice: {battlefield: [Metallic Mimic]}, Bob: {}}
actions: [cast: Adaptive Automaton]
expect: [sometimes: [{card: Metallic Mimic, pt: 2/1}, {card: Adaptive Automaton, pt: 2/2}]]
---
title: A changeling has whichever types are chosen
players: {Alice: {battlefield: [Woodland Changeling, 2 Adaptive Automaton]}, Bob: {}}
expect: [always: [{card: Woodland Changeling, pt: 4/4}]]
---
title: A type that only a claim mentions can be chosen
players: {Alice: {battlefield: [Adaptive Automaton, Woodland Changeling]}, Bob: {}}
expect:
  - sometimes: [{card: Adaptive Automaton, is: Zubera}]
  - always: [{card: Woodland Changeling, is: Zubera}]
