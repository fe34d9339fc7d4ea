title: Crew taps any creatures with enough power
cites: [702.122a]
players:
  Alice: {battlefield: [Smuggler's Copter, Grizzly Bears, Ornithopter]}
  Bob:
actions:
  - activate: Smuggler's Copter
expect:
  - outcomes: 2
  - always:
      - {card: Smuggler's Copter, pt: 3/3}
      - {card: Grizzly Bears, tapped: true}
---
title: Reconfigured Equipment stops being a creature
cites: [702.151b]
players:
  Alice: {battlefield: [Rabbit Battery, Grizzly Bears, Mountain]}
  Bob:
actions:
  - {activate: Rabbit Battery, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Rabbit Battery, is_not: creature}
      - {card: Grizzly Bears, pt: 3/3}
---
title: Umbra armor is destroyed in the creature's place
cites: [702.89a]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}]}
  Bob:
actions:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Grizzly Bears, damage: 0}
      - {card: Hyena Umbra, zone: graveyard}
---
title: An Aura that isn't cast may enchant a creature with hexproof
cites: [303.4f]
players:
  Alice: {graveyard: [Pacifism]}
  Bob: {battlefield: [Gladecover Scout]}
actions:
  - cast: Replenish
expect:
  - always:
      - {card: Pacifism, attached_to: Gladecover Scout}
---
title: An Aura with nothing to enchant stays where it is
cites: [303.4g]
players:
  Alice: {graveyard: [Pacifism]}
  Bob: {battlefield: [Black Knight]}
actions:
  - cast: Replenish
expect:
  - always:
      - {card: Pacifism, zone: graveyard}
---
title: An Aura that returns its host from the graveyard stays attached to it
cites: [303.4a, 607.2c]
players:
  Alice:
  Bob: {graveyard: [Hill Giant]}
actions:
  - {cast: Animate Dead, targets: [Hill Giant]}
expect:
  - always:
      - {card: Hill Giant, of: Alice, pt: 2/3}
      - {card: Animate Dead, attached_to: Hill Giant}
