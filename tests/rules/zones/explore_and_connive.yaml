title: Creatures explore one at a time, in the order that their controller picks
players: {Alice: {battlefield: [Hakbal of the Surging Soul, Coral Merfolk], library: [Forest, Shock]}, Bob: {}}
actions: [advance: beginning of combat]
choose: [Coral Merfolk]
expect:
  - always: [{card: Coral Merfolk, pt: 2/1}, {card: Hakbal of the Surging Soul, pt: 4/4}, {card: Forest, zone: hand}]
  - cites: 701.44a
---
title: A discard to connive is caused by the spell that said to connive
cards: [{name: Plot, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target creature connives.}]
players: {Alice: {}, Bob: {battlefield: [Hill Giant, Spiritual Focus], library: [Shock, Forest]}}
actions: [cast: Plot]
expect: [always: [{card: Hill Giant, pt: 4/4}, {player: Bob, life: 22}], cites: 701.50a]
---
title: A creature that has died still explores
players: {Alice: {library: [Forest]}, Bob: {}}
actions: [cast: Merfolk Branchwalker, {cast: Murder, respond: {trigger: Merfolk Branchwalker}}]
expect: [always: [{card: Forest, zone: hand}]]
