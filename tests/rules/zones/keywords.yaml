title: Learning may discard a card to draw one
players: {Alice: {battlefield: [Eyetwitch], hand: [Forest], library: [Island]}, Bob: {}}
actions: [cast: Murder]
expect: [outcomes: 2, sometimes: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]]
---
title: Foraging takes three cards or a Food, and triggers abilities
players: {Alice: {battlefield: [Corpseberry Cultivator, Food Token], graveyard: [3 Forest]}, Bob: {}}
actions: [advance: beginning of combat]
expect:
  - outcomes: 3
  - sometimes: [{card: Corpseberry Cultivator, pt: 3/4}, {zone: exile, count: 3}, {card: Food Token}]
  - sometimes: [{card: Corpseberry Cultivator, pt: 3/4}, {zone: exile, count: 0}, {card: Food Token, count: 0}]
---
title: Two cards are too few to forage
players: {Alice: {battlefield: [Corpseberry Cultivator], graveyard: [2 Forest]}, Bob: {}}
actions: [advance: beginning of combat]
expect: [always: [{card: Corpseberry Cultivator, pt: 2/3}, {zone: exile, count: 0}]]
---
title: Scavenge gives counters equal to the exiled card's power
players: {Alice: {battlefield: [Grizzly Bears], graveyard: [Deadbridge Goliath]}, Bob: {}}
actions: [{activate: Deadbridge Goliath, pay: free}]
expect: [always: [{card: Grizzly Bears, pt: 7/7}, {card: Deadbridge Goliath, zone: exile}]]
