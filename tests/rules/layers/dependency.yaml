title: Urborg does nothing under Blood Moon, whichever came first
players: {Alice: {battlefield: [Blood Moon, "Urborg, Tomb of Yawgmoth", Forest]}, Bob: {}}
expect: [outcomes: 1, always: [{card: Forest, could_produce: [G]}]]
---
title: An effect on artifacts waits for one that makes more artifacts
players: {Alice: {battlefield: [March of the Machines, Mycosynth Lattice]}, Bob: {}}
expect: [outcomes: 1, always: [{card: March of the Machines, pt: 4/4}]]
---
title: Effects that depend on each other apply in timestamp order
cards:
  - {name: To Elves, type_line: Enchantment, oracle_text: All Goblins are Elves.}
  - {name: To Goblins, type_line: Enchantment, oracle_text: All Elves are Goblins.}
players: {Alice: {battlefield: [To Elves, To Goblins, Goblin Piker, Llanowar Elves]}, Bob: {}}
expect: [outcomes: 2, sometimes: [{is: [Elf], count: 2}], sometimes: [{is: [Goblin], count: 2}]]
---
title: A loop of three dependent effects applies in timestamp order
cards:
  - {name: One, type_line: Enchantment, oracle_text: All Goblins are Elves.}
  - {name: Two, type_line: Enchantment, oracle_text: All Elves are Bears.}
  - {name: Three, type_line: Enchantment, oracle_text: All Bears are Goblins.}
timestamps: listed
players: {Alice: {battlefield: [One, Two, Three, Goblin Piker, Llanowar Elves, Grizzly Bears]}, Bob: {}}
expect: [always: [{is: [Goblin], count: 3}]]
---
title: An effect waits for one that changes the amount that it reads
cards:
  - name: Mirror Ape
    type_line: Creature — Ape
    power: 1
    toughness: 1
    oracle_text: This creature gets +X/+0, where X is the greatest power among creatures your opponents control.
players: {Alice: {battlefield: [Mirror Ape]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Giant Growth, targets: [Grizzly Bears]}]
expect: [always: [{card: Mirror Ape, pt: 6/1}]]
---
title: A creature borrows an activated ability that the lender was granted later
players: {Alice: {battlefield: [Robaran Mercenaries, "Isamaru, Hound of Konda"]}, Bob: {}}
actions:
  - {cast: Hermetic Study, targets: ["Isamaru, Hound of Konda"]}
  - {activate: Robaran Mercenaries, targets: [Bob]}
expect: [always: [{player: Bob, life: 19}]]
---
title: An effect that grants an ability waits for one that removes its source's abilities
players: {Alice: {battlefield: [Humility, Grizzly Bears]}, Bob: {}}
actions: [{cast: Anger Lord}]
cards: [{name: Anger Lord, type_line: Creature, mana_cost: "{R}", power: 1, toughness: 1,
  oracle_text: Creatures you control have haste.}]
expect: [always: [{card: Grizzly Bears, lacks: [haste]}]]
---
title: The effect of a granted static ability takes its place by timestamp among the others of its layer
timestamps: listed
cards: [{name: Lift, type_line: Enchantment, oracle_text: 'Bears have "Creatures you control have flying."'}]
players: {Alice: {battlefield: [Grizzly Bears, Lift, Gravity Sphere]}, Bob: {}}
expect: [always: [{card: Grizzly Bears, lacks: flying}]]
