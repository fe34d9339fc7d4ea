title: A mode chosen three times has a target each time
cites: ["700.2d"]
players: {Alice: {}, Bob: {battlefield: [Sol Ring, Bonesplitter, Ornithopter]}}
actions: [{cast: Fiery Confluence, modes: [2, 3, 3], targets: [Sol Ring, Bonesplitter]}]
expect:
  - always: [{zone: graveyard, of: Bob, count: 2}, {card: Ornithopter}, {player: Bob, life: 18}]
---
title: Damage divided onto a target that has gone is lost
cites: ["601.2d", "608.2b"]
players: {Alice: {}, Bob: {battlefield: [Hill Giant]}}
actions:
  - {cast: Arc Lightning, targets: [Hill Giant, Bob]}
  - {cast: Unsummon, by: Bob, targets: [Hill Giant], respond: true}
expect:
  - sometimes: [{player: Bob, life: 19}]
  - sometimes: [{player: Bob, life: 18}]
  - outcomes: 2
---
title: A target that must be changed is changed to another legal one
cites: ["115.7a"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Lightning Bolt, targets: [Bob]}, {cast: Swerve, by: Bob, targets: [Lightning Bolt], respond: true}]
expect:
  - always: [{player: Alice, life: 17}, {player: Bob, life: 20}]
---
title: A gift is given before the rest of the spell, and changes its targets
cites: ["702.174j", "702.174m"]
players: {Alice: {}, Bob: {battlefield: [Sol Ring]}}
actions: [{cast: Into the Flood Maw, with: [gift], targets: [Sol Ring]}]
expect:
  - always: [{card: Fish Token, of: Bob, tapped: true}, {card: Sol Ring, zone: hand}]
---
title: Spliced text has its own target, and the card stays in the hand
cites: ["702.47a", "702.47d"]
players: {Alice: {battlefield: [3 Mountain], hand: [Lava Spike, Glacial Ray]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Lava Spike, with: [splice], targets: [Bob, Grizzly Bears]}]
expect:
  - always: [{player: Bob, life: 17}, {card: Grizzly Bears, zone: graveyard}, {card: Glacial Ray, zone: hand}]
---
title: A spree mode adds its cost, and keeps its target though another mode grants an ability with one
cites: ["702.172a", "700.2c"]
players: {Alice: {battlefield: [4 Swamp], hand: [Unfortunate Accident]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Unfortunate Accident, modes: [1]}]
expect:
  - always: [{card: Hill Giant, zone: graveyard}, {card: Swamp, tapped: true, count: 4}]
