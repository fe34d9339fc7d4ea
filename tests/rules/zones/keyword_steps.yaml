title: The draw of a connive that replaced a draw isn't replaced again
cards:
  - {name: Schemer, type_line: Creature — Rogue, power: 1, toughness: 1,
     oracle_text: "If you would draw a card, this creature connives instead."}
players: {Alice: {battlefield: [Schemer], library: [Shock, Forest]}, Bob: {}}
actions: [cast: Reach Through Mists]
expect: [always: [{card: Schemer, pt: 2/2}, {card: Forest, zone: library}]]
---
title: A replacement effect doesn't apply again within the connive that it caused
cards:
  - name: Schemer
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: >-
      If you would draw a card while you have 20 or less life, instead you gain 1 life and this enchantment connives.
players: {Alice: {life: 18, battlefield: [Schemer], library: [Shock, Forest]}, Bob: {}}
actions: [cast: Reach Through Mists]
expect: [always: [{player: Alice, life: 19}]]
