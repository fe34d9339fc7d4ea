title: Changing a land's type changes what the Pool can make
source: "Reflecting Pool, ruling of 2004-10-04"
vary:
  row:
    - {aura: Spreading Seas, makes: [U]}
    - {aura: Evil Presence, makes: [B]}
  land: [Forest, Wastes]
players: {Alice: {battlefield: [Reflecting Pool, $land, {card: $row.aura, attached_to: $land}]}, Bob: {}}
expect:
  - always: [{card: Reflecting Pool, could_produce: $row.makes}]
---
title: The Pool sees its fellow lands through replacement effects
source: "Reflecting Pool, ruling of 2004-10-04"
vary:
  row:
    - {effect: Contamination, makes: [B]}
    - {effect: Pulse of Llanowar, makes: [W, U, B, R, G]}
  land: [Forest, Island]
players: {Alice: {battlefield: [Reflecting Pool, $land, $row.effect]}, Bob: {}}
expect:
  - always: [{card: Reflecting Pool, could_produce: $row.makes}]
---
title: Pools alone can be activated, and make nothing
source: "Reflecting Pool, ruling of 2008-05-01"
vary: {pools: 1..3, barren: [[], [Evolving Wilds]]}
players: {Alice: {battlefield: [$pools Reflecting Pool, $barren]}, Bob: {}}
actions: [activate: Reflecting Pool]
expect:
  - always: [{player: Alice, mana: ""}, {card: Reflecting Pool, tapped: true, count: 1}]
---
title: The Pool ignores what a mana ability costs
source: "Reflecting Pool, ruling of 2008-05-01"
vary: {tapped: [false, true], charges: 0..1}
players:
  Alice: {battlefield: [Reflecting Pool, {card: Vivid Crag, tapped: $tapped, counters: {charge: $charges}}]}
  Bob: {}
actions: [activate: Reflecting Pool]
expect:
  - outcomes: 5
  - always: [{card: Reflecting Pool, could_produce: [W, U, B, R, G]}]
---
title: A limit on how another land's mana is spent doesn't pass to the Pool's
source: "Reflecting Pool, ruling of 2008-05-01"
vary: {land: [Pillar of the Paruns, Ancient Ziggurat], spell: [Shock, Dark Ritual]}
players: {Alice: {battlefield: [Reflecting Pool, {card: $land, tapped: true}], hand: [$spell]}, Bob: {}}
expect:
  - always: [can: {cast: $spell}]
---
title: The Pool makes any of the six types of mana
source: "Reflecting Pool, ruling of 2008-05-01"
vary:
  row:
    - {land: Plains, mana: W}
    - {land: Island, mana: U}
    - {land: Swamp, mana: B}
    - {land: Mountain, mana: R}
    - {land: Forest, mana: G}
    - {land: Wastes, mana: C}
players: {Alice: {battlefield: [Reflecting Pool, $row.land]}, Bob: {}}
actions: [activate: Reflecting Pool]
expect:
  - always: [{player: Alice, mana: $row.mana}]
