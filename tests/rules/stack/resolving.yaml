title: An illegal target is unaffected while the legal one is
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions:
  - {cast: Dual Shot, targets: [Grizzly Bears, Hill Giant]}
  - {cast: "Ranger's Guile", by: Bob, targets: [Hill Giant], respond: true}
expect: [always: [{card: Grizzly Bears, damage: 1}, {card: Hill Giant, damage: 0}], cites: 608.2]
---
title: A spell with buyback that loses its target goes to the graveyard
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Capsize, with: [buyback]}, {cast: "Ranger's Guile", by: Bob, respond: true}]
expect: [always: [{card: Capsize, zone: graveyard}, {card: Grizzly Bears}], cites: 608.2b]
---
title: A spell with buyback that resolves returns to the hand
players: {Alice: {}, Bob: {}}
actions: [{cast: Whispers of the Muse, with: [buyback]}]
expect: [always: [{card: Whispers of the Muse, zone: hand}]]
---
title: A permanent spell enters under its caster's control, not its owner's
players: {Alice: {}, Bob: {library: [Memnite]}}
actions: [{cast: Villainous Wealth, x: 1}]
expect: [sometimes: [{card: Memnite, of: Alice}], never: [{card: Memnite, of: Bob}]]
---
title: A dashed creature returns at the end step
players: {Alice: {}, Bob: {}}
actions: [{cast: Zurgo Bellstriker, with: [dash]}, {advance: end}]
expect: [always: [{card: Zurgo Bellstriker, zone: hand}]]
---
title: An Aura with a flash drawback is sacrificed if it was cast at instant speed
step: end
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Armor of Thorns}, {advance: {turn: 2, step: upkeep}}]
expect: [always: [{card: Armor of Thorns, zone: graveyard}]]
---
title: What an overloaded spell forbids covers a creature that enters later, but its bonus doesn't
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Teleportal, with: [overload]}, {cast: Raging Goblin}, {attack: [Raging Goblin]}, {pause: true}]
expect:
  - always:
      - {card: Raging Goblin, pt: 1/1}
      - {card: Memnite, pt: 2/1}
      - cannot: {block: [{card: Hill Giant, blocks: Raging Goblin}]}
---
title: An overloaded ban on blocking covers a creature that enters later
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
cards:
  - name: Scare
    type_line: Sorcery
    mana_cost: "{R}"
    oracle_text: "Target creature can't block this turn.\nOverload {R}"
actions: [{cast: Scare, with: [overload]}, {cast: Ambush Viper, by: Bob}, {attack: [Memnite]}, {pause: true}]
expect: [always: [{cannot: {block: [{card: Ambush Viper, blocks: Memnite}]}}]]
---
title: An ability with a legal target resolves
players: {Alice: {battlefield: [Prodigal Sorcerer]}, Bob: {}}
actions: [{activate: Prodigal Sorcerer, targets: [Bob]}]
expect: [always: [{player: Bob, life: 19}], cites: 608.2]
