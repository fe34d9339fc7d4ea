# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: The token of Legion Warboss needn't attack if attacking has a cost
source: "Legion Warboss, ruling of 2018-10-05"
cites: ["508.1d"]
players:
  Alice: {battlefield: [Legion Warboss, 2 Mountain]}
  Bob: {battlefield: [Ghostly Prison]}
actions:
  - {advance: main2}
expect:
  - sometimes: [{card: Goblin Token, tapped: false}, {player: Bob, life: 20}]
---
title: Silver-Fur Master deals no damage if it is swapped in after combat damage
source: "Silver-Fur Master, ruling of 2022-02-18"
cites: ["702.49a"]
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Silver-Fur Master]}
  Bob: {}
actions:
  - {attack: [Grizzly Bears]}
  - {advance: end of combat}
  - {activate: Silver-Fur Master, ability: ninjutsu, pay: free}
expect:
  - always: [{card: Silver-Fur Master, tapped: true}, {card: Grizzly Bears, zone: hand}, {player: Bob, life: 18}]
---
title: Thousand-Year Elixir lets a new creature tap for its ability, but not attack
source: "Thousand-Year Elixir, ruling of 2007-10-01"
cites: ["302.6"]
players:
  Alice: {battlefield: [Thousand-Year Elixir, {card: Llanowar Elves, summoning_sick: true}]}
  Bob: {}
expect:
  - always:
      - {card: Llanowar Elves, lacks: haste}
      - {can: {activate: Llanowar Elves}}
      - {cannot: {attack: [Llanowar Elves]}}
---
title: Infect from Triumph of the Hordes adds nothing to a creature's own infect
source: "Triumph of the Hordes, ruling of 2011-06-01"
cites: ["702.90f"]
players:
  Alice: {battlefield: [Glistener Elf]}
  Bob: {}
actions:
  - {cast: Triumph of the Hordes}
  - {attack: [Glistener Elf]}
expect:
  - always: [{player: Bob, life: 20, counters: {poison: 2}}]
---
title: The islandwalk of Stormtide Leviathan works on a land that isn't named Island
source: "Stormtide Leviathan, ruling of 2014-07-18"
cites: ["702.14c"]
players:
  Alice: {battlefield: [Stormtide Leviathan]}
  Bob: {battlefield: [Mountain, Grizzly Bears]}
actions:
  - {attack: [Stormtide Leviathan]}
  - {block: [{card: Grizzly Bears, blocks: Stormtide Leviathan}]}
expect:
  - illegal: true
---
title: Shared Animosity counts creatures, not the types that they share
source: "Shared Animosity, ruling of 2008-04-01"
cites: ["702.73a"]
players:
  Alice: {battlefield: [Shared Animosity, Llanowar Elves, Elvish Mystic, Woodland Changeling]}
  Bob: {}
actions:
  - {attack: [Llanowar Elves, Elvish Mystic, Woodland Changeling]}
expect:
  - always: [{card: Llanowar Elves, power: 3}, {card: Elvish Mystic, power: 3}, {card: Woodland Changeling, power: 4}]
---
title: Voracious Hydra doesn't trample in a fight
source: "Voracious Hydra, ruling of 2019-07-12"
cites: ["701.14d"]
players:
  Alice: {}
  Bob: {battlefield: [Llanowar Elves]}
actions:
  - {cast: Voracious Hydra, x: 4}
expect:
  - always: [{player: Bob, life: 20}]
  - sometimes: [{card: Llanowar Elves, zone: graveyard}, {card: Voracious Hydra, damage: 1}]
---
title: A newly arrived Raging Ravine can't attack or make mana once it is a creature
source: "Raging Ravine, ruling of 2025-07-25"
cites: ["302.6"]
players:
  Alice: {battlefield: [{card: Raging Ravine, summoning_sick: true}]}
  Bob: {}
actions:
  - {activate: Raging Ravine, line: 3, pay: free}
expect:
  - always:
      - {card: Raging Ravine, pt: 3/3}
      - {cannot: {attack: [Raging Ravine]}}
      - {cannot: {activate: Raging Ravine, line: 2}}
---
title: An attacker that gains flying stays in combat against Sandwurm Convergence
source: "Sandwurm Convergence, ruling of 2017-04-18"
cites: ["506.4a"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Sandwurm Convergence]}
actions:
  - {attack: [Grizzly Bears]}
  - {cast: Jump, targets: [Grizzly Bears]}
