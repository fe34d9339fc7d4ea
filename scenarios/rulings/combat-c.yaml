# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Entrapment Maneuver works in the end of combat step after the attacked planeswalker died
source: "Entrapment Maneuver, ruling of 2016-11-08"
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Jace Beleren]}
actions:
  - {attack: [{card: Hill Giant, defender: Jace Beleren}]}
  - {advance: end of combat}
  - {cast: Entrapment Maneuver, targets: [Alice], by: Bob}
expect:
  - always:
      - {card: Hill Giant, zone: graveyard}
      - {card: Soldier Token, of: Bob, count: 3}
      - {card: Jace Beleren, zone: graveyard}
---
title: A Beast from Toby that must attack drags another attacker along
source: "Toby, Beastie Befriender, ruling of 2024-09-20"
players:
  Alice: {battlefield: [Grizzly Bears, Mass Hysteria]}
  Bob: {}
actions:
  - {cast: 'Toby, Beastie Befriender'}
  - {cast: Incite, targets: [Beast Token]}
expect:
  - always: [{cannot: {attack: []}}, {cannot: {attack: [Beast Token]}}, {can: {attack: [Beast Token, Grizzly Bears]}}]
---
title: The Haunt of Hightower attacking a planeswalker makes its controller discard
source: "The Haunt of Hightower, ruling of 2019-01-25"
players:
  Alice: {battlefield: [The Haunt of Hightower]}
  Bob: {hand: [Island]}
  Carol: {battlefield: [Jace Beleren], hand: [Forest]}
actions:
  - {attack: [{card: The Haunt of Hightower, defender: Jace Beleren}]}
expect:
  - always: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]
---
title: Whirler Rogue doesn't undo a block
source: "Whirler Rogue, ruling of 2015-06-22"
players:
  Alice: {battlefield: [Whirler Rogue, 2 Ornithopter, Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: [Hill Giant]}
  - {block: [{card: Grizzly Bears, blocks: Hill Giant}]}
  - {activate: Whirler Rogue, line: 2, targets: [Hill Giant]}
expect:
  - always: [{player: Bob, life: 20}, {card: Grizzly Bears, zone: graveyard}]
---
title: Norn's Annex excuses a creature that must attack
source: "Norn's Annex, ruling of 2011-06-01"
players:
  Alice: {battlefield: [Juggernaut, Plains]}
  Bob: {battlefield: [Norn's Annex]}
actions:
  - {attack: []}
expect:
  - always: [{player: Bob, life: 20}, {player: Alice, life: 20}]
---
title: Windborn Muse doesn't guard planeswalkers
source: "Windborn Muse, ruling of 2022-12-08"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Windborn Muse, Jace Beleren]}
actions:
  - {attack: [{card: Grizzly Bears, defender: Jace Beleren}]}
expect:
  - always: [{card: Jace Beleren, counters: {loyalty: 1}}]
---
title: Pumping a blocker doesn't unblock Azure Beastbinder
source: "Azure Beastbinder, ruling of 2024-07-26"
players:
  Alice: {battlefield: [Azure Beastbinder]}
  Bob: {battlefield: [Llanowar Elves]}
actions:
  - {attack: [Azure Beastbinder]}
  - {block: [{card: Llanowar Elves, blocks: Azure Beastbinder}]}
  - {cast: Giant Growth, targets: [Llanowar Elves], by: Bob}
expect:
  - always: [{player: Bob, life: 20}, {card: Azure Beastbinder, zone: graveyard}]
---
title: Gisela doubles trample damage after it is assigned
source: "Gisela, Blade of Goldnight, ruling of 2018-03-16"
players:
  Alice: {battlefield: ['Gisela, Blade of Goldnight', Colossal Dreadmaw]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: [Colossal Dreadmaw]}
  - {block: [{card: Grizzly Bears, blocks: Colossal Dreadmaw}]}
expect:
  - sometimes: [{player: Bob, life: 12}]
  - never: [{player: Bob, life: ..11}]
---
title: A creature returned by Carnage needn't pay to attack
source: "Carnage, Crimson Chaos, ruling of 2025-09-19"
players:
  Alice: {battlefield: [Mass Hysteria, 2 Forest], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Ghostly Prison]}
actions:
  - {cast: 'Carnage, Crimson Chaos'}
expect:
  - always: [{card: Grizzly Bears}, {can: {attack: []}}]
---
title: The Cats of Leonin Warleader may attack different players
source: "Leonin Warleader, ruling of 2018-07-13"
players:
  Alice: {battlefield: [Leonin Warleader]}
  Bob: {battlefield: [Jace Beleren]}
  Carol: {}
actions:
  - {attack: [{card: Leonin Warleader, defender: Bob}]}
expect:
  - sometimes: [{player: Bob, life: 16}, {player: Carol, life: 19}, {card: Jace Beleren, counters: {loyalty: 2}}]
  - sometimes: [{player: Carol, life: 18}]
