# Boards with a loop in them. Each scenario shows a round or two; tools/open_play.py has `find` work them out alone.
title: Kiki-Jiki and Pestermite
players:
  Alice: {battlefield: ["Kiki-Jiki, Mirror Breaker", {card: Pestermite, id: original}]}
  Bob: {}
actions:
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [original]}
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [original]}
expect: [sometimes: [{card: Pestermite, count: 3}, {card: "Kiki-Jiki, Mirror Breaker", tapped: false}]]
---
title: Heliod and Walking Ballista
players:
  Alice: {battlefield: ["Heliod, Sun-Crowned", {card: Walking Ballista, counters: {+1/+1: 2}}, 2 Plains]}
  Bob: {}
actions:
  - {activate: "Heliod, Sun-Crowned"}
  - {activate: Walking Ballista, line: 3, targets: [Bob]}
expect: [sometimes: [{player: Bob, life: 19}, {card: Walking Ballista, counters: {+1/+1: 2}}]]
---
title: Basalt Monolith and Rings of Brighthearth
players:
  Alice: {battlefield: [Basalt Monolith, Rings of Brighthearth, 2 Wastes], hand: [Darksteel Colossus]}
  Bob: {}
actions:
  - {activate: Basalt Monolith, line: 3}
  - {activate: Basalt Monolith, line: 2, respond: {after: 2}}
expect: [sometimes: [{card: Basalt Monolith, tapped: false}, {player: Alice, mana: CCC}]]
---
title: Pili-Pala and Grand Architect
players:
  Alice: {battlefield: [Pili-Pala, Grand Architect, Island]}
  Bob: {}
actions:
  - {activate: Grand Architect, line: 2}
  - {activate: Grand Architect, line: 3}
  - {activate: Pili-Pala}
expect: [sometimes: [{player: Alice, mana: "{R}"}, {card: Pili-Pala, tapped: false}]]
---
title: Sanguine Bond and Exquisite Blood
players:
  Alice: {battlefield: [Sanguine Bond, Exquisite Blood, Mountain], hand: [Shock]}
  Bob: {}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Alice, won: true}]]
