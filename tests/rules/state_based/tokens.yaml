title: A token that has left the battlefield ceases to exist
players: {Alice: {battlefield: [1/1 white Spirit creature token]}, Bob: {}}
actions: [cast: Unsummon]
expect: [cites: 704.5d, always: [{zone: hand, count: 0}]]
---
title: A copy of a spell ceases to exist off the stack
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Twincast, respond: true}]
expect: [cites: 704.5e, always: [{card: Shock, zone: graveyard, count: 1}]]
---
title: Only the newer of a player's two Roles stays
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Royal Treatment, cast: Monstrous Rage]
expect: [outcomes: 1, always: [{card: Grizzly Bears, pt: 5/3, has: [trample], lacks: [ward]}]]
---
title: A countered copy of a creature spell ceases to exist as a copy, not as a token
players: {Alice: {}, Bob: {}}
actions: [cast: Grizzly Bears, {cast: Double Major, respond: true}, {cast: Counterspell, by: Bob, respond: {after: 1}}]
expect: [cites: 704.5e]
