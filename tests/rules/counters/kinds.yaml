title: A finality counter exiles a permanent that would die
players: {Alice: {graveyard: [Relentless X-ATM092]}, Bob: {}}
actions: [{activate: Relentless X-ATM092, pay: free}, cast: Murder]
expect: [always: [{card: Relentless X-ATM092, zone: exile}]]
---
title: A shield counter prevents damage and is removed
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {shield: 1}}]}, Bob: {}}
actions: [{cast: Shock, targets: [Grizzly Bears]}]
expect: [always: [{card: Grizzly Bears, damage: 0, counters: {shield: 0}}]]
---
title: A keyword counter works after an earlier loss of abilities
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Turn to Frog, targets: [Grizzly Bears]}, {cast: Wingspan Mentor}]
expect: [always: [{card: Grizzly Bears, has: [flying]}]]
---
title: A listed keyword counter is as old as its permanent
timestamps: listed
players: {Alice: {battlefield: [Humility, {card: Grizzly Bears, counters: {flying: 1}}]}, Bob: {}}
expect: [outcomes: 1, always: [{card: Grizzly Bears, has: [flying]}]]
---
title: Each exalted counter is one instance of exalted
players:
  Alice: {battlefield: [Emissary of Soulfire, {card: Grizzly Bears, counters: {exalted: 1}}], counters: {energy: 2}}
  Bob: {}
actions: [{activate: Emissary of Soulfire, targets: [Grizzly Bears]}, attack: [Grizzly Bears]]
expect: [always: [{player: Bob, life: 16}]]
---
title: Removing one of two exalted counters leaves one instance
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {exalted: 2}}, "O'aka, Traveling Merchant"]}, Bob: {}}
actions: [activate: "O'aka, Traveling Merchant", attack: [Grizzly Bears]]
expect: [always: [{player: Bob, life: 17}]]
---
title: A keyword counter's effect doesn't outlive the permanent
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {flying: 1}}]}, Bob: {}}
actions: [cast: Cloudshift]
expect: [always: [{card: Grizzly Bears, lacks: [flying]}]]
---
title: A finality counter exiles a noncreature permanent too
players: {Alice: {battlefield: [{card: Sol Ring, counters: {finality: 1}}]}, Bob: {}}
actions: [cast: Shatter]
expect: [always: [{card: Sol Ring, zone: exile}]]
