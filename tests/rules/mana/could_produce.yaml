title: What a land could produce passes along a chain of lands
players: {Alice: {battlefield: [Reflecting Pool, Exotic Orchard]}, Bob: {battlefield: [Forest]}}
actions: [activate: Reflecting Pool]
expect: [always: [{player: Alice, mana: G}]]
---
title: What a land could produce is worked out afresh after a land is played
players: {Alice: {battlefield: [{card: Reflecting Pool, id: one}, {card: Reflecting Pool, id: two}, Forest]}, Bob: {}}
actions: [activate: one, play: Mountain, activate: two]
expect: [outcomes: 2, sometimes: [{player: Alice, mana: GR}]]
---
title: A type is no longer on offer once the land that gave it is gone
players: {Alice: {battlefield: [{card: Reflecting Pool, id: one}, {card: Reflecting Pool, id: two}, Forest]}, Bob: {}}
actions: [activate: one, {cast: Stone Rain, targets: [Forest]}, activate: two]
expect: [always: [{player: Alice, mana: G}]]
---
title: A storage land with no counters could still produce its colors
players: {Alice: {battlefield: [Molten Slagheap, Reflecting Pool]}, Bob: {}}
actions: [activate: Reflecting Pool]
expect: [outcomes: 3, sometimes: [{player: Alice, mana: B}]]
---
title: A target that could no longer produce colorless mana is illegal on resolution
players: {Alice: {}, Bob: {battlefield: [Wastes, Tidal Warrior]}}
actions: [{cast: Break the Ice, targets: [Wastes], with: []}, {activate: Tidal Warrior, targets: [Wastes],
  respond: true}]
expect: [always: [{card: Wastes}]]
---
title: A land no longer could produce what a destroyed land did
players: {Alice: {}, Bob: {battlefield: [Wastes, Reflecting Pool]}}
actions: [{cast: Break the Ice, targets: [Wastes], with: []}]
expect: [always: [{card: Reflecting Pool, could_produce: []}]]
---
title: A trigger can target a land by what it could produce
cards: [{name: Test Land, type_line: Land,
  oracle_text: "When this land enters, destroy target land that could produce {C}."}]
players: {Alice: {hand: [Test Land]}, Bob: {battlefield: [Wastes, Forest]}}
actions: [play: Test Land]
expect: [always: [{card: Wastes, zone: graveyard}, {card: Forest}]]
