title: After a shuffle any card can be next
players: {Alice: {library: [2 Forest, Island]}, Bob: {}}
actions: [{cast: Beacon of Immortality, targets: [Bob]}, cast: Divination]
expect:
  - outcomes: 4
  - always: [{zone: hand, of: Alice, count: 2}, {zone: library, of: Alice, count: 2}]
---
title: The card that comes up after a shuffle can be pinned
players: {Alice: {library: [Forest, Island]}, Bob: {}}
actions: [{cast: Beacon of Immortality, targets: [Bob]}, cast: Reach Through Mists]
choose: [Island]
expect: [always: [{card: Island, zone: hand}]]
---
title: Milling a whole shuffled library takes every card
players: {Alice: {library: [2 Forest]}, Bob: {}}
actions: [{cast: Beacon of Immortality, targets: [Bob]}, {cast: Tome Scour, targets: [Alice]}]
expect: [always: [{zone: graveyard, of: Alice, count: 4}], outcomes: 1]
---
title: A commander and a labelled card are told apart from their doubles in a library
format: commander
players:
  Alice: {library: [{card: Hill Giant, commander: true}, {card: Hill Giant, id: mine}, Hill Giant]}
  Bob: {}
actions: [{cast: Beacon of Immortality, targets: [Bob]}, {cast: Thought Scour, targets: [Alice]}]
expect: [sometimes: [{card: Hill Giant, zone: command}], sometimes: [{card: mine, zone: hand}]]
---
title: Cards come off a run of identical ones in order
libraries: blank
players: {Alice: {library: [3 Forest, 3 Island, Swamp]}, Bob: {}}
actions: [cast: Reach Through Mists, {cast: Thought Scour, targets: [Alice]}]
expect:
  - always: [{card: Forest, zone: graveyard, count: 2}, {card: Island, zone: hand}]
  - always: [{card: Swamp, position: 3, zone: library}]
---
title: Milling runs through several piles of identical cards
libraries: blank
players: {Alice: {library: [3 Forest, 3 Island, Swamp]}, Bob: {}}
actions: [{cast: Tome Scour, targets: [Alice]}]
expect: [always: [{card: Island, zone: graveyard, count: 2}, {card: Swamp, position: 2, zone: library}]]
---
title: Looking at all of a shuffled library settles its order
players: {Alice: {battlefield: [Orcish Spy], library: [Forest]}, Bob: {}}
actions: [{cast: Beacon of Immortality, targets: [Bob]}, {activate: Orcish Spy, targets: [Alice]}]
expect: [outcomes: 2, sometimes: [{card: Forest, zone: library, position: 2}]]
---
title: A single card can lie between identical ones after a shuffle
players: {Alice: {battlefield: [Orcish Spy], library: [3 Forest]}, Bob: {}}
actions: [{cast: Beacon of Immortality, targets: [Bob]}, {activate: Orcish Spy, targets: [Alice]}]
expect: [outcomes: 4, sometimes: [{card: Beacon of Immortality, zone: library, position: 2}]]
---
title: A shuffle forgets where cards were
players: {Alice: {battlefield: [Orcish Spy], library: [Forest, Island]}, Bob: {}}
actions: [{cast: Beacon of Immortality, targets: [Bob]}, {activate: Orcish Spy, targets: [Alice]}]
expect: [outcomes: 6, sometimes: [{card: Island, zone: library, position: 1}]]
---
title: Half of a library is counted
players: {Alice: {}, Bob: {library: [4 Forest, Island]}}
actions: [{cast: Traumatize, targets: [Bob]}]
expect: [always: [{zone: graveyard, of: Bob, count: 2}]]
---
title: An effect keeps track of each of the identical cards that it exiles
cards:
  - {name: Empty, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Exile all cards from your library, then create that many Food tokens."}
players: {Alice: {library: [3 Forest]}, Bob: {}}
actions: [cast: Empty]
expect: [always: [{card: Forest, zone: exile, count: 3}, {card: Food Token, count: 3}]]
