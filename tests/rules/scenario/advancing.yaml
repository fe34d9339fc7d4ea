title: The game can stop in a given turn's untap step
players: {Alice: {}, Bob: {battlefield: [Copper Tablet, {card: Forest, tapped: true}]}}
actions: [advance: {turn: 2, step: untap}]
expect: [always: [{card: Forest, tapped: false}, {player: Bob, life: 20}]]
---
title: Or in the next one
players: {Alice: {}, Bob: {battlefield: [Copper Tablet, {card: Forest, tapped: true}]}}
actions: [advance: untap]
expect: [always: [{card: Forest, tapped: false}, {player: Bob, life: 20}]]
---
title: Advancing from the second main phase reaches an added combat
players: {Alice: {battlefield: [Drum]}, Bob: {}}
cards: [{name: Drum, type_line: Artifact, oracle_text: "At the beginning of each combat, you gain 1 life."}]
step: main2
actions: [cast: Relentless Assault, advance: beginning of combat]
expect: [always: [{player: Alice, life: 21}, {zone: hand, count: 0}]]
---
title: Advancing into a combat leaves it unfinished
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [attack: [Memnite], advance: declare blockers]
expect: [always: [{player: Bob, life: 20}]]
---
title: There is no advancing to a step that is over
players: {Alice: {}, Bob: {}}
actions: [advance: {turn: 1, step: upkeep}]
expect: [illegal: 500.1]
