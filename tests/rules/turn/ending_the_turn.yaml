title: Ending the turn exiles the stack and skips the end step, and the next turn is whole
cards: [{name: Lamp, type_line: Artifact, oracle_text: "At the beginning of each end step, you gain 1 life."}]
players: {Alice: {battlefield: [Lamp, Prodigal Sorcerer]}, Bob: {}}
actions: [{activate: Prodigal Sorcerer, targets: [Bob]}, {cast: Time Stop, respond: true},
  advance: {turn: 2, step: end}]
expect: [always: [{player: Alice, life: 21}, {player: Bob, life: 20}, {card: Time Stop, zone: exile}], cites: 724.1]
---
title: Ending the turn drops the triggers that are waiting
players: {Alice: {battlefield: [Doomed Traveler]}, Bob: {}}
actions: [cast: Ultima, advance: {turn: 2, step: upkeep}]
expect: [always: [{token: true, count: 0}]]
---
title: Ending the turn during combat removes creatures from combat
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [attack: [Grizzly Bears], cast: Time Stop]
expect: [always: [{card: Grizzly Bears, attacking: false}, {player: Bob, life: 20}], outcomes: 1]
---
title: A spell that ends the turn still follows its later instructions
players: {Alice: {}, Bob: {}}
actions: [cast: Glorious End, advance: {turn: 3, step: end}]
expect: [always: [{player: Alice, lost: true}]]
