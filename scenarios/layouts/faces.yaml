title: A second activation doesn't transform a permanent back
cites: [701.27f]
players:
  Alice: {battlefield: [Thraben Gargoyle]}
  Bob:
actions:
  - {activate: Thraben Gargoyle, pay: free}
  - {activate: Thraben Gargoyle, pay: free, respond: true}
expect:
  - always: [{card: Stonewing Antagonizer, pt: 4/2}]
---
title: A disturbed spell enters back face up, and can't be cast so from the hand
cites: [702.146a, 712.11]
players:
  Alice: {graveyard: [Baithook Angler], hand: [Baithook Angler]}
  Bob:
actions:
  - {cast: Hook-Haunt Drifter, pay: free}
expect:
  - always:
      - {card: Hook-Haunt Drifter, has: flying}
      - {card: Baithook Angler, zone: hand}
      - {cannot: {cast: Hook-Haunt Drifter, pay: free}}
---
title: An Adventure is exiled, and only the creature can be cast from there
cites: [715.3d]
players:
  Alice: {hand: [Ardenvale Tactician]}
  Bob:
actions:
  - {cast: Dizzying Swoop, pay: free}
expect:
  - always:
      - {card: Ardenvale Tactician, zone: exile}
      - {can: {cast: Ardenvale Tactician, pay: free}}
      - {cannot: {cast: Dizzying Swoop, pay: free}}
---
title: A fused spell has both halves' targets and costs
cites: [702.102c, 702.102d]
players:
  Alice: {hand: [Wear // Tear], mana: RRWW}
  Bob: {battlefield: [Sol Ring, Glorious Anthem]}
actions:
  - {cast: Wear, with: [fuse], targets: [Sol Ring, Glorious Anthem]}
expect:
  - sometimes: [{player: Alice, mana: R}]
  - always:
      - {zone: battlefield, count: 0}
      - {card: Tear, zone: graveyard, colors: [R, W]}
---
title: A half with aftermath is cast only from the graveyard, and is then exiled
cites: [702.127a]
players:
  Alice: {graveyard: [Cut // Ribbons], hand: [Cut // Ribbons]}
  Bob:
actions:
  - {cast: Ribbons, x: 3, pay: free}
expect:
  - always:
      - {player: Bob, life: 17}
      - {card: Cut, zone: exile}
      - {cannot: {cast: Ribbons, x: 1, pay: free}}
---
title: A daybound permanent transforms when a turn without spells brings night
cites: [702.145b, 702.145d, 502.2]
players:
  Alice: {battlefield: [Tavern Ruffian], hand: [Tavern Ruffian]}
  Bob:
active: Bob
actions:
  - advance: main1
  - {cast: Tavern Ruffian, by: Alice, pay: free}
expect:
  - always: [{card: Tavern Smasher, count: 2}]
---
title: Casting the prepared copy unprepares the creature and leaves no card behind
cites: [722.3c]
players:
  Alice: {hand: [Landscape Painter]}
  Bob:
actions:
  - {cast: Landscape Painter, pay: free}
  - {cast: Vibrant Idea, pay: free}
expect:
  - always: [{zone: hand, of: Alice, count: 2}, {zone: graveyard, count: 0}, {zone: exile, count: 0}]
---
title: A Siege has only the ability of the word that was chosen
cites: [614.12c]
players:
  Alice:
  Bob:
actions:
  - cast: Palace Siege
  - advance: {turn: 3, step: upkeep}
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 22}, {player: Bob, life: 18}]
---
title: A Saga comes back as its back face after its last chapter
cites: [712.14a, 714.4]
players:
  Alice: {battlefield: [{card: The Modern Age, counters: {lore: 2}}]}
  Bob:
step: upkeep
actions:
  - advance: main1
expect:
  - always: [{card: Vector Glider, counters: {lore: 0}, colors: [U]}]
---
title: An Omen is shuffled into its owner's library
cites: [720.3d]
players:
  Alice: {hand: [Bloomvine Regent], library: []}
  Bob:
actions:
  - {cast: Claim Territory, pay: free}
expect:
  - always: [{card: Bloomvine Regent, zone: library}]
