title: Winning a flip triggers, and losing one does not
cards: [{name: Toss, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Flip a coin. If you win the flip, you gain 1 life."}]
players: {Alice: {battlefield: [Chance Encounter]}, Bob: {}}
actions: [cast: Toss]
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 21}, {card: Chance Encounter, counters: {luck: 1}}]
  - sometimes: [{player: Alice, life: 20}, {card: Chance Encounter, counters: {luck: 0}}]
---
title: Every flip is a flip, and only a lost one is a loss
cards:
  - {name: Toss, mana_cost: "{0}", type_line: Instant, oracle_text: "Flip a coin. If you win the flip, draw a card."}
  - {name: Bookie, type_line: Artifact,
      oracle_text: "Whenever you lose a coin flip, you lose 3 life.\nWhenever you flip a coin, you gain 1 life."}
players: {Alice: {battlefield: [Bookie]}, Bob: {}}
actions: [cast: Toss]
expect: [outcomes: 2, sometimes: [{player: Alice, life: 21}], sometimes: [{player: Alice, life: 18}]]
---
title: A coin comes up heads or tails
cards:
  - {name: Toss, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Flip a coin.\nIf it comes up heads, you gain 1 life.\nIf it comes up tails, you gain 2 life."}
players: {Alice: {}, Bob: {}}
actions: [cast: Toss]
expect: [outcomes: 2, always: [{player: Alice, life: 21..22}]]
---
title: An ability that triggers on a roll reads that roll's result
cards: [{name: Throw, mana_cost: "{0}", type_line: Instant, oracle_text: Roll a d4.}]
players: {Alice: {battlefield: [Vexing Puzzlebox]}, Bob: {}}
actions: [cast: Throw]
choose: [shows 3]
expect: [always: [{card: Vexing Puzzlebox, counters: {charge: 3}}]]
---
title: Flipping until a loss can win no flips or several
players: {Alice: {}, Bob: {}}
actions: [cast: Crazed Firecat]
expect: [sometimes: [{card: Crazed Firecat, pt: 4/4}], sometimes: [{card: Crazed Firecat, pt: 6/6}]]
---
title: A flip can be pinned as won
players: {Alice: {battlefield: [Tavern Swindler]}, Bob: {}}
actions: [activate: Tavern Swindler]
choose: [0 lost]
expect: [always: [{player: Alice, life: 23}]]
---
title: The player who flips until a loss is the one who loses that flip
cards:
  - {name: Streak, mana_cost: "{0}", type_line: Instant, oracle_text: Flip a coin until you lose a flip.}
  - {name: Bookie, type_line: Artifact, oracle_text: "Whenever you lose a coin flip, you lose 3 life."}
players: {Alice: {battlefield: [Bookie]}, Bob: {}}
actions: [cast: Streak]
expect: [sometimes: [{player: Alice, life: 17}]]
