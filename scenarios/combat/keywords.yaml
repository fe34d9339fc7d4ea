title: Flanking triggers for each blocker, and bushido once
cites: [702.25a, 702.45a]
players:
  Alice: {battlefield: [Mtenda Herder, Devoted Retainer]}
  Bob: {battlefield: [2 Llanowar Elves, 2 Ornithopter]}
actions:
  - attack: [Mtenda Herder, Devoted Retainer]
  - block:
      - {card: Llanowar Elves, blocks: Mtenda Herder}
      - {card: Llanowar Elves, blocks: Mtenda Herder}
      - {card: Ornithopter, blocks: Devoted Retainer}
      - {card: Ornithopter, blocks: Devoted Retainer}
expect:
  - always:
      - {card: Llanowar Elves, count: 0}
      - {card: Devoted Retainer, pt: 2/2}
      - {player: Bob, life: 20}
---
title: An exerted creature misses one untap step
cites: [508.1g, 701.43a]
players:
  Alice: {battlefield: [Gust Walker]}
  Bob:
actions:
  - attack: [Gust Walker]
  - advance: {turn: 3, step: main1}
expect:
  - outcomes: 2
  - sometimes: [{player: Bob, life: 17}, {card: Gust Walker, tapped: true}]
  - sometimes: [{player: Bob, life: 18}, {card: Gust Walker, tapped: false}]
---
title: Enlist can't tap a creature that is summoning sick
cites: [702.154a]
players:
  Alice: {battlefield: [Benalish Faithbonder, Hill Giant, {card: Craw Wurm, summoning_sick: true}]}
  Bob:
actions:
  - attack: [Benalish Faithbonder]
expect:
  - outcomes: 2
  - sometimes: [{player: Bob, life: 16}]
---
title: Provoke makes a tapped creature untap and block
cites: [702.39a]
players:
  Alice: {battlefield: [Goblin Grappler]}
  Bob: {battlefield: [{card: Wall of Wood, tapped: true}]}
actions:
  - attack: [Goblin Grappler]
expect:
  - outcomes: 2
  - sometimes: [{card: Wall of Wood, damage: 1}, {player: Bob, life: 20}]
---
title: Neither creature fights if one has left
cites: [701.14b]
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Prey Upon, targets: [Hill Giant, Grizzly Bears]}
  - {cast: Unsummon, by: Bob, targets: [Hill Giant], respond: true}
expect:
  - always:
      - {card: Grizzly Bears, damage: 0}
---
title: Protection from a chosen color removes Auras of that color
cites: [702.16c]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
actions:
  - {cast: Stave Off, targets: [Grizzly Bears]}
expect:
  - outcomes: 5
  - sometimes: [{card: Grizzly Bears, has: protection from white}, {card: Pacifism, zone: graveyard}]
