title: A player may accept an optional instruction
players: {Alice: {library: [2 Forest]}, Bob: {}}
actions: [cast: Daggerfang Duo]
choose: [yes]
expect: [always: [{card: Forest, zone: graveyard, count: 2}]]
---
title: A player may decline an optional instruction
players: {Alice: {library: [2 Forest]}, Bob: {}}
actions: [cast: Daggerfang Duo]
choose: [no]
expect: [always: [{card: Forest, zone: graveyard, count: 0}]]
---
title: A player can take the first of two options
players: {Alice: {}, Bob: {}}
actions: [cast: Ferocious Tigorilla]
choose: [trample]
expect: [always: [{card: Ferocious Tigorilla, has: [trample], lacks: [menace]}]]
---
title: A player can take the second of two options
players: {Alice: {}, Bob: {}}
actions: [cast: Ferocious Tigorilla]
choose: [menace]
expect: [always: [{card: Ferocious Tigorilla, has: [menace], lacks: [trample]}]]
---
title: What a player did in a loop is known after it
cards:
  - {name: Tithe, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Each opponent may sacrifice a creature. When they do, you gain 1 life."}
players: {Alice: {}, Bob: {battlefield: [Memnite]}}
actions: [cast: Tithe]
expect: [outcomes: 2, sometimes: [{player: Alice, life: 21}, {card: Memnite, zone: graveyard}]]
---
title: Reservoir Kraken makes one Fish, however many opponents tap a creature
cites: ["118.12"]
players: {Alice: {battlefield: [Reservoir Kraken]}, Bob: {battlefield: [Memnite]}, Carol: {battlefield: [Memnite]}}
actions: [advance: beginning of combat]
expect: [sometimes: [{card: Fish Token, count: 1}], never: [{card: Fish Token, count: 2}]]