expect:
  - always: [{player: Bob, life: 18}]
---
title: A creature goaded by Taunt from the Rampart must attack even with no abilities
source: "Taunt from the Rampart, ruling of 2023-06-16"
cites: ["701.15b"]
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Taunt from the Rampart}
  - {cast: Humility}
  - {advance: {turn: 2, step: main2}}
expect:
  - always: [{player: Alice, life: 19}]
---
title: Rogue's Passage doesn't undo a block
source: "Rogue's Passage, ruling of 2018-12-07"
cites: ["509.1h"]
players:
  Alice: {battlefield: [Rogue's Passage, Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: [Hill Giant]}
  - {block: [{card: Grizzly Bears, blocks: Hill Giant}]}
  - {activate: Rogue's Passage, line: 2, targets: [Hill Giant], pay: free}
expect:
  - always: [{player: Bob, life: 20}, {card: Grizzly Bears, zone: graveyard}]
---
title: The Warriors of Voice of Victory can attack different players
source: "Voice of Victory, ruling of 2025-04-04"
cites: ["508.4"]
players:
  Alice: {battlefield: [Voice of Victory]}
  Bob: {}
  Carol: {}
actions:
  - {attack: [{card: Voice of Victory, defender: Bob}]}
expect:
  - sometimes: [{player: Bob, life: 18}, {player: Carol, life: 19}]
  - outcomes: 3
---
title: A new creature can't attack once Swiftfoot Boots has moved on
source: "Swiftfoot Boots, ruling of 2018-03-16"
cites: ["302.6"]
players:
  Alice:
    battlefield:
      - Swiftfoot Boots
      - {card: Grizzly Bears, summoning_sick: true}
      - {card: Hill Giant, summoning_sick: true}
  Bob: {}
actions:
  - {activate: Swiftfoot Boots, targets: [Grizzly Bears], pay: free}
  - {activate: Swiftfoot Boots, targets: [Hill Giant], pay: free}
expect:
  - always: [{can: {attack: [Hill Giant]}}, {cannot: {attack: [Grizzly Bears]}}]
---
title: Manifold Key doesn't undo a block
source: "Manifold Key, ruling of 2021-03-19"
cites: ["509.1h"]
players:
  Alice: {battlefield: [Manifold Key, Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: [Hill Giant]}
  - {block: [{card: Grizzly Bears, blocks: Hill Giant}]}
  - {activate: Manifold Key, line: 2, targets: [Hill Giant], pay: free}
expect:
  - always: [{player: Bob, life: 20}, {card: Grizzly Bears, zone: graveyard}]
---
title: A creature goaded by two players with Shiny Impetus must attack the third
source: "Shiny Impetus, ruling of 2023-06-30"
cites: ["701.15c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Shiny Impetus, attached_to: Grizzly Bears}]}
  Carol: {battlefield: [{card: Shiny Impetus, attached_to: Grizzly Bears}]}
  Dave: {}
actions:
  - {advance: main2}
expect:
  - always: [{player: Dave, life: 14}]
---
title: Lair of the Hydra can't attack or make mana as a creature on the turn it is played
source: "Lair of the Hydra, ruling of 2021-07-23"
cites: ["302.6"]
players:
  Alice: {}
  Bob: {}
actions:
  - {play: Lair of the Hydra}
  - {activate: Lair of the Hydra, line: 3, x: 2, pay: free}
expect:
  - always:
      - {card: Lair of the Hydra, pt: 2/2}
      - {cannot: {attack: [Lair of the Hydra]}}
      - {cannot: {activate: Lair of the Hydra, line: 2}}
---
title: With Temur Battle Rage all the regular damage tramples over a blocker that first strike killed
source: "Temur Battle Rage, ruling of 2023-07-28"
cites: ["702.19d"]
players:
  Alice: {battlefield: [Craw Wurm]}
  Bob: {battlefield: [Wall of Wood]}
actions:
  - {attack: [Craw Wurm]}
  - {block: [{card: Wall of Wood, blocks: Craw Wurm}]}
  - {cast: Temur Battle Rage, targets: [Craw Wurm]}
expect:
  - always: [{player: Bob, life: 11..14}]
