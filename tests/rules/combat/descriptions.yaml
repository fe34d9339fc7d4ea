title: Blocking and blocked creatures are told from unblocked ones
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {battlefield: [Wall of Stone, Savannah Lions]}}
actions:
  - attack: [Grizzly Bears, Hill Giant]
  - block: [{card: Wall of Stone, blocks: Grizzly Bears}]
  - cast: Fight to the Death
expect:
  - always: [{card: Wall of Stone, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}, {is: [creature], count: 2}]
---
title: A dead creature is remembered as attacking, or as blocking
players: {Alice: {battlefield: ["Garna, Bloodfist of Keld", Grizzly Bears]}, Bob: {battlefield: [Guildsworn Prowler]}}
actions: [attack: [Grizzly Bears], block: [{card: Guildsworn Prowler, blocks: Grizzly Bears}]]
expect: [always: [{zone: hand, of: Alice, count: 1}, {zone: hand, of: Bob, count: 0}, {player: Bob, life: 20}]]
---
title: A dead creature is remembered as blocked
cards:
  - {name: Martyr, type_line: Creature — Human, power: 1, toughness: 1,
     oracle_text: "When this creature dies, if it was a blocked creature, you gain 3 life."}
players: {Alice: {battlefield: [Martyr]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [attack: [Martyr], block: [{card: Grizzly Bears, blocks: Martyr}]]
expect: [always: [{player: Alice, life: 23}]]
---
title: The turn's history remembers that dead creatures were attacking or blocking
cards:
  - {name: Tally, mana_cost: "{0}", type_line: Instant,
     oracle_text: You gain 1 life for each attacking or blocking creature that died this turn.}
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Savannah Lions]}}
actions: [attack: [Grizzly Bears], block: [{card: Savannah Lions, blocks: Grizzly Bears}], advance: main2, cast: Tally]
expect: [always: [{player: Alice, life: 22}]]
---
title: A creature is attacking alone only while no other attacks
players: {Alice: {battlefield: [Dream Prowler, Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}
actions: [attack: [Dream Prowler], pause: true]
expect: [always: [cannot: {block: [{card: Hill Giant, blocks: Dream Prowler}]}]]
---
title: A creature damages the planeswalker that it is attacking
players: {Alice: {battlefield: [Scorch Spitter]}, Bob: {battlefield: [Jace Beleren]}}
actions: [attack: [{card: Scorch Spitter, defender: Jace Beleren}]]
expect: [always: [{card: Jace Beleren, counters: {loyalty: 1}}, {player: Bob, life: 20}]]
---
title: A creature damages just those blocking it
players: {Alice: {battlefield: [Battle-Scarred Goblin]}, Bob: {battlefield: [Savannah Lions, Llanowar Elves]}}
actions: [attack: [Battle-Scarred Goblin], block: [{card: Savannah Lions, blocks: Battle-Scarred Goblin}]]
expect:
  - always: [{card: Battle-Scarred Goblin, damage: 0}, {card: Savannah Lions, zone: graveyard}, {card: Llanowar Elves}]
---
title: A dead blocker remembers what it blocked
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {battlefield: [Abu Ja'far]}}
actions: [attack: [Grizzly Bears, Hill Giant], block: [{card: Abu Ja'far, blocks: Grizzly Bears}]]
expect: [always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]]
---
title: A dead attacker remembers what blocked it
players: {Alice: {battlefield: [Abu Ja'far]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [attack: [Abu Ja'far], block: [{card: Grizzly Bears, blocks: Abu Ja'far}]]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: A dead creature is still known to have been blocking when its trigger resolves
cards:
  - {name: Sentry, type_line: Creature — Human, power: 1, toughness: 1,
     oracle_text: "When this creature dies, if it was blocking, you gain 3 life."}
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Sentry]}}
actions: [attack: [Grizzly Bears], block: [{card: Sentry, blocks: Grizzly Bears}]]
expect: [always: [{player: Bob, life: 23}]]
---
title: A dead creature is remembered as attacking alone
cards:
  - {name: Loner, type_line: Creature — Human, power: 1, toughness: 1,
     oracle_text: "When this creature dies, if it was a creature that's attacking alone, you gain 3 life."}
players: {Alice: {battlefield: [Loner]}, Bob: {}}
actions: [attack: [Loner], cast: Murder]
expect: [always: [{player: Alice, life: 23}]]
---
title: The only blocker is blocking alone
cards:
  - {name: Sentry, type_line: Creature — Human, power: 1, toughness: 1,
     oracle_text: This creature gets +0/+2 as long as it's blocking alone.}
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Sentry]}}
actions: [attack: [Grizzly Bears], block: [{card: Sentry, blocks: Grizzly Bears}]]
expect: [always: [{card: Sentry, pt: 1/3, damage: 2}]]
---
title: An Aura finds the creatures blocking its host
cards:
  - {name: Thorns, type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\n{0}: Destroy all creatures blocking enchanted creature."}
players:
  Alice: {battlefield: [Grizzly Bears, {card: Thorns, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Wall of Stone]}
actions: [attack: [Grizzly Bears], block: [{card: Wall of Stone, blocks: Grizzly Bears}], activate: Thorns]
expect: [always: [{card: Wall of Stone, zone: graveyard}, {player: Bob, life: 20}]]
---
title: An Aura finds the creatures blocked by its host
cards:
  - {name: Thorns, type_line: Enchantment — Aura,
     oracle_text: "Enchant creature\n{0}: Destroy all creatures blocked by enchanted creature."}
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Wall of Stone, {card: Thorns, attached_to: Wall of Stone}]}
actions: [attack: [Grizzly Bears], block: [{card: Wall of Stone, blocks: Grizzly Bears}], activate: Thorns]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
