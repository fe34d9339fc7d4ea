title: A Class gains each level once
players: {Alice: {battlefield: [Wizard Class]}, Bob: {}}
actions: [{activate: Wizard Class, pay: free}, {activate: Wizard Class, pay: free}]
expect: [always: [{cannot: {activate: Wizard Class, pay: free}}, {triggered: Wizard Class, count: 1}], cites: 716.2a]
---
title: A Class's level tells outcomes apart
players: {Alice: {battlefield: [Fortune Teller's Talent, {card: Fortune Teller's Talent, level: 2}]}, Bob: {}}
actions: [{activate: Fortune Teller's Talent, pay: free}]
expect: [outcomes: 2]
---
title: A Case is solved at the end step, and has its last ability from then on
players: {Alice: {battlefield: [Case of the Crimson Pulse], library: [Forest, Island, Swamp]}, Bob: {}}
actions: [advance: {turn: 3, step: upkeep}]
expect: [always: [{card: Island, zone: hand}, {card: Swamp, zone: library}], cites: 719.3a]
---
title: A Spacecraft has no power or toughness short of its last station symbol
players: {Alice: {battlefield: [Wurmwall Sweeper], graveyard: [Galvanizing Sawship]}, Bob: {}}
expect:
  - never: [{card: Galvanizing Sawship, zone: graveyard, power: 6}]
  - never: [{card: Galvanizing Sawship, zone: graveyard, toughness: 5}]
  - always: [{card: Wurmwall Sweeper, is_not: [creature]}]
---
title: Which of two Classes gained a level tells outcomes apart
cards: [{name: Study, type_line: Enchantment — Class, oracle_text: "{0}: Level 2"}]
players: {Alice: {battlefield: [Study, {card: Study, tapped: true}]}, Bob: {}}
actions: [activate: Study]
expect: [outcomes: 2]
---
title: Which of two Cases was solved tells outcomes apart
players: {Alice: {battlefield: [Case of the Crimson Pulse, {card: Case of the Crimson Pulse, tapped: true}]}, Bob: {}}
actions: [advance: end, {cast: Stifle, by: Bob, respond: true}]
expect: [outcomes: 2]
---
title: A Spacecraft card in a graveyard has no toughness to compare
cards:
  - name: Crush
    type_line: Instant
    mana_cost: "{R}"
    oracle_text: Exile target card with toughness 2 or greater from a graveyard.
players: {Alice: {graveyard: [Wurmwall Sweeper, Grizzly Bears]}, Bob: {}}
actions: [cast: Crush]
expect: [always: [{card: Wurmwall Sweeper, zone: graveyard}, {card: Grizzly Bears, zone: exile}]]
