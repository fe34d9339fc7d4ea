title: The library is the known top of a deck in no known order
players: {Alice: {deck: [1 Forest, 2 Shock, 3 Mountain], library: [Forest]}, Bob: {}}
actions: [cast: Divination]
expect:
  - always: [{card: Forest, zone: hand}, {zone: library, of: Alice, count: 4}]
  - sometimes: [{card: Shock, zone: hand}]
  - outcomes: 2
---
title: A deck's commander is cast from the command zone, and paid for
format: commander
players:
  Alice: {deck: [Commander, "1 Krenko, Mob Boss", Deck, 99 Mountain], battlefield: [4 Mountain]}
  Bob: {commander_damage: {"Krenko, Mob Boss": 3}}
actions: [cast: "Krenko, Mob Boss"]
expect: [always: [{card: "Krenko, Mob Boss"}, {card: Mountain, tapped: true, count: 4}, {zone: library, of: Alice, count: 95}]]
---
title: A wish finds nothing in an opponent's sideboard
players: {Alice: {}, Bob: {deck: [20 Mountain, Sideboard, 1 Duress]}}
actions: [cast: Burning Wish]
expect: [always: [{zone: hand, count: 0}]]
---
title: A wish finds nothing in a Commander game
format: commander
cites: ["903.11"]
players: {Alice: {deck: [20 Mountain, Sideboard, 1 Duress]}, Bob: {}}
actions: [cast: Burning Wish]
expect: [always: [{zone: hand, count: 0}]]
---
title: Learning ignores a sideboard with no Lesson
players: {Alice: {deck: [20 Mountain, Sideboard, 1 Duress]}, Bob: {}}
actions: [cast: Eyetwitch, {cast: Shock, targets: [Eyetwitch]}]
expect: [always: [{zone: hand, count: 0}]]
