title: How many counters do Hardened Scales and Doubling Season give?
cites: [616.1]
players:
  Alice: {battlefield: [Grizzly Bears, Hardened Scales, Doubling Season]}
  Bob: {}
actions: [{cast: Battlegrowth}]
expect: [outcomes: 2]
---
title: Does Giant Growth save a creature from Lightning Bolt?
cites: [405.5]
players:
  Alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  Bob: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
actions:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: true}
expect: [always: [{card: Grizzly Bears, pt: 5/5, damage: 3}]]
---
title: How big is Humility next to Opalescence?
cites: [613.7]
players:
  Alice: {battlefield: [Humility]}
  Bob: {battlefield: [Opalescence]}
expect: [outcomes: 2]
