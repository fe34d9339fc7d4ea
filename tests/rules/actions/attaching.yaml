title: A Fortification goes on a land
players: {Alice: {battlefield: [Darksteel Garrison, Forest]}, Bob: {}}
actions: [{activate: Darksteel Garrison, targets: [Forest], pay: free}]
expect: [always: [{card: Forest, has: [indestructible]}], cites: 701.3a]
---
title: A battle can't be attached even if it is an Equipment
cards: [{name: Wall Kit, type_line: Artifact Battle — Equipment, defense: 3, oracle_text: "Equip {0}"}]
players: {Alice: {battlefield: [Wall Kit, Grizzly Bears]}, Bob: {}}
actions: [{activate: Wall Kit, targets: [Grizzly Bears]}]
expect: [always: [{card: Wall Kit, attached_to: Grizzly Bears, count: 0}]]
---
title: Nothing follows from an attachment that can't be made
players: {Alice: {battlefield: [Tel-Jilad Chosen, Bonesplitter]}, Bob: {}}
cards:
  - {name: Strap, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Attach target Equipment to target creature. If you do, you gain 1 life."}
actions: [{cast: Strap, targets: [Bonesplitter, Tel-Jilad Chosen]}]
expect: [always: [{player: Alice, life: 20}]]
---
title: An Aura becomes attached as it enters
players: {Alice: {battlefield: [Bramble Elemental]}, Bob: {}}
actions: [cast: Holy Strength]
expect: [always: [{card: Saproling Token, count: 2}]]
---
title: An Aura becomes attached when it is moved
players:
  Alice: {battlefield: [Bramble Elemental, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}
  Bob: {}
actions: [{cast: Aura Finesse, targets: [Holy Strength, Bramble Elemental]}]
expect: [always: [{card: Saproling Token, count: 2}]]
---
title: Equipping gives the Equipment a new timestamp
timestamps: listed
players: {Alice: {battlefield: [Cobbled Wings, Grizzly Bears, Gravity Sphere]}, Bob: {}}
actions: [{activate: Cobbled Wings, pay: free}]
expect: [always: [{card: Grizzly Bears, has: [flying]}]]
---
title: Unattaching triggers an ability that waits for it
players: {Alice: {battlefield: [Grizzly Bears, {card: Stitcher's Graft, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [cast: Disarm]
expect: [always: [{card: Grizzly Bears, zone: graveyard}], cites: 701.3d]
---
title: An Equipment becomes unattached by leaving the battlefield
players: {Alice: {battlefield: [Grizzly Bears, {card: Stitcher's Graft, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [cast: Shatter]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: An Equipment that is on nothing can't be unattached
cards: [{name: Unstrap, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Unattach target Equipment. If you do, you gain 1 life."}]
players: {Alice: {battlefield: [Bonesplitter]}, Bob: {}}
actions: [cast: Unstrap]
expect: [always: [{player: Alice, life: 20}]]
---
title: An Aura token is not created for a creature that it can't enchant
cards: [{name: Warded, type_line: Creature, power: 1, toughness: 1, oracle_text: Protection from enchantments}]
players: {Alice: {battlefield: [Warded, Grim Guardian]}, Bob: {}}
actions: [{cast: Monstrous Rage, targets: [Warded]}]
expect: [always: [{is: [Role], count: 0}, {player: Bob, life: 20}]]
---
title: The controller picks a host for an Aura that enters without being cast
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [Holy Strength]}, Bob: {}}
actions: [cast: Replenish]
choose: [Hill Giant]
expect: [outcomes: 1, always: [{card: Hill Giant, pt: 4/5}]]
---
title: An Aura with nothing to enchant never enters
players: {Alice: {battlefield: [Warden], graveyard: [Holy Strength]}, Bob: {}}
cards: [{name: Warden, type_line: Artifact, oracle_text: "Whenever an Aura enters, you gain 1 life."}]
actions: [cast: Replenish]
expect: [always: [{card: Holy Strength, zone: graveyard}, {player: Alice, life: 20}]]
---
title: A spell that enters as a copy of an Aura with nothing to enchant goes to the graveyard
players:
  Alice: {battlefield: [Warden]}
  Bob: {battlefield: [Bare Land, {card: Lone Aura, attached_to: Bare Land}]}
cards:
  - {name: Warden, type_line: Artifact, oracle_text: "Whenever an Aura enters, you gain 1 life."}
  - {name: Bare Land, type_line: Land}
  - {name: Lone Aura, type_line: Enchantment — Aura, oracle_text: Enchant land you control}
actions: [cast: Copy Enchantment]
expect: [sometimes: [{card: Copy Enchantment, zone: graveyard}], always: [{player: Alice, life: 20}]]
---
title: An Equipment that is a creature can't be attached
cards:
  - {name: Strap, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Attach target Equipment to target creature. If you do, you gain 1 life."}
players: {Alice: {battlefield: [Bonesplitter, Grizzly Bears, March of the Machines]}, Bob: {}}
actions: [{cast: Strap, targets: [Bonesplitter, Grizzly Bears]}]
expect: [always: [{card: Grizzly Bears, pt: 2/2}, {player: Alice, life: 20}]]
---
title: An Equipment that would go on two tokens goes on one of its controller's choice
players: {Alice: {battlefield: [Parallel Lives]}, Bob: {}}
actions: [cast: Flayer Husk]
expect: [always: [{token: true, count: 1}, {token: true, pt: 1/1}]]
---
title: The controller can choose which token an Equipment goes on
players: {Alice: {battlefield: ["Chatterfang, Squirrel General"]}, Bob: {}}
actions: [cast: Flayer Husk]
choose: [Squirrel Token]
expect: [always: [{card: Squirrel Token, pt: 2/2}]]
