title: Shock at a player
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Bob, life: 18}]]
---
title: Memnite attacks
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [attack: [Memnite]]
expect: [always: [{player: Bob, life: 19}]]
---
title: Shock at either player
players: {Alice: {}, Bob: {}}
actions: [cast: Shock]
expect: [outcomes: 2]
