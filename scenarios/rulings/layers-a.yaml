# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Chromatic Lantern adds an ability and changes no land type
source: "Chromatic Lantern, ruling of 2018-10-05"
players:
  Alice:
    battlefield: [Chromatic Lantern, Darksteel Citadel, Forest]
  Bob: {}
expect:
  - always:
      - {card: Darksteel Citadel, has: indestructible, could_produce: [W, U, B, R, G, C], is_not: [Forest, Island]}
      - {card: Forest, is: Forest, is_not: Island}
---
title: Enduring Curiosity comes back with no creature types
source: "Enduring Curiosity, ruling of 2024-09-20"
cites: ["205.1a"]
players:
  Alice:
    battlefield: [Enduring Curiosity]
  Bob: {}
actions: [{cast: Murder, targets: [Enduring Curiosity]}]
expect:
  - always: [{card: Enduring Curiosity, is: Enchantment, is_not: [Creature, Cat, Glimmer]}]
---
title: A morph enters as a colourless 2/2 that other effects can change
source: "Grim Haruspex, ruling of 2014-09-20"
cites: ["702.37a"]
players:
  Alice:
    battlefield: [Glorious Anthem]
  Bob: {}
actions: [{cast: Grim Haruspex, with: [morph]}]
expect:
  - always: [{face_down: true, pt: 3/3, colors: [], mana_value: 0, is_not: [Human, Wizard]}]
---
title: Icon of Ancestry can't name artifact as its creature type
source: "Icon of Ancestry, ruling of 2019-07-12"
cites: ["205.3m"]
players:
  Alice:
    battlefield: [Ornithopter, Memnite]
  Bob: {}
actions: [{cast: Icon of Ancestry}]
expect:
  - never:
      - {card: Ornithopter, pt: 1/3}
      - {card: Memnite, pt: 2/2}
  - sometimes: [{card: Memnite, pt: 2/2}]
---
title: Old damage kills Angel of Vitality when life drops below 25
source: "Angel of Vitality, ruling of 2024-11-08"
cites: ["704.5g"]
players:
  Alice:
    battlefield: [{card: Angel of Vitality, damage: 2}]
    life: 25
  Bob: {}
actions: [{cast: Shock, targets: [Alice]}]
expect:
  - always: [{card: Angel of Vitality, zone: graveyard}]
---
title: Crib Swap gives Tarmogoyf two card types
source: "Crib Swap, ruling of 2020-08-07"
cites: ["205.2a"]
players:
  Alice:
    battlefield: [Tarmogoyf]
    graveyard: [Crib Swap]
  Bob: {}
expect:
  - always: [{card: Tarmogoyf, pt: 2/3}]
---
title: Ethereal Armor counts itself and an Aura on an opposing creature
source: "Ethereal Armor, ruling of 2021-03-19"
players:
  Alice:
    battlefield:
      - Grizzly Bears
      - {card: Ethereal Armor, attached_to: Grizzly Bears}
      - {card: Pacifism, attached_to: Hill Giant}
  Bob:
    battlefield: [Hill Giant]
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}]
---
title: A Gate adds nothing to domain
source: "Dimir Guildgate, ruling of 2013-04-15"
cites: ["305.6"]
players:
  Alice:
    battlefield: [Dimir Guildgate, Forest]
  Bob: {}
actions: [{cast: Tribal Flames, targets: [Bob]}]
expect:
  - always: [{player: Bob, life: 19}]
---
title: Concordant Crossroads gives opposing creatures haste
source: "Concordant Crossroads, ruling of 2009-10-01"
players:
  Alice:
    battlefield: [Concordant Crossroads]
  Bob:
    battlefield: [Grizzly Bears]
expect:
  - always: [{card: Grizzly Bears, has: haste}]
