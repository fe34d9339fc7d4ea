title: A chosen creature type is one that matters here, or another
cites: ["607.2d", "614.12a"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Adaptive Automaton}]
expect:
  - sometimes: [{card: Grizzly Bears, pt: 3/3}, {card: Adaptive Automaton, is: Bear}]
  - sometimes: [{card: Grizzly Bears, pt: 2/2}, {card: Adaptive Automaton, is_not: Bear}]
---
title: A land that is set to a chosen basic type loses its abilities
cites: ["305.7"]
players: {Alice: {battlefield: [Mutavault, {card: Convincing Mirage, attached_to: Mutavault, chosen: Swamp}]}, Bob: {}}
expect:
  - always: [{card: Mutavault, is: Swamp, could_produce: [B]}]
