title: A tapped creature can't attack
players: {Alice: {battlefield: [{card: Grizzly Bears, tapped: true}]}, Bob: {}}
actions: [attack: [Grizzly Bears]]
expect: [illegal: 508.1a]
---
title: A tapped creature can't block
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}}
actions: [attack: [Hill Giant], block: [{card: Grizzly Bears, blocks: Hill Giant}]]
expect: [illegal: 509.1a]
---
title: A creature that is a battle can't attack
cards: [{name: Walking War, type_line: Battle Creature, power: 2, toughness: 2, defense: 3}]
players: {Alice: {battlefield: [Walking War]}, Bob: {}}
actions: [attack: [Walking War]]
expect: [illegal: 508.1a]
---
title: A creature that is a battle can't block
cards: [{name: Walking War, type_line: Battle Creature, power: 2, toughness: 2, defense: 3}]
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Walking War]}}
actions: [attack: [Hill Giant], block: [{card: Walking War, blocks: Hill Giant}]]
expect: [illegal: 509.1a]
---
title: A creature that can't attack is refused under the rule on restrictions
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Blazing Archon]}}
actions: [attack: [Grizzly Bears]]
expect: [illegal: 508.1c]
---
title: One creature can't attack two players
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Bob}, {card: Grizzly Bears, defender: Cara}]]
expect: [illegal: 508.1]
---
title: A land can't attack
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [attack: [Forest]]
expect: [illegal: 508.1]
---
title: A creature can't block one that attacks another player
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}, Cara: {battlefield: [Grizzly Bears]}}
actions: [attack: [{card: Hill Giant, defender: Bob}], block: [{card: Grizzly Bears, blocks: Hill Giant}]]
expect: [illegal: 509.1]
---
title: Creatures of one name can attack different players, whichever is listed first
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, Grizzly Bears]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Bob}, {card: Grizzly Bears, defender: Cara}]]
expect: [outcomes: 2]
---
title: Declaring no blockers disobeys a requirement to block
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Razorgrass Screen]}}
actions: [attack: [Grizzly Bears], block: []]
expect: [illegal: 509.1c]
---
title: A requirement to attack leaves the defender open, and brings no other attacker
players: {Alice: {battlefield: [Juggernaut, Grizzly Bears]}, Bob: {}, Cara: {}}
actions: [advance: main2]
choose: [Juggernaut attacks Cara]
expect: [outcomes: 1, always: [{player: Cara, life: 15}, {player: Bob, life: 20}]]
---
title: A requirement to block leaves the attacker open
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {battlefield: [Razorgrass Screen]}}
actions: [attack: [Grizzly Bears, Hill Giant]]
choose: [blocks Hill Giant]
expect: [outcomes: 1, always: [{player: Bob, life: 18}]]
---
title: A creature that needs company can't attack alone
players: {Alice: {battlefield: [Mogg Flunkies, Grizzly Bears]}, Bob: {}}
expect: [always: [cannot: {attack: [Mogg Flunkies]}, can: {attack: [Mogg Flunkies, Grizzly Bears]}]]
---
title: A creature that needs company can't block alone
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Mogg Flunkies]}}
actions: [attack: [Grizzly Bears], block: [{card: Mogg Flunkies, blocks: Grizzly Bears}]]
expect: [illegal: 509.1b]
---
title: A creature that can only attack alone can't have company
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Errantry, attached_to: Hill Giant}]}, Bob: {}}
expect: [always: [can: {attack: [Hill Giant]}, cannot: {attack: [Hill Giant, Grizzly Bears]}]]
---
title: A limit on attackers is kept
players: {Alice: {battlefield: [Silent Arbiter, Grizzly Bears]}, Bob: {}}
actions: [attack: [Silent Arbiter, Grizzly Bears]]
expect: [illegal: 508.1c]
---
title: A limit on blockers is kept
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Silent Arbiter, Grizzly Bears]}}
actions:
  - attack: [Hill Giant]
  - block: [{card: Silent Arbiter, blocks: Hill Giant}, {card: Grizzly Bears, blocks: Hill Giant}]
expect: [illegal: 509.1b]
---
title: A Wall attacks as though it had no defender
players: {Alice: {battlefield: [Rolling Stones, Wall of Swords]}, Bob: {}}
actions: [attack: [Wall of Swords]]
expect: [always: [{player: Bob, life: 17}]]
---
title: A requirement doesn't make a tapped or restricted creature attack
players:
  Alice: {battlefield: [{card: Juggernaut, tapped: true}, Valley Dasher, {card: Pacifism, attached_to: Valley Dasher}]}
  Bob: {}
actions: [advance: main2]
expect: [always: [{player: Bob, life: 20}]]
---
title: A requirement doesn't make a tapped creature block
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [{card: Razorgrass Screen, tapped: true}]}}
actions: [attack: [Grizzly Bears]]
expect: [always: [{player: Bob, life: 18}]]
---
title: A requirement doesn't make a battle attack
cards: [{name: Walking War, type_line: Battle Creature, power: 2, toughness: 2, defense: 3}]
players: {Alice: {battlefield: [Walking War, Grand Melee]}, Bob: {}}
actions: [advance: main2]
expect: [always: [{card: Walking War, tapped: false}]]
---
title: One creature can't fill two places in a block, after a legal attack
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
actions:
  - attack: [Hill Giant]
  - block: [{card: Grizzly Bears, blocks: Hill Giant}, {card: Grizzly Bears, blocks: Hill Giant}]
expect: [illegal: 509.1]