---
title: With Hungry Lynx a Rat can't block a Cat
source: "Hungry Lynx, ruling of 2017-08-25"
players:
  Alice: {battlefield: [Hungry Lynx]}
  Bob: {battlefield: [Typhoid Rats]}
actions:
  - {attack: [Hungry Lynx]}
  - {pause: true}
expect:
  - always: [{cannot: {block: [{card: Typhoid Rats, blocks: Hungry Lynx}]}}]
---
title: Hellrider hits whatever each creature attacks
source: "Hellrider, ruling of 2017-03-14"
players:
  Alice: {battlefield: [Hellrider, Ornithopter]}
  Bob: {battlefield: [Jace Beleren]}
  Carol: {}
actions:
  - {attack: [{card: Hellrider, defender: Carol}, {card: Ornithopter, defender: Jace Beleren}]}
expect:
  - always: [{player: Bob, life: 20}, {player: Carol, life: 16}, {card: Jace Beleren, counters: {loyalty: 2}}]
---
title: Subira doesn't undo a block
source: "Subira, Tulzidi Caravanner, ruling of 2020-06-23"
players:
  Alice: {battlefield: ['Subira, Tulzidi Caravanner', Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, blocks: Grizzly Bears}]}
  - {activate: 'Subira, Tulzidi Caravanner', line: 2, targets: [Grizzly Bears], pay: free}
expect:
  - always: [{player: Bob, life: 20}, {card: Grizzly Bears, zone: graveyard}]
---
title: Ulamog's Crusher needn't pay to attack
source: "Ulamog's Crusher, ruling of 2018-12-07"
players:
  Alice: {battlefield: [Ulamog's Crusher, 2 Forest]}
  Bob: {battlefield: [Propaganda]}
expect:
  - always: [{can: {attack: []}}, {can: {attack: [Ulamog's Crusher]}}]
---
title: Winota puts in an attacker past Propaganda
source: "Winota, Joiner of Forces, ruling of 2020-04-17"
players:
  Alice: {battlefield: ['Winota, Joiner of Forces', Grizzly Bears, 2 Forest], library: [Elite Vanguard, 5 Forest]}
  Bob: {battlefield: [Propaganda]}
actions:
  - {attack: [Grizzly Bears]}
expect:
  - sometimes: [{player: Bob, life: 16}]
---
title: Ninja of the Deep Hours can come in at end of combat, too late for damage
source: "Ninja of the Deep Hours, ruling of 2021-03-19"
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Ninja of the Deep Hours]}
  Bob: {}
actions:
  - {attack: [Grizzly Bears]}
  - {advance: end of combat}
  - {activate: Ninja of the Deep Hours, ability: ninjutsu, pay: free}
expect:
  - always:
      - {card: Ninja of the Deep Hours, attacking: true}
      - {player: Bob, life: 18}
      - {triggered: Ninja of the Deep Hours, count: 0}
---
title: Doubled myriad tokens of Scurry of Squirrels choose what to attack separately
source: "Scurry of Squirrels, ruling of 2024-07-26"
players:
  Alice: {battlefield: [Scurry of Squirrels, Parallel Lives]}
  Bob: {}
  Carol: {battlefield: [Jace Beleren]}
actions:
  - {attack: [{card: Scurry of Squirrels, defender: Bob}]}
expect:
  - sometimes: [{player: Carol, life: 18}, {card: Jace Beleren, counters: {loyalty: 1}}]
---
title: Hexplate Wallbreaker gives its extra combat though the equipped creature dies
source: "Hexplate Wallbreaker, ruling of 2023-02-04"
players:
  Alice: {battlefield: [Grizzly Bears, Hexplate Wallbreaker (on Grizzly Bears), Hill Giant]}
  Bob: {battlefield: [Colossal Dreadmaw]}
actions:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Colossal Dreadmaw, blocks: Grizzly Bears}]}
  - {attack: [Hill Giant]}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {player: Bob, life: 17}]
---
title: A creature pumped after Escape Tunnel still can't be blocked
source: "Escape Tunnel, ruling of 2026-01-27"
players:
  Alice: {battlefield: [Escape Tunnel, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {activate: Escape Tunnel, line: 2, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
  - {pause: true}
expect:
  - always: [{cannot: {block: [{card: Hill Giant, blocks: Grizzly Bears}]}}]
---
title: Wall of Frost's freeze follows a creature to its new controller
source: "Wall of Frost, ruling of 2014-07-18"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Wall of Frost]}
actions:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Wall of Frost, blocks: Grizzly Bears}]}
  - {advance: main2}
  - {cast: Donate, targets: [Bob, Grizzly Bears]}
  - {advance: {turn: 2, step: upkeep}}
expect:
  - always: [{card: Grizzly Bears, of: Bob, tapped: true}]
