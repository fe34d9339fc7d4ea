title: Web-slinging can return a creature that is tapped for mana while the spell is being cast
cites: [601.2g, 605.3a, 702.188a]
players:
  Alice: {battlefield: [Llanowar Elves, Plains], hand: ["Spider-Man, Web-Slinger"]}
  Bob: {}
actions: [{cast: "Spider-Man, Web-Slinger", with: [web-slinging]}]
expect: [always: [{card: "Spider-Man, Web-Slinger"}, {card: Llanowar Elves, zone: hand}]]
---
title: A mana creature isn't tapped idly when another creature is returned
players:
  Alice: {battlefield: [Llanowar Elves, Plains, {card: Grizzly Bears, tapped: true}], hand: ["Spider-Man, Web-Slinger"]}
  Bob: {}
actions: [{cast: "Spider-Man, Web-Slinger", with: [web-slinging]}]
expect:
  - sometimes: [{card: Llanowar Elves, zone: hand}]
  - sometimes: [{card: Grizzly Bears, zone: hand}]
  - outcomes: 2
---
title: A creature that another source taps for mana can be returned
players:
  Alice: {battlefield: [Grizzly Bears, Jaspera Sentinel], mana: W, hand: ["Spider-Man, Web-Slinger"]}
  Bob: {}
actions: [{cast: "Spider-Man, Web-Slinger", with: [web-slinging]}]
expect: [sometimes: [{card: Grizzly Bears, zone: hand}, {player: Alice, mana: U}]]
---
title: With the mana taken as paid, a creature may still be tapped for mana
players: {Alice: {battlefield: [Llanowar Elves]}, Bob: {}}
actions: [{cast: "Spider-Man, Web-Slinger", with: [web-slinging]}]
expect: [always: [{card: Llanowar Elves, zone: hand}]]
---
title: That holds too where a card counts the mana that is spent
players: {Alice: {battlefield: [Llanowar Elves]}, Bob: {battlefield: [Raccoon Rallier, Bark-Knuckle Boxer]}}
actions: [{cast: "Spider-Man, Web-Slinger", with: [web-slinging]}]
expect: [always: [{card: Llanowar Elves, zone: hand}]]
---
title: A summoning sick creature can't be tapped to be returned
players:
  Alice: {battlefield: [{card: Llanowar Elves, summoning_sick: true}, Plains], hand: ["Spider-Man, Web-Slinger"]}
  Bob: {}
actions: [{cast: "Spider-Man, Web-Slinger", with: [web-slinging]}]
expect: [illegal: true]
---
title: Halo Fountain can untap two creatures that were tapped for mana that it didn't need
players: {Alice: {battlefield: [Halo Fountain, 2 Plains, 2 Llanowar Elves], library: [Island]}, Bob: {}}
actions: [{activate: Halo Fountain, line: 2}]
expect: [always: [{card: Island, zone: hand}, {player: Alice, mana: GG}]]
---
title: An untapped creature can be tapped for mana and then pay {Q}
cites: ["107.6", 601.2g]
players: {Alice: {battlefield: [Llanowar Elves, {card: Umbral Mantle, attached_to: Llanowar Elves}, 2 Forest]}, Bob: {}}
actions: [{activate: Llanowar Elves, ability: "{3}, {Q}"}]
expect: [always: [{card: Llanowar Elves, pt: 3/3, tapped: false}]]
---
title: Urban Retreat can return a creature that was tapped for its mana cost or besides it
players: {Alice: {battlefield: [Llanowar Elves, 2 Plains], hand: [Urban Retreat]}, Bob: {}}
actions: [{activate: Urban Retreat, line: 3}]
expect:
  - always: [{card: Llanowar Elves, zone: hand}, {card: Urban Retreat}]
  - sometimes: [{player: Alice, mana: G}]
  - sometimes: [{card: Plains, tapped: false}]
---
title: An untapped creature that makes no mana still can't pay {Q}
players: {Alice: {battlefield: [Safehold Sentry, 3 Plains]}, Bob: {}}
actions: [activate: Safehold Sentry]
expect: [illegal: "107.6"]
