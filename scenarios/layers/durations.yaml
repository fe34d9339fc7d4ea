title: Control for as long as a creature remains ends when it dies
cites: ["611.2b"]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Sower of Temptation}, {cast: Shock, targets: [Sower of Temptation]}]
expect:
  - always: [{card: Grizzly Bears, of: Bob}]
---
title: A duration that is over before it starts does nothing
cites: ["611.2b"]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions:
  - {cast: Sower of Temptation}
  - {cast: Shock, targets: [Sower of Temptation], respond: {trigger: Sower of Temptation}}
expect:
  - always: [{card: Grizzly Bears, of: Bob}]
---
title: An effect until your next turn is over in your upkeep
cites: ["500.4"]
cards:
  - {name: Long Lull, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Until your next turn, target creature gets -1/-0."}
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Long Lull}, {advance: {turn: 3, step: upkeep}}]
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}]
