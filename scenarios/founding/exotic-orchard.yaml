title: The Orchard ignores what an opponent's mana ability costs
source: "Exotic Orchard, ruling of 2009-02-01"
vary: {tapped: [false, true], charges: 0..1}
players:
  Alice: {battlefield: [Exotic Orchard]}
  Bob: {battlefield: [{card: Vivid Crag, tapped: $tapped, counters: {charge: $charges}}]}
actions: [activate: Exotic Orchard]
expect:
  - outcomes: 5
  - always: [{card: Exotic Orchard, could_produce: [W, U, B, R, G]}]
---
title: A limit on how an opponent's mana is spent doesn't pass to the Orchard's
source: "Exotic Orchard, ruling of 2009-02-01"
vary: {land: [Ancient Ziggurat, Pillar of the Paruns], spell: [Shock, Dark Ritual]}
players:
  Alice: {battlefield: [Exotic Orchard], hand: [$spell]}
  Bob: {battlefield: [$land]}
expect:
  - always: [can: {cast: $spell}]
---
title: Lands that look at each other make only what some other land gives them
source: "Exotic Orchard, ruling of 2009-02-01"
vary:
  seed: [{lands: [], makes: []}, {lands: [Forest], makes: [G]}, {lands: [Island, Swamp], makes: [U, B]}]
players:
  Alice: {battlefield: [Exotic Orchard, $seed.lands]}
  Bob: {battlefield: [Exotic Orchard, Reflecting Pool]}
expect:
  - always:
      - {card: Exotic Orchard, could_produce: $seed.makes, count: 2}
      - {card: Reflecting Pool, could_produce: $seed.makes}
---
title: The Orchard never makes colorless mana
source: "Exotic Orchard, ruling of 2009-02-01"
vary: {lands: {from: [Wastes, Ancient Tomb, Karplusan Forest], pick: 1..2}}
players: {Alice: {battlefield: [Exotic Orchard]}, Bob: {battlefield: $lands}}
actions: [activate: Exotic Orchard]
expect:
  - never: [{player: Alice, mana: C}]
---
title: The Orchard sees opponents' lands through replacement effects, in every order
source: "Exotic Orchard, ruling of 2009-02-01"
vary:
  land: [Forest, Plains]
  row:
    - {effects: [Contamination], makes: [B], orchard: [B]}
    - {effects: [Pulse of Llanowar], makes: [W, U, B, R, G], orchard: [W, U, B, R, G]}
    # Contamination changes the Orchard's own mana too, and the Pulse doesn't.
    - {effects: [Contamination, Pulse of Llanowar], makes: [W, U, B, R, G], orchard: [B]}
players: {Alice: {battlefield: [Exotic Orchard]}, Bob: {battlefield: [$land, $row.effects]}}
expect:
  - always: [{card: $land, could_produce: $row.makes}, {card: Exotic Orchard, could_produce: $row.orchard}]
