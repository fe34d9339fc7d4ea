title: A regenerated attacker leaves combat
players: {Alice: {battlefield: [Drudge Skeletons], mana: B}, Bob: {}}
actions: [activate: Drudge Skeletons, attack: [Drudge Skeletons], {cast: Shock, targets: [Drudge Skeletons]}]
expect: [always: [{card: Drudge Skeletons, damage: 0}, {player: Bob, life: 20}], cites: 701.19a]
---
title: Each of two shields regenerates once
players: {Alice: {battlefield: [Drudge Skeletons], mana: BB}, Bob: {}}
actions: [activate: Drudge Skeletons, activate: Drudge Skeletons, cast: Murder, cast: Murder]
expect: [outcomes: 1, always: [{card: Drudge Skeletons, tapped: true}]]
---
title: Making a shield is an act of regenerating, and taps nothing yet
players: {Alice: {battlefield: [Drudge Skeletons], mana: B}, Bob: {}}
actions: [activate: Drudge Skeletons]
expect: [always: [{card: Drudge Skeletons, tapped: false}], cites: 701.19a]
---
title: A static ability regenerates with no shield
players: {Alice: {battlefield: [Clergy of the Holy Nimbus]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{card: Clergy of the Holy Nimbus, tapped: true}], cites: 701.19a]
---
title: A destruction that forbids regeneration ignores the shield
players: {Alice: {battlefield: [Drudge Skeletons], mana: B}, Bob: {}}
actions: [activate: Drudge Skeletons, cast: Wrath of God]
expect: [always: [{card: Drudge Skeletons, zone: graveyard}]]
---
title: A creature that can't be regenerated this turn dies
players: {Alice: {battlefield: [Clergy of the Holy Nimbus, Hurr Jackal]}, Bob: {}}
actions: [{activate: Hurr Jackal, targets: [Clergy of the Holy Nimbus]}, {cast: Murder,
  targets: [Clergy of the Holy Nimbus]}]
expect: [always: [{card: Clergy of the Holy Nimbus, zone: graveyard}]]
---
title: Regeneration saves a creature from deathtouch
players: {Alice: {battlefield: [Typhoid Rats]}, Bob: {battlefield: [Will-o'-the-Wisp], mana: B}}
actions: [activate: Will-o'-the-Wisp, attack: [Typhoid Rats], block: [{card: Will-o'-the-Wisp, blocks: Typhoid Rats}]]
expect: [always: [{card: Will-o'-the-Wisp, tapped: true, damage: 0}]]