---
title: The Dryad's lands gain five types and keep what they had
source: "Dryad of the Ilysian Grove, ruling of 2020-01-24"
cites: ["305.7"]
players:
  Alice:
    battlefield: [Dryad of the Ilysian Grove, Dimir Guildgate, Darksteel Citadel]
  Bob: {}
expect:
  - always:
      - {card: Dimir Guildgate, is: [Gate, Plains, Island, Swamp, Mountain, Forest]}
      - {card: Darksteel Citadel, has: indestructible, could_produce: [W, U, B, R, G, C]}
---
title: Trample denied by an Archetype doesn't appear when the Archetype leaves
source: "Archetype of Aggression, ruling of 2014-02-01"
cites: ["113.11"]
players:
  Alice:
    battlefield: [Archetype of Aggression]
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {cast: Predator's Strike, by: Bob, targets: [Grizzly Bears]}
  - {cast: Murder, targets: [Archetype of Aggression]}
expect:
  - always: [{card: Grizzly Bears, pt: 5/5, lacks: trample}]
---
title: Bastion Protector does nothing for a commander that isn't a creature
source: "Bastion Protector, ruling of 2015-11-04"
cites: ["903.3d"]
format: commander
players:
  Alice:
    battlefield: [Bastion Protector, {card: Jasmine Boreal, commander: true}, {card: Jace Beleren, commander: true}]
  Bob: {}
expect:
  - always:
      - {card: Jasmine Boreal, pt: 6/7, has: indestructible}
      - {card: Jace Beleren, lacks: indestructible}
---
title: Eldrazi Monument stops destruction but not a toughness of zero
source: "Eldrazi Monument, ruling of 2013-07-01"
cites: ["704.5f"]
players:
  Alice:
    battlefield: [Eldrazi Monument, Grizzly Bears, Craw Wurm]
  Bob: {}
actions:
  - {cast: Wrath of God}
  - {cast: Last Gasp, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Craw Wurm}
      - {card: Grizzly Bears, zone: graveyard}
---
title: Two Greater Auramancies protect each other
source: "Greater Auramancy, ruling of 2008-05-01"
players:
  Alice:
    battlefield: [2 Greater Auramancy]
  Bob: {}
expect:
  - always: [{card: Greater Auramancy, has: shroud, count: 2}]
---
title: A counter that comes after Inspiring Call gives no indestructible
source: "Inspiring Call, ruling of 2017-11-17"
cites: ["611.2c"]
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Hill Giant, counters: {+1/+1: 1}}]
  Bob: {}
actions:
  - {cast: Inspiring Call}
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Grizzly Bears, lacks: indestructible}
      - {card: Hill Giant, has: indestructible}
---
title: A partner that loses its abilities is still a commander
source: "Kediss, Emberclaw Familiar, ruling of 2020-11-10"
cites: ["903.3"]
format: commander
players:
  Alice:
    battlefield:
      - {card: "Kediss, Emberclaw Familiar", commander: true}
      - {card: Tymna the Weaver, commander: true}
      - Bastion Protector
  Bob: {}
actions: [{cast: Turn to Frog, targets: ["Kediss, Emberclaw Familiar"]}]
expect:
  - always:
      - {card: "Kediss, Emberclaw Familiar", pt: 3/3}
      - {card: Tymna the Weaver, pt: 4/4}
---
title: Old damage becomes lethal when Avacyn leaves
source: "Avacyn, Angel of Hope, ruling of 2020-08-07"
cites: ["704.5g"]
players:
  Alice:
    battlefield: ["Avacyn, Angel of Hope", {card: Grizzly Bears, damage: 2}]
  Bob: {}
