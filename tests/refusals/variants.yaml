title: The color identity of a commander whose text isn't known
format: commander
cards: [{name: Riddle, type_line: Legendary Creature — Sphinx, power: 1, toughness: 1, oracle_text: Frobnicate twice.}]
players: {Alice: {battlefield: [Command Tower], command: [{card: Riddle, commander: true}]}, Bob: {}}
actions: [activate: Command Tower]
---
title: A static ability gives control of a permanent to a player who has left
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {life: 2, battlefield: [{card: Control Magic, owner: Cara, attached_to: Grizzly Bears}]}
  Cara: {}
actions: [{cast: Shock, targets: [Bob]}]
