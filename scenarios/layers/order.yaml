title: Two base sizes apply in timestamp order, and a lost ability goes on applying
cites: ["613.6", "613.7"]
players: {Alice: {battlefield: [Opalescence, Humility]}, Bob: {}}
expect:
  - outcomes: 2
  - sometimes: [{card: Humility, pt: 1/1}]
  - sometimes: [{card: Humility, pt: 4/4}]
---
title: An effect waits for one that would remove its ability
cites: ["613.8a", "305.7"]
players: {Alice: {battlefield: [Blood Moon, "Urborg, Tomb of Yawgmoth", Forest]}, Bob: {}}
expect:
  - always: [{card: Forest, is_not: Swamp}, {card: "Urborg, Tomb of Yawgmoth", is: Mountain, is_not: Swamp}]
---
title: An animated land keeps its types and is every creature type
cites: ["205.1b", "205.3m"]
players: {Alice: {battlefield: [Mutavault, Elvish Archdruid]}, Bob: {}}
actions: [{activate: Mutavault, line: 2, pay: free}]
expect:
  - always: [{card: Mutavault, pt: 3/3, is: [Land, Creature, Elf, Goblin]}]
---
title: A changeling that loses its abilities keeps its creature types
cites: ["613.1d", "702.73a"]
players: {Alice: {battlefield: [Woodland Changeling, Humility]}, Bob: {}}
expect:
  - always: [{card: Woodland Changeling, pt: 1/1, is: Goblin, lacks: changeling}]
---
title: A new creature type replaces the old, and counters and boosts apply over a new base size
cites: ["205.1a", "613.4"]
players: {Alice: {battlefield: [{card: Woodland Changeling, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [{cast: Giant Growth}, {cast: Turn to Frog}]
expect:
  - always: [{card: Woodland Changeling, pt: 5/5, is: Frog, is_not: Goblin, colors: [U]}]
---
title: A switch applies after a boost that came later
cites: ["613.4d"]
players: {Alice: {battlefield: [Horned Turtle]}, Bob: {}}
actions: [{cast: Twisted Image}, {cast: Titan's Growth}]
cards: [{name: Titan's Growth, mana_cost: "{G}", type_line: Instant, oracle_text: Target creature gets +3/+0 until end of turn.}]
expect:
  - always: [{card: Horned Turtle, pt: 4/4}]
---
title: Doubling power adds the power that the creature has at that time
cites: ["701.10b"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Giant Growth}, {cast: Unleash Fury}, {cast: Turn to Frog}]
expect:
  - always: [{card: Grizzly Bears, pt: 9/4}]
---
title: A permanent is what the effect says as it enters
cites: ["611.2e"]
players: {Alice: {battlefield: [Wayward Servant], graveyard: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Rise from the Grave}]
expect:
  - always: [{card: Grizzly Bears, colors: [B, G], is: [Bear, Zombie]}, {player: Bob, life: 19}]
---
title: No control is exchanged if one of the two is gone
cites: ["701.12a"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Switcheroo}, {cast: Shock, targets: [Grizzly Bears], respond: true}]
expect:
  - always: [{card: Hill Giant, of: Bob}]
---
title: A borrowed ability speaks of the creature that has it
cites: ["201.5b"]
players: {Alice: {battlefield: [Necrotic Ooze]}, Bob: {graveyard: [Shivan Dragon]}}
actions: [{activate: Necrotic Ooze, pay: free}]
expect:
  - always: [{card: Necrotic Ooze, pt: 5/3, lacks: flying}]
---
title: A name in a granted ability means the object that grants it
cites: ["201.5a"]
players: {Alice: {battlefield: [Grizzly Bears, {card: Blazing Torch, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [{activate: Grizzly Bears, targets: [Bob]}]
expect:
  - always: [{card: Grizzly Bears}, {card: Blazing Torch, zone: graveyard}, {player: Bob, life: 18}]
