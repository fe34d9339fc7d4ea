title: A permanent that becomes a Forest land loses its other types and their subtypes
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Song of the Dryads, targets: [Grizzly Bears]}]
expect: [always: [{card: Grizzly Bears, is: [land, Forest], is_not: [creature, Bear]}]]
---
title: A land with a new basic land type loses the old one and its mana
players: {Alice: {battlefield: [Forest, {card: Sea's Claim, attached_to: Forest}]}, Bob: {}}
expect: [always: [{card: Forest, is_not: [Forest], could_produce: [U]}]]
---
title: A land that loses a basic land type in any way loses its mana ability
players: {Alice: {battlefield: [Forest, {card: Imprisoned, attached_to: Forest}]}, Bob: {}}
cards: [{name: Imprisoned, type_line: Enchantment — Aura,
  oracle_text: "Enchant permanent\nEnchanted permanent is an enchantment and loses all other card types."}]
expect: [always: [{card: Forest, is_not: [Forest], could_produce: []}]]
---
title: A creature loses all its creature types, and a kindred card keeps its own
players: {Alice: {battlefield: [Colossal Dreadmaw, Bitterblossom]}, Bob: {}}
actions: [{cast: Nameless Inversion}]
expect: [always: [{card: Colossal Dreadmaw, pt: 9/3, is_not: [Dinosaur]}, {card: Bitterblossom, is: [Faerie]}]]
---
title: A land set to a basic land type loses its static ability, whichever came first
players: {Alice: {battlefield: [Painted Land, {card: Sea's Claim, attached_to: Painted Land}, Forest]}, Bob: {}}
cards: [{name: Painted Land, type_line: Land,
  oracle_text: All permanents are artifacts in addition to their other types.}]
expect: [always: [{card: Forest, is_not: [artifact]}]]
---
title: A land set to a chosen basic land type loses its static ability, whichever came first
players:
  Alice: {battlefield: [Painted Land, {card: Convincing Mirage, attached_to: Painted Land, chosen: Island}, Forest]}
  Bob: {}
cards: [{name: Painted Land, type_line: Land,
  oracle_text: All permanents are artifacts in addition to their other types.}]
expect: [always: [{card: Forest, is_not: [artifact]}]]
---
title: Two lands that are given one name and made legendary fall to the legend rule
players: {Alice: {battlefield: [Forest, Island]}, Bob: {}}
actions: [{cast: Awakening of Vitu-Ghazi, targets: [Forest]}, {cast: Awakening of Vitu-Ghazi, targets: [Island]}]
expect: [always: [{is: [land], count: 1}, {card: Forest, count: 0}, {card: Island, count: 0}]]
---
title: A Goblin that has become a land is no Goblin to another type-changing effect
players:
  Alice: {battlefield: [Goblin Piker, {card: Imprisoned in the Moon, attached_to: Goblin Piker}, Dralnu's Crusade]}
  Bob: {}
expect: [always: [{card: Goblin Piker, colors: []}]]
---
title: A permanent that is a creature again has its creature types again
players:
  Alice: {battlefield: [Grizzly Bears, {card: Song of the Dryads, attached_to: Grizzly Bears}, Nature's Revolt]}
  Bob: {}
expect: [always: [{card: Grizzly Bears, is: [land, creature, Bear]}]]
---
title: A permanent that is a creature again, with a new creature type, doesn't get the old one back
cards: [{name: Stampede, type_line: Enchantment, oracle_text: All lands are 2/2 Elk creatures.}]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Song of the Dryads, attached_to: Grizzly Bears}, Stampede]}
  Bob: {}
expect: [always: [{card: Grizzly Bears, is: [Elk], is_not: [Bear]}]]
---
title: A Goblin that is a creature again is a Goblin to the next type-changing effect
timestamps: listed
players:
  Alice:
    battlefield:
      [Goblin Piker, {card: Song of the Dryads, attached_to: Goblin Piker}, Nature's Revolt, Dralnu's Crusade]
  Bob: {}
expect: [always: [{card: Goblin Piker, is: [Goblin, Zombie], pt: 3/3}]]
