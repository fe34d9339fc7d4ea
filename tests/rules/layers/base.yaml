title: An entering permanent's own static ability decides whether it enters as a creature
players: {Alice: {}, Bob: {battlefield: [Authority of the Consuls]}}
actions: [{cast: "Thassa, God of the Sea"}]
expect: [always: [{card: "Thassa, God of the Sea", tapped: false}, {player: Bob, life: 20}]]
---
title: A static ability that a resolved effect grants sets power and toughness
players: {Alice: {battlefield: [{card: Chimeric Mass, counters: {charge: 3}}]}, Bob: {}}
actions: [{activate: Chimeric Mass, pay: free}]
expect: [always: [{card: Chimeric Mass, pt: 3/3, is: [Construct]}]]
---
title: A permanent's conditional ability modifies its own entering
players: {Alice: {}, Bob: {}}
actions: [{cast: Baloth Gorger, with: [kicker]}]
expect: [always: [{card: Baloth Gorger, pt: 7/7}]]
