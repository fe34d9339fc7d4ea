# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Polygoyf counts kindred and battle, but no supertype
source: "Polygoyf, ruling of 2024-06-07"
players:
  Alice: {battlefield: [Polygoyf], graveyard: [Tarfire, Snow-Covered Forest]}
  Bob: {graveyard: [Invasion of Zendikar, 'Isamaru, Hound of Konda']}
expect:
  - always: [{card: Polygoyf, pt: 5/6}]
---
title: Harbinger of the Seas takes away a dual land's types and mana
source: "Harbinger of the Seas, ruling of 2024-06-07"
players:
  Alice: {battlefield: [Harbinger of the Seas]}
  Bob: {battlefield: [Taiga, Mutavault]}
expect:
  - always:
      - {card: Taiga, is: [Island], is_not: [Forest, Mountain], could_produce: [U]}
      - {cannot: {activate: Mutavault, line: 2, by: Bob, pay: free}}
---
title: A permanent that becomes a copy of Glacierwood Siege has neither ability
source: "Glacierwood Siege, ruling of 2025-04-04"
players:
  Alice: {battlefield: [Mirage Mirror], graveyard: [Forest], library: [5 Plains]}
  Bob: {battlefield: [{card: Glacierwood Siege, chosen: Sultai}], library: [5 Island]}
actions:
  - {activate: Mirage Mirror, targets: [Glacierwood Siege], pay: free}
  - {cast: Shock, targets: [Bob]}
expect:
  - always:
      - {cannot: {play: Forest}}
      - {card: Island, zone: graveyard, count: 0}
      - {card: Plains, zone: graveyard, count: 0}
---
title: Formless Genesis is a Goblin in the library
source: "Formless Genesis, ruling of 2024-09-20"
players:
  Alice: {library: [Formless Genesis, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Goblin Matron}
expect:
  - sometimes: [{card: Formless Genesis, zone: hand}]
  - never: [{card: Grizzly Bears, zone: hand}]
---
title: A Knight outlives the wipe that kills Knight Exemplar
source: "Knight Exemplar, ruling of 2010-08-15"
players:
  Alice: {battlefield: [Knight Exemplar, White Knight]}
  Bob: {}
actions:
  - {cast: Wrath of God}
expect:
  - always: [{card: Knight Exemplar, zone: graveyard}, {card: White Knight, pt: 2/2}]
---
title: Might of the Masses counts its own target
source: "Might of the Masses, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Savannah Lions]}
actions:
  - {cast: Might of the Masses, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}]
---
title: An ability gained after Polymorphist's Jest stays
source: "Polymorphist's Jest, ruling of 2014-07-18"
players:
  Alice: {}
  Bob: {battlefield: [Serra Angel]}
