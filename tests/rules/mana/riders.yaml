title: Mana for creature spells pays for nothing else
players: {Alice: {battlefield: [Ancient Ziggurat], hand: [Llanowar Elves, Sol Ring]}, Bob: {}}
expect: [always: [can: {cast: Llanowar Elves}, cannot: {cast: Sol Ring}]]
---
title: Mana barred from nonartifact spells pays for artifacts
players: {Alice: {battlefield: [Hydraulic Helper], hand: [Fugitive Wizard, Sol Ring]}, Bob: {}}
expect: [always: [cannot: {cast: Fugitive Wizard}, can: {cast: Sol Ring}]]
---
title: Restricted mana stays in the pool while other mana pays
players: {Alice: {battlefield: [Ancient Ziggurat, Hydraulic Helper, Island], hand: [Reach Through Mists]}, Bob: {}}
actions: [activate: Ancient Ziggurat, activate: Hydraulic Helper, cast: Reach Through Mists]
choose: [blue]
expect: [always: [{card: Island, tapped: true}, {player: Alice, mana: UU}]]
---
title: Mana for instants doesn't pay what an instant demands as it resolves
players: {Alice: {battlefield: [Curious Homunculus]}, Bob: {}}
actions: [{cast: Sol Ring, by: Alice}, {cast: Force Spike, by: Bob, respond: true}]
expect: [always: [{card: Sol Ring, zone: graveyard}]]
---
title: Mana for creature spells doesn't pay for a mana ability used to cast one
players: {Alice: {battlefield: [Ancient Ziggurat, Gruul Signet], hand: [Grizzly Bears]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [illegal: 601.2h]
