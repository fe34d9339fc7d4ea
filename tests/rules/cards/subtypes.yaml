title: Each subtype goes when the card type that it belongs to does
cards:
  - {name: Medley, type_line: Artifact Enchantment Creature Planeswalker — Clue Shrine Bear Jace,
     power: 2, toughness: 2, loyalty: 3}
players: {Alice: {battlefield: [Medley, {card: Song of the Dryads, attached_to: Medley}]}, Bob: {}}
expect: [always: [{card: Medley, is: [Forest], is_not: [Clue, Shrine, Bear, Jace]}]]
---
title: A battle that becomes a land is no longer a Siege
cards: [{name: Skirmish, type_line: Battle — Siege, defense: 3}]
players: {Alice: {battlefield: [Skirmish, {card: Song of the Dryads, attached_to: Skirmish}]}, Bob: {}}
expect: [always: [{card: Skirmish, is_not: [Siege]}]]
---
title: A new spell type replaces the old one
cards: [{name: Snares, type_line: Enchantment, oracle_text: Instant cards in your graveyard are Traps.}]
players: {Alice: {battlefield: [Snares], graveyard: [Glacial Ray]}, Bob: {}}
expect: [always: [{card: Glacial Ray, zone: graveyard, is: [Trap], is_not: [Arcane]}]]
