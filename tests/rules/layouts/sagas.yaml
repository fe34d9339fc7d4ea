title: Two lore counters at once trigger both chapters
players: {Alice: {battlefield: [Doubling Season]}, Bob: {}}
actions: [cast: History of Benalia]
expect: [always: [{card: Knight Token, count: 4}]]
---
title: Read ahead passes over earlier chapters, and the last one ends the Saga
players: {Alice: {}, Bob: {}}
actions: [cast: The Elder Dragon War]
choose: [chapter 3]
expect:
  - always: [{card: Dragon Token}, {player: Bob, life: 20}, {card: The Elder Dragon War, zone: graveyard}]
  - cites: 704.5s
---
title: On a later turn a Saga with read ahead passes over nothing
players: {Alice: {}, Bob: {}}
actions: [cast: Love Song of Night and Day, cast: "Vorinclex, Monstrous Raider", advance: {turn: 3, step: main1}]
choose: [chapter 1]
expect: [always: [{card: Bird Token, count: 1}]]
---
title: A Saga that is given read ahead enters with just the chosen number of counters
players: {Alice: {battlefield: [Barbara Wright]}, Bob: {}}
actions: [cast: History of Benalia]
choose: [chapter 1]
expect: [always: [{card: History of Benalia, counters: {lore: 1}}, {card: Knight Token, count: 1}]]
---
title: A second instance of read ahead changes nothing
players: {Alice: {battlefield: [Barbara Wright]}, Bob: {}}
actions: [cast: Love Song of Night and Day]
choose: [chapter 2]
expect: [always: [{card: Love Song of Night and Day, counters: {lore: 2}}, {card: Bird Token, count: 1}]]
---
title: A Saga enters with one lore counter
players: {Alice: {}, Bob: {}}
actions: [cast: History of Benalia]
expect: [always: [{card: History of Benalia, counters: {lore: 1}}, {card: Knight Token, count: 1}]]
---
title: Read ahead to the second chapter skips the first
players: {Alice: {}, Bob: {}}
actions: [cast: Love Song of Night and Day]
choose: [chapter 2]
expect: [always: [{triggered: Love Song of Night and Day, count: 1}, {card: Bird Token}]]
