title: The difference after an exchange counts the replaced gain
cites: ["701.12c"]
players: {Alice: {life: 5, battlefield: [Boon Reflection]}, Bob: {life: 10}}
actions: [{cast: Profane Transfusion, targets: [Alice, Bob]}]
expect:
  - always: [{player: Alice, life: 15}, {player: Bob, life: 5}, {card: Horror Token, pt: 10/10}]
---
title: Life lost in an exchange is what is drawn
cites: ["701.12c"]
players: {Alice: {life: 10}, Bob: {life: 7}}
actions: [{cast: Mister Negative}]
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 7}, {zone: hand, of: Alice, count: 3}]
---
title: A redistribution can't raise the total of a player who can't gain life
cites: ["119.7"]
players: {Alice: {life: 5, battlefield: ["Erebos, God of the Dead"]}, Bob: {life: 10}, Carol: {life: 15}}
actions: [{cast: Reverse the Sands}]
expect:
  - outcomes: 4
  - never: [{player: Bob, life: 15}]
  - sometimes: [{player: Alice, life: 15}, {player: Bob, life: 5}, {player: Carol, life: 10}]
---
title: A ban on paying life stops an ability but not a payment on entering
cites: ["614.17b"]
players: {Alice: {battlefield: [Greed, Swamp], hand: [Steam Vents]}, Bob: {battlefield: [Angel of Jubilation]}}
actions: [{play: Steam Vents}]
expect:
  - always: [{cannot: {activate: Greed}}]
  - sometimes: [{player: Alice, life: 18}]
