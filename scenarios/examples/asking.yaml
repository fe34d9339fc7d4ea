title: choose pins a target
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Lightning Bolt}]
choose: [Grizzly Bears]
expect: [outcomes: 1, always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: choose answers a "may"
players: {Alice: {hand: [Renewed Faith]}, Bob: {}}
actions: [{activate: Renewed Faith, ability: cycling, pay: free}]
choose: [no]
expect: [outcomes: 1, always: [{player: Alice, life: 20}]]
---
title: choose orders replacement effects
cites: [616.1]
players: {Alice: {life: 10, battlefield: [Tree of Redemption, Boon Reflection]}, Bob: {battlefield: [Tainted Remedy]}}
actions: [{activate: Tree of Redemption}]
choose: [Boon Reflection]
expect: [always: [{player: Alice, life: 4}]]
---
title: A scenario can expect to be illegal
cites: [302.6]
players: {Alice: {}, Bob: {}}
actions: [{cast: Llanowar Elves}, {activate: Llanowar Elves}]
expect: [illegal: 302.6]
---
title: pause lets claims ask about a stack that isn't empty
cites: [117.1a]
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, {pause: true}]
expect:
  - always:
      - {card: Shock, zone: stack, mana_value: 1}
      - can: {cast: Counterspell, by: Bob}
      - cannot: {cast: Grizzly Bears}
---
title: Claims take ranges, alternatives and negation
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock}]
expect:
  - outcomes: 2..3
  - always:
      - {player: Bob, life: 18..}
      - any: [{player: Alice, life: ..18}, {player: Bob, life: ..18}]
      - not: [{player: Alice, life: 18}, {player: Bob, life: 18}]
---
title: Claims can ask about attackers and places in a library
libraries: blank
players: {Alice: {battlefield: [Grizzly Bears, Memnite], library: [2 Forest, Shock]}, Bob: {}}
actions: [{attack: [Grizzly Bears]}, {pause: true}]
expect:
  - always:
      - {attacking: true, power: 2.., count: 1}
      - {card: Forest, position: ..2, count: 2}
      - {card: Shock, position: 3}
---
title: A board can have described tokens and copies
players:
  Alice:
    battlefield: [Treasure Token, 2 1/1 white Spirit creature token with flying, {card: Clone, copy_of: Grizzly Bears}]
  Bob: {}
expect:
  - always:
      - {card: Treasure Token, could_produce: [W, U, B, R, G]}
      - {card: Spirit Token, has: flying, pt: 1/1, count: 2}
      - {card: Grizzly Bears, pt: 2/2}
---
title: Timestamps can be partly known
cites: [613.7]
players:
  Alice:
    battlefield:
      - Grizzly Bears
      - {card: Flight, attached_to: Grizzly Bears, timestamp: 2}
      - {card: Gravity Sphere, timestamp: 1}
  Bob: {}
expect: [outcomes: 1, always: [{card: Grizzly Bears, has: flying}]]
---
title: A zone can be a pasted decklist
players:
  Alice:
    hand: |
      Deck
      2x Forest
      1 Grizzly Bears (10E) 268 *F*

      1 Wear/Tear
      1 Summon: Choco/Mog
  Bob: {}
expect: [always: [{zone: hand, count: 5}, {card: Forest, zone: hand, count: 2}]]
