title: Two listed splices are both paid for
players: {Alice: {hand: [Lava Spike, 2 Glacial Ray], mana: RRRRRR}, Bob: {}}
actions: [{cast: Lava Spike, with: [splice, splice], targets: [Bob, Bob, Bob]}]
expect: [always: [{player: Bob, life: 13}, {player: Alice, mana: R}, {card: Glacial Ray, zone: hand, count: 2}]]
---
title: One listed splice is exactly one
players: {Alice: {hand: [2 Glacial Ray]}, Bob: {}}
actions: [{cast: Reach Through Mists, with: [splice]}]
expect: [outcomes: 2, sometimes: [{player: Bob, life: 18}]]
---
title: A card can't be spliced onto a spell of the wrong kind
players: {Alice: {hand: [Glacial Ray]}, Bob: {}}
actions: [{cast: Shock, with: [splice]}]
expect: [illegal: 702.47a]
---
title: The caster chooses which card to splice
players: {Alice: {hand: [Desperate Ritual]}, Bob: {}}
actions: [{cast: Reach Through Mists}]
choose: [Desperate Ritual]
expect: [always: [{player: Alice, mana: RRR}]]
---
title: Spliced text counts only what it did itself
players: {Alice: {hand: [2 Sift]}, Bob: {}}
cards:
  - name: Sift
    type_line: Instant — Arcane
    mana_cost: "{U}"
    oracle_text: "Mill a card. You gain 1 life for each card milled this way.\nSplice onto Arcane {U}"
actions: [{cast: Sift, with: [splice], pay: free}]
expect: [always: [{player: Alice, life: 22}]]
