title: What was exiled until a permanent leaves returns at once
cites: ["610.3"]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Banishing Light}, {cast: Disenchant, by: Bob}]
expect:
  - always: [{card: Grizzly Bears, of: Bob}, {triggered: Banishing Light, count: 1}]
---
title: Nothing is exiled if the permanent has already left
cites: ["610.3b"]
players: {Alice: {}, Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}}
actions: [{cast: Banishing Light}, {cast: Disenchant, by: Bob, respond: {trigger: Banishing Light}}]
expect:
  - always: [{card: Grizzly Bears, tapped: true}]
---
title: With two triggers, leaving first exiles the card for good
cites: ["607.2a"]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Oblivion Ring}, {cast: Disenchant, by: Bob, respond: {trigger: Oblivion Ring}}]
expect:
  - always: [{card: Grizzly Bears, zone: exile}]
---
title: A linked ability returns only the card that its twin exiled
cites: ["607.2a"]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears], exile: [Hill Giant]}}
actions: [{cast: Oblivion Ring}, {cast: Disenchant, by: Bob}]
expect:
  - always: [{card: Grizzly Bears}, {card: Hill Giant, zone: exile}]
