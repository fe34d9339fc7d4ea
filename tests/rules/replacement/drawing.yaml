title: Only the first draw of the draw step escapes the replacement
players: {Alice: {battlefield: [Teferi's Ageless Insight, Howling Mine], library: [6 Island]}, Bob: {}}
actions: [advance: main1]
turn: 3
step: upkeep
expect: [always: [{card: Island, zone: hand, count: 3}]]
---
title: A player who can't draw can't pay by drawing
players: {Alice: {battlefield: [Psychic Vortex]}, Bob: {battlefield: [Maralen of the Mornsong]}}
actions: [advance: upkeep]
step: untap
expect: [always: [{card: Psychic Vortex, zone: graveyard}]]
---
title: A player limited to one draw can't choose to draw two
cards: [{name: Test Study, mana_cost: "{U}", type_line: Sorcery,
  oracle_text: "You may draw two cards. If you do, you gain 2 life."}]
players: {Alice: {battlefield: [Spirit of the Labyrinth], library: [3 Island]}, Bob: {}}
actions: [cast: Test Study]
expect: [outcomes: 1, always: [{player: Alice, life: 20}, {card: Island, zone: hand, count: 0}]]
---
title: A player who can't draw can't take an offer that starts with a draw
cards: [{name: Test Study, mana_cost: "{U}", type_line: Sorcery, oracle_text: "You may draw a card and proliferate."}]
players: {Alice: {battlefield: [Maralen of the Mornsong]}, Bob: {counters: {poison: 1}}}
actions: [cast: Test Study]
expect: [outcomes: 1, always: [{player: Bob, counters: {poison: 1}}]]
---
title: A required draw of two still draws one under a limit
players:
  Alice: {battlefield: [Spirit of the Labyrinth, {card: The Royal Scions, counters: {loyalty: 9}}], library: [5 Island]}
  Bob: {}
actions: [{activate: The Royal Scions, line: 3}]
expect: [always: [{card: Island, zone: hand, count: 1}]]
