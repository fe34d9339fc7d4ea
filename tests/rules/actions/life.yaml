title: Life can't be paid by a player who can't lose life
players: {Alice: {battlefield: [Platinum Emperion, Yawgmoth's Bargain]}, Bob: {}}
actions: [activate: Yawgmoth's Bargain]
expect: [illegal: true]
---
title: Any amount of life can be paid, up to the total
players: {Alice: {life: 3, battlefield: [Platinum Angel]}, Bob: {}}
actions: [cast: Minion of the Wastes]
expect: [outcomes: 4, sometimes: [{card: Minion of the Wastes, pt: 3/3}, {player: Alice, life: 0}]]
---
title: Only no life can be paid by a player who can't lose life
players: {Alice: {life: 3, battlefield: [Platinum Emperion]}, Bob: {}}
actions: [cast: Minion of the Wastes]
expect: [always: [{card: Minion of the Wastes, zone: graveyard}]]
---
title: The life that was paid sets how many cards are drawn
players: {Alice: {life: 4, battlefield: [Necrodominance], library: [3 Forest]}, Bob: {}}
actions: [advance: end]
choose: [yes, pays 2]
expect: [always: [{player: Alice, life: 2}, {card: Forest, zone: hand, count: 2}]]
---
title: A ban on paying life can spare mana abilities
players: {Alice: {battlefield: [Karn's Sylex, Yawgmoth's Bargain, Mana Confluence]}, Bob: {}}
expect: [always: [{cannot: {activate: Yawgmoth's Bargain}}, {can: {activate: Mana Confluence}}]]
---
title: A ban on sacrificing creatures as a cost leaves other sacrifices alone
players: {Alice: {battlefield: [Angel of Jubilation, Mogg Fanatic, Seal of Fire]}, Bob: {}}
expect: [always: [{cannot: {activate: Mogg Fanatic}}, {can: {activate: Seal of Fire}}]]
---
title: Setting a life total is gaining or losing the difference
players: {Alice: {life: 5}, Bob: {}}
actions: [{cast: Magister Sphinx}]
expect: [outcomes: 2, sometimes: [{player: Alice, life: 10}], sometimes: [{player: Bob, life: 10}]]
---
title: A life gain is explained
players: {Alice: {}, Bob: {}}
actions: [cast: Angel's Mercy]
expect: [always: [{player: Alice, life: 27}], cites: 119.3]
---
title: A life loss is explained
players: {Alice: {}, Bob: {}}
actions: [cast: Night's Whisper]
expect: [always: [{player: Alice, life: 18}], cites: 119.3]
---
title: When both teammates' life totals are set, the team picks one of them
format: two-headed giant
players: {Alice: {life: 10}, Bob: {}, Cara: {life: 15, battlefield: [Vengeful Warchief]}, Dan: {}}
actions: [cast: Repay in Kind]
expect:
  - always: [{player: Dan, life: 10}]
  - sometimes: [{card: Vengeful Warchief, pt: 5/5}]
  - sometimes: [{card: Vengeful Warchief, pt: 4/4}]
---
title: A player can't lose life if their teammate can't
format: two-headed giant
players: {Alice: {}, Bob: {}, Cara: {battlefield: [Platinum Emperion]}, Dan: {}}
actions: [{cast: Shock, targets: [Dan]}]
expect: [always: [{player: Dan, life: 30}]]
---
title: An effect can keep a player with no life in the game
players: {Alice: {life: 0, battlefield: [Lich]}, Bob: {}}
expect: [always: [{player: Alice, lost: false}]]
---
title: The teammate who is picked is the one who loses the life
format: two-headed giant
players: {Alice: {life: 10}, Bob: {}, Cara: {life: 15, battlefield: [Vengeful Warchief]}, Dan: {}}
actions: [cast: Repay in Kind]
choose: [Dan]
expect: [always: [{player: Cara, life: 10}, {card: Vengeful Warchief, pt: 4/4}]]
---
title: A player who can't lose life can't pay it
players: {Alice: {battlefield: [Platinum Emperion, Greed, Swamp], library: [Forest]}, Bob: {}}
actions: [activate: Greed]
expect: [illegal: 119.8]
