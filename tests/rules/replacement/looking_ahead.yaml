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
---
title: "A can't-enter effect sees the counters that it would enter with"
cites: [614.17d]
cards:
  - {name: Low Ceiling, type_line: Enchantment, oracle_text: "Creatures with power 3 or greater can't enter the battlefield."}
players:
  Alice: {}
  Bob: {battlefield: [Low Ceiling]}
actions: [{cast: Endless One, x: 4, by: Alice}]
expect: [always: [{card: Endless One, zone: graveyard}]]
---
title: "An effect that removes abilities sees Grumgully's counter, if Alice applies it first"
cites: [614.12]
cards:
  - {name: Heavy Hush, type_line: Enchantment, oracle_text: "Creatures with +1/+1 counters on them lose all abilities."}
  - {name: Sleepy Ox, mana_cost: "{1}", type_line: Creature — Ox, power: 2, toughness: 2, oracle_text: "This creature enters tapped."}
players:
  Alice: {battlefield: ["Grumgully, the Generous"]}
  Bob: {battlefield: [Heavy Hush]}
actions: [{cast: Sleepy Ox, by: Alice}]
expect: [sometimes: [{card: Sleepy Ox, tapped: false}]]
---
title: An effect on entering that reads power while counters are pending
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with power 1 or less enter tapped."}]
players: {Alice: {battlefield: [Test Gate, Young Wolf]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{card: Young Wolf, pt: 2/2}], sometimes: [{card: Young Wolf, tapped: false}]]
---
title: Counters added after an effect on entering has read power
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with power 1 or less enter tapped."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect:
  - sometimes: [{card: Spike Feeder, tapped: true}]
  - sometimes: [{card: Spike Feeder, tapped: false}]
---
title: An effect on entering that reads counters while they are pending
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with +1/+1 counters on them enter tapped."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [always: [{card: Spike Feeder, tapped: true}]]
---
title: A condition on entering that reads toughness while counters are pending
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "If a creature would enter and its toughness is 2 or greater, exile it instead."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [always: [{card: Spike Feeder, zone: exile, counters: {+1/+1: 0}}]]
---
title: A condition on entering that describes the entrant by its power
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "If a creature would enter and it's a creature with power 2 or greater, exile it instead."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [always: [{card: Spike Feeder, zone: exile}]]
---
title: An effect on entering creatures, and counters that stop one being a creature
players: {Alice: {}, Bob: {battlefield: [Imposing Sovereign]}}
actions: [{cast: Overlord of the Mistmoors, with: [impending]}]
expect:
  - sometimes: [{card: Overlord of the Mistmoors, tapped: true}]
  - sometimes: [{card: Overlord of the Mistmoors, tapped: false}]
---
title: An effect on entering that reads a keyword that pending counters would give
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with trample enter tapped."}]
players: {Alice: {battlefield: [Test Gate, Bramblewood Paragon]}, Bob: {}}
actions: [cast: Elvish Warrior]
expect: [always: [{card: Elvish Warrior, tapped: true, pt: 3/4}]]
---
title: An effect on entering that reads a keyword while its counter is pending
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with lifelink enter tapped."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Boot Nipper]
expect:
  - sometimes: [{card: Boot Nipper, tapped: true, has: [lifelink]}]
  - sometimes: [{card: Boot Nipper, tapped: false, has: [deathtouch]}]
  - outcomes: 2
---
title: An effect on entering that reads a color that pending counters would give
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "Red creatures enter tapped.\nCreatures with +1/+1 counters on them are red."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [always: [{card: Spike Feeder, tapped: true, pt: 2/2}]]
---
title: A planeswalker's loyalty can be doubled before or after an extra counter is added
players: {Alice: {battlefield: [Doubling Season, Oath of Gideon]}, Bob: {}}
actions: [cast: Jace Beleren]
expect:
  - sometimes: [{card: Jace Beleren, counters: {loyalty: 8}}]
  - sometimes: [{card: Jace Beleren, counters: {loyalty: 7}}]
  - sometimes: [{card: Jace Beleren, counters: {loyalty: 5}}]
  - outcomes: 3
---
title: Counters that were lent to an entrant are still put on it once
cards: [{name: Test Gate, type_line: Artifact, oracle_text: "Creatures with power 4 or greater enter tapped."}]
players: {Alice: {battlefield: [Test Gate, Corpsejack Menace]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [always: [{card: Spike Feeder, tapped: true, counters: {+1/+1: 4}}]]
