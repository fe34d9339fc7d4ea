title: Damage from two blockers is replaced by one placing of counters
players: {Alice: {battlefield: [Phytohydra, Hardened Scales]}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions: [attack: [Phytohydra], block: [{card: Grizzly Bears, blocks: Phytohydra}, {card: Hill Giant,
  blocks: Phytohydra}]]
expect: [always: [{card: Phytohydra, counters: {+1/+1: 6}}]]
---
title: Damage to two creatures is replaced by counters on each
players: {Alice: {battlefield: [Soul-Scar Mage]}, Bob: {battlefield: [Hill Giant, Craw Wurm]}}
actions: [cast: Pyroclasm]
expect: [always: [{card: Hill Giant, pt: 1/1}, {card: Craw Wurm, pt: 4/2}]]
---
title: An effect on what a creature would deal has its result once for each creature
players: {Alice: {battlefield: [Ironscale Hydra]}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions: [attack: [Ironscale Hydra], block: [{card: Grizzly Bears, blocks: Ironscale Hydra}, {card: Hill Giant,
  blocks: Ironscale Hydra}]]
expect: [always: [{card: Ironscale Hydra, counters: {+1/+1: 2}}]]
---
title: Damage dealt back after prevention can be doubled afresh
players: {Alice: {battlefield: [Furnace of Rath]}, Bob: {}}
actions: [{cast: Shock, by: Bob, targets: [Alice]}, {cast: Deflecting Palm, by: Alice, respond: true}]
choose: [Shock]
expect: [sometimes: [{player: Bob, life: 12}], sometimes: [{player: Bob, life: 16}], always: [{player: Alice,
  life: 20}]]
---
title: Added tokens enter together with the others
players: {Alice: {battlefield: [Peregrin Took, Woodland Champion]}, Bob: {}}
actions: [cast: Raise the Alarm]
expect: [always: [{triggered: Woodland Champion, count: 1}, {card: Woodland Champion, pt: 5/5}, {card: Food Token,
  count: 1}]]
---
title: Added tokens are tapped if the original ones are
players: {Alice: {battlefield: ["Chatterfang, Squirrel General"]}, Bob: {}}
actions: [cast: Shadow Summoning]
expect: [always: [{card: Squirrel Token, tapped: true, count: 2}]]
---
title: Damage that is wholly prevented triggers nothing
players: {Alice: {battlefield: [Scroll Thief]}, Bob: {}}
actions: [cast: Fog, attack: [Scroll Thief]]
expect: [always: [{triggered: Scroll Thief, count: 0}]]
---
title: An effect that adds tokens is itself doubled only if it comes first
players: {Alice: {battlefield: [Peregrin Took, Parallel Lives]}, Bob: {}}
actions: [cast: Sprout]
expect: [outcomes: 2, always: [{card: Saproling Token, count: 2}], sometimes: [{card: Food Token, count: 1}],
  sometimes: [{card: Food Token, count: 2}]]
---
title: What is done instead escapes the effect that replaced it
cards: [{name: Sieve, type_line: Enchantment, oracle_text: "If a card would be put into your graveyard from anywhere, instead exile it and you mill a card."}]
players: {Alice: {battlefield: [Sieve], library: [Forest, Island, Swamp]}, Bob: {}}
actions: [cast: Fog]
expect: [always: [{card: Fog, zone: exile}, {card: Forest, zone: graveyard}, {zone: library, of: Alice, count: 2}]]
