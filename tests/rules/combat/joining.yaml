title: The controller chooses what a token enters attacking
players: {Alice: {battlefield: ["Brimaz, King of Oreskos"]}, Bob: {}, Cara: {}}
actions: [attack: [{card: "Brimaz, King of Oreskos", defender: Bob}]]
choose: [attacks Cara]
expect: [cites: 508.4, always: [{player: Bob, life: 17}, {player: Cara, life: 19}]]
---
title: A token that entered attacking doesn't join a later attack with the next
players: {Alice: {battlefield: ["Brimaz, King of Oreskos"]}, Bob: {}}
actions: [attack: ["Brimaz, King of Oreskos"], advance: {turn: 3, step: main1}, attack: ["Brimaz, King of Oreskos"]]
expect: [always: [{player: Bob, life: 12}]]
---
title: A token that entered blocking doesn't block again with the next
players: {Alice: {battlefield: [Wall of Swords, Rolling Stones]}, Bob: {}}
actions:
  - attack: [Wall of Swords]
  - advance: declare blockers
  - {cast: Flash Foliage, by: Bob}
  - {cast: Fog, by: Bob}
  - advance: {turn: 3, step: main1}
  - attack: [Wall of Swords]
  - advance: declare blockers
  - {cast: Flash Foliage, by: Bob}
  - pause: {after: 1}
expect: [always: [{card: Saproling Token, count: 2}, {card: Saproling Token, blocking: true, count: 1}]]
