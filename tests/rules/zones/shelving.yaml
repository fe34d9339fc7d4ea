title: Creatures go to the bottom in the order that their owner picks
libraries: blank
players: {Alice: {battlefield: [Hill Giant, Grizzly Bears], library: [Forest]}, Bob: {}}
actions: [cast: Terminus]
choose: [place 1 for Hill Giant]
expect: [always: [{card: Forest, zone: library, position: 1}, {card: Grizzly Bears, zone: library, position: 3}]]
---
title: A creature goes second from the top, beneath one of several identical cards
libraries: blank
players: {Alice: {battlefield: [Hill Giant], library: [3 Forest, Island]}, Bob: {}}
actions: [cast: Chronostutter]
expect: [always: [{card: Hill Giant, zone: library, position: 2}, {card: Island, zone: library, position: 5}]]
---
title: A card that goes second from the top pushes the rest down
players: {Alice: {battlefield: [Hill Giant], library: [Forest, Island, Swamp]}, Bob: {}}
actions: [cast: Oust, cast: Divination]
expect: [always: [{card: Hill Giant, zone: hand}, {card: Forest, zone: hand}, {zone: hand, count: 2}]]
---
title: A scried card goes to the bottom, and the other back on top
players: {Alice: {library: [Forest, Island, Swamp]}, Bob: {}}
actions: [cast: Preordain]
expect: [outcomes: 6, cites: 401.4]
---
title: Cards that are looked at go back on top
players: {Alice: {library: [Forest, Island]}, Bob: {}}
actions: [cast: Index]
expect: [sometimes: [{card: Island, zone: library, position: 1}], cites: 401.4]
---
title: A card that isn't taken goes to the bottom
libraries: blank
players: {Alice: {library: [Forest, Island, Swamp]}, Bob: {}}
actions: [cast: Sleight of Hand]
expect: [always: [{card: Swamp, zone: library, position: 1}], cites: 401.4]
---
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
