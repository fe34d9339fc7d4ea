title: An attack that leaves out a creature that must attack is illegal
cites: [508.1c, 508.1d]
players:
  Alice: {battlefield: [Juggernaut, Grizzly Bears, Mogg Flunkies]}
  Bob:
expect:
  - always:
      - {cannot: {attack: [Grizzly Bears]}}
      - {can: {attack: [Juggernaut]}}
      - {can: {attack: [Juggernaut, Mogg Flunkies]}}
---
title: A requirement doesn't force a player to pay a cost to attack
cites: [508.1d, 508.1h]
players:
  Alice: {battlefield: [Juggernaut, Grizzly Bears, 2 Forest]}
  Bob: {battlefield: [Ghostly Prison]}
expect:
  - always:
      - {can: {attack: []}}
      - {can: {attack: [Juggernaut]}}
      - {cannot: {attack: [Juggernaut, Grizzly Bears]}}
---
title: A goaded creature attacks a player other than the one who goaded it
cites: [701.15b]
players:
  Alice:
  Bob: {battlefield: [Grizzly Bears]}
  Carol:
actions:
  - cast: Disrupt Decorum
  - advance: {turn: 2, step: main2}
expect:
  - outcomes: 1
  - always:
      - {player: Alice, life: 20}
      - {player: Carol, life: 18}
---
title: A creature that must block one with menace brings a second blocker
cites: [509.1c, 702.111b]
players:
  Alice: {battlefield: [Boggart Brute]}
  Bob: {battlefield: [Watchdog, Wall of Wood]}
actions:
  - attack: [Boggart Brute]
expect:
  - always:
      - {player: Bob, life: 20}
---
title: A creature that can block an additional creature divides its damage
cites: [509.1a, 510.1d]
players:
  Alice: {battlefield: [2 Llanowar Elves]}
  Bob: {battlefield: [Two-Headed Giant of Foriys]}
actions:
  - attack: [Llanowar Elves, Llanowar Elves]
  - block: [{card: Two-Headed Giant of Foriys, blocks: Llanowar Elves}, {card: Two-Headed Giant of Foriys, blocks: Llanowar Elves}]
expect:
  - outcomes: 2
  - always:
      - {player: Bob, life: 20}
---
title: A restriction on attacking looks at each possible defending player
cites: [802.3a]
players:
  Alice: {battlefield: [Sea Serpent, Island]}
  Bob: {battlefield: [Island]}
  Carol:
expect:
  - always:
      - {can: {attack: [{card: Sea Serpent, defender: Bob}]}}
      - {cannot: {attack: [{card: Sea Serpent, defender: Carol}]}}
