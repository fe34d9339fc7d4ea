title: State-based actions are checked first, and a listed creature can attack
players: {Alice: {battlefield: [Memnite, {card: Grizzly Bears, damage: 2}]}, Bob: {}}
expect: [always: [{card: Grizzly Bears, zone: graveyard}, can: {attack: [Memnite]}]]
---
title: Nobody has priority in a cleanup step that the game starts in
players: {Alice: {}, Bob: {}}
step: cleanup
actions: [{cast: Shock, targets: [Bob]}, advance: {turn: 2, step: main1}]
expect: [always: [{player: Bob, life: 18}, {zone: hand, of: Bob, count: 1}]]
---
title: An action listed in the untap step is taken after the upkeep has begun
players: {Alice: {battlefield: [Copper Tablet]}, Bob: {}}
step: untap
actions: [cast: Fog]
expect: [always: [{player: Alice, life: 19}]]
---
title: Listed timestamps order two effects
players: {Alice: {battlefield: [Memnite, {card: Flight, attached_to: Memnite}, Gravity Sphere]}, Bob: {}}
timestamps: listed
expect: [always: [{card: Memnite, lacks: [flying]}]]
---
title: Listed timestamps order them the other way too
players: {Alice: {battlefield: [Memnite, Gravity Sphere, {card: Flight, attached_to: Memnite}]}, Bob: {}}
timestamps: listed
expect: [always: [{card: Memnite, has: [flying]}]]
---
title: A copy has its listed timestamp
players: {Alice: {battlefield: [Gravity Sphere, {card: Clone, copy_of: Archetype of Imagination}]}, Bob: {}}
timestamps: listed
expect: [always: [{card: Archetype of Imagination, has: [flying]}]]
---
title: A choice made on entering is open if it is left out
players: {Alice: {battlefield: [Caged Sun, Grizzly Bears]}, Bob: {}}
expect: [outcomes: 5, sometimes: [{card: Grizzly Bears, pt: 3/3}]]
---
title: Spells cast earlier in the turn are counted
players: {Alice: {this_turn: {spells_cast: 2}}, Bob: {}}
actions: [{cast: Empty the Warrens}]
expect: [always: [{card: Goblin Token, count: 6}]]
---
title: They count as spells of their player
players: {Alice: {battlefield: [Rule of Law], hand: [Memnite], this_turn: {spells_cast: 1}}, Bob: {}}
expect: [always: [cannot: {cast: Memnite}]]
---
title: A changeling has a type that only a claim names
players: {Alice: {battlefield: [Woodland Changeling]}, Bob: {}}
expect: [always: [{card: Woodland Changeling, is: [Octopus]}]]
---
title: A host that several permanents could be can be pinned
players: {Alice: {battlefield: [{card: Flight, attached_to: Memnite}, {card: Memnite, id: near},
  {card: Memnite, id: far}]}, Bob: {}}
choose: [far]
expect: [always: [{card: far, has: [flying]}]]
---
title: A token has its listed timestamp
players: {Alice: {battlefield: [Memnite, {card: Lignify, attached_to: Memnite},
  {card: Cursed Role Token, attached_to: Memnite}]}, Bob: {}}
timestamps: listed
expect: [always: [{card: Memnite, pt: 1/1}]]
---
title: An open choice of an opponent is made by the permanent's controller
players: {Alice: {battlefield: [Nyxathid]}, Bob: {hand: [2 Forest]}}
expect: [always: [{card: Nyxathid, pt: 5/5}]]
---
title: A token that is listed first is the older
players: {Alice: {battlefield: [Memnite, {card: Cursed Role Token, attached_to: Memnite},
  {card: Lignify, attached_to: Memnite}]}, Bob: {}}
timestamps: listed
expect: [always: [{card: Memnite, pt: 0/4}]]
