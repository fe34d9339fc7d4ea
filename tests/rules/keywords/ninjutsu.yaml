title: A creature that sneaks in is tapped and attacking
players: {Alice: {battlefield: [Grizzly Bears, Swamp], hand: ["Splinter, Hamato Yoshi"]}, Bob: {}}
actions: [attack: [Grizzly Bears], advance: declare blockers, {cast: "Splinter, Hamato Yoshi", with: [sneak]}]
expect:
  - always: [{card: "Splinter, Hamato Yoshi", tapped: true}, {card: Grizzly Bears, zone: hand}, {player: Bob, life: 19}]
---
title: Commander ninjutsu works from the command zone
format: commander
players:
  Alice:
    battlefield: [Grizzly Bears]
    command: [{card: "Yuriko, the Tiger's Shadow", id: Yuriko, commander: true}]
    library: [Forest]
  Bob: {}
actions: [attack: [Grizzly Bears], advance: declare blockers, {activate: Yuriko, pay: free}]
expect: [always: [{card: Yuriko, tapped: true}, {card: Grizzly Bears, zone: hand}, {player: Bob, life: 39}]]
