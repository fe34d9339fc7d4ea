# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Urza's Tower looks for land types, not names
source: "Urza's Tower, ruling of 2024-06-07"
cites: ["205.3i"]
cards: [{name: Old Works, type_line: Land — Urza's Mine Power-Plant}]
players:
  Alice: {battlefield: [Urza's Tower, Old Works]}
  Bob: {}
actions:
  - {activate: Urza's Tower}
expect:
  - always: [{player: Alice, mana: CCC}]
---
title: Marwyn makes her mana without using the stack
source: "Marwyn, the Nurturer, ruling of 2018-04-27"
cites: ["605.3b"]
players:
  Alice: {battlefield: [{card: 'Marwyn, the Nurturer', counters: {+1/+1: 2}}]}
  Bob: {}
actions:
  - {activate: 'Marwyn, the Nurturer'}
  - {pause: true}
expect:
  - always: [{player: Alice, mana: GGG}]
---
title: Skirge Familiar makes its mana without using the stack
source: "Skirge Familiar, ruling of 2021-06-18"
cites: ["605.3b"]
players:
  Alice: {battlefield: [Skirge Familiar], hand: [Forest]}
  Bob: {}
actions:
  - {activate: Skirge Familiar}
  - {pause: true}
expect:
  - always: [{player: Alice, mana: B}, {card: Forest, zone: graveyard}]
---
title: Reflecting Pool can make colorless mana
source: "Reflecting Pool, ruling of 2008-05-01"
cites: ["106.1b"]
players:
  Alice: {battlefield: [Reflecting Pool, Wastes]}
  Bob: {}
actions:
  - {activate: Reflecting Pool}
expect:
  - always: [{player: Alice, mana: C}]
---
title: Sanctum Weaver makes its mana without using the stack
source: "Sanctum Weaver, ruling of 2021-06-18"
cites: ["605.3b"]
players:
  Alice: {battlefield: [Sanctum Weaver, Glorious Anthem]}
  Bob: {}
actions:
  - {activate: Sanctum Weaver}
  - {pause: true}
expect:
  - sometimes: [{player: Alice, mana: GG}]
  - never: [{player: Alice, mana: ''}]
---
title: Lion's Eye Diamond can't be used while a spell is being paid for
source: "Lion's Eye Diamond, ruling of 2004-10-04"
cites: ["602.5e"]
players:
  Alice: {battlefield: [Lion's Eye Diamond], hand: [Grizzly Bears]}
  Bob: {}
expect:
  - always: [{cannot: {cast: Grizzly Bears}}, {can: {activate: Lion's Eye Diamond}}]
---
title: Priest of Forgotten Gods uses the stack even with no targets
source: "Priest of Forgotten Gods, ruling of 2019-01-25"
cites: ["605.1a"]
players:
  Alice: {battlefield: [Priest of Forgotten Gods, 2 Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Priest of Forgotten Gods, targets: []}
  - {pause: true}
expect:
  - always: [{player: Alice, mana: ''}, {can: {cast: Stifle, by: Bob, respond: true}}]
---
title: A copy of Uncharted Haven with no chosen color makes no mana
source: "Uncharted Haven, ruling of 2024-07-26"
cites: ["607.2d"]
players:
  Alice: {battlefield: [{card: Mirage Mirror, id: mirror}]}
  Bob: {battlefield: [{card: Uncharted Haven, chosen: red, id: haven}]}
actions:
  - {activate: mirror, targets: [haven], pay: free}
  - {activate: mirror}
expect:
  - always: [{card: mirror, tapped: true}, {player: Alice, mana: ''}]
---
title: Mox Amber makes one mana, of a color that a legend has
source: "Mox Amber, ruling of 2018-04-27"
players:
  Alice: {battlefield: [Mox Amber, Jasmine Boreal, Hill Giant]}
  Bob: {}
actions:
  - {activate: Mox Amber}
expect:
  - sometimes: [{player: Alice, mana: G}]
  - sometimes: [{player: Alice, mana: W}]
  - outcomes: 2
---
title: Doubled mana from Path of Ancestry makes two triggers
source: "Path of Ancestry, ruling of 2020-11-10"
cites: ["106.6a"]
format: commander
players:
  Alice:
    battlefield: [Path of Ancestry, Mana Reflection]
    hand: [Elvish Warrior]
    command: [{card: 'Marwyn, the Nurturer', commander: true}]
    library: [Forest]
  Bob: {}
actions:
  - {cast: Elvish Warrior}
expect:
  - always: [{triggered: Path of Ancestry, count: 2}]
