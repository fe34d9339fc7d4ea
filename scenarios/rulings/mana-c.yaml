# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Heartbeat of Spring adds just one mana for a land that made two
source: "Heartbeat of Spring, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Heartbeat of Spring, Simic Growth Chamber]}
  Bob: {}
actions:
  - {activate: Simic Growth Chamber, line: 3}
expect:
  - always: [{any: [{player: Alice, mana: GGU}, {player: Alice, mana: GUU}]}]
  - sometimes: [{player: Alice, mana: GGU}]
  - sometimes: [{player: Alice, mana: GUU}]
---
title: Mana paid to Force Spike isn't spent on Memory Deluge
source: "Memory Deluge, ruling of 2021-09-24"
players:
  Alice: {hand: [Memory Deluge], mana: UUUUU, library: [4 Forest, Island]}
  Bob: {}
actions:
  - {cast: Memory Deluge}
  - {cast: Force Spike, targets: [Memory Deluge], by: Bob, respond: true}
expect:
  - sometimes: [{card: Forest, zone: hand, count: 2}]
  - never: [{card: Island, zone: hand}]
---
title: Arcane Signet makes nothing for a colorless commander
source: "Arcane Signet, ruling of 2020-11-10"
format: commander
players:
  Alice: {battlefield: [Arcane Signet], command: ['Kozilek, Butcher of Truth (commander)']}
  Bob: {}
actions:
  - {activate: Arcane Signet}
expect:
  - always: [{player: Alice, mana: ''}]
---
title: Alena's mana comes without the stack
source: "Alena, Kessig Trapper, ruling of 2020-11-10"
players:
  Alice: {battlefield: ['Alena, Kessig Trapper']}
  Bob: {}
actions:
  - {cast: Hill Giant}
  - {activate: 'Alena, Kessig Trapper', line: 2}
  - {pause: true}
expect:
  - always: [{player: Alice, mana: RRR}, {zone: stack, count: 0}]
---
title: Jeska's Will counts the hand as it resolves
source: "Jeska's Will, ruling of 2026-03-20"
players:
  Alice: {}
  Bob: {hand: [Shock, 2 Island]}
actions:
  - {cast: Jeska's Will, targets: [Bob], modes: [1]}
  - {cast: Shock, targets: [Alice], by: Bob, pay: free, respond: true}
expect:
  - always: [{player: Alice, mana: RR}]
---
title: Plaza of Harmony goes by a tapped Gate
source: "Plaza of Harmony, ruling of 2019-01-25"
players:
  Alice: {battlefield: [Plaza of Harmony, Boros Guildgate (tapped)]}
  Bob: {}
expect:
  - always: [{card: Plaza of Harmony, could_produce: [R, W, C]}]
---
title: The colored mana of Voldaren Estate pays for a Vampire by type, not by name
source: "Voldaren Estate, ruling of 2021-11-19"
players:
  Alice: {battlefield: [Voldaren Estate], hand: [Vampire's Bite, Pulse Tracker]}
  Bob: {battlefield: [Grizzly Bears]}
expect:
  - always: [{can: {cast: Pulse Tracker}}, {cannot: {cast: Vampire's Bite, targets: [Grizzly Bears]}}]
