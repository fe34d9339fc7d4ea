title: A fused spell can't be cast from a graveyard
players: {Alice: {battlefield: [Ornithopter, Glorious Anthem], graveyard: [Wear // Tear]}, Bob: {}}
actions: [cast: Past in Flames, {cast: Wear // Tear, with: [fuse, flashback], pay: free}]
expect: [illegal: true]
---
title: Aftermath can be named as the way to cast the half
players: {Alice: {graveyard: [Cut // Ribbons], mana: BBB}, Bob: {}}
actions: [{cast: Ribbons, with: [aftermath], x: 1}]
expect: [always: [{player: Bob, life: 19}, {card: Cut // Ribbons, zone: exile}]]
---
title: A split card has the total of its costs, and a half on the stack has its own
players: {Alice: {hand: [Fire // Ice], graveyard: [Wear // Tear], mana: RR}, Bob: {}}
actions: [{cast: Fire, targets: [Bob]}, pause: true]
expect:
  - always:
      - {card: Fire, zone: stack, mana_value: 2, colors: [R]}
      - {card: Wear // Tear, zone: graveyard, mana_value: 3}
      - {card: Wear // Tear, zone: graveyard, mana_value: 2, count: 0}
---
title: A split card has one mana cost, so only its total is counted
step: untap
players: {Alice: {battlefield: [Dark Confidant], library: [Wear // Tear]}, Bob: {}}
actions: [advance: upkeep]
expect: [always: [{player: Alice, life: 17}]]
