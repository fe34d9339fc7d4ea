title: A player orders their own simultaneous triggers
cards: [{name: Sip, type_line: Artifact, oracle_text: "At the beginning of your end step, you gain 2 life."},
  {name: Gulp, type_line: Artifact, oracle_text: "At the beginning of your end step, double your life total."}]
players: {Alice: {battlefield: [Sip, Gulp]}, Bob: {}}
actions: [advance: end]
choose: [Gulp]
expect: [always: [{player: Alice, life: 42}]]
---
title: State-based actions are checked after an action, before anything resolves
players: {Alice: {life: 2, battlefield: [Greed], mana: B}, Bob: {}}
actions: [activate: Greed]
expect: [always: [{player: Alice, lost: true}, {zone: hand, count: 0}]]
---
title: An action listed in the untap step waits for the upkeep
players: {Alice: {}, Bob: {}}
step: untap
turn: 3
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Bob, life: 18}, {zone: hand, count: 0}]]
