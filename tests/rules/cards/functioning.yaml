title: A defining ability works in the hand
players: {Alice: {hand: [Nightmare], battlefield: [2 Swamp]}, Bob: {}}
expect: [always: [{card: Nightmare, zone: hand, pt: 2/2}]]
---
title: An ability that returns its card after the enchanted creature dies works on the battlefield
players: {Alice: {battlefield: [Grizzly Bears, {card: Bond, attached_to: Grizzly Bears}]}, Bob: {}}
cards:
  - name: Bond
    type_line: Enchantment — Aura
    oracle_text: "Enchant creature\nWhen enchanted creature dies, return this card from your graveyard to your hand."
actions: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [always: [{triggered: Bond, count: 1}]]
---
title: An ability that sacrifices its permanent and returns it from the graveyard works on the battlefield
cards:
  - {name: Yo-Yo, type_line: Artifact,
     oracle_text: "Sacrifice this artifact: Return this card from your graveyard to your hand."}
players: {Alice: {battlefield: [Yo-Yo]}, Bob: {}}
actions: [{activate: Yo-Yo}]
expect: [always: [{card: Yo-Yo, zone: hand}]]