actions:
  - {cast: Polymorphist's Jest, targets: [Bob]}
  - {cast: Jump, targets: [Serra Angel]}
expect:
  - always: [{card: Serra Angel, pt: 1/1, has: [flying], lacks: [vigilance]}]
---
title: Grand Architect makes an artifact creature only blue
source: "Grand Architect, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Grand Architect, Vault Skirge]}
  Bob: {}
actions:
  - {activate: Grand Architect, line: 2, targets: [Vault Skirge], pay: free}
expect:
  - always: [{card: Vault Skirge, pt: 2/2, colors: [U], is: [artifact]}]
---
title: An animated Mishra's Factory can pump itself
source: "Mishra's Factory, ruling of 2022-12-08"
players:
  Alice: {battlefield: [Mishra's Factory]}
  Bob: {}
actions:
  - {activate: Mishra's Factory, line: 2, pay: free}
  - {activate: Mishra's Factory, line: 3, targets: [Mishra's Factory]}
expect:
  - always: [{card: Mishra's Factory, pt: 3/3, could_produce: [C]}]
---
title: Anger's effect dates from reaching the graveyard, not from the Mountain
source: "Anger, ruling of 2004-10-04"
players:
  Alice: {battlefield: [Grizzly Bears], graveyard: [Anger], hand: [Mountain]}
  Bob: {}
actions:
  - {cast: Turn to Frog, targets: [Grizzly Bears]}
  - {play: Mountain}
expect:
  - always: [{card: Grizzly Bears, lacks: [haste]}]
---
title: Splinterfright counts itself in the graveyard
source: "Splinterfright, ruling of 2025-01-24"
players:
  Alice: {graveyard: [Splinterfright, Grizzly Bears]}
  Bob: {}
expect:
  - always: [{card: Splinterfright, zone: graveyard, pt: 2/2}]
---
title: Daybreak Coronet falls off with the other Aura
source: "Daybreak Coronet, ruling of 2007-05-01"
players:
  Alice: {battlefield: [Grizzly Bears, Holy Strength (on Grizzly Bears), Daybreak Coronet (on Grizzly Bears)]}
  Bob: {}
actions:
  - {cast: Disenchant, targets: [Holy Strength]}
expect:
  - always: [{card: Daybreak Coronet, zone: graveyard}, {card: Grizzly Bears, pt: 2/2}]
---
title: Dryad Arbor stays a green Dryad creature as a Mountain
source: "Dryad Arbor, ruling of 2021-03-19"
players:
  Alice: {battlefield: [Dryad Arbor]}
  Bob: {battlefield: [Blood Moon]}
expect:
  - always:
      - {card: Dryad Arbor, pt: 1/1, is: [Mountain, Dryad, creature], is_not: [Forest], colors: [G], could_produce: [R]}
---
title: Dryad Arbor loses Dryad but not Forest with its creature types
source: "Dryad Arbor, ruling of 2021-03-19"
players:
  Alice: {battlefield: [Dryad Arbor]}
  Bob: {}
actions:
  - {cast: Ego Erasure, targets: [Alice]}
expect:
  - always: [{card: Dryad Arbor, is: [Forest], is_not: [Dryad], could_produce: [G]}]
---
title: Callaphe has its power in the hand
source: "Callaphe, Beloved of the Sea, ruling of 2020-01-24"
players:
  Alice: {battlefield: [Counterbalance], hand: ['Callaphe, Beloved of the Sea']}
  Bob: {}
expect:
  - always: [{card: 'Callaphe, Beloved of the Sea', zone: hand, pt: 2/3}]
---
title: Bonehoard doesn't save a creature from damage that kills another with it
source: "Bonehoard, ruling of 2011-06-01"
players:
  Alice: {battlefield: [Bonehoard (on Grizzly Bears), Grizzly Bears]}
  Bob: {battlefield: [Savannah Lions]}
actions:
  - {cast: Pyroclasm}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Savannah Lions, zone: graveyard}]
---
title: A Blood from Moonstone Eulogist is still Blood as a creature
source: "Moonstone Eulogist, ruling of 2025-01-24"
players:
  Alice: {battlefield: [Moonstone Eulogist]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Ensoul Artifact, targets: [Blood Token]}
expect:
  - always: [{pt: 5/5, is: [Blood, creature, artifact], token: true}]
---
title: Boros Charm doesn't protect a later creature
source: "Boros Charm, ruling of 2024-11-08"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Boros Charm, modes: [2]}
  - {cast: Hill Giant}
  - {cast: Day of Judgment}
expect:
  - always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]
---
title: Two of Knight Exemplar protect each other
source: "Knight Exemplar, ruling of 2013-07-01"
players:
  Alice: {battlefield: [2 Knight Exemplar]}
  Bob: {}
actions:
  - {cast: Wrath of God}
expect:
  - always: [{card: Knight Exemplar, pt: 3/3, count: 2}]
---
title: Mutilate is fixed as it resolves
source: "Mutilate, ruling of 2012-07-01"
players:
  Alice: {battlefield: [Swamp, Hill Giant], hand: [Bayou]}
  Bob: {}
actions:
  - {cast: Mutilate}
  - {play: Bayou}
  - {cast: Grizzly Bears}
expect:
  - always: [{card: Hill Giant, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]
---
title: A Dragon cast with Rivaz of the Claw is exiled when it dies as a non-Dragon
source: "Rivaz of the Claw, ruling of 2022-09-09"
players:
  Alice: {battlefield: [Rivaz of the Claw], graveyard: [Shivan Dragon]}
  Bob: {}
actions:
  - {cast: Shivan Dragon, pay: free}
  - {cast: Ego Erasure, targets: [Alice]}
  - {cast: Murder, targets: [Shivan Dragon]}
expect:
  - always: [{card: Shivan Dragon, zone: exile}]
---
title: A planeswalker freed from Imprisoned in the Moon can use loyalty while tapped
source: "Imprisoned in the Moon, ruling of 2016-07-13"
players:
  Alice: {battlefield: [Jace Beleren, Imprisoned in the Moon (on Jace Beleren)], library: [Forest]}
  Bob: {}
actions:
  - {activate: Jace Beleren}
  - {cast: Disenchant, targets: [Imprisoned in the Moon]}
  - {activate: Jace Beleren, line: 2, targets: [Alice]}
expect:
  - always: [{card: Jace Beleren, tapped: true, counters: {loyalty: 2}}, {card: Forest, zone: hand}]
---
title: God-Eternal Rhonas doesn't affect a later creature
source: "God-Eternal Rhonas, ruling of 2019-05-03"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: God-Eternal Rhonas}
  - {cast: Hill Giant}
expect:
  - always: [{card: Grizzly Bears, pt: 4/2, has: [vigilance]}, {card: Hill Giant, pt: 3/3, lacks: [vigilance]}]
---
title: Pyrogoyf counts card types only
source: "Pyrogoyf, ruling of 2024-06-07"
players:
  Alice: {graveyard: [Dryad Arbor, Tarfire]}
  Bob: {graveyard: ['Isamaru, Hound of Konda']}
actions:
  - {cast: Pyrogoyf}
expect:
  - always: [{any: [{card: Pyrogoyf, toughness: 5, power: 4}, {card: Pyrogoyf, zone: graveyard}]}]
  - sometimes: [{player: Bob, life: 16}]
---
title: A land flooded by Eluge stays an Island after it leaves
source: "Eluge, the Shoreless Sea, ruling of 2024-07-26"
players:
  Alice: {battlefield: [Island]}
  Bob: {battlefield: [Forest]}
actions:
  - {cast: 'Eluge, the Shoreless Sea'}
  - {cast: Unsummon, targets: ['Eluge, the Shoreless Sea']}
expect:
  - sometimes: [{card: Forest, is: [Island, Forest]}]
  - never: [{card: Forest, counters: {flood: 1}, is_not: [Island]}]
---
title: Haughty Djinn counts a split card once
source: "Haughty Djinn, ruling of 2022-09-09"
players:
  Alice: {battlefield: [Haughty Djinn], graveyard: [Commit/Memory]}
  Bob: {}
expect:
  - always: [{card: Haughty Djinn, pt: 1/4}]
---
title: Dryad Arbor as an Island is still a Dryad
source: "Dryad Arbor, ruling of 2011-09-22"
players:
  Alice: {battlefield: [Dryad Arbor]}
  Bob: {}
actions:
  - {cast: Sea's Claim, targets: [Dryad Arbor]}
expect:
  - always: [{card: Dryad Arbor, pt: 1/1, is: [Island, Dryad, creature], is_not: [Forest]}]
---
title: Ixidron leaves a face-down creature as it is
source: "Ixidron, ruling of 2006-09-25"
players:
  Alice: {battlefield: [Exalted Angel (face down), Nightdrinker Moroii (face down)]}
  Bob: {}
actions:
  - {cast: Ixidron}
expect:
  - always: [{card: Ixidron, pt: 2/2}, {face_down: true, has: [ward], count: 1}]
---
title: Unnatural Growth doubles what a creature has at that moment
source: "Unnatural Growth, ruling of 2021-09-24"
players:
  Alice: {battlefield: [Unnatural Growth, Grizzly Bears, Glorious Anthem]}
  Bob: {}
actions:
  - {cast: Bull Rush, targets: [Grizzly Bears]}
  - {advance: beginning of combat}
  - {cast: Disenchant, targets: [Glorious Anthem]}
expect:
  - always: [{card: Grizzly Bears, pt: 9/5}]
---
title: A creature cloaked by Unexplained Absence can be turned up without its abilities
source: "Unexplained Absence, ruling of 2024-02-02"
players:
  Alice: {battlefield: [Grizzly Bears], library: [Hill Giant]}
  Bob: {}
actions:
  - {cast: Unexplained Absence, targets: [Grizzly Bears]}
  - {cast: Turn to Frog, targets: [Hill Giant]}
  - {special: turn face up, card: Hill Giant, pay: free}
expect:
  - always: [{card: Hill Giant, pt: 1/1, face_down: false}]
---
title: Damage becomes lethal when Tempered Steel leaves
source: "Tempered Steel, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Tempered Steel, Ornithopter]}
  Bob: {}
actions:
  - {cast: Lightning Bolt, targets: [Ornithopter]}
  - {cast: Disenchant, targets: [Tempered Steel]}
expect:
  - always: [{card: Ornithopter, zone: graveyard}]
---
title: Kenrith's Transformation overwrites an earlier base size and yields to a later one
source: "Kenrith's Transformation, ruling of 2019-10-04"
libraries: blank
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {}
actions:
  - {cast: Turn to Frog, targets: [Grizzly Bears]}
  - {cast: Kenrith's Transformation, targets: [Grizzly Bears]}
  - {cast: Kenrith's Transformation, targets: [Hill Giant]}
  - {cast: Turn to Frog, targets: [Hill Giant]}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 1/1}]
---
title: Saruman has ward as a Goblin
source: "Saruman, the White Hand, ruling of 2023-06-16"
players:
  Alice: {battlefield: ['Saruman, the White Hand']}
  Bob: {}
actions:
  - {cast: Shields of Velis Vel, targets: [Alice]}
  - {cast: Murder, targets: ['Saruman, the White Hand'], by: Bob}
expect:
  - always: [{card: 'Saruman, the White Hand'}, {card: Murder, zone: graveyard}]
---
title: Skycat Sovereign gets no bonus in the graveyard
source: "Skycat Sovereign, ruling of 2020-04-17"
players:
  Alice: {battlefield: [Serra Angel], graveyard: [Skycat Sovereign]}
  Bob: {}
expect:
  - always: [{card: Skycat Sovereign, zone: graveyard, pt: 1/1}]
---
title: An ability gained after Darksteel Mutation works
source: "Darksteel Mutation, ruling of 2013-10-17"
players:
  Alice: {battlefield: [Serra Angel, Darksteel Mutation (on Serra Angel)]}
  Bob: {}
actions:
  - {cast: Jump, targets: [Serra Angel]}
expect:
  - always: [{card: Serra Angel, pt: 0/1, has: [flying, indestructible], lacks: [vigilance]}]
---
title: Moving Cloudsteel Kirin between your creatures doesn't lose the game
source: "Cloudsteel Kirin, ruling of 2022-02-18"
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Cloudsteel Kirin (on Grizzly Bears)], life: 0}
  Bob: {}
actions:
  - {activate: Cloudsteel Kirin, targets: [Hill Giant], pay: free}
expect:
  - always: [{player: Alice, lost: false}, {card: Cloudsteel Kirin, attached_to: Hill Giant}]
---
title: Anara as commander protects itself
source: "Anara, Wolvid Familiar, ruling of 2020-11-10"
format: commander
players:
  Alice: {battlefield: ['Anara, Wolvid Familiar (commander)']}
  Bob: {}
actions:
  - {cast: Murder, targets: ['Anara, Wolvid Familiar'], by: Bob}
expect:
  - always: [{card: 'Anara, Wolvid Familiar'}]
---
title: Abomination of Llanowar counts itself in the graveyard
source: "Abomination of Llanowar, ruling of 2020-11-10"
players:
  Alice: {battlefield: [Llanowar Elves], graveyard: [Abomination of Llanowar]}
  Bob: {}
expect:
  - always: [{card: Abomination of Llanowar, zone: graveyard, pt: 2/2}]
