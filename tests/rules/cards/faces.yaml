title: A star that nothing defines counts as zero
cards: [{name: Blank, type_line: Creature, power: 2+*, toughness: 1+*}]
players: {Alice: {battlefield: [Blank]}, Bob: {}}
expect: [always: [{card: Blank, pt: 2/1}]]
---
title: A Saga enters with a lore counter by rule
players: {Alice: {}, Bob: {}}
actions: [{cast: History of Benalia}]
expect: [always: [{card: History of Benalia, counters: {lore: 1}}, {card: Knight Token, count: 1}]]
---
title: A Spacecraft with enough charge counters is a creature by rule
players: {Alice: {battlefield: [{card: Lumen-Class Frigate, counters: {charge: 12}}]}, Bob: {}}
expect: [always: [{card: Lumen-Class Frigate, is: [creature], pt: 3/5}]]
