title: The extra turn created last is taken first, and then play goes on in order
cites: [500.7]
players:
  Alice:
  Bob:
actions:
  - cast: Time Walk
  - {cast: Time Warp, targets: [Bob]}
  - advance: {turn: 4, step: main1}
expect:
  - always: [{zone: hand, of: Alice, count: 1}, {zone: hand, of: Bob, count: 2}]
---
title: A skipped turn cancels an extra one
cites: [614.10]
players:
  Alice:
  Bob:
actions:
  - cast: Meditate
  - cast: Time Walk
  - advance: {turn: 2, step: main1}
expect:
  - always: [{zone: hand, of: Alice, count: 4}, {zone: hand, of: Bob, count: 1}]
---
title: An added combat phase comes with an added main phase
cites: [500.8, 505.1a]
players:
  Alice: {battlefield: [Aggravated Assault, Grizzly Bears]}
  Bob:
actions:
  - attack: [Grizzly Bears]
  - advance: main2
  - {activate: Aggravated Assault, pay: free}
  - attack: [Grizzly Bears]
  - advance: main2
  - advance: {turn: 1, step: end}
expect:
  - always: [{player: Bob, life: 16}]
---
title: Advancing to a skipped draw step goes on to the main phase
cites: [500.11]
players:
  Alice:
  Bob: {battlefield: [Yawgmoth's Bargain], hand: [Forest]}
actions:
  - advance: draw
expect:
  - always: [{zone: hand, of: Bob, count: 1}, {can: {play: Forest}}]
---
title: Ending the turn exiles the stack and goes to the cleanup step
cites: [724.1b, 724.1d]
players:
  Alice: {battlefield: [{card: Grizzly Bears, damage: 1}]}
  Bob:
actions:
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Time Stop, by: Bob, respond: true}
expect:
  - always: [{player: Bob, life: 20}, {zone: exile, count: 2}, {card: Grizzly Bears, damage: 0}]
---
title: A delayed loss waits for the extra turn's end step
cites: [500.7, 603.7a]
players:
  Alice:
  Bob:
actions:
  - cast: Final Fortune
  - advance: {turn: 2, step: main1}
  - {cast: Lightning Bolt, targets: [Bob]}
  - advance: end
expect:
  - always: [{player: Alice, lost: true}, {player: Bob, life: 17}]
---
title: A phased-out creature escapes destruction and comes back with its Aura
cites: [702.26b, 702.26g, 502.1]
players:
  Alice:
    battlefield: [Blink Dog, {card: Holy Strength, attached_to: Blink Dog}]
  Bob:
actions:
  - {activate: Blink Dog, pay: free}
  - cast: Wrath of God
  - advance: {turn: 3, step: upkeep}
expect:
  - always: [{card: Blink Dog, pt: 2/3}]
---
title: A permanent with phasing sees itself phase out and in
cites: [502.1, 603.10b]
players:
  Alice: {battlefield: [Teferi's Imp], hand: [Forest]}
  Bob:
actions:
  - advance: {turn: 5, step: upkeep}
expect:
  - always: [{triggered: Teferi's Imp, count: 2}, {card: Teferi's Imp}]
---
title: A card drawn in the cleanup step is discarded in another
cites: [514.3a]
cards:
  - name: Rummager
    type_line: Artifact
    oracle_text: Whenever you discard a land card, draw a card.
players:
  Alice: {battlefield: [Rummager], hand: [8 Forest], library: [Shock, Shock]}
  Bob:
actions:
  - advance: cleanup
expect:
  - always: [{zone: hand, of: Alice, count: 7}]
---
title: Teammates share an extra turn, and then the other team has its turn
cites: [805.8]
format: two-headed giant
players: {Alice: , Bob: , Carol: , Dave: }
actions:
  - {cast: Time Walk, by: Bob}
  - advance: {turn: 3, step: main1}
expect:
  - always:
      - {zone: hand, of: Alice, count: 1}
      - {zone: hand, of: Bob, count: 1}
      - {zone: hand, of: Dave, count: 1}
---
title: A player who skips their combat phase can't attack
cites: [614.10]
players:
  Alice:
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - cast: Stonehorn Dignitary
  - advance: upkeep
expect:
  - always: [{cannot: {attack: [Grizzly Bears]}}]
---
title: Effects on the maximum hand size apply in either order when their timestamps are open
cites: ["613.11"]
cards: [{name: Small Satchel, type_line: Artifact, oracle_text: Your maximum hand size is two.}]
step: end
players:
  Alice: {battlefield: [Small Satchel, Minamo Scrollkeeper], hand: [4 Forest]}
  Bob: {}
actions: [{advance: cleanup}]
expect:
  - sometimes: [{zone: hand, count: 2}]
  - sometimes: [{zone: hand, count: 3}]
  - outcomes: 2
