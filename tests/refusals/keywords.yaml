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
---
title: An overloaded spell that prevents damage to each creature
cards:
  - {name: Test Ward, mana_cost: "{W}", type_line: Instant, oracle_text: "Prevent all damage that would be dealt to target creature this turn.\nOverload {2}{W}"}
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Test Ward, with: [overload]}]
expect: [unsupported: 611.2c]
---
title: A second payment of a cumulative upkeep that no rule adds up
cards: [{name: Test Idol, type_line: Artifact, oracle_text: "Cumulative upkeep—Mill a card."}]
step: untap
players: {Alice: {battlefield: [{card: Test Idol, counters: {age: 1}}], library: [3 Forest]}, Bob: {}}
actions: [advance: upkeep]
expect: [unsupported: 702.24a]
