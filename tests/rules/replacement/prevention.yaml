title: Absorb takes a fixed amount off each source's damage
players: {Alice: {battlefield: [Lymph Sliver]}, Bob: {}}
actions: [{cast: Lightning Bolt, targets: [Lymph Sliver]}]
expect: [always: [{card: Lymph Sliver, damage: 2}], cites: 615.6]
---
title: A spell's own damage can't be prevented
players: {Alice: {battlefield: [Wall of Stone]}, Bob: {}}
actions: [{cast: Mending Hands, targets: [Wall of Stone]}, cast: Pinpoint Avalanche, {cast: Shock,
  targets: [Wall of Stone]}]
expect: [always: [{card: Wall of Stone, damage: 4}]]
---
title: A shield for the next time isn't used up by damage that it can't prevent
players: {Alice: {battlefield: [Questing Beast]}, Bob: {battlefield: [Llanowar Elves]}}
actions: [{cast: Dazzling Reflection, by: Bob, targets: [Questing Beast]}, attack: [Questing Beast], advance: main2,
  {cast: Rabid Bite, by: Alice}]
expect: [always: [{player: Bob, life: 20}, {card: Llanowar Elves}]]
---
title: A trigger on prevention counts only the damage to the player
players: {Alice: {battlefield: [Selfless Squire]}, Bob: {}}
actions: [cast: Safe Passage, {cast: Earthquake, x: 2}]
expect: [always: [{card: Selfless Squire, counters: {+1/+1: 2}}, {triggered: Selfless Squire, count: 1}]]
---
title: A shield can be spent on either of two attackers
players: {Alice: {battlefield: [Grizzly Bears, Child of Night]}, Bob: {battlefield: [Samite Healer]}}
actions: [{activate: Samite Healer, targets: [Bob]}, attack: [Grizzly Bears, Child of Night]]
expect: [outcomes: 2, always: [{player: Bob, life: 17}], sometimes: [{player: Alice, life: 21}]]
---
title: A player shares out their shield between attackers
players: {Alice: {battlefield: [Craw Wurm, Child of Night]}, Bob: {}}
actions: [{cast: Mending Hands, targets: [Bob]}, attack: [Craw Wurm, Child of Night]]
choose: [[use 1 of the shield, Child of Night]]
expect: [always: [{player: Bob, life: 16}, {player: Alice, life: 21}]]
---
title: A creature's controller shares out its shield between blockers
players: {Alice: {battlefield: [Indomitable Ancients]}, Bob: {battlefield: [Craw Wurm, Child of Night]}}
actions: [{cast: Mending Hands, targets: [Indomitable Ancients]}, attack: [Indomitable Ancients],
  block: [{card: Craw Wurm, blocks: Indomitable Ancients}, {card: Child of Night, blocks: Indomitable Ancients}]]
choose: [[use 1 of the shield, Child of Night]]
expect: [always: [{card: Indomitable Ancients, damage: 4}, {player: Bob, life: 21}]]
---
title: A shield that was shared once is gone
players: {Alice: {battlefield: [Craw Wurm, Child of Night]}, Bob: {}}
actions: [{cast: Mending Hands, targets: [Bob]}, attack: [Craw Wurm, Child of Night], advance: main2, {cast: Shock,
  targets: [Bob]}]
expect: [outcomes: 3, always: [{player: Bob, life: 14}]]
