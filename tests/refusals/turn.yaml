title: A phase added after the beginning phase
cards: [{name: Rally, mana_cost: "{0}", type_line: Instant,
  oracle_text: "After this phase, there is an additional combat phase."}]
players: {Alice: {}, Bob: {}}
step: upkeep
actions: [cast: Rally]
expect: [unsupported: 500.8]
---
title: Two effects of one permanent on hand size
cards: [{name: Vise, type_line: Artifact,
  oracle_text: "Your maximum hand size is two.\nYou have no maximum hand size."}]
players: {Alice: {battlefield: [Vise]}, Bob: {}}
actions: [advance: cleanup]
expect: [unsupported: 613.11]
---
title: Two effects that would skip the same step
players: {Alice: {}, Bob: {battlefield: [Yawgmoth's Bargain]}}
actions: [{cast: Fatigue, targets: [Bob]}, advance: {turn: 2, step: main1}]
expect: [unsupported: 616.1]
---
title: A skipped combat in a turn with an added one
cards: [{name: Calm, mana_cost: "{0}", type_line: Instant, oracle_text: "You skip your next combat phase."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Calm, cast: Relentless Assault, advance: end]
expect: [unsupported: 614.10]
---
title: Before or after combat, in a turn with two
cards: [{name: Dusk, mana_cost: "{0}", type_line: Instant,
  oracle_text: "Cast this spell only after combat.\nYou gain 2 life."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Relentless Assault, advance: main2, cast: Dusk]
expect: [unsupported: 506.7d]
---
title: A player's first turns, where there can be extra turns
players: {Alice: {hand: [Time Walk]}, Bob: {}}
actions: [cast: Serra Avenger]
expect: [unsupported: 500.7]
---
title: A player's first turns, once a player has left
players: {Alice: {}, Bob: {life: 0}, Cara: {}}
turn: 10
actions: [cast: Serra Avenger]
expect: [unsupported: 800.4k]
---
title: Two effects that would skip the same extra turn
players: {Alice: {}, Bob: {battlefield: [Stranglehold]}}
actions: [cast: Time Walk, cast: Meditate, advance: {turn: 2, step: upkeep}]
expect: [unsupported: 616.1]
---
title: Instructions after a conditional end of the turn
cards: [{name: Halt, mana_cost: "{0}", type_line: Instant,
  oracle_text: "If it's your turn, draw a card, then end the turn. You gain 1 life."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Halt]
expect: [unsupported: 608.2m]
---
title: A hand size that a spell sets, against a permanent's
players: {Alice: {battlefield: [Null Profusion]}, Bob: {}}
actions: [cast: Praetor's Counsel, advance: cleanup]
expect: [unsupported: 613.11]
