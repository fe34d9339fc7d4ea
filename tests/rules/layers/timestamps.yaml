title: Equipment gets a new timestamp when it moves
timestamps: listed
players: {Alice: {battlefield: [Grizzly Bears, Cobbled Wings, Gravity Sphere]}, Bob: {}}
actions: [{activate: Cobbled Wings, pay: free}]
expect: [outcomes: 1, always: [{card: Grizzly Bears, has: [flying]}]]
---
title: The order of permanents that are listed together can be chosen
players: {Alice: {battlefield: [Grizzly Bears, Levitation, Gravity Sphere]}, Bob: {}}
choose: [Levitation has an earlier timestamp]
expect: [outcomes: 1, always: [{card: Grizzly Bears, lacks: [flying]}]]
---
title: An order that was settled is forgotten when the earlier one gets a new timestamp
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Cobbled Wings, attached_to: Hill Giant}, Gravity Sphere]}
  Bob: {}
actions: [{activate: Cobbled Wings, targets: [Grizzly Bears], pay: free}]
expect: [always: [{card: Grizzly Bears, has: [flying]}]]
---
title: An order that was settled is forgotten when the later one gets a new timestamp
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Cobbled Wings, attached_to: Hill Giant}]}
  Bob: {battlefield: [{card: Colossus Hammer, attached_to: Hill Giant}]}
actions:
  - {cast: Magnetic Theft, targets: [Cobbled Wings, Grizzly Bears]}
  - {cast: Magnetic Theft, targets: [Colossus Hammer, Grizzly Bears]}
expect: [always: [{card: Grizzly Bears, lacks: [flying]}]]
---
title: Three timestamps are in one consistent order
cards:
  - {name: One, type_line: Enchantment, oracle_text: "All Bears are red.\nAll Giants are red."}
  - {name: Two, type_line: Enchantment, oracle_text: "All Giants are blue.\nAll Elves are blue."}
  - {name: Three, type_line: Enchantment, oracle_text: "All Elves are white.\nAll Bears are white."}
players: {Alice: {battlefield: [One, Two, Three, Grizzly Bears, Hill Giant, Llanowar Elves]}, Bob: {}}
expect: [outcomes: 6]
---
title: An entering permanent's own effect is later than every other
cards:
  - {name: Pale Bear, type_line: Creature, mana_cost: "{G}", power: 2, toughness: 2,
     oracle_text: All creatures are white.}
  - {name: Curfew, type_line: Enchantment, oracle_text: White creatures enter tapped.}
players: {Alice: {battlefield: [Darkest Hour, Curfew]}, Bob: {}}
actions: [{cast: Pale Bear}]
expect: [always: [{card: Pale Bear, tapped: true}]]
---
title: Two lines of one permanent apply from the top
cards: [{name: Fickle, type_line: Enchantment, oracle_text: "All Bears are red.\nAll creatures are blue."}]
players: {Alice: {battlefield: [Fickle, Grizzly Bears]}, Bob: {}}
expect: [always: [{card: Grizzly Bears, colors: [U]}]]
---
title: Permanents that enter together get their timestamps in turn order
players: {Alice: {battlefield: [Grizzly Bears], graveyard: [Levitation]}, Bob: {graveyard: [Gravity Sphere]}}
actions: [{cast: Open the Vaults}]
expect: [always: [{card: Grizzly Bears, lacks: [flying]}]]
---
title: Equipment that removes an ability wins once it has moved, whatever the order before
players: {
  Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Colossus Hammer, attached_to: Hill Giant}, Levitation]},
  Bob: {}}
actions: [{activate: Colossus Hammer, targets: [Grizzly Bears], pay: free}]
expect: [always: [{card: Grizzly Bears, lacks: [flying]}]]
---
title: What the nonactive player's permanent is made as it returns is later than its own static ability
active: Bob
players: {Alice: {graveyard: [Gloom Bear]}, Bob: {}}
cards:
  - {name: Gloom Bear, type_line: Creature, power: 2, toughness: 2, oracle_text: All creatures are black.}
  - {name: Pale Return, type_line: Instant, mana_cost: "{W}",
     oracle_text: Return target creature card from your graveyard to the battlefield. It's a white Spirit.}
actions: [{cast: Pale Return, by: Alice}]
expect: [always: [{card: Gloom Bear, colors: [W]}]]
