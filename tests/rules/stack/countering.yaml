title: A countered spell can go back to its owner's hand
players: {Alice: {}, Bob: {}}
actions: [{cast: Grizzly Bears}, {cast: Remand, by: Bob, respond: true}]
expect: [always: [{card: Grizzly Bears, zone: hand}, {card: Grizzly Bears, zone: graveyard, count: 0}]]
---
title: A countered spell can go to the bottom of its owner's library
players: {Alice: {library: [Forest]}, Bob: {library: [Island]}}
actions: [{cast: Grizzly Bears}, {cast: Spell Crumple, by: Bob, respond: true}]
expect: [always: [{card: Grizzly Bears, zone: library, position: 2}]]
---
title: Flashback exiles a spell that a counterspell would send to the hand
players: {Alice: {graveyard: [Think Twice]}, Bob: {}}
actions: [{cast: Think Twice, pay: free}, {cast: Remand, by: Bob, respond: true}]
expect: [always: [{card: Think Twice, zone: exile}]]
