title: Before combat and after combat go by the order of the steps
cards: [{name: Dawn, mana_cost: "{0}", type_line: Instant,
  oracle_text: "Cast this spell only before combat.\nYou gain 1 life."},
  {name: Dusk, mana_cost: "{0}", type_line: Instant,
  oracle_text: "Cast this spell only after combat.\nYou gain 2 life."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Dawn, advance: main2, cast: Dusk]
expect: [always: [{player: Alice, life: 23}, cannot: {cast: Dawn}]]
---
title: The fifth turn of two players is the third of the first
players: {Alice: {hand: [Serra Avenger], mana: WW}, Bob: {}}
turn: 5
expect: [always: [cannot: {cast: Serra Avenger}]]
---
title: The seventh is their fourth
players: {Alice: {hand: [Serra Avenger], mana: WW}, Bob: {}}
turn: 7
expect: [always: [can: {cast: Serra Avenger}]]
