title: An unearthed creature has haste and is exiled instead of being returned to hand
cites: ["702.84a"]
players: {Alice: {graveyard: [Dregscape Zombie]}, Bob: {}}
actions: [{activate: Dregscape Zombie, pay: free}, {cast: Unsummon}]
expect:
  - always: [{card: Dregscape Zombie, zone: exile}]
---
title: An unearthed creature is exiled in the end step
cites: ["702.84a"]
players: {Alice: {graveyard: [Dregscape Zombie]}, Bob: {}}
actions: [{activate: Dregscape Zombie, pay: free}, {attack: [Dregscape Zombie]}, {advance: end}]
expect:
  - always: [{card: Dregscape Zombie, zone: exile}, {player: Bob, life: 18}]
---
title: A milled card triggers from the graveyard
cites: ["113.6k"]
players: {Alice: {library: [Narcomoeba, 9 Island]}, Bob: {}}
actions: [{cast: Tome Scour, targets: [Alice]}]
expect:
  - outcomes: 2
  - sometimes: [{card: Narcomoeba}]
---
title: Cards that leave a graveyard together trigger once
cites: ["603.2c"]
players: {Alice: {battlefield: [Desecrated Tomb], graveyard: [2 Grizzly Bears]}, Bob: {battlefield: [Tormod's Crypt]}}
actions: [{activate: Tormod's Crypt, targets: [Alice]}]
expect:
  - always: [{card: Bat Token, count: 1}]
---
title: Transmuting finds a card of the same mana value
cites: ["702.53a"]
players: {Alice: {hand: [Muddle the Mixture], library: [Opt, Grizzly Bears]}, Bob: {}}
actions: [{activate: Muddle the Mixture, pay: free}]
expect:
  - outcomes: 2
  - sometimes: [{card: Grizzly Bears, zone: hand}]
---
title: Evidence can't be collected from too small a graveyard
cites: ["701.59b"]
cards: [{name: Case Board, mana_cost: "{1}", type_line: Artifact, oracle_text: "Collect evidence 3: You gain 1 life."}]
players: {Alice: {battlefield: [Case Board], graveyard: [Opt, 2 Grizzly Bears]}, Bob: {}}
actions: [{activate: Case Board}]
expect:
  - outcomes: 3
  - always: [{cannot: {activate: Case Board}}]
---
title: The owner of an airbent card may cast it for two mana
cites: ["701.65a"]
players: {Alice: {battlefield: [Hill Giant, 2 Island]}, Bob: {}}
actions: [{cast: Airbending Lesson, targets: [Hill Giant]}]
expect:
  - always: [{card: Hill Giant, zone: exile}, {can: {cast: Hill Giant}}]
---
title: An Aura that brought a creature back takes it along when it leaves
cites: ["607.2c"]
players: {Alice: {}, Bob: {graveyard: [Hill Giant]}}
actions: [{cast: Animate Dead}, {cast: Disenchant, by: Bob}]
expect:
  - always: [{card: Hill Giant, zone: graveyard}, {triggered: Animate Dead, count: 2}]
---
title: The Aura stays on the creature that it brought back
cites: ["607.2c"]
players: {Alice: {}, Bob: {graveyard: [Hill Giant]}}
actions: [{cast: Animate Dead}]
expect:
  - always: [{card: Hill Giant, of: Alice, pt: 2/3}, {card: Animate Dead, attached_to: Hill Giant}]
---
title: Targets from a single graveyard have one owner
cites: ["601.2c"]
players: {Alice: {graveyard: [Opt]}, Bob: {graveyard: [Forest]}}
actions: [{cast: Decompose}]
expect:
  - outcomes: 3
  - never: [{zone: exile, count: 2}]
---
title: An Aura that can't enchant what it is told to stays in the graveyard
cites: ["303.4i"]
players: {Alice: {graveyard: [Wild Growth, Rancor]}, Bob: {}}
actions: [{cast: Iridescent Drake}]
expect:
  - outcomes: 2
  - always: [{card: Wild Growth, zone: graveyard}]
  - sometimes: [{card: Rancor, attached_to: Iridescent Drake}]
