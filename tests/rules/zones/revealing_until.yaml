title: Revealing goes on until the second land
libraries: blank
players: {Alice: {battlefield: [Skyserpent Seeker], library: [Forest, Shock, Island, Swamp]}, Bob: {}}
actions: [{activate: Skyserpent Seeker, pay: free}]
expect: [always: [{is: [land], count: 2}, {card: Shock, zone: library, position: 2}], cites: 701.20a]
---
title: Each opponent exiles down to a nonland card
players: {Alice: {}, Bob: {library: [Forest, Hill Giant, Island]}, Cara: {library: [Swamp, Ornithopter, Plains]}}
actions: [cast: Fevered Suspicion]
expect: [always: [{zone: library, of: Bob, count: 1}, {zone: library, of: Cara, count: 1}], outcomes: 4]
---
title: A second dig forgets what the first turned over
cards:
  - name: Dig
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Reveal cards from the top of your library until you reveal a land card. You gain 1 life.
      Reveal cards from the top of your library until you reveal a creature card. Put that card into your hand.
players: {Alice: {library: [Forest, Hill Giant]}, Bob: {}}
actions: [cast: Dig]
expect: [always: [{card: Hill Giant, zone: hand}, {zone: hand, count: 1}]]
---
title: An opponent exiles down to a second nonland card
cards:
  - {name: Dig, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Target opponent exiles cards from the top of their library until they exile two nonland cards."}
players: {Alice: {}, Bob: {library: [Shock, Opt, Forest]}}
actions: [cast: Dig]
expect: [always: [{zone: exile, count: 2}]]
