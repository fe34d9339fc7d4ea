title: A player picks what to discard
players: {Alice: {}, Bob: {hand: [Forest, Island]}}
actions: [{cast: Raven's Crime, targets: [Bob]}]
choose: [Island]
expect: [always: [{card: Island, zone: graveyard}, {card: Forest, zone: hand}]]
---
title: Chance picks a random discard
players: {Alice: {}, Bob: {hand: [Forest, Island]}}
actions: [{cast: Mind Knives, targets: [Bob]}]
choose: [Island]
expect: [always: [{card: Island, zone: graveyard}, {card: Forest, zone: hand}]]
---
title: Any number can be none
players: {Alice: {graveyard: [Memnite]}, Bob: {}}
actions: [cast: Eerie Ultimatum]
choose: [nothing]
expect: [always: [{card: Memnite, zone: graveyard}]]
---
title: Structural Collapse takes both the artifact land and the other artifact
cites: [608.2d, '609.3']
players:
  Alice: {}
  Bob:
    battlefield: [Seat of the Synod, Sol Ring]
actions:
- cast: Structural Collapse
  by: Alice
  targets: [Bob]
expect:
- always:
  - {card: Sol Ring, zone: graveyard}
  - {card: Seat of the Synod, zone: graveyard}
- {outcomes: 1}
---
title: A lone artifact land is the one thing sacrificed
cites: ["609.3"]
players: {Alice: {}, Bob: {battlefield: [Seat of the Synod]}}
actions: [{cast: Structural Collapse, by: Alice, targets: [Bob]}]
expect: [always: [{card: Seat of the Synod, zone: graveyard}]]
---
title: With another land to go, the artifact land can be the artifact
cites: ["609.3"]
players: {Alice: {}, Bob: {battlefield: [Seat of the Synod, Sol Ring, Forest]}}
actions: [{cast: Structural Collapse, by: Alice, targets: [Bob]}]
expect: [always: [{of: Bob, count: 1}], outcomes: 3]
---
title: A planeswalker that is a creature doesn't save another creature from To the Slaughter
cites: ["609.3"]
active: Bob
players:
  Alice: {graveyard: [Memnite, Forest, Shock]}
  Bob: {battlefield: [Gideon Blackblade, Grizzly Bears]}
actions: [{cast: To the Slaughter, by: Alice, targets: [Bob]}]
expect: [always: [{of: Bob, count: 0}]]
---
title: Reckless Crew puts one Bonesplitter on one token at most
cites: [301.5c]
players:
  Alice:
    battlefield: [Bonesplitter, Smuggler's Copter]
  Bob: {}
actions:
- {cast: Reckless Crew}
expect:
- never:
  - {pt: 4/1, count: 2}
---
title: Two Equipment go on two different tokens
cites: [301.5c]
players: {Alice: {battlefield: [2 Bonesplitter]}, Bob: {}}
actions: [cast: Reckless Crew]
expect: [sometimes: [{pt: 4/1, count: 2}], never: [{pt: 6/1}]]
---
title: Goldwardens' Gambit puts one Equipment on one token at most
cites: [301.5c]
players: {Alice: {battlefield: [Bonesplitter]}, Bob: {}}
actions: [cast: Goldwardens' Gambit]
expect: [sometimes: [{pt: 4/2, count: 1}], never: [{pt: 4/2, count: 2..}]]
