title: An effect on entering that reads power while counters are pending
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with power 1 or less enter tapped."}]
players: {Alice: {battlefield: [Test Gate, Young Wolf]}, Bob: {}}
actions: [cast: Murder]
expect: [unsupported: 614.12]
---
title: Counters added after an effect on entering has read power
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with power 1 or less enter tapped."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
choose: [Test Gate]
expect: [unsupported: 614.12]
---
title: An effect on entering that reads counters while they are pending
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with +1/+1 counters on them enter tapped."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [unsupported: 614.12]
---
title: A condition on entering that reads toughness while counters are pending
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "If a creature would enter and its toughness is 2 or greater, exile it instead."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [unsupported: 614.12]
---
title: A condition on entering that describes the entrant by its power
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "If a creature would enter and it's a creature with power 2 or greater, exile it instead."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [unsupported: 614.12]
---
title: An effect on entering creatures, and counters that stop one being a creature
players: {Alice: {}, Bob: {battlefield: [Imposing Sovereign]}}
actions: [{cast: Overlord of the Mistmoors, with: [impending]}]
expect: [unsupported: 614.12]
---
title: An effect on entering that reads a keyword that pending counters would give
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with trample enter tapped."}]
players: {Alice: {battlefield: [Test Gate, Bramblewood Paragon]}, Bob: {}}
actions: [cast: Elvish Warrior]
expect: [unsupported: 614.12]
---
title: An effect on entering that reads a keyword while its counter is pending
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with lifelink enter tapped."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Boot Nipper]
expect: [unsupported: 614.12]
---
title: An effect on entering that reads a color that pending counters would give
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "Red creatures enter tapped.\nCreatures with +1/+1 counters on them are red."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [unsupported: 614.12]
