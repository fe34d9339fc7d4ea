title: A multikicker cost is paid as often as it is listed
players: {Alice: {hand: [Everflowing Chalice], mana: GGGGG}, Bob: {}}
actions: [{cast: Everflowing Chalice, with: [multikicker, multikicker]}]
expect: [always: [{card: Everflowing Chalice, counters: {charge: 2}}, {player: Alice, mana: G}]]
---
title: The caster chooses how often to kick, short of what could be paid
players: {Alice: {hand: [Everflowing Chalice], mana: GGGGGGG}, Bob: {}}
actions: [{cast: Everflowing Chalice}]
choose: ["2"]
expect: [always: [{card: Everflowing Chalice, counters: {charge: 2}}]]
---
title: A repeatable cost can have an X
players: {Alice: {hand: [Surge], mana: RRRRR}, Bob: {}}
cards: [{name: Surge, type_line: Sorcery, mana_cost: "{R}", oracle_text: "Multikicker {X}\nYou gain 1 life."}]
actions: [{cast: Surge, x: 2, with: [multikicker, multikicker]}]
expect: [always: [{player: Alice, mana: ""}]]
---
title: A cost can be repeated only as far as the mana goes
players: {Alice: {hand: [Everflowing Chalice], mana: GGGG}, Bob: {}}
actions: [{cast: Everflowing Chalice}]
expect: [outcomes: 3, always: [{card: Everflowing Chalice, counters: {charge: ..2}}]]
---
title: A buyback cost is paid only once
players:
  Alice: {hand: [Capsize]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Capsize, targets: [Grizzly Bears], pay: free, with: [buyback, buyback]}
expect:
  - illegal: 601.2b
---
title: Two kicker costs can both be listed as kicker
players:
  Alice: {hand: [Thornscape Battlemage]}
  Bob: {battlefield: [Sol Ring]}
actions:
  - {cast: Thornscape Battlemage, pay: free, with: [kicker, kicker]}
expect:
  - always: [{card: Sol Ring, zone: graveyard}]
---
title: One of two kicker costs can't be paid twice
players:
  Alice: {hand: [Thornscape Battlemage]}
  Bob: {}
actions:
  - {cast: Thornscape Battlemage, pay: free, with: [kicker 2, kicker 2]}
expect:
  - illegal: 601.2b
---
title: One instance of conspire is paid only once
players:
  Alice: {battlefield: [4 Raging Goblin], hand: [Burn Trail]}
  Bob: {}
actions:
  - {cast: Burn Trail, targets: [Bob], pay: free, with: [conspire, conspire]}
expect:
  - illegal: 601.2b
---
title: Two instances of conspire are both paid
players:
  Alice: {battlefield: [4 Raging Goblin, 'Wort, the Raidmother'], hand: [Burn Trail]}
  Bob: {}
actions:
  - {cast: Burn Trail, targets: [Bob], pay: free, with: [conspire, conspire]}
expect:
  - sometimes: [{player: Bob, life: 11}]
