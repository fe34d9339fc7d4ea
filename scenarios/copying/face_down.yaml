title: A creature cast face down is a nameless 2/2 for three mana
cites: ["702.37c", "708.4"]
players: {Alice: {battlefield: [3 Forest], hand: [Exalted Angel]}, Bob: {}}
actions: [{cast: Exalted Angel}]
expect:
  - always: [{pt: 2/2, colors: [], lacks: flying}, {card: Exalted Angel, count: 0}]
---
title: Megamorph adds a counter, and turning face up triggers
cites: ["702.37b", "708.8"]
players: {Alice: {battlefield: [2 Forest]}, Bob: {battlefield: [Wind Drake]}}
actions: [{cast: Ainok Survivalist, with: [megamorph]}, {cast: Sol Ring}, {special: turn face up, card: Ainok Survivalist, pay: free}]
expect:
  - always: [{card: Ainok Survivalist, pt: 3/2}, {triggered: Ainok Survivalist, count: 1}]
---
title: A creature that would have no abilities face up has no morph cost
cites: ["702.37e"]
players: {Alice: {battlefield: [Humility]}, Bob: {}}
actions: [{cast: Exalted Angel, with: [morph]}]
expect:
  - always: [{cannot: {special: turn face up, card: Exalted Angel, pay: free}}]
---
title: A manifested creature card turns up for its mana cost
cites: ["701.40b", "701.62a"]
players: {Alice: {battlefield: [2 Forest], library: [Grizzly Bears, Shock]}, Bob: {}}
actions: [{cast: Manifest Dread}, {special: turn face up, card: Grizzly Bears}]
expect:
  - always: [{card: Grizzly Bears}, {card: Shock, zone: graveyard}, {card: Forest, tapped: true, count: 2}]
---
title: A disguised creature has ward
cites: ["702.168a"]
players: {Alice: {battlefield: [{card: Nightdrinker Moroii, face_down: true, id: masked}]}, Bob: {}}
actions: [{cast: Shock, by: Bob, targets: [masked]}]
expect:
  - always: [{card: masked, pt: 2/2, damage: 0}, {card: Shock, zone: graveyard}]
