title: A condition on each affected creature is tested for each
cards:
  - {name: Rampart, type_line: Enchantment, oracle_text: Each creature you control gets +0/+2 as long as it's untapped.}
players: {Alice: {battlefield: [Rampart, Grizzly Bears, {card: Hill Giant, tapped: true}]}, Bob: {}}
expect: [always: [{card: Grizzly Bears, pt: 2/4}, {card: Hill Giant, pt: 3/3}]]
---
title: Becoming an artifact creature keeps the other types
cards: [{name: Rivet, type_line: Instant, mana_cost: "{U}",
  oracle_text: Target land becomes a 2/2 artifact creature until end of turn.}]
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [{cast: Rivet}]
expect: [always: [{card: Forest, is: [land, artifact, creature]}]]
---
title: A land that is still a land gains the new creature type
players: {Alice: {battlefield: [Treetop Village]}, Bob: {}}
actions: [{activate: Treetop Village, ability: "{1}{G}", pay: free}]
expect: [always: [{card: Treetop Village, is: [land, creature, Ape]}]]
---
title: A copy can shed its other card types
players: {Alice: {battlefield: ["Myrkul, Lord of Bones", Ornithopter]}, Bob: {}}
actions: [{cast: Shock, targets: [Ornithopter]}]
choose: ["yes"]
expect: [always: [{token: true, is: [enchantment], is_not: [artifact, creature]}]]
---
title: A card that says what colors or types it is has them in every zone
cards: [{name: Ember, type_line: Creature, power: 1, toughness: 1, oracle_text: This creature is red.}]
players: {Alice: {graveyard: [Transguild Courier, Mistform Ultimus, Ember]}, Bob: {}}
expect:
  - always:
      - {card: Transguild Courier, zone: graveyard, colors: [W, U, B, R, G]}
      - {card: Mistform Ultimus, zone: graveyard, is: [Golem]}
      - {card: Ember, zone: graveyard, colors: [R]}
---
title: An ability that works off the battlefield works in a graveyard
cards:
  - name: Grub
    type_line: Enchantment
    oracle_text: As long as Grub isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types.
players: {Alice: {battlefield: [Grub], graveyard: [Grub]}, Bob: {}}
expect: [always: [{card: Grub, zone: graveyard, is: [creature]}, {card: Grub, is_not: [creature]}]]
---
title: A spell's own discount applies under its condition
players: {Alice: {life: 3, hand: [Avatar of Hope], mana: WW}, Bob: {}}
actions: [{cast: Avatar of Hope}]
expect: [always: [{card: Avatar of Hope}]]
---
title: A static ability that is granted changes a later layer
players: {Alice: {battlefield: [Grizzly Bears, {card: Lumen-Class Frigate, counters: {charge: 2}}]}, Bob: {}}
expect: [always: [{card: Grizzly Bears, pt: 3/3}]]
---
title: The later of two static abilities wins
players: {Alice: {battlefield: [Gravity Sphere, Grizzly Bears]}, Bob: {}}
actions: [{cast: Levitation}]
expect: [always: [{card: Grizzly Bears, has: [flying]}]]
---
title: A token's static ability has the token's timestamp
cards: [{name: Kite, type_line: Sorcery, mana_cost: "{U}",
  oracle_text: Create a 1/1 blue Bird creature token with "Creatures you control have flying."}]
players: {Alice: {battlefield: [Gravity Sphere, Grizzly Bears]}, Bob: {}}
actions: [{cast: Kite}]
expect: [always: [{card: Grizzly Bears, has: [flying]}]]
---
title: An emblem's static ability has the emblem's timestamp
cards: [{name: Kite, type_line: Sorcery, mana_cost: "{U}",
  oracle_text: You get an emblem with "Creatures you control have flying."}]
players: {Alice: {battlefield: [Gravity Sphere, Grizzly Bears]}, Bob: {}}
actions: [{cast: Kite}]
expect: [always: [{card: Grizzly Bears, has: [flying]}]]
---
title: A granted ability that sets a size dates from when its creature entered, if that is later
cards:
  - name: Landform
    type_line: Enchantment
    oracle_text: >-
      All creatures have "This creature's power and toughness are each equal to the number of lands you control."
timestamps: listed
players: {Alice: {battlefield: [Landform, Godhead of Awe, 3 Forest]}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect: [always: [{card: Grizzly Bears, pt: 3/3}]]
---
title: A change of several parts, with nothing to apply to, can't be chosen
cards:
  - name: Sprig
    type_line: Land
    oracle_text: "{0}: You may have this land become a 1/1 creature that's still a land. If you do, you gain 3 life."
players: {Alice: {battlefield: [Sprig]}, Bob: {}}
actions: [{activate: Sprig}, {cast: Boomerang, targets: [Sprig], respond: true}]
expect: [always: [{player: Alice, life: 20}]]
---
title: Two changes with nothing to apply to can't be chosen
cards:
  - name: Sprig
    type_line: Creature
    power: 1
    toughness: 1
    oracle_text: >-
      {0}: You may have this creature get +1/+0 and gain flying until end of turn. If you do, you gain 3 life.
players: {Alice: {battlefield: [Sprig]}, Bob: {}}
actions: [{activate: Sprig}, {cast: Shock, targets: [Sprig], respond: true}]
expect: [always: [{player: Alice, life: 20}]]
---
title: A restriction with two conditions applies only while both hold
cards:
  - {name: Moody, type_line: Creature, power: 1, toughness: 1,
     oracle_text: "As long as you control a Forest, this creature can't block unless you control an Island."}
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Moody, Forest]}}
actions: [{attack: [Grizzly Bears]}, {block: [{card: Moody, blocks: Grizzly Bears}]}]
expect: [illegal: true]
---
title: A spell's own discount can depend on its target
players: {Alice: {hand: [Seized from Slumber], mana: WW}, Bob: {battlefield: [{card: Hill Giant, tapped: true}]}}
actions: [{cast: Seized from Slumber}]
expect: [always: [{card: Hill Giant, zone: graveyard}]]
---
title: A change under a condition applies only while it holds
players: {Alice: {battlefield: [Kird Ape, Forest]}, Bob: {battlefield: [Kird Ape]}}
expect: [always: [{card: Kird Ape, of: Alice, pt: 2/3}, {card: Kird Ape, of: Bob, pt: 1/1}]]
---
title: A spell's own static ability can depend on its X
players: {Alice: {}, Bob: {}}
actions: [{cast: Banefire, x: 5, targets: [Bob]}, {cast: Counterspell, by: Bob, respond: true}]
expect: [always: [{player: Bob, life: 15}]]
---
title: A size that is defined only at max speed is the printed one until then
cards:
  - name: Racer
    type_line: Creature
    power: 1
    toughness: 1
    oracle_text: Max speed — This creature's power and toughness are each equal to the number of lands you control.
players: {Alice: {battlefield: [Racer, 2 Forest]}, Bob: {}}
expect: [always: [{card: Racer, pt: 1/1}]]
