title: Bonuses count in the exchange, and apply again to the new toughness
source: "Tree of Redemption, ruling of 2018-03-16"
vary:
  life: [7, 30]
  counters: 0..1
  worn: [{card: Lunarch Mantle, bonus: 2}, {card: Bonesplitter, bonus: 0}, {card: Vulshok Morningstar, bonus: 2}]
players:
  Alice:
    life: $life
    battlefield:
      - {card: Tree of Redemption, counters: {+1/+1: $counters}}
      - {card: $worn.card, attached_to: Tree of Redemption}
  Bob: {}
actions: [{activate: Tree of Redemption, line: 2}]
expect:
  - always:
      - {player: Alice, life: $(13 + counters + worn.bonus)}
      - {card: Tree of Redemption, toughness: $(life + counters + worn.bonus)}
---
title: Nothing is exchanged with a Tree that has left
source: "Tree of Redemption, ruling of 2018-03-16"
vary: {life: [7, 20], removal: [Unsummon, Murder, Flicker of Fate]}
players: {Alice: {life: $life, battlefield: [Tree of Redemption]}, Bob: {}}
actions: [activate: Tree of Redemption, {cast: $removal, by: Bob, targets: [Tree of Redemption], respond: true}]
expect:
  - always: [{player: Alice, life: $life}]
  - never: [{card: Tree of Redemption, toughness: $life}]
---
title: The exchange is a gain or a loss of life, which other effects see
source: "Tree of Redemption, ruling of 2018-03-16"
vary: {life: [1, 12, 13, 14], doublers: 0..1}
players:
  Alice: {life: $life, battlefield: [Tree of Redemption, $doublers Boon Reflection]}
  Bob: {battlefield: [Exquisite Blood]}
actions: [activate: Tree of Redemption]
expect:
  - always:
      - {card: Tree of Redemption, toughness: $life}
      - {player: Alice, life: "$(13 + doublers * max(13 - life, 0))"}
      - {player: Bob, life: "$(20 + max(life - 13, 0))"}
