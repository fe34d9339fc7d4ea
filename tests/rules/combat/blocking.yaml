title: Nothing can block in a turn without an attack
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [block: [{card: Grizzly Bears, blocks: Hill Giant}]]
expect: [illegal: 508.8]
---
title: A creature blocks only one attacker
players: {Alice: {battlefield: [Hill Giant, Grizzly Bears]}, Bob: {battlefield: [Wall of Stone]}}
actions:
  - attack: [Hill Giant, Grizzly Bears]
  - block: [{card: Wall of Stone, blocks: Hill Giant}, {card: Wall of Stone, blocks: Grizzly Bears}]
expect: [illegal: 509.1a]
---
title: A creature that can block any number blocks two
players: {Alice: {battlefield: [Savannah Lions, Grizzly Bears]}, Bob: {battlefield: [Wall of Glare]}}
actions:
  - attack: [Savannah Lions, Grizzly Bears]
  - block: [{card: Wall of Glare, blocks: Savannah Lions}, {card: Wall of Glare, blocks: Grizzly Bears}]
expect: [cites: 509.1, always: [{card: Wall of Glare, damage: 4}, {player: Bob, life: 20}]]
---
title: One creature is too few to block what needs three
players: {Alice: {battlefield: [Relentless X-ATM092]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [attack: [Relentless X-ATM092], block: [{card: Grizzly Bears, blocks: Relentless X-ATM092}]]
expect: [illegal: 509.1b]
---
title: Two creatures are too many to block what allows one
players: {Alice: {battlefield: [Challenger Troll]}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions: [attack: [Challenger Troll], pause: true]
expect:
  - always:
      - can: {block: [{card: Hill Giant, blocks: Challenger Troll}]}
      - cannot: {block: [{card: Hill Giant, blocks: Challenger Troll}, {card: Grizzly Bears, blocks: Challenger Troll}]}
---
title: One blocker is enough for a creature that must be blocked
players: {Alice: {battlefield: [Fear of Being Hunted]}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions: [attack: [Fear of Being Hunted]]
expect: [outcomes: 2, always: [{player: Bob, life: 20}, {zone: graveyard, of: Bob, count: 1}]]
---
title: An effect can make an attacker blocked with no blocker
players: {Alice: {battlefield: [Rakdos Roustabout]}, Bob: {}}
actions: [attack: [Rakdos Roustabout], advance: declare blockers, {cast: Fog Patch, by: Bob}, advance: main2]
expect: [always: [{player: Bob, life: 19}]]
---
title: Blocking, and blocking a creature, both trigger
players: {Alice: {battlefield: [Storm Crow, Ornery Goblin]}, Bob: {battlefield: [Snarespinner, Shield Sphere]}}
actions:
  - attack: [Storm Crow, Ornery Goblin]
  - block: [{card: Snarespinner, blocks: Storm Crow}, {card: Shield Sphere, blocks: Ornery Goblin}]
expect: [always: [{card: Snarespinner, pt: 3/3}, {card: Shield Sphere, pt: 0/5, damage: 3}]]
---
title: An unblocked attacker triggers, and a blocked one doesn't
players: {Alice: {battlefield: [Swamp Mosquito, Eternal of Harsh Truths]}, Bob: {battlefield: [Wall of Stone]}}
actions:
  - attack: [Swamp Mosquito, Eternal of Harsh Truths]
  - block: [{card: Wall of Stone, blocks: Eternal of Harsh Truths}]
expect: [always: [{player: Bob, counters: {poison: 1}}, {zone: hand, of: Alice, count: 0}]]
---
title: An attacker is unblocked once the costs of other blocks are paid
players: {Alice: {battlefield: [Swamp Mosquito, Grizzly Bears]}, Bob: {battlefield: [Qal Sisma Behemoth, 2 Mountain]}}
actions: [attack: [Swamp Mosquito, Grizzly Bears], block: [{card: Qal Sisma Behemoth, blocks: Grizzly Bears}]]
expect: [always: [{player: Bob, life: 20, counters: {poison: 1}}, {card: Mountain, tapped: true, count: 2}]]
---
title: Of two creatures with one name, the restricted one isn't the blocker
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [{card: Grizzly Bears, id: calm}, Grizzly Bears, {card: Pacifism, attached_to: calm}]}
actions: [attack: [Hill Giant], block: [{card: Grizzly Bears, blocks: Hill Giant}]]
expect: [always: [{card: calm}]]
