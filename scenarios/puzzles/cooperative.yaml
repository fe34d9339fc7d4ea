# Alice can win this turn only if Bob lets her, so `find --from-board --forced` finds nothing.
title: Lethal only if Bob doesn't block
players:
  Alice: {battlefield: [Forest, Grizzly Bears], hand: [Giant Growth]}
  Bob: {life: 5, battlefield: [Wall of Wood]}
actions: [attack: [Grizzly Bears], {cast: Giant Growth, targets: [Grizzly Bears]}]
expect: [sometimes: [{player: Alice, won: true}]]
---
title: Lethal only if Bob keeps his Fog
players:
  Alice: {battlefield: [Wind Drake]}
  Bob: {life: 2, battlefield: [Forest], hand: [Fog]}
actions: [attack: [Wind Drake]]
expect: [sometimes: [{player: Alice, won: true}]]
---
title: Lethal only if Bob keeps his Gnomes
players:
  Alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {life: 3, battlefield: [Bottle Gnomes]}
actions: [{cast: Lightning Bolt, targets: [Bob]}]
expect: [sometimes: [{player: Alice, won: true}]]
