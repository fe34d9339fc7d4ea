title: A search for a stated quality may fail
cites: ["701.23b"]
players: {Alice: {library: [Opt, 10 Forest, 2 Island]}, Bob: {}}
actions: [{cast: Rampant Growth}]
expect:
  - outcomes: 3
  - sometimes: [{card: Forest, tapped: true}]
  - sometimes: [{zone: battlefield, count: 0}]
---
title: A search for any card must find one
cites: ["701.23d"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Demonic Tutor}]
expect:
  - outcomes: 1
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: The found card is left out of the shuffle
cites: ["701.24b"]
players: {Alice: {library: [3 Forest, Opt, Island]}, Bob: {}}
actions: [{cast: Vampiric Tutor}, {cast: Reach Through Mists}]
expect:
  - outcomes: 3
---
title: After a shuffle any card could be drawn
cites: ["701.24a"]
players: {Alice: {library: [Forest, Island, Forest, Forest, Swamp]}, Bob: {}}
actions: [{cast: Demonic Tutor}, {cast: Reach Through Mists}]
expect:
  - outcomes: 4
---
title: One found card goes to the battlefield and the other to the hand
cites: ["701.23b"]
players: {Alice: {library: [5 Forest]}, Bob: {}}
actions: [{cast: Cultivate}]
expect:
  - outcomes: 3
  - never: [{zone: battlefield, count: 0}, {zone: hand, count: 1}]
---
title: Cards in a graveyard must be found, and those in hidden zones needn't be
cites: ["701.23b"]
players: {Alice: {}, Bob: {graveyard: [2 Opt], hand: [Opt], library: [Opt, Forest]}}
actions: [{cast: Extirpate}]
expect:
  - outcomes: 4
  - always: [{card: Opt, zone: graveyard, count: 0}]
---
title: A search that is limited to the top cards finds nothing deeper
cites: ["701.23f"]
players: {Alice: {library: [3 Opt, 2 Forest, Island]}, Bob: {battlefield: [Aven Mindcensor]}}
actions: [{cast: Rampant Growth}]
expect:
  - outcomes: 2
  - never: [{card: Island}]
