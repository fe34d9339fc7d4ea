# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Pyroblast may target a green permanent, and destroys it if it has turned blue
source: "Pyroblast, ruling of 2016-06-08"
cites: ["608.2c"]
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
actions:
  - {cast: Pyroblast, modes: [2], targets: [Hill Giant]}
  - {cast: Pyroblast, modes: [2], targets: [Grizzly Bears]}
  - {cast: Cerulean Wisps, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: Cancel can't target the cycling of Shark Typhoon or its trigger
source: "Shark Typhoon, ruling of 2020-04-17"
cites: ["113.9"]
players:
  Alice: {hand: [Shark Typhoon]}
  Bob: {}
actions:
  - {activate: Shark Typhoon, ability: cycling, x: 2, pay: free}
  - {pause: true}
expect:
  - always: [{cannot: {cast: Cancel, by: Bob, respond: true}}, {can: {cast: Stifle, by: Bob, respond: true}}]
---
title: An impending Overlord of the Floodpits can be countered
source: "Overlord of the Floodpits, ruling of 2024-09-20"
cites: ["702.176a"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Overlord of the Floodpits, with: [impending]}
  - {cast: Cancel, by: Bob, targets: [Overlord of the Floodpits], respond: true}
expect:
  - always: [{card: Overlord of the Floodpits, zone: graveyard}, {triggered: Overlord of the Floodpits, count: 0}]
---
title: Peerless Recycling needs a second target only if the gift is promised
source: "Peerless Recycling, ruling of 2024-07-26"
cites: ["702.174m"]
players:
  Alice: {graveyard: [Grizzly Bears]}
  Bob: {}
expect:
  - always:
      - {can: {cast: Peerless Recycling, with: [], targets: [Grizzly Bears]}}
      - {cannot: {cast: Peerless Recycling, with: [gift]}}
---
title: Stroke of Midnight gives a token for an indestructible target, but not for one that has left
source: "Stroke of Midnight, ruling of 2023-09-01"
cites: ["608.2b"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Darksteel Relic]}
actions:
  - {cast: Stroke of Midnight, targets: [Darksteel Relic]}
  - {cast: Stroke of Midnight, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Human Token, of: Bob, count: 1}, {card: Human Token, of: Alice, count: 0}]
---
title: Teferi's Protection makes you an illegal target, and a spell with another target does the rest
source: "Teferi's Protection, ruling of 2017-08-25"
cites: ["608.2b"]
active: Bob
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Arc Trail, by: Bob, targets: [Alice, Bob]}
  - {cast: Lightning Helix, by: Bob, targets: [Alice], respond: true}
  - {cast: Teferi's Protection, by: Alice, respond: true}
expect:
  - always: [{player: Alice, life: 20}, {player: Bob, life: 19}]
---
title: Prismari Command does nothing once all its targets are gone
source: "Prismari Command, ruling of 2021-04-16"
cites: ["608.2b"]
players:
  Alice: {}
  Bob: {battlefield: [Ornithopter]}
actions:
  - {cast: Prismari Command, modes: [1, 4], targets: [Ornithopter, Ornithopter]}
  - {cast: Unsummon, targets: [Ornithopter], respond: true}
expect:
  - always: [{card: Ornithopter, zone: hand}, {card: Prismari Command, zone: graveyard}, {player: Bob, life: 20}]
---
title: Quirion Ranger can target an untapped creature
source: "Quirion Ranger, ruling of 2021-06-18"
cites: ["115.1"]
players:
  Alice: {battlefield: [Quirion Ranger, Forest, Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Quirion Ranger, targets: [Grizzly Bears]}
expect:
  - always: [{card: Forest, zone: hand}, {card: Grizzly Bears, tapped: false}]
