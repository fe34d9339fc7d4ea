title: A keyword counter grants its keyword until it is removed
cites: ["122.1b"]
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {flying: 1}}, {card: Hill Giant, counters: {flying: 1}}, Vampire Hexmage]}
  Bob: {}
actions: [{activate: Vampire Hexmage, targets: [Hill Giant]}]
expect:
  - always: [{card: Grizzly Bears, has: flying}, {card: Hill Giant, lacks: flying}]
---
title: A keyword counter that is put on later beats the loss of abilities
cites: ["613.7c"]
players: {Alice: {battlefield: [Humility, Grizzly Bears]}, Bob: {}}
actions: [{cast: Fully Grown, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, has: trample}]
---
title: A shield counter stops one destruction
cites: ["122.1c"]
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {shield: 1}}]}, Bob: {}}
actions: [{cast: Wrath of God}]
expect:
  - always: [{card: Grizzly Bears, counters: {shield: 0}}]
---
title: A finality counter exiles a permanent that would die
cites: ["122.1h"]
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {finality: 1}}]}, Bob: {}}
actions: [{cast: Murder, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, zone: exile}]
---
title: Rad counters mill, and nonland cards cost life
cites: ["728.1"]
step: upkeep
players: {Alice: {counters: {rad: 3}, library: [Shock, Island, Shock, Island]}, Bob: {}}
actions: [{advance: main1}]
expect:
  - always: [{player: Alice, life: 18, counters: {rad: 1}}, {zone: graveyard, of: Alice, count: 3}]
---
title: Energy is paid by removing counters
cites: ["107.14"]
players: {Alice: {counters: {energy: 3}, battlefield: [Longtusk Cub]}, Bob: {}}
actions: [{activate: Longtusk Cub}]
expect:
  - always: [{player: Alice, counters: {energy: 1}}, {card: Longtusk Cub, pt: 3/3}, {cannot: {activate: Longtusk Cub}}]
---
title: An X in an energy cost is limited by the counters
cites: ["107.14", "107.3a"]
players: {Alice: {counters: {energy: 2}, battlefield: [Sphinx of the Revelation]}, Bob: {}}
actions: [{activate: Sphinx of the Revelation, pay: free}]
expect:
  - outcomes: 3
  - sometimes: [{zone: hand, of: Alice, count: 2}, {player: Alice, counters: {energy: 0}}]
---
title: A mana ability removes as many counters as its player likes
cites: ["605.3a", "122.1"]
players: {Alice: {battlefield: [{card: Hollow Trees, counters: {storage: 3}}], hand: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect:
  - outcomes: 2
  - sometimes: [{card: Hollow Trees, counters: {storage: 1}}, {player: Alice, mana: ""}]
