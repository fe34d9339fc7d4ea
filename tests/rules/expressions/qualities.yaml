title: Only a creature of one color is monocolored
players: {Alice: {}, Bob: {battlefield: [Watchwolf, Memnite, Hill Giant]}}
actions: [cast: Ultimate Price]
expect: [outcomes: 1, always: [{card: Hill Giant, zone: graveyard}]]
---
title: A spell of two colors is multicolored
players: {Alice: {battlefield: [Hero of Precinct One]}, Bob: {}}
actions: [cast: Watchwolf, cast: Grizzly Bears]
expect: [always: [{card: Human Token, count: 1}]]
---
title: A Vehicle card has power off the battlefield
cards:
  - {name: Weigh, mana_cost: "{0}", type_line: Instant,
      oracle_text: Exile target card from a graveyard. You gain life equal to its power.}
players: {Alice: {graveyard: [Smuggler's Copter]}, Bob: {}}
actions: [cast: Weigh]
expect: [always: [{player: Alice, life: 23}]]
---
title: A token's mana value is zero
players: {Alice: {}, Bob: {battlefield: [1/1 white Spirit creature token]}}
actions: [cast: Smother]
expect: [always: [{card: Spirit Token, count: 0}]]
---
title: A creature without a kind of counter has none of them
players: {Alice: {battlefield: [Hill Giant, {card: Memnite, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [cast: Wave Goodbye]
expect: [always: [{card: Hill Giant, zone: hand}, {card: Memnite}]]
---
title: A creature with no value for its power has 0
cards:
  - {name: Stir, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Target land becomes a creature in addition to its other types. Exile each creature with power 0 or
      less."}
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [cast: Stir]
expect: [always: [{card: Forest, zone: exile}]]
---
title: A creature with no value for its toughness has 0
cards:
  - {name: Stir, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Target land becomes a creature in addition to its other types. Exile each creature with toughness
      0 or less."}
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [cast: Stir]
expect: [always: [{card: Forest, zone: exile}]]
---
title: A player with poison counters is poisoned
players: {Alice: {counters: {poison: 1}}, Bob: {}}
actions: [cast: Memnite, {cast: Corrupted Resolve, by: Bob, respond: true}]
expect: [always: [{card: Memnite, zone: graveyard}]]
