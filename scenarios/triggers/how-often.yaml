title: Two effects that each add a trigger make three
cites: ["603.2d"]
players: {Alice: {battlefield: [2 Panharmonicon, Soul Warden]}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect:
  - always: [{player: Alice, life: 23}]
---
title: An ability that can't trigger doesn't trigger an additional time
cites: ["603.2d", "101.2"]
players: {Alice: {battlefield: [Panharmonicon, Soul Warden]}, Bob: {battlefield: [Torpor Orb]}}
actions: [{cast: Grizzly Bears}]
expect:
  - always: [{player: Alice, life: 20}]
---
title: An effect that stops death triggers works for the event in which its source dies
cites: ["603.10a"]
players: {Alice: {battlefield: [Hushbringer, Doomed Traveler]}, Bob: {}}
actions: [{cast: Day of Judgment}]
expect:
  - always: [{triggered: Doomed Traveler, count: 0}]
---
title: A state trigger triggers once while it is on the stack
cites: ["603.8"]
players: {Alice: {battlefield: [Barbarian Outcast, Swamp]}, Bob: {}}
actions: [{cast: Stone Rain, targets: [Swamp]}]
expect:
  - always: [{card: Barbarian Outcast, zone: graveyard}, {triggered: Barbarian Outcast, count: 1}]
---
title: A state trigger sees a state that lasts for only part of a resolution
cites: ["603.8"]
cards:
  - {name: Empty Bowl, mana_cost: "{1}", type_line: Artifact, oracle_text: "When you have no cards in hand, you gain 3 life."}
  - {name: Refill, mana_cost: "{U}", type_line: Sorcery, oracle_text: "Discard your hand, then draw a card."}
players: {Alice: {battlefield: [Empty Bowl], hand: [Island]}, Bob: {}}
actions: [{cast: Refill}]
expect:
  - always: [{player: Alice, life: 23}]
---
title: Only the second card drawn in a turn triggers
cites: ["603.2"]
players: {Alice: {battlefield: [Faerie Vandal]}, Bob: {}}
actions: [{cast: Concentrate}]
expect:
  - always: [{card: Faerie Vandal, pt: 2/3}]
---
title: A spell cast before the permanent arrived counts toward the second spell
cites: ["603.2"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Thunder Drake}, {cast: Shock, targets: [Bob]}, {cast: Shock, targets: [Bob]}]
expect:
  - always: [{card: Thunder Drake, pt: 3/4}]
---
title: Life gained earlier in the turn was the first time
cites: ["603.2"]
players: {Alice: {battlefield: [Attended Healer], this_turn: {life_gained: 1}}, Bob: {}}
actions: [{cast: Sacred Nectar}]
expect:
  - always: [{triggered: Attended Healer, count: 0}]
---
title: A trigger on one or more creatures dealing damage triggers once for the player
cites: ["603.2c"]
cards:
  - {name: War Drum, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever one or more creatures you control deal combat damage to a player, you gain 1 life."}
players: {Alice: {battlefield: [War Drum, 2 Grizzly Bears]}, Bob: {}}
actions: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect:
  - always: [{player: Alice, life: 21}]
---
title: An action that is done only once each turn stays on offer until it is taken
cites: ["603.2h"]
cards:
  - {name: Alms Box, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever a creature enters, you may gain 1 life. Do this only once each turn."}
players: {Alice: {battlefield: [Alms Box]}, Bob: {}}
actions: [{cast: Raise the Alarm}, {cast: Grizzly Bears}]
expect:
  - outcomes: 2
  - never: [{player: Alice, life: 22}]
  - sometimes: [{player: Alice, life: 21}, {triggered: Alms Box, count: 3}]
---
title: An ability counts its own resolutions
cites: ["608.2"]
cards:
  - {name: Tally Stick, mana_cost: "{1}", type_line: Artifact, oracle_text: "{0}: You gain 1 life. If this is the second time this ability has resolved this turn, you gain 10 life."}
players: {Alice: {battlefield: [Tally Stick]}, Bob: {}}
actions: [{activate: Tally Stick}, {activate: Tally Stick}, {activate: Tally Stick}]
expect:
  - always: [{player: Alice, life: 33}]
