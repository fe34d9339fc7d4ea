title: A dashed creature attacks at once and goes home at the end step
players: {Alice: {hand: [Zurgo Bellstriker], mana: RR}, Bob: {}}
actions: [{cast: Zurgo Bellstriker, with: [dash]}, attack: [Zurgo Bellstriker], advance: end]
expect: [always: [{player: Bob, life: 18}, {card: Zurgo Bellstriker, zone: hand}, {player: Alice, mana: ""}]]
---
title: A blitzed creature attacks at once, is sacrificed at the end step and draws a card
players: {Alice: {hand: [Riveteers Decoy], library: [Island], mana: GGGG}, Bob: {}}
actions: [{cast: Riveteers Decoy, with: [blitz]}, attack: [Riveteers Decoy], advance: end]
expect: [always: [{player: Bob, life: 17}, {card: Riveteers Decoy, zone: graveyard}, {card: Island, zone: hand}]]
---
title: A warped creature is exiled at the end step
players: {Alice: {hand: [Bygone Colossus], mana: CCC}, Bob: {}}
actions: [{cast: Bygone Colossus, with: [warp]}, advance: end]
expect: [always: [{card: Bygone Colossus, zone: exile}]]
---
title: Surge is on offer only after another spell
players:
  Alice: {hand: [Comparative Analysis], mana: UUU, this_turn: {spells_cast: 1}}
  Bob: {hand: [Comparative Analysis], mana: UUU}
expect: [always: [{can: {cast: Comparative Analysis, by: Alice}}, {cannot: {cast: Comparative Analysis, by: Bob}}]]
---
title: Spectacle needs an opponent to have lost life
players: {Alice: {hand: [Skewer the Critics], mana: R}, Bob: {hand: [Body Count], mana: B, this_turn: {life_lost: 1}}}
expect: [always: [{can: {cast: Skewer the Critics}}, {cannot: {cast: Body Count}}]]
---
title: Web-slinging returns a tapped creature
players:
  Alice: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant], hand: ["Spider-Man, Web-Slinger"], mana: W}
  Bob: {}
actions: [cast: "Spider-Man, Web-Slinger"]
expect: [always: [{card: Grizzly Bears, zone: hand}, {card: Hill Giant}, {card: "Spider-Man, Web-Slinger"}]]
---
title: Awaken animates a land after the spell's own effect
players: {Alice: {battlefield: [Plains]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Planar Outburst, with: [awaken]}]
expect:
  - always:
      - {card: Plains, pt: 4/4, is: [land, creature, Elemental], has: [haste]}
      - {card: Grizzly Bears, zone: graveyard}
---
title: Without its awaken cost the spell needs no land
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Planar Outburst, with: []}]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: Cleave lifts the bracketed limit on the target
players: {Alice: {hand: [Alchemist's Retrieval], mana: UU}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Alchemist's Retrieval, targets: [Grizzly Bears]}]
expect: [always: [{card: Grizzly Bears, zone: hand}, {player: Alice, mana: ""}]]
---
title: Prowl follows combat damage by a creature of a shared type
players: {Alice: {battlefield: [Prickly Boggart, 3 Island], hand: [Latchkey Faerie], library: [Swamp]}, Bob: {}}
actions: [attack: [Prickly Boggart], advance: main2, cast: Latchkey Faerie]
expect: [always: [{card: Latchkey Faerie}, {card: Swamp, zone: hand}]]
---
title: Prowl isn't enabled by a creature of another type
players: {Alice: {battlefield: [Grizzly Bears, 3 Island], hand: [Latchkey Faerie]}, Bob: {}}
actions: [attack: [Grizzly Bears], advance: main2]
expect: [always: [{cannot: {cast: Latchkey Faerie}}]]
---
title: Freerunning follows combat damage by an Assassin
players: {Alice: {battlefield: [Merciless Harlequin, 2 Island], hand: [Eagle Vision]}, Bob: {}}
actions: [attack: [Merciless Harlequin], advance: main2]
expect: [always: [{can: {cast: Eagle Vision}}]]
