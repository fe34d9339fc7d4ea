title: A search can be pinned when the library has several of the card
players: {Alice: {battlefield: [Evolving Wilds], library: [3 Forest]}, Bob: {}}
actions: [activate: Evolving Wilds]
choose: [Forest]
expect: [always: [{card: Forest}]]
---
title: Two cards can be pinned in a deck
players: {Alice: {deck: [3 Forest, 2 Island, 4 Shock]}, Bob: {}}
actions: [cast: Explosive Vegetation]
choose: [[Forest, Island]]
expect: [always: [{card: Forest, count: 1}, {card: Island, count: 1}]]
---
title: Words that a pin repeats are chosen that often
players: {Alice: {}, Bob: {hand: [3 Forest, 2 Island]}}
actions: [{cast: Mind Rot, targets: [Bob]}]
choose: [[Forest, Forest]]
expect: [always: [{card: Forest, zone: graveyard, count: 2}]]
---
title: A choice among equal cards can be pinned in a hand, a graveyard, the battlefield and a library
players: {Alice: {battlefield: [Putrid Imp], hand: [3 Swamp], graveyard: [2 Memnite], library: [3 Plains]}, Bob: {battlefield: [2 Ornithopter]}}
actions: [activate: Putrid Imp, cast: Raise Dead, {cast: Diabolic Edict, targets: [Bob]}, cast: Demonic Tutor, cast: Lava Spike]
choose: [Swamp, Memnite, Ornithopter, Plains, target Alice]
expect: [always: [{card: Memnite, zone: hand}, {card: Plains, zone: hand}, {player: Alice, life: 17}]]
---
title: A pin passes over a choice among equal cards if it settles a later one
players: {Alice: {battlefield: [Putrid Imp], hand: [2 Forest], library: [Forest, Island]}, Bob: {}}
actions: [activate: Putrid Imp, cast: Rampant Growth]
choose: [Forest]
expect: [always: [{card: Forest}]]
