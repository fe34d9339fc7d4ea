title: Several lands at once are one first time, and a later one is not the first
players: {Alice: {battlefield: [Crawling Sensation], library: [4 Forest]}, Bob: {}}
actions: [cast: Mental Note, {cast: Thought Scour, targets: [Bob]}, {cast: Raven's Crime, targets: [Alice]}]
expect: [always: [{card: Insect Token, count: 1}]]
---
title: Two creatures with lifelink make one first time that life is gained
cards: [{name: Shrine, type_line: Artifact,
  oracle_text: "Whenever you gain life for the first time each turn, draw a card."}]
players: {Alice: {battlefield: [Shrine, Child of Night, Trained Caracal]}, Bob: {}}
actions: [attack: [Child of Night, Trained Caracal]]
expect: [always: [{triggered: Shrine, count: 1}]]
