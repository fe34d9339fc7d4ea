title: A trampler may assign any excess over lethal damage to the player
cites: [702.19b]
players:
  Alice: {battlefield: [Colossal Dreadmaw]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - attack: [Colossal Dreadmaw]
  - block: [{card: Hill Giant, blocks: Colossal Dreadmaw}]
expect:
  - outcomes: 4
  - always: [{card: Hill Giant, zone: graveyard}, {card: Colossal Dreadmaw, damage: 3}]
  - sometimes: [{player: Bob, life: 17}]
  - never: [{player: Bob, life: 16}]
---
title: A first striker kills its blocker before it is dealt damage
cites: [510.4]
players:
  Alice: {battlefield: [White Knight]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - attack: [White Knight]
  - block: [{card: Grizzly Bears, blocks: White Knight}]
expect:
  - always: [{card: White Knight, damage: 0}, {card: Grizzly Bears, zone: graveyard}]
---
title: Infect gives poison in place of life loss, and toxic gives it as well
cites: [702.90b, 702.164c]
players:
  Alice: {battlefield: [Glistener Elf, Tyrranax Atrocity]}
  Bob:
actions:
  - attack: [Glistener Elf, Tyrranax Atrocity]
expect:
  - always: [{player: Bob, life: 16, counters: {poison: 4}}]
---
title: Protection prevents a blocked attacker's damage
cites: [702.16b, 702.16e]
players:
  Alice: {battlefield: [Zombie Goliath]}
  Bob: {battlefield: [White Knight]}
actions:
  - attack: [Zombie Goliath]
  - block: [{card: White Knight, blocks: Zombie Goliath}]
expect:
  - always:
      - {card: White Knight, damage: 0}
      - {card: Zombie Goliath, damage: 2}
      - {cannot: {cast: Disfigure, targets: [White Knight]}}
      - {can: {cast: Shock, targets: [White Knight]}}
