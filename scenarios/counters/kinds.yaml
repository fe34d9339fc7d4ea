title: A keyword counter grants its keyword until it is removed
cites: ["122.1b"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {flying: 1}}, {card: Hill Giant, counters: {flying: 1}}, Vampire Hexmage]}
  Bob: {}
actions: [{activate: Vampire Hexmage, targets: [Hill Giant]}]
expect:
  - always: [{card: Grizzly Bears, has: flying}, {card: Hill Giant, lacks: flying}]
---
title: A shield counter stops one destruction
cites: ["122.1c"]
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {shield: 1}}]}, Bob: {}}
actions: [{cast: Wrath of God}]
expect:
  - always: [{card: Grizzly Bears, counters: {shield: 0}}]
---
title: Rad counters mill, and nonland cards cost life
cites: ["728.1"]
step: upkeep
players: {Alice: {counters: {rad: 3}, library: [Shock, Island, Shock, Island]}, Bob: {}}
actions: [{advance: main1}]
expect:
  - always: [{player: Alice, life: 18, counters: {rad: 1}}, {zone: graveyard, of: Alice, count: 3}]
---
title: Each exalted counter triggers
cites: ["122.1b", "113.2c"]
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {exalted: 2}}]}, Bob: {}}
actions: [{attack: [Grizzly Bears]}]
expect:
  - always: [{player: Bob, life: 16}]
