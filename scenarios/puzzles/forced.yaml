# Alice can win this turn whatever Bob does. The actions are one line; `find --from-board --forced` finds its own.
title: A bolt for the blocker beats a bolt to the face
players:
  Alice: {battlefield: [Mountain, Craw Wurm], hand: [Lightning Bolt]}
  Bob: {life: 6, battlefield: [Grizzly Bears]}
actions: [{cast: Lightning Bolt, targets: [Grizzly Bears]}, attack: [Craw Wurm]]
expect: [sometimes: [{player: Alice, won: true}]]
---
title: Pump whichever attacker gets through
players:
  Alice: {battlefield: [Forest, 2 Grizzly Bears], hand: [Giant Growth]}
  Bob: {life: 5, battlefield: [Wall of Wood]}
actions:
  - attack: [Grizzly Bears, Grizzly Bears]
  - block: [{card: Wall of Wood, blocks: Grizzly Bears}]
  - {cast: Giant Growth, targets: [Grizzly Bears]}
expect: [sometimes: [{player: Alice, won: true}]]
---
title: The land has to come first
players:
  Alice: {battlefield: [Mountain], hand: [Mountain, Lightning Strike]}
  Bob: {life: 3}
actions: [play: Mountain, {cast: Lightning Strike, targets: [Bob]}]
expect: [sometimes: [{player: Alice, won: true}]]
---
title: Deal combat damage, then throw the creature
players:
  Alice: {battlefield: [2 Mountain, Hill Giant], hand: [Fling]}
  Bob: {life: 6}
actions: [attack: [Hill Giant], advance: main2, {cast: Fling, targets: [Bob]}]
expect: [sometimes: [{player: Alice, won: true}]]
---
title: Make the counterspell run out
players:
  Alice: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  Bob: {life: 2, battlefield: [2 Island], hand: [Counterspell]}
actions:
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, respond: true}
  - {cast: Lightning Bolt, targets: [Bob]}
expect: [sometimes: [{player: Alice, won: true}]]
---
title: Borrow the only blocker
players:
  Alice: {battlefield: [3 Mountain, Grizzly Bears], hand: [Act of Treason]}
  Bob: {life: 5, battlefield: [Hill Giant]}
actions: [{cast: Act of Treason, targets: [Hill Giant]}, attack: [Grizzly Bears, Hill Giant]]
expect: [sometimes: [{player: Alice, won: true}]]
---
title: Answer the life gain while it is on the stack
players:
  Alice: {battlefield: [Prodigal Pyromancer, Mountain], hand: [Shock]}
  Bob: {life: 1, battlefield: [Bottle Gnomes]}
actions:
  - {activate: Prodigal Pyromancer, targets: [Bob]}
  - {activate: Bottle Gnomes, respond: true}
  - {cast: Shock, targets: [Bob], respond: true}
expect: [sometimes: [{player: Alice, won: true}]]
