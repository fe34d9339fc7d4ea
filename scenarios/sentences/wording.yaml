title: X is worked out after the instruction that comes before its use
cites: ["608.2c", "608.2h"]
cards:
  - name: Tally
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: "Create a 1/1 green Elf creature token, then you gain X life, where X is the number of Elves you control."
players: {Alice: {battlefield: [Llanowar Elves]}, Bob: {}}
actions: [{cast: Tally}]
expect:
  - always: [{player: Alice, life: 22}]
---
title: Declining an optional substitute leaves the first instruction
cites: ["608.2c"]
cards:
  - name: Swap
    mana_cost: "{U}"
    type_line: Instant
    oracle_text: "Tap target creature. If you control an Island, you may exile it instead."
players: {Alice: {battlefield: [Island]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Swap}]
expect:
  - outcomes: 2
  - never: [{card: Grizzly Bears, tapped: false}]
---
title: A greater amount of damage goes to the same target
cites: ["608.2c"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Burst Lightning, targets: [Bob], with: [kicker]}, {cast: Burst Lightning, targets: [Bob], with: []}]
expect:
  - always: [{player: Bob, life: 14}]
---
title: One permanent can't be both of two sacrifices
cites: ["118.3"]
cards:
  - name: Altar
    mana_cost: "{1}"
    type_line: Enchantment
    oracle_text: "Sacrifice an artifact and a creature: You gain 1 life."
players: {Alice: {battlefield: [Altar, Ornithopter]}, Bob: {}}
expect:
  - always: [{cannot: {activate: Altar}}]
---
title: The difference is what the comparison fell short by
cites: ["608.2h"]
cards:
  - name: Refill
    mana_cost: "{U}"
    type_line: Sorcery
    oracle_text: "If you have fewer than four cards in hand, draw cards equal to the difference."
players: {Alice: {hand: [Forest]}, Bob: {}}
actions: [{cast: Refill}]
expect:
  - always: [{zone: hand, count: 4}]
---
title: A trigger condition can describe one party by way of the other
cites: ["603.2"]
cards:
  - name: Tithe
    mana_cost: "{1}"
    type_line: Enchantment
    oracle_text: "Whenever a player sacrifices a creature they own, you gain 1 life."
players: {Alice: {battlefield: [Tithe, Mogg Fanatic]}, Bob: {}}
actions: [{activate: Mogg Fanatic, targets: [Bob]}]
expect:
  - always: [{player: Alice, life: 21}]
