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
---
title: A color of your choice is chosen as the ability resolves
cites: ["608.2d", "105.3"]
players: {Alice: {battlefield: [Wild Mongrel], hand: [Forest]}, Bob: {}}
actions: [{activate: Wild Mongrel}]
expect:
  - outcomes: 5
  - sometimes: [{card: Wild Mongrel, colors: [B], pt: 3/3}]
---
title: A linked ability finds the chosen player
cites: ["607.2d"]
players: {Alice: {battlefield: [{card: Stuffy Doll, chosen: Bob}]}, Bob: {}}
actions: [{cast: Shock, targets: [Stuffy Doll]}]
expect:
  - always: [{player: Bob, life: 18}]
