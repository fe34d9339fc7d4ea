title: Backup that isn't printed on the permanent
cards: [{name: Aide, type_line: Creature, mana_cost: "{W}", power: 1, toughness: 1, oracle_text: Backup 1}]
players: {Alice: {}, Bob: {}}
actions: [cast: Aide]
expect: [unsupported: 702.165b]
---
title: Two kickers with the same cost
cards:
  - {name: Twin, type_line: Creature, mana_cost: "{W}", power: 1, toughness: 1, oracle_text: "Kicker {R} and/or {R}"}
players: {Alice: {}, Bob: {}}
actions: [cast: Twin]
expect: [unsupported: 702.33f]
---
title: Paying for one of two instances of casualty
cards: [{name: Plot, type_line: Enchantment, oracle_text: Each instant spell you cast has casualty 1.}]
players: {Alice: {battlefield: [2 Plot, Memnite]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob], with: [casualty]}]
expect: [unsupported: 702.153b]
