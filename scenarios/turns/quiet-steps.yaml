title: A creature that loses its bonus as combat ends dies before the end step
cites: ["511.3", "704.3"]
cards: [{name: War Banner, type_line: Enchantment, oracle_text: "Attacking creatures you control get +0/+2."}]
players: {Alice: {battlefield: [War Banner, Deathreap Ritual, Grizzly Bears]}, Bob: {}}
actions: [{attack: [Grizzly Bears]}, {cast: Shock, by: Bob, targets: [Grizzly Bears]}, {advance: end}]
expect:
  - always: [{triggered: Deathreap Ritual, count: 1}]
---
title: A creature that loses its bonus by untapping dies before the draw
cites: ["502.4", "704.3"]
cards:
  - {name: Soft Bed, type_line: Enchantment, oracle_text: "Tapped creatures you control get +0/+2."}
  - {name: Reader, type_line: Creature, power: "0", toughness: "0", oracle_text: "Whenever you draw a card, you gain 1 life."}
players: {Alice: {battlefield: [Soft Bed, {card: Reader, tapped: true}]}, Bob: {}}
active: Bob
turn: 2
step: end
actions: [{advance: main1}]
expect:
  - always: [{player: Alice, life: 20}, {card: Reader, zone: graveyard}]