actions: [{cast: Unsummon, targets: ["Avacyn, Angel of Hope"]}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
title: Gitaxian Probe is just blue, even when paid with life
source: "Gitaxian Probe, ruling of 2011-06-01"
cites: ["202.2d"]
players:
  Alice:
    hand: [Gitaxian Probe]
  Bob: {}
actions: [{cast: Gitaxian Probe, targets: [Bob]}]
expect:
  - always:
      - {card: Gitaxian Probe, zone: graveyard, colors: [U]}
      - {player: Alice, life: 18}
---
title: Food isn't among a changeling's creature types
source: "Farmer Cotton, ruling of 2024-11-08"
cites: ["205.3g"]
players:
  Alice:
    battlefield: [Woodland Changeling]
  Bob: {}
actions: [{cast: Farmer Cotton, x: 1}]
expect:
  - always:
      - {is: Food, count: 1}
      - {card: Food Token, is: Artifact, is_not: Creature}
---
title: Blood Moon takes other land types and abilities
source: "Blood Moon, ruling of 2020-08-07"
cites: ["305.7"]
players:
  Alice:
    battlefield: [Blood Moon, Bayou, Darksteel Citadel]
  Bob: {}
expect:
  - always:
      - {card: Bayou, is: Mountain, is_not: [Swamp, Forest], could_produce: [R]}
      - {card: Darksteel Citadel, lacks: indestructible, could_produce: [R]}
---
title: Old damage becomes lethal when Chief of the Foundry leaves
source: "Chief of the Foundry, ruling of 2020-08-07"
cites: ["704.5g"]
players:
  Alice:
    battlefield: [Chief of the Foundry, {card: Memnite, damage: 1}]
  Bob: {}
actions: [{cast: Unsummon, targets: [Chief of the Foundry]}]
expect:
  - always: [{card: Memnite, zone: graveyard}]
---
title: Inscription of Abundance takes no life for a negative power
source: "Inscription of Abundance, ruling of 2020-09-25"
cites: ["107.1b"]
players:
  Alice:
    battlefield: [Grizzly Bears]
  Bob: {}
actions:
  - {cast: Hydrosurge, targets: [Grizzly Bears]}
  - {cast: Inscription of Abundance, with: [], modes: [2], targets: [Alice]}
expect:
  - always: [{player: Alice, life: 20}]
---
title: Old damage becomes lethal when Imperious Perfect leaves
source: "Imperious Perfect, ruling of 2020-11-10"
cites: ["704.5g"]
players:
  Alice:
    battlefield: [Imperious Perfect, {card: Llanowar Elves, damage: 1}]
  Bob: {}
actions: [{cast: Unsummon, targets: [Imperious Perfect]}]
expect:
  - always: [{card: Llanowar Elves, zone: graveyard}]
---
title: Jolrael's X doesn't follow the hand afterwards
source: "Jolrael, Mwonvuli Recluse, ruling of 2022-12-08"
cites: ["608.2h"]
players:
  Alice:
    battlefield: ["Jolrael, Mwonvuli Recluse"]
    hand: [3 Forest]
  Bob: {}
actions:
  - {activate: "Jolrael, Mwonvuli Recluse", pay: free}
  - {play: Forest}
expect:
  - always: [{card: "Jolrael, Mwonvuli Recluse", pt: 3/3}]
---
title: Ancestral Vision is blue with no mana cost
source: "Ancestral Vision, ruling of 2013-06-07"
cites: ["202.2e"]
players:
  Alice:
    hand: [Ancestral Vision]
  Bob: {}
expect:
  - always: [{card: Ancestral Vision, zone: hand, colors: [U]}]
---
title: Old damage becomes lethal when Death Baron leaves
source: "Death Baron, ruling of 2018-07-13"
cites: ["704.5g"]
players:
  Alice:
    battlefield: [Death Baron, {card: Walking Corpse, damage: 2}]
  Bob: {}
actions: [{cast: Unsummon, targets: [Death Baron]}]
expect:
  - always: [{card: Walking Corpse, zone: graveyard}]
---
title: Archetype of Imagination grounds a creature that comes later
source: "Archetype of Imagination, ruling of 2014-02-01"
cites: ["611.3a"]
players:
  Alice: {}
  Bob:
    battlefield: [Archetype of Imagination]
actions: [{cast: Serra Angel}]
expect:
  - always: [{card: Serra Angel, lacks: flying, has: vigilance}]
---
title: Symbols in rules text add no devotion for Daxos
source: "Daxos, Blessed by the Sun, ruling of 2020-01-24"
cites: ["700.5"]
players:
  Alice:
    battlefield: ["Daxos, Blessed by the Sun", Marble Diamond]
  Bob: {}
expect:
  - always: [{card: "Daxos, Blessed by the Sun", pt: 2/2}]
---
title: Bitterblossom gives Tarmogoyf two card types
source: "Bitterblossom, ruling of 2024-06-07"
cites: ["205.2a"]
players:
  Alice:
    battlefield: [Tarmogoyf]
    graveyard: [Bitterblossom]
  Bob: {}
expect:
  - always: [{card: Tarmogoyf, pt: 2/3}]
---
title: Felidar Retreat gives vigilance even where the counter can't go
source: "Felidar Retreat, ruling of 2020-09-25"
cites: ["611.2c"]
players:
  Alice:
    battlefield: [Felidar Retreat, Melira's Keepers]
  Bob: {}
actions:
  - {play: Forest}
  - {cast: Grizzly Bears}
choose: [mode 2]
expect:
  - always:
      - {card: Melira's Keepers, has: vigilance, counters: {+1/+1: 0}}
      - {card: Grizzly Bears, pt: 2/2, lacks: vigilance}
---
title: Champion's Helm on an opposing legend shuts out the Helm's controller
source: "Champion's Helm, ruling of 2011-09-22"
cites: ["702.11b"]
players:
  Alice:
    battlefield: [{card: Champion's Helm, attached_to: Jasmine Boreal}]
  Bob:
    battlefield: [Jasmine Boreal]
expect:
  - always:
      - {cannot: {cast: Murder, targets: [Jasmine Boreal]}}
      - {can: {cast: Murder, by: Bob, targets: [Jasmine Boreal]}}
---
title: Arcane Lighthouse misses a creature that comes later
source: "Arcane Lighthouse, ruling of 2014-11-07"
cites: ["611.2c"]
active: Bob
players:
  Alice:
    battlefield: [Arcane Lighthouse]
  Bob:
    battlefield: [Elvish Lookout]
actions:
  - {activate: Arcane Lighthouse, line: 2, pay: free}
  - {cast: Gladecover Scout}
expect:
  - always:
      - {card: Gladecover Scout, has: hexproof}
      - {card: Elvish Lookout, lacks: shroud}
---
title: Door of Destinies helps a creature by its second type
source: "Door of Destinies, ruling of 2013-07-01"
cites: ["205.3m"]
players:
  Alice:
    battlefield: [{card: Door of Destinies, chosen: Warrior, counters: {charge: 1}}, Goblin Piker]
  Bob: {}
expect:
  - always: [{card: Goblin Piker, pt: 3/2}]
---
title: Heroes' Podium counts both legends as the legend rule applies
source: "Heroes' Podium, ruling of 2014-02-01"
cites: ["704.5j"]
players:
  Alice:
    battlefield: [Heroes' Podium, Jasmine Boreal, Proper Burial]
    hand: [Jasmine Boreal]
  Bob: {}
actions: [{cast: Jasmine Boreal, pay: free}]
expect:
  - always:
      - {player: Alice, life: 26}
      - {card: Jasmine Boreal, pt: 4/5, count: 1}
---
title: Enduring Courage comes back with no creature types
source: "Enduring Courage, ruling of 2024-09-20"
cites: ["205.1a"]
players:
  Alice:
    battlefield: [Enduring Courage]
  Bob: {}
actions: [{cast: Murder, targets: [Enduring Courage]}]
expect:
  - always: [{card: Enduring Courage, is: Enchantment, is_not: [Creature, Dog, Glimmer]}]
