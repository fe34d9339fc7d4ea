title: A failed draw that was survived doesn't lose the game later
players: {Alice: {battlefield: [Platinum Angel], library: []}, Bob: {}}
actions: [cast: Reach Through Mists, {cast: Unsummon, targets: [Platinum Angel]}]
expect: [always: [{player: Alice, lost: false}]]
---
title: A team loses with fifteen poison counters between its players
format: two-headed giant
players: {Alice: {counters: {poison: 8}}, Bob: {counters: {poison: 7}}, Cara: {counters: {poison: 14}}, Dan: {}}
expect: [cites: 704.6b, always: [{player: Alice, lost: true}, {player: Cara, won: true}]]
---
title: A team doesn't lose while one of its players can't
format: two-headed giant
players: {Alice: {battlefield: [Platinum Angel], life: 0}, Bob: {}, Cara: {}, Dan: {}}
expect: [always: [{player: Alice, lost: false}, {player: Bob, lost: false}]]
