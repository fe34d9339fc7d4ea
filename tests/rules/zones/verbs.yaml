title: A card that is returned from the graveyard to the hand sees itself go
players: {Alice: {graveyard: [Golgari Brownscale]}, Bob: {}}
actions: [cast: Raise Dead]
expect: [always: [{player: Alice, life: 22}]]
---
title: A creature doesn't see itself leave the graveyard
players: {Alice: {graveyard: [Fuming Effigy]}, Bob: {}}
actions: [cast: Zombify]
expect: [always: [{card: Fuming Effigy}, {player: Bob, life: 20}]]
---
title: A creature sees the others that die with it
players: {Alice: {battlefield: [Zulaport Cutthroat, Grizzly Bears]}, Bob: {}}
actions: [cast: Wrath of God]
expect: [always: [{player: Bob, life: 18}]]
---
title: An ability whose delayed trigger returns its card works in the graveyard
players: {Alice: {graveyard: [Prized Amalgam, Grizzly Bears]}, Bob: {}}
actions: [{cast: Zombify, targets: [Grizzly Bears]}, advance: end]
expect: [always: [{card: Prized Amalgam, tapped: true}]]
