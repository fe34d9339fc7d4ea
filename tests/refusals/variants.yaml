title: The color identity of a commander whose second face isn't known
format: commander
players: {Alice: {battlefield: [Command Tower], command: [{card: Hildibrand Manderville, commander: true}]}, Bob: {}}
actions: [activate: Command Tower]
expect: [unsupported: "Gentleman's Rise"]
---
title: A static ability gives control of a permanent to a player who has left
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {life: 2, battlefield: [{card: Control Magic, owner: Cara, attached_to: Grizzly Bears}]}
  Cara: {}
actions: [{cast: Shock, targets: [Bob]}]
expect: [unsupported: 800.4b]
