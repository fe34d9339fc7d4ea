title: A counter that can't be put on isn't moved
step: untap
players:
  Alice: {battlefield: [{card: Scrounging Bandar, counters: {+1/+1: 2}}, Grizzly Bears]}
  Bob: {battlefield: [Blightbeetle]}
actions: [advance: draw]
expect: [always: [{card: Scrounging Bandar, pt: 2/2}, {card: Grizzly Bears, pt: 2/2}]]
---
title: The player chooses which kind of counter to remove
players:
  Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1, flying: 1}}, "O'aka, Traveling Merchant"]}
  Bob: {}
actions: [activate: "O'aka, Traveling Merchant"]
choose: [flying]
expect: [outcomes: 1, always: [{card: Grizzly Bears, pt: 3/3, lacks: [flying]}]]
---
title: Removing a counter can't be paid with none
players: {Alice: {battlefield: ["O'aka, Traveling Merchant"]}, Bob: {}}
actions: [activate: "O'aka, Traveling Merchant"]
expect: [illegal: 118.3]
---
title: Up to a number of counters can be none
players: {Alice: {battlefield: [Hex Parasite]}, Bob: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}}
actions: [{activate: Hex Parasite, x: 1, targets: [Hill Giant], pay: free}]
choose: [nothing]
expect: [always: [{card: Hill Giant, pt: 4/4}, {card: Hex Parasite, pt: 1/1}]]
---
title: The player chooses where moved counters go
step: untap
players: {Alice: {battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 1}}, Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [advance: draw]
choose: [yes, onto Hill Giant]
expect: [outcomes: 1, always: [{card: Hill Giant, pt: 4/4}, {card: Forgotten Ancient, pt: 0/3}]]
---
title: A dead creature's counters of one kind are put on another
players:
  Alice: {battlefield: [{card: Selfless Police Captain, counters: {+1/+1: 2, flying: 1}}, Grizzly Bears]}
  Bob: {}
actions: [{cast: Murder, targets: [Selfless Police Captain]}]
expect: [always: [{card: Grizzly Bears, pt: 4/4, lacks: [flying]}]]
---
title: Tokens for each counter are created at once
players:
  Alice: {battlefield: [{card: Eumidian Hatchery, counters: {hatchling: 2}}, Woodland Champion]}
  Bob: {}
actions: [cast: Stone Rain]
expect: [always: [{card: Insect Token, count: 2}, {triggered: Woodland Champion, count: 1}]]
---
title: Counters for each counter are put on at once
cards:
  - {name: Seed Urn, type_line: Artifact,
     oracle_text: "{T}: For each charge counter on this artifact, put a +1/+1 counter on target creature."}
players: {Alice: {battlefield: [{card: Seed Urn, counters: {charge: 2}}, Grizzly Bears, Hardened Scales]}, Bob: {}}
actions: [activate: Seed Urn]
expect: [always: [{card: Grizzly Bears, pt: 5/5}]]
---
title: Life for each counter is gained at once
cards:
  - {name: Seed Urn, type_line: Artifact,
     oracle_text: "{T}: For each charge counter on this artifact, you gain 2 life."}
players: {Alice: {battlefield: [{card: Seed Urn, counters: {charge: 2}}, Ajani's Pridemate]}, Bob: {}}
actions: [activate: Seed Urn]
expect: [always: [{card: Ajani's Pridemate, pt: 3/3}, {player: Alice, life: 24}]]
---
title: Kinds of counter are counted once each
players:
  Alice:
    battlefield:
      - {card: "Perrie, the Pulverizer", counters: {charge: 2, oil: 1}}
      - {card: Forest, counters: {charge: 1}}
  Bob: {}
actions: [attack: ["Perrie, the Pulverizer"]]
expect: [always: [{player: Bob, life: 15}]]
---
title: All of the counters can move to any of several creatures
cards:
  - {name: Sower, type_line: Creature — Elf, power: 1, toughness: 1,
     oracle_text: "{T}: Move all +1/+1 counters from this creature onto other creatures."}
players: {Alice: {battlefield: [{card: Sower, counters: {+1/+1: 1}}, Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [activate: Sower]
expect: [outcomes: 2, always: [{counters: {+1/+1: 1}, count: 1}, {card: Sower, pt: 1/1}]]
---
title: One counter can't move to two creatures
cards:
  - {name: Sower, type_line: Creature — Elf, power: 1, toughness: 1,
     oracle_text: "{T}: Move any number of counters from this creature onto other creatures."}
players: {Alice: {battlefield: [{card: Sower, counters: {+1/+1: 1, oil: 1}}, Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [activate: Sower]
expect: [outcomes: 9, always: [{counters: {oil: 1}, count: 1}]]
---
title: A cost can't take more counters than there are among the permanents
cards:
  - {name: Siphon, type_line: Artifact,
     oracle_text: "Remove two counters from among creatures you control: You gain 1 life."}
players: {Alice: {battlefield: [Siphon, {card: Grizzly Bears, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [activate: Siphon]
expect: [illegal: 118.3]
---
title: No counters can be removed as a cost from a permanent that has none
players: {Alice: {battlefield: [Moxite Refinery, Grizzly Bears], mana: CC}, Bob: {}}
actions: [activate: Moxite Refinery]
expect: [outcomes: 1, always: [{card: Moxite Refinery, tapped: true}, {card: Grizzly Bears, pt: 2/2}]]
---
title: X counters are removed as a cost from one permanent that has that many
players:
  Alice:
    battlefield: [Moxite Refinery, {card: Grizzly Bears, counters: {oil: 2}}, {card: Hill Giant, counters: {oil: 1}}]
    mana: CC
  Bob: {}
actions: [{activate: Moxite Refinery, x: 2, targets: [Hill Giant]}]
expect: [outcomes: 1, always: [{card: Hill Giant, pt: 5/5, counters: {oil: 1}}, {counters: {oil: 2}, count: 0}]]
