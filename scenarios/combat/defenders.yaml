title: A creature whose planeswalker has left deals no damage
cites: [506.4c]
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Jace Beleren]}
actions:
  - attack: [{card: Hill Giant, defender: Jace Beleren}]
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
expect:
  - always:
      - {player: Bob, life: 20}
      - {card: Jace Beleren, zone: graveyard}
---
title: A creature that changes controller leaves combat
cites: [506.4]
players:
  Alice: {battlefield: [Hill Giant]}
  Bob:
actions:
  - attack: [Hill Giant]
  - {cast: Act of Aggression, by: Bob, targets: [Hill Giant]}
expect:
  - always:
      - {player: Bob, life: 20}
      - {player: Alice, life: 20}
---
title: Annihilator affects only the player who is attacked
cites: [702.86a, 802.2a]
players:
  Alice: {battlefield: [Ulamog's Crusher]}
  Bob: {battlefield: [3 Forest]}
  Carol: {battlefield: [3 Island]}
actions:
  - attack: [{card: Ulamog's Crusher, defender: Carol}]
expect:
  - always:
      - {card: Forest, count: 3}
      - {card: Island, count: 1}
---
title: A creature blocks for its controller's teammate
cites: [805.10d]
format: two-headed giant
players:
  Alice: {battlefield: [Hill Giant]}
  Bob:
  Carol:
  Dave: {battlefield: [Wall of Stone]}
actions:
  - attack: [{card: Hill Giant, defender: Carol}]
  - block: [{card: Wall of Stone, blocks: Hill Giant}]
expect:
  - always:
      - {player: Carol, life: 30}
      - {card: Wall of Stone, damage: 3}
---
title: A Siege is attacked by its controller and exiled when defeated
cites: [310.8b, 310.11b]
cards:
  - {name: Test Siege, mana_cost: "{2}", type_line: Battle — Siege, defense: 3}
players:
  Alice: {battlefield: [Hill Giant, Test Siege]}
  Bob:
actions:
  - attack: [{card: Hill Giant, defender: Test Siege}]
expect:
  - always:
      - {card: Test Siege, zone: exile}
      - {player: Bob, life: 20}
---
title: Tokens that enter attacking deal combat damage
cites: [508.4, 702.91a]
players:
  Alice: {battlefield: [Hero of Bladehold]}
  Bob:
actions:
  - attack: [Hero of Bladehold]
expect:
  - outcomes: 2
  - sometimes: [{player: Bob, life: 13}]
  - sometimes: [{player: Bob, life: 15}]
---
title: A Ninja attacks what the returned creature was attacking
cites: [702.49c]
players:
  Alice: {battlefield: [Ornithopter, 2 Island], hand: [Ninja of the Deep Hours]}
  Bob:
  Carol:
actions:
  - attack: [{card: Ornithopter, defender: Carol}]
  - advance: declare blockers
  - activate: Ninja of the Deep Hours
expect:
  - always:
      - {player: Carol, life: 18}
      - {card: Ornithopter, zone: hand}
      - {card: Ninja of the Deep Hours, tapped: true}
---
title: Myriad makes a token for each other opponent, until end of combat
cites: [702.116a]
players:
  Alice: {battlefield: [Wyrm's Crossing Patrol]}
  Bob:
  Carol:
actions:
  - attack: [{card: Wyrm's Crossing Patrol, defender: Bob}]
expect:
  - outcomes: 2
  - sometimes: [{player: Carol, life: 19}]
  - always:
      - {player: Bob, life: 19}
      - {card: Wyrm's Crossing Patrol, count: 1}
