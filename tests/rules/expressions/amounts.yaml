title: X is zero for a permanent that was not cast
players: {Alice: {graveyard: [Sprout]}, Bob: {}}
cards:
  - {name: Sprout, mana_cost: "{X}", type_line: Creature, power: 1, toughness: 1,
      oracle_text: "When this creature enters, you gain X plus 1 life."}
actions: [cast: Zombify]
expect: [always: [{player: Alice, life: 21}]]
---
title: A negative bonus counts as zero
cards:
  - {name: Coach, type_line: Creature, power: -1, toughness: 1,
      oracle_text: "Other creatures get +X/+1, where X is this creature's power."}
players: {Alice: {battlefield: [Coach, Memnite]}, Bob: {}}
expect: [always: [{card: Memnite, pt: 1/2}]]
---
title: An amount that was never set is zero
cards:
  - {name: Leech, type_line: Creature, power: "*", toughness: "*",
      oracle_text: "Leech's power and toughness are each equal to 1 plus the life paid as it entered."}
players: {Alice: {hand: [Leech]}, Bob: {}}
expect: [always: [{card: Leech, zone: hand, pt: 1/1}]]
---
title: A library that is left out is not empty
cards:
  - {name: Peer, mana_cost: "{0}", type_line: Instant,
      oracle_text: "If you have exactly 0 cards in your library, you gain 1 life."}
players: {Alice: {}, Bob: {}}
actions: [cast: Peer]
expect: [always: [{player: Alice, life: 20}]]
