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
