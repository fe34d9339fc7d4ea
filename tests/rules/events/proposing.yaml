title: An effect doesn't apply again to the event that it made instead
players: {Alice: {battlefield: [Thought Reflection]}, Bob: {}}
actions: [cast: Reach Through Mists]
expect: [always: [{zone: hand, count: 2}]]
---
title: What happens instead of a spell's damage is still caused by that spell
cards: [{name: Glass, type_line: Artifact,
  oracle_text: "If damage would be dealt to you, discard that many cards instead."}]
players: {Alice: {}, Bob: {battlefield: [Glass], hand: [Psychic Purge]}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Alice, life: 15}]]
---
title: An effect that replaces a draw with a loss of life and a draw applies once
cards: [{name: Pact, type_line: Artifact,
  oracle_text: "If you would draw a card while you have 19 or more life, instead you lose 1 life and you draw a card."}]
players: {Alice: {battlefield: [Pact]}, Bob: {}}
actions: [cast: Reach Through Mists]
expect: [always: [{player: Alice, life: 19}, {zone: hand, count: 1}]]
