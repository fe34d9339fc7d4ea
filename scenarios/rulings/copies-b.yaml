# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Mirrormade copies a permanent with X in its cost as though X were 0
source: "Mirrormade, ruling of 2019-10-04"
cites: ["107.3m"]
players:
  Alice: {}
  Bob: {battlefield: [{card: Astral Cornucopia, counters: {charge: 2}}]}
actions:
  - {cast: Mirrormade}
expect:
  - sometimes: [{card: Astral Cornucopia, of: Alice, mana_value: 0, counters: {charge: 0}}]
  - never: [{of: Alice, counters: {charge: 1..}}]
---
title: Mirage Mirror is summoning sick if it becomes a creature on the turn it entered
source: "Mirage Mirror, ruling of 2017-07-14"
cites: ["302.6"]
players:
  Alice: {hand: [{card: Mirage Mirror, id: mirror}]}
  Bob: {battlefield: [Prodigal Pyromancer]}
actions:
  - {cast: mirror, pay: free}
  - {activate: mirror, targets: [Prodigal Pyromancer], pay: free}
expect:
  - always: [{card: mirror, is: creature}, {cannot: {attack: [mirror]}}, {cannot: {activate: mirror, targets: [Bob]}}]
---
title: The token that Rootborn Defenses populates has its enters trigger
source: "Rootborn Defenses, ruling of 2024-01-12"
cites: ["701.36a"]
players:
  Alice: {battlefield: [{card: Lone Missionary, token: true}]}
  Bob: {}
actions:
  - {cast: Rootborn Defenses}
expect:
  - always: [{card: Lone Missionary, count: 2, has: indestructible}, {player: Alice, life: 24}]
---
title: The token that Renewed Solidarity makes has the enters trigger of the token it copies
source: "Renewed Solidarity, ruling of 2025-02-07"
cites: ["707.5"]
players:
  Alice: {battlefield: [{card: Renewed Solidarity, chosen: Kor}, Lone Missionary]}
  Bob: {}
actions:
  - {cast: Cackling Counterpart, targets: [Lone Missionary]}
  - {advance: end}
expect:
  - always: [{card: Lone Missionary, token: true, count: 2}, {player: Alice, life: 28}]
---
title: The copy from Sword of Wealth and Power may keep its target or take a new legal one
source: "Sword of Wealth and Power, ruling of 2024-04-12"
cites: ["707.10c"]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Sword of Wealth and Power, attached_to: Grizzly Bears}]}
  Bob: {}
actions:
  - {attack: [Grizzly Bears]}
  - {advance: main2}
  - {cast: Shock, targets: [Bob]}
expect:
  - sometimes: [{player: Bob, life: 12}]
  - sometimes: [{player: Bob, life: 14}, {player: Alice, life: 18}]
  - outcomes: 2
---
title: Sublime Epiphany copies what a Clone is copying
source: "Sublime Epiphany, ruling of 2020-06-23"
cites: ["707.3"]
players:
  Alice: {battlefield: [{card: Clone, copy_of: Hill Giant, id: clone}]}
  Bob: {}
actions:
  - {cast: Sublime Epiphany, modes: [4], targets: [clone]}
expect:
  - always: [{card: Hill Giant, token: true, pt: 3/3}]
---
title: The copy from Reflections of Littjara resolves before the original
source: "Reflections of Littjara, ruling of 2021-02-05"
cites: ["707.10"]
players:
  Alice: {battlefield: [{card: Reflections of Littjara, chosen: Bear}], hand: [{card: Grizzly Bears, id: original}]}
  Bob: {}
actions:
  - {cast: original, pay: free}
  - {cast: Essence Scatter, by: Bob, targets: [original], respond: original}
expect:
  - always: [{card: Grizzly Bears, token: true, count: 1}, {card: original, zone: graveyard}]
---
title: Thousand-Faced Shadow copies what an attacking Clone is copying
source: "Thousand-Faced Shadow, ruling of 2022-02-18"
cites: ["707.3"]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Clone, copy_of: Hill Giant, id: clone}], hand: [Thousand-Faced Shadow]}
  Bob: {}
actions:
  - {attack: [Grizzly Bears, clone]}
  - {block: []}
  - {activate: Thousand-Faced Shadow, ability: ninjutsu, pay: free}
expect:
  - sometimes: [{card: Hill Giant, token: true, pt: 3/3}, {player: Bob, life: 13}]
---
title: Sundering Growth populates a token without its counters or pumps
source: "Sundering Growth, ruling of 2024-01-12"
cites: ["707.2"]
players:
  Alice: {battlefield: [{card: 1/1 white Spirit creature token with flying, counters: {+1/+1: 1}}, Sol Ring]}
  Bob: {}
actions:
  - {cast: Giant Growth}
  - {cast: Sundering Growth, targets: [Sol Ring]}
expect:
  - always: [{card: Spirit Token, pt: 1/1, has: flying}, {card: Spirit Token, pt: 5/5}]
---
title: A Clone of the token from Lazotep Quarry is a black 4/4 Zombie and nothing else
source: "Lazotep Quarry, ruling of 2024-06-07"
cites: ["707.9b"]
players:
  Alice: {battlefield: [Lazotep Quarry], graveyard: [Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Lazotep Quarry, line: 3, x: 2, pay: free}
  - {cast: Clone}
expect:
  - sometimes: [{card: Grizzly Bears, pt: 4/4, colors: [B], is: Zombie, is_not: Bear, count: 2}]
---
title: The copy from Thunderclap Drake may take a new target
source: "Thunderclap Drake, ruling of 2024-04-12"
cites: ["707.10c"]
format: commander
players:
  Alice: {battlefield: [Thunderclap Drake], command: [{card: Jasmine Boreal, commander: true, casts: 1}]}
  Bob: {}
actions:
  - {activate: Thunderclap Drake, pay: free}
  - {cast: Shock, targets: [Bob]}
expect:
  - sometimes: [{player: Alice, life: 38}, {player: Bob, life: 38}]
---
title: Miirym copies what the Dragon is copying as the trigger resolves
source: "Miirym, Sentinel Wyrm, ruling of 2022-06-10"
cites: ["707.3"]
players:
  Alice: {battlefield: ['Miirym, Sentinel Wyrm', Grizzly Bears], hand: [{card: Shivan Dragon, id: dragon}]}
  Bob: {}
actions:
  - {cast: dragon, pay: free}
  - {cast: True Polymorph, targets: [dragon, Grizzly Bears], respond: {trigger: 'Miirym, Sentinel Wyrm'}}
expect:
  - always: [{card: Grizzly Bears, token: true}]
