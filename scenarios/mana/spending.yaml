title: Restricted mana pays only for what it allows
cites: ["106.6"]
players: {Alice: {battlefield: [Ancient Ziggurat], hand: [Llanowar Elves, Shock]}, Bob: {}}
expect:
  - always: [{can: {cast: Llanowar Elves}}, {cannot: {cast: Shock}}]
---
title: Mana can make the spell that it pays for uncounterable
cites: ["106.6"]
players: {Alice: {battlefield: [Delighted Halfling], hand: ["Isamaru, Hound of Konda"]}, Bob: {}}
actions: [{cast: "Isamaru, Hound of Konda"}, {cast: Counterspell, by: Bob, respond: true}]
expect:
  - always: [{card: "Isamaru, Hound of Konda"}]
---
title: A Signet needs other mana, and two of them can chain
cites: ["601.2g", "605.3a"]
players:
  Alice: {battlefield: [Izzet Signet, Golgari Signet, Plains], hand: [Gray Ogre, Hill Giant]}
  Bob: {battlefield: [Izzet Signet, Golgari Signet], hand: [Shock]}
expect:
  - always: [{can: {cast: Gray Ogre}}, {cannot: {cast: Hill Giant}}, {cannot: {cast: Shock}}]
---
title: A land can be tapped for mana and then sacrificed for the same spell
cites: ["601.2g", "601.2h"]
players: {Alice: {battlefield: [Mountain], hand: [Shard Volley]}, Bob: {battlefield: [Lotus Petal], hand: [Kuldotha Rebirth]}}
actions: [{cast: Shard Volley, targets: [Bob]}, {advance: {turn: 2, step: main1}}]
expect:
  - always: [{player: Bob, life: 17}, {cannot: {cast: Kuldotha Rebirth}}]
---
title: Converge counts the colors that were spent
cites: ["601.2h"]
players: {Alice: {battlefield: [Swamp, Island, 2 Forest], hand: [Painful Truths]}, Bob: {}}
actions: [{cast: Painful Truths}]
expect:
  - sometimes: [{player: Alice, life: 17}]
  - sometimes: [{player: Alice, life: 18}]
  - outcomes: 2
---
title: A snow symbol needs mana from a snow source
cites: ["107.4h"]
players: {Alice: {battlefield: [Snow-Covered Forest], hand: [Icehide Golem]}, Bob: {battlefield: [Forest, Boreal Centaur]}}
expect:
  - always: [{can: {cast: Icehide Golem}}, {cannot: {activate: Boreal Centaur}}]
---
title: Only the mana that an effect keeps stays as steps end
cites: ["106.4", "500.5"]
players: {Alice: {battlefield: ["Omnath, Locus of Mana"], mana: GGR}, Bob: {}}
actions: [{advance: end}]
expect:
  - always: [{player: Alice, mana: GG}]
