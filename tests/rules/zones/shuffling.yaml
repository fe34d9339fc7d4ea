title: A card that is shuffled in can be drawn next, and the shuffle triggers abilities
players: {Alice: {library: [Forest, Island, Forest]}, Bob: {battlefield: [Cosi's Trickster]}}
actions: [{cast: Beacon of Immortality, targets: [Bob]}, cast: Reach Through Mists]
expect:
  - sometimes: [{card: Beacon of Immortality, zone: hand}]
  - sometimes: [{card: Island, zone: hand}]
  - always: [{triggered: Cosi's Trickster, count: 1}, {zone: library, of: Alice, count: 3}]
  - cites: 701.24a
---
title: A shuffle after a search can bring the bottom card to the top
players: {Alice: {library: [Shock, Forest, Opt]}, Bob: {}}
actions: [cast: Lay of the Land, cast: Reach Through Mists]
expect: [outcomes: 5]
---
title: A card that was put on top is anywhere after a shuffle
players: {Alice: {battlefield: [Hill Giant, Memnite, Grizzly Bears], library: [Forest]}, Bob: {}}
actions:
  - {cast: Time Ebb, targets: [Hill Giant]}
  - {cast: Time Ebb, targets: [Memnite]}
  - {cast: Time Ebb, targets: [Grizzly Bears]}
  - {cast: Beacon of Immortality, targets: [Bob]}
  - cast: Reach Through Mists
expect: [sometimes: [{card: Forest, zone: hand}], outcomes: 5]
