title: Chaos Moon with an odd number of permanents makes Mountains add more
cites: ["605.1b", "611.2c"]
step: untap
players:
  Alice:
    battlefield: [Chaos Moon, Mountain, Hill Giant]
  Bob:
actions:
  - advance: upkeep
  - activate: Mountain
expect:
  - always: [{card: Hill Giant, pt: 4/4}, {player: Alice, mana: "{R}{R}"}]
---
title: Chaos Moon with an even number of permanents makes Mountains add colorless mana
cites: ["106.12b", "611.2c"]
step: untap
players:
  Alice:
    battlefield: [Chaos Moon, Mountain, Hill Giant, Forest]
  Bob:
actions:
  - advance: upkeep
  - activate: Mountain
expect:
  - always: [{card: Hill Giant, pt: 2/2}, {player: Alice, mana: "{C}"}]
