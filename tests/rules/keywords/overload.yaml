title: "Each creature is determined when that instruction is followed"
cites: [702.96a, 611.2c]
cards:
  - {name: Muster and Rally, mana_cost: "{W}", type_line: Sorcery, oracle_text: "Create a 1/1 white Soldier creature token. Target creature you control gets +1/+1 until end of turn.\nOverload {2}{W}"}
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions: [{cast: Muster and Rally, with: [overload]}]
expect: [always: [{card: Soldier Token, pt: 2/2}]]
---
title: An overloaded spell misses a token that it makes afterwards
cards:
  - {name: Test Rally, mana_cost: "{W}", type_line: Sorcery, oracle_text: "Tap target creature you control. Create a 1/1 white Soldier creature token.\nOverload {2}{W}"}
players: {Alice: {battlefield: [2 Grizzly Bears]}, Bob: {}}
actions: [{cast: Test Rally, with: [overload]}]
expect: [always: [{card: Soldier Token, tapped: false}, {card: Grizzly Bears, tapped: true, count: 2}]]
---
title: A second "each" is judged after the first instruction
cards:
  - {name: Test Ambush, mana_cost: "{W}", type_line: Sorcery, oracle_text: "Tap target Bear. Destroy target tapped creature.\nOverload {2}{W}"}
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions: [{cast: Test Ambush, by: Alice, with: [overload]}]
expect: [always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]]
---
title: Overloaded Mind Rake has each player discard two cards
players: {Alice: {hand: [Forest, Swamp, Plains]}, Bob: {hand: [3 Island]}}
actions: [{cast: Mind Rake, by: Alice, with: [overload]}]
expect: [always: [{card: Island, zone: graveyard, count: 2}, {zone: hand, of: Alice, count: 1}], outcomes: 3]
