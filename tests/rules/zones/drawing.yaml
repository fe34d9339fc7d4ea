title: A player who may draw up to two cards can draw one
cards: [{name: Sip, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player draws up to two cards.}]
players: {Alice: {}, Bob: {}}
actions: [cast: Sip]
choose: [draws 1, draws 2]
expect: [always: [{zone: hand, of: Alice, count: 1}, {zone: hand, of: Bob, count: 2}], cites: 121.1]
---
title: An effect counts the cards that it drew
players: {Alice: {hand: [Forest], library: [Island, Swamp]}, Bob: {}}
actions: [cast: Ancient Excavation]
expect: [always: [{zone: hand, of: Alice, count: 1}], outcomes: 2]
---
title: A draw from an empty library doesn't trigger abilities
players: {Alice: {library: [], battlefield: [Platinum Angel]}, Bob: {battlefield: [Underworld Dreams]}}
actions: [cast: Reach Through Mists]
expect: [always: [{player: Alice, life: 20}]]
