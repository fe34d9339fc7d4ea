title: A copy of a triggered ability is a triggered ability, with the same controller
players: {Alice: {battlefield: [Strionic Resonator]}, Bob: {}}
cards: [{name: Hush, type_line: Instant, mana_cost: "{U}", oracle_text: Counter target triggered ability.}]
actions:
  - {cast: Lone Missionary}
  - {activate: Strionic Resonator, pay: free, respond: {trigger: Lone Missionary}}
  - {cast: Hush, respond: {after: 1}}
  - {cast: Hush, respond: {after: 1}}
expect: [always: [{player: Alice, life: 20}], cites: "707.10"]
---
title: Only the newest copy gets new targets
cards:
  - name: Echoes
    type_line: Instant
    mana_cost: "{U}"
    oracle_text: Copy target instant spell. Copy that spell. You may choose new targets for the copy.
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Echoes, respond: true}]
expect: [outcomes: 2, always: [{player: Alice, life: 18..20}]]
---
title: A copy's new target becomes a target, once
players: {Alice: {}, Bob: {battlefield: [Phantasmal Bear]}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Twincast, respond: true}]
choose: ["yes", Phantasmal Bear]
expect: [always: [{triggered: Phantasmal Bear, count: 1}, {player: Bob, life: 18}]]
---
title: What triggers on a copy's target resolves before the copy
players: {Alice: {}, Bob: {battlefield: [Phantasmal Bear]}}
actions: [{cast: Lightning Helix, targets: [Bob]}, {cast: Twincast, respond: true}]
choose: ["yes", Phantasmal Bear]
expect: [always: [{player: Alice, life: 23}]]
---
title: Each other player gets a copy and may aim it
players: {Alice: {battlefield: [Hive Mind]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [outcomes: 2, sometimes: [{player: Alice, life: 18}, {player: Bob, life: 18}]]
---
title: A copy is made for each other creature, and counts as copied and as targeting it
players: {Alice: {battlefield: ["Zada, Hedron Grinder", Phantasmal Bear, Witherbloom Apprentice]}, Bob: {}}
actions: [{cast: Giant Growth, targets: ["Zada, Hedron Grinder"]}]
expect:
  - always: [{card: Witherbloom Apprentice, pt: 5/5}, {card: Phantasmal Bear, zone: graveyard}, {player: Bob, life: 17}]
  - cites: "707.10"
---
title: A copy for another creature has the original's X, is its own source, and leaves no card behind
players: {Alice: {battlefield: ["Zada, Hedron Grinder", Hill Giant]}, Bob: {}}
actions: [{cast: Blaze, x: 2, targets: ["Zada, Hedron Grinder"]}]
expect: [always: [{card: Hill Giant, damage: 2}, {zone: graveyard, count: 1}]]
---
title: No mana was spent on a copy
players: {Alice: {hand: [Radiant Flames], mana: RGW}, Bob: {battlefield: [Colossal Dreadmaw]}}
actions: [{cast: Radiant Flames}, {cast: Twincast, respond: true}]
expect: [always: [{card: Colossal Dreadmaw, damage: 3}]]
---
title: A copy that keeps its target targets it too
players: {Alice: {}, Bob: {battlefield: [Bonecrusher Giant]}}
actions: [{cast: Jump}, {cast: Twincast, respond: true}]
expect: [always: [{player: Alice, life: 16}]]
