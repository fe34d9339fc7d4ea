title: Each player's own number is used in their turn of a loop
cards:
  - {name: Levy, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Each player loses X life, where X is the number of lands they control."}
players: {Alice: {battlefield: [Forest]}, Bob: {battlefield: [2 Island]}}
actions: [cast: Levy]
expect: [always: [{player: Alice, life: 19}, {player: Bob, life: 18}]]
---
title: Each turn of a loop reads its own flip
cards:
  - {name: Gamble, mana_cost: "{0}", type_line: Instant,
      oracle_text: "For each creature, flip a coin and you gain 1 life for each flip you won."}
players: {Alice: {battlefield: [Memnite, Ornithopter]}, Bob: {}}
actions: [cast: Gamble]
expect: [outcomes: 3, sometimes: [{player: Alice, life: 22}]]
---
title: With no flip, none was won
cards:
  - {name: Gamble, mana_cost: "{0}", type_line: Instant,
      oracle_text: "If you control a Goblin, flip a coin. You gain 1 life for each flip you won."}
players: {Alice: {}, Bob: {}}
actions: [cast: Gamble]
expect: [outcomes: 1, always: [{player: Alice, life: 20}]]
---
title: The Binding of the Titans gains its life as one event
cites: ['119.9', 608.2f]
step: draw
players:
  Alice:
    battlefield:
    - Ajani's Pridemate
    - card: The Binding of the Titans
      counters: {lore: 1}
    graveyard: [2 Grizzly Bears]
  Bob: {}
actions:
- {advance: main1}
expect:
- sometimes:
  - {player: Alice, life: 22}
  - {card: Ajani's Pridemate, pt: 3/3}
- never:
  - {card: Ajani's Pridemate, pt: 4/4}
---
title: A leading "for each" puts its counters on at once
cites: [608.2f]
players: {Alice: {battlefield: [Hardened Scales], hand: [2 Memnite]}, Bob: {}}
actions: [cast: Mind Maggots]
expect: [sometimes: [{card: Mind Maggots, counters: {+1/+1: 5}}], never: [{card: Mind Maggots, counters: {+1/+1: 6}}]]
---
title: A leading "for each" creates its tokens at once, and counts what has died
cites: [608.2f]
players: {Alice: {battlefield: [Xorn, {card: Darksteel Plate, attached_to: Xorn}]}, Bob: {battlefield: [2 Memnite]}}
actions: [{cast: Blood Money, by: Alice}]
expect: [always: [{card: Treasure Token, count: 3}]]
---
title: Life for each opponent who can't discard is gained at once
cites: ["119.9"]
players: {Alice: {battlefield: [Ajani's Pridemate]}, Bob: {}, Carol: {}}
actions: [{cast: Cruel Grimnarch, by: Alice}]
expect: [always: [{player: Alice, life: 28}, {card: Ajani's Pridemate, pt: 3/3}]]
