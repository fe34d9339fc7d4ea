title: Excess damage allows for damage already marked
players: {Alice: {}, Bob: {battlefield: [{card: Hill Giant, damage: 1}]}}
actions: [{cast: Hell to Pay, x: 4}]
expect: [always: [{card: Treasure Token, count: 2}]]
---
title: Excess combat damage is not excess noncombat damage
players: {Alice: {battlefield: [Fall of Cair Andros, Hill Giant]}, Bob: {battlefield: [Memnite]}}
actions: [attack: [Hill Giant], block: [{card: Memnite, blocks: Hill Giant}]]
expect: [always: [{triggered: Fall of Cair Andros, count: 0}, {card: Memnite, zone: graveyard}]]
---
title: Damage beyond loyalty or defense is excess
cards:
  - {name: Fort, type_line: Battle — Siege, defense: 1}
  - {name: Zap, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Zap deals 3 damage to any target. You gain life equal to the excess damage dealt this way."}
players: {Alice: {}, Bob: {battlefield: [Fort, {card: Jace Beleren, counters: {loyalty: 2}}]}}
actions: [{cast: Zap, targets: [Jace Beleren]}, {cast: Zap, targets: [Fort]}]
expect: [always: [{player: Alice, life: 23}]]
