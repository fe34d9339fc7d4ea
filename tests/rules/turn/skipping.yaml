title: Two effects skip two draw steps, and no more
players: {Alice: {}, Bob: {}}
actions: [{cast: Fatigue, targets: [Bob]}, {cast: Fatigue, targets: [Bob]}, advance: {turn: 6, step: main1}]
expect: [always: [{zone: hand, of: Bob, count: 1}], cites: 614.10]
---
title: Nothing untaps in a skipped untap step
cards: [{name: Frost, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target player skips their next untap step."}]
players: {Alice: {}, Bob: {battlefield: [{card: Forest, tapped: true}]}}
actions: [{cast: Frost, targets: [Bob]}, advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Forest, tapped: true}]]
---
title: Only the next untap step is skipped
cards: [{name: Frost, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target player skips their next untap step."}]
players: {Alice: {}, Bob: {battlefield: [{card: Forest, tapped: true}]}}
actions: [{cast: Frost, targets: [Bob]}, advance: {turn: 4, step: upkeep}]
expect: [always: [{card: Forest, tapped: false}]]
---
title: Three skipped turns from two effects are all skipped, and no more
players: {Alice: {battlefield: [Copper Tablet]}, Bob: {}}
actions: [cast: Meditate, cast: Eater of Days, advance: {turn: 6, step: upkeep}]
expect: [always: [{player: Alice, life: 19}, {player: Bob, life: 16}]]
