title: An intervening condition is checked for each kind of event that a trigger has
cards: [{name: Scout, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "Whenever this creature enters or attacks, if you control a Forest, you gain 1 life."}]
players: {Alice: {battlefield: [Scout]}, Bob: {}}
actions: [attack: [Scout]]
expect: [always: [{triggered: Scout, count: 0}]]
---
title: A trigger knows the other party to its event
players: {Alice: {battlefield: [Prodigal Sorcerer]}, Bob: {battlefield: [Burning-Tree Shaman]}}
actions: [{activate: Prodigal Sorcerer, targets: [Prodigal Sorcerer]}]
expect: [always: [{player: Alice, life: 19}, {player: Bob, life: 20}]]
---
title: A delayed trigger's event is its own, not that of the trigger that made it
cards: [{name: Omen, mana_cost: "{0}", type_line: Artifact,
  oracle_text: "When this artifact enters, whenever a creature enters this turn, tap it."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Omen, cast: Memnite]
expect: [always: [{card: Omen, tapped: false}, {card: Memnite, tapped: true}]]
---
title: A prohibition stops an event that has no other party
players: {Alice: {battlefield: [Platinum Angel], life: 1}, Bob: {}}
actions: [{cast: Shock, targets: [Alice]}]
expect: [always: [{player: Alice, lost: false}]]
---
title: What a replacement effect does instead reads the amount of the event
players: {Alice: {battlefield: [Phytohydra]}, Bob: {}}
actions: [{cast: Shock, targets: [Phytohydra]}]
expect: [always: [{card: Phytohydra, pt: 3/3, damage: 0}]]
---
title: A condition on a delayed trigger's event reads the targets of the spell that made it
cards: [{name: Mark, mana_cost: "{0}", type_line: Instant,
  oracle_text: "Choose target creature. When that creature dies this turn, if it was a Bear, you gain 3 life."}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Mark, cast: Murder]
expect: [always: [{player: Alice, life: 23}]]
