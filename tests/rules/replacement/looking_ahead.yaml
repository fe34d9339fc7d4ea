title: Counters that change no type leave an effect on entering creatures alone
players: {Alice: {battlefield: [Bramblewood Paragon]}, Bob: {battlefield: [Imposing Sovereign]}}
actions: [cast: Elvish Warrior]
expect: [always: [{card: Elvish Warrior, pt: 3/4, tapped: true, has: [trample]}]]
---
title: Another permanent's ability about its own counters has no bearing on an entrant
cards: [{name: Test Statue, type_line: Artifact,
  oracle_text: "As long as this artifact has a +1/+1 counter on it, it's a land."}]
players: {Alice: {battlefield: [Test Statue]}, Bob: {battlefield: [Imposing Sovereign]}}
actions: [cast: Spike Feeder]
expect: [always: [{card: Spike Feeder, pt: 2/2, tapped: true}]]
