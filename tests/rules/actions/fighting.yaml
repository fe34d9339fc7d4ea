title: Two creatures fight each other, and each is seen to fight
players: {Alice: {battlefield: [Foe-Razer Regent]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Tail Swipe]
expect:
  - always: [{card: Foe-Razer Regent, damage: 2}, {card: Grizzly Bears, zone: graveyard},
      {triggered: Foe-Razer Regent, count: 1}]
---
title: A creature that fights itself deals twice its power
cards: [{name: Scrap, mana_cost: "{0}", type_line: Instant, oracle_text: Target creature fights target creature.}]
players: {Alice: {battlefield: [Horned Turtle]}, Bob: {}}
actions: [cast: Scrap]
expect: [always: [{card: Horned Turtle, damage: 2}]]
