title: The higher mana value wins a clash, and winning triggers abilities
players:
  Alice: {battlefield: [Sylvan Echoes], library: [Hill Giant]}
  Bob: {battlefield: [Sylvan Echoes], library: [Shock]}
actions: [cast: Paperfin Rascal]
expect:
  - always: [{card: Paperfin Rascal, pt: 3/3}, {triggered: Sylvan Echoes, count: 1}, {card: Shock, zone: library}]
  - cites: 701.30c
---
title: Nobody wins a clash between a land and a featureless card
players: {Alice: {library: [Forest]}, Bob: {}}
actions: [cast: Paperfin Rascal]
expect: [always: [{card: Paperfin Rascal, pt: 2/2}]]
