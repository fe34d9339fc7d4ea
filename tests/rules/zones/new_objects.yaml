title: A dead creature deals damage with the power that it last had
players: {Alice: {battlefield: [Goblin Fireleaper]}, Bob: {battlefield: [Wall of Stone]}}
actions: [{cast: Giant Growth, targets: [Goblin Fireleaper]}, {cast: Murder, targets: [Goblin Fireleaper]}]
expect: [always: [{card: Wall of Stone, damage: 4}]]
---
title: A permanent that enters has a later timestamp than an earlier effect
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}}
actions: [{cast: Jump}, {cast: Gravity Sphere}]
expect: [always: [{card: Hill Giant, lacks: [flying]}]]
---
title: A token that enters has a later timestamp than an earlier effect
players: {Alice: {battlefield: [Hill Giant, Gravity Sphere]}, Bob: {}}
actions: [{cast: Jump}, {cast: Echo, targets: [Gravity Sphere]}]
cards:
  - {name: Echo, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Create a token that's a copy of target enchantment.}
expect: [always: [{card: Hill Giant, lacks: [flying]}]]
---
title: A copy that enters has a later timestamp than an earlier effect
players: {Alice: {battlefield: [Hill Giant, Gravity Sphere]}, Bob: {}}
actions: [{cast: Jump}, {cast: Copy Enchantment}]
choose: [Gravity Sphere]
expect: [always: [{card: Hill Giant, lacks: [flying]}]]
---
title: An effect follows a card through two moves of its own
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}}
actions: [cast: Justiciar's Portal]
expect: [always: [{card: Hill Giant, has: [first strike]}]]
---
title: A copy of a creature spell becomes a token like it
players: {Alice: {}, Bob: {}}
actions: [cast: Hill Giant, {cast: Double Major, respond: true}]
expect: [always: [{card: Hill Giant, token: true, pt: 3/3}]]
---
title: A featureless card is still featureless after a trip to the hand
players: {Alice: {library: [Forest]}, Bob: {}}
actions: [{cast: Brainstorm, by: Bob}, cast: Paperfin Rascal]
expect: [always: [{card: Paperfin Rascal, pt: 2/2}]]
---
title: An effect has a later timestamp than a permanent that entered before it
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}}
actions: [cast: Gravity Sphere, cast: Jump]
expect: [always: [{card: Hill Giant, has: [flying]}]]
---
title: A trigger doesn't find a sacrificed card that went into a library
cites: ["603.6"]
cards:
  - {name: Recycler, type_line: Enchantment, oracle_text: "If a creature would die, put it on the bottom of its owner's library instead."}
players: {Alice: {battlefield: [It That Betrays, Recycler]}, Bob: {battlefield: [Hill Giant], library: [Forest]}}
actions: [{cast: Diabolic Edict, by: Alice, targets: [Bob]}]
expect: [always: [{card: Hill Giant, zone: library}]]
