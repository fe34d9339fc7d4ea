title: A spell on the stack can be the chosen source
players: {Alice: {battlefield: ["Circle of Protection: Red"], mana: W}, Bob: {battlefield: [Gray Ogre]}}
actions: [{cast: Shock, by: Bob, targets: [Alice]}, {activate: "Circle of Protection: Red", respond: true}]
choose: [Shock]
expect: [always: [{player: Alice, life: 20}]]
---
title: The sacrificed source of an ability on the stack can be chosen
players: {Alice: {battlefield: [Burrenton Forge-Tender]}, Bob: {battlefield: [Mogg Fanatic]}}
actions: [{activate: Mogg Fanatic, targets: [Alice]}, {activate: Burrenton Forge-Tender, respond: true}]
expect: [always: [{player: Alice, life: 20}]]
---
title: The source of a waiting delayed trigger can be chosen
cards: [{name: Test Fuse, mana_cost: "{R}", type_line: Instant,
  oracle_text: "At the beginning of the next end step, Test Fuse deals 2 damage to you."}]
players: {Alice: {battlefield: [Burrenton Forge-Tender]}, Bob: {}}
actions: [cast: Test Fuse, activate: Burrenton Forge-Tender, advance: end]
expect: [always: [{player: Alice, life: 20}]]
---
title: A dead creature that a spell still targets can be chosen
players: {Alice: {battlefield: [Burrenton Forge-Tender]}, Bob: {battlefield: [Gray Ogre, Raging Goblin]}}
actions: [{cast: Giant Growth, targets: [Gray Ogre]}, {cast: Murder, targets: [Gray Ogre], respond: true},
  {activate: Burrenton Forge-Tender, respond: {after: 1}}]
choose: [Gray Ogre]
expect: [always: [{card: Gray Ogre, zone: graveyard}]]
---
title: A dead creature that a prevention effect refers to can be chosen
players: {Alice: {battlefield: [Burrenton Forge-Tender]}, Bob: {battlefield: [Gray Ogre, Raging Goblin]}}
actions: [{cast: Soul Parry, targets: [Gray Ogre]}, {cast: Murder, targets: [Gray Ogre]},
  activate: Burrenton Forge-Tender]
choose: [Gray Ogre]
expect: [always: [{card: Gray Ogre, zone: graveyard}]]
---
title: A resolved spell isn't a source to choose just because its boost lasts
players: {Alice: {battlefield: [Burrenton Forge-Tender, Gray Ogre]}, Bob: {}}
actions: [{cast: Brute Force, targets: [Gray Ogre]}, activate: Burrenton Forge-Tender, attack: [Gray Ogre]]
expect: [always: [{player: Bob, life: 20}]]
---
title: A chosen creature spell is still the source as a permanent
players: {Alice: {}, Bob: {battlefield: [Burrenton Forge-Tender]}}
actions: [cast: Viashino Pyromancer, {activate: Burrenton Forge-Tender, respond: true}]
expect: [always: [{player: Alice, life: 20}, {player: Bob, life: 20}]]
---
title: Prevention of a targeted spell's damage goes on to the permanent
players: {Alice: {}, Bob: {}}
actions: [cast: Viashino Pyromancer, {cast: Hallow, by: Bob, respond: true}]
expect: [always: [{player: Alice, life: 20}, {player: Bob, life: 22}]]
---
title: Only sources of the chosen color have their damage prevented
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [{cast: Prismatic Strands, by: Bob}, attack: [Grizzly Bears, Hill Giant]]
choose: [red]
expect: [always: [{player: Bob, life: 18}]]
---
title: A resolved spell isn't a source to choose just because its restriction lasts
players: {Alice: {battlefield: [Burrenton Forge-Tender, Gray Ogre]}, Bob: {}}
actions: [cast: Falter, activate: Burrenton Forge-Tender, attack: [Gray Ogre]]
expect: [always: [{player: Bob, life: 20}]]
---
title: A copy of a spell can be the chosen source
players: {Alice: {battlefield: [Burrenton Forge-Tender]}, Bob: {}}
actions: [{cast: Shock, by: Bob, targets: [Alice]}, {cast: Twincast, by: Bob, respond: true},
  {activate: Burrenton Forge-Tender, respond: {after: 1}}]
expect: [sometimes: [{player: Alice, life: 18}, {player: Bob, life: 20}], never: [{player: Alice, life: 16}]]
