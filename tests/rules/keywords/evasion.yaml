title: Only flying or reach blocks a flier
players: {Alice: {battlefield: [Wind Drake]}, Bob: {battlefield: [Grizzly Bears, Giant Spider]}}
actions: [attack: [Wind Drake], pause: true]
expect:
  - always:
      - {cannot: {block: [{card: Grizzly Bears, blocks: Wind Drake}]}}
      - {can: {block: [{card: Giant Spider, blocks: Wind Drake}]}}
---
title: Intimidate lets through all but artifacts and creatures that share a color
players:
  Alice: {battlefield: [{card: Bladetusk Boar, id: Boar}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Memnite]}
actions: [attack: [Boar], pause: true]
expect:
  - always:
      - {cannot: {block: [{card: Grizzly Bears, blocks: Boar}]}}
      - {can: {block: [{card: Hill Giant, blocks: Boar}, {card: Memnite, blocks: Boar}]}}
---
title: Landwalk works only against a player with such a land
players: {Alice: {battlefield: [Cold-Eyed Selkie, Bog Wraith, Swamp]}, Bob: {battlefield: [Grizzly Bears, Island]}}
actions: [attack: [Cold-Eyed Selkie, Bog Wraith], pause: true]
expect:
  - always:
      - {cannot: {block: [{card: Grizzly Bears, blocks: Cold-Eyed Selkie}]}}
      - {can: {block: [{card: Grizzly Bears, blocks: Bog Wraith}]}}
---
title: Creatures with and without shadow can't block each other
players: {Alice: {battlefield: [Dauthi Slayer, Hill Giant]}, Bob: {battlefield: [Grizzly Bears, Soltari Foot Soldier]}}
actions: [attack: [Dauthi Slayer, Hill Giant], pause: true]
expect:
  - always:
      - {cannot: {block: [{card: Grizzly Bears, blocks: Dauthi Slayer}]}}
      - {cannot: {block: [{card: Soltari Foot Soldier, blocks: Hill Giant}]}}
      - {can: {block: [{card: Soltari Foot Soldier, blocks: Dauthi Slayer}]}}
---
title: Horsemanship, fear and skulk each keep off a plain larger creature
players:
  Alice: {battlefield: [Shu Cavalry, Prickly Boggart, Vampire Cutthroat]}
  Bob: {battlefield: [Grizzly Bears, Memnite]}
actions: [attack: [Shu Cavalry, Prickly Boggart, Vampire Cutthroat], pause: true]
expect:
  - always:
      - {cannot: {block: [{card: Grizzly Bears, blocks: Shu Cavalry}]}}
      - {cannot: {block: [{card: Grizzly Bears, blocks: Prickly Boggart}]}}
      - {cannot: {block: [{card: Grizzly Bears, blocks: Vampire Cutthroat}]}}
      - {can: {block: [{card: Memnite, blocks: Prickly Boggart}]}}
      - {can: {block: [{card: Memnite, blocks: Vampire Cutthroat}]}}
---
title: No requirement makes a creature block one that evades it
cards: [{name: Ire, type_line: Enchantment, oracle_text: All creatures block each combat if able.}]
players:
  Alice:
    battlefield: [Ire, Wind Drake, Bladetusk Boar, Bog Wraith, Dauthi Slayer, Shu Cavalry, Prickly Boggart, Rancid Rats]
  Bob: {battlefield: [Grizzly Bears, Swamp]}
actions: [attack: [Wind Drake, Bladetusk Boar, Bog Wraith, Dauthi Slayer, Shu Cavalry, Prickly Boggart, Rancid Rats]]
expect: [always: [{player: Bob, life: 6}]]
---
title: No requirement makes a creature with shadow block one without
players:
  Alice: {battlefield: [Hill Giant, {card: Lure, attached_to: Hill Giant}]}
  Bob: {battlefield: [Soltari Foot Soldier]}
actions: [attack: [Hill Giant]]
expect: [always: [{player: Bob, life: 17}]]
