title: A spell cast with madness can be countered
cites: [702.35a]
players: {Alice: {battlefield: [Putrid Imp, 3 Forest], hand: [Arrogant Wurm]}, Bob: {}}
actions:
  - {activate: Putrid Imp}
  - {cast: Counterspell, by: Bob, targets: [Arrogant Wurm], respond: Arrogant Wurm}
expect: [always: [{card: Arrogant Wurm, zone: graveyard}, {card: Counterspell, zone: graveyard}, {card: Forest, tapped: true, count: 3}]]
---
title: The same name still reaches the madness trigger
cites: [702.35a]
players: {Alice: {battlefield: [Putrid Imp, 3 Forest], hand: [Arrogant Wurm]}, Bob: {}}
actions:
  - {activate: Putrid Imp}
  - {cast: Stifle, by: Bob, targets: [Arrogant Wurm], respond: Arrogant Wurm}
expect: [always: [{card: Arrogant Wurm, zone: exile}]]
---
title: A spell cast with miracle can be countered
cites: [702.94a]
players: {Alice: {battlefield: [Mountain], library: [Thunderous Wrath, Forest]}, Bob: {}}
actions:
  - {cast: Reach Through Mists}
  - {cast: Counterspell, by: Bob, targets: [Thunderous Wrath], respond: Thunderous Wrath}
expect: [always: [{card: Thunderous Wrath, zone: graveyard}, {player: Bob, life: 20}]]
---
title: A suspended spell can be countered, after both its triggers
cites: [702.62a]
step: untap
players: {Alice: {exile: [{card: Rift Bolt, counters: {time: 1}}]}, Bob: {}}
actions: [advance: upkeep, {cast: Counterspell, by: Bob, targets: [Rift Bolt], respond: Rift Bolt}]
expect: [always: [{card: Rift Bolt, zone: graveyard}, {player: Bob, life: 20}]]
---
title: A spell under its own cast trigger is answered before or after that resolves
players: {Alice: {library: [5 Forest]}, Bob: {}}
actions: [{cast: "Kozilek, Butcher of Truth"}, pause: "Kozilek, Butcher of Truth"]
expect: [outcomes: 2, sometimes: [{zone: hand, count: 4}], sometimes: [{zone: hand, count: 0}]]
