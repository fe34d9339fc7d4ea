# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Thermo-Alchemist takes 2 life from a Two-Headed Giant team
source: "Thermo-Alchemist, ruling of 2025-01-24"
cites: ["810.9"]
format: two-headed giant
players:
  Alice: {battlefield: [Thermo-Alchemist]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {activate: Thermo-Alchemist}
expect:
  - always: [{player: Carol, life: 28}, {player: Alice, life: 30}]
---
title: Color identity counts the mana symbols on both faces of a card
source: "Malakir Rebirth // Malakir Mire, ruling of 2020-09-25"
cites: ["903.4d"]
format: commander
players:
  Alice: {battlefield: [Command Tower], command: [{card: Barkchannel Pathway, commander: true}]}
  Bob: {}
expect:
  - always: [{card: Command Tower, could_produce: [G, U]}]
---
title: Reckless Fireweaver deals 2 in all to a Two-Headed Giant team
source: "Reckless Fireweaver, ruling of 2016-09-20"
cites: ["810.9"]
format: two-headed giant
players:
  Alice: {battlefield: [Reckless Fireweaver]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {cast: Ornithopter}
expect:
  - always: [{player: Dave, life: 28}, {player: Bob, life: 30}]
---
title: Serra Ascendant goes by the team's life in Two-Headed Giant
source: "Serra Ascendant, ruling of 2017-11-17"
cites: ["810.9a"]
format: two-headed giant
players:
  Alice: {battlefield: [Serra Ascendant], life: 27}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {cast: Revitalize, by: Bob}
expect:
  - always: [{card: Serra Ascendant, pt: 6/6, has: flying}]
---
title: Stormfist Crusader costs each Two-Headed Giant team 2 life
source: "Stormfist Crusader, ruling of 2019-10-04"
cites: ["810.9"]
format: two-headed giant
step: untap
players:
  Alice: {battlefield: [Stormfist Crusader]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {advance: upkeep}
expect:
  - always: [{player: Alice, life: 28}, {player: Carol, life: 28}, {zone: hand, count: 4}]
---
title: There is no monarch for Queen Marchesa until an effect makes one
source: "Queen Marchesa, ruling of 2016-08-23"
step: untap
players:
  Alice: {battlefield: [Queen Marchesa]}
  Bob: {}
actions:
  - {advance: end}
expect:
  - always: [{triggered: Queen Marchesa, count: 0}, {zone: hand, count: 0}]
---
title: Loyal Guardian gives one counter even with two commanders
source: "Loyal Guardian, ruling of 2018-07-13"
format: commander
players:
  Alice:
    battlefield:
      - Loyal Guardian
      - {card: 'Isamaru, Hound of Konda', commander: true}
      - {card: Jasmine Boreal, commander: true}
  Bob: {}
actions:
  - {advance: beginning of combat}
expect:
  - always: [{card: Loyal Guardian, counters: {+1/+1: 1}}]
