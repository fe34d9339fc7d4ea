title: The controller chooses which legend to keep
choose: [old]
players:
  Alice: {battlefield: [{card: Lady Orca, id: old, tapped: true}, {card: Lady Orca, id: new}]}
  Bob: {}
expect: [cites: 704.5j, outcomes: 1, always: [{card: old}, {card: new, zone: graveyard}]]
---
title: An effect can lift the legend rule
players: {Alice: {battlefield: [Mirror Gallery, {card: "Isamaru, Hound of Konda", count: 2}]}, Bob: {}}
expect: [always: [{card: "Isamaru, Hound of Konda", count: 2}]]
