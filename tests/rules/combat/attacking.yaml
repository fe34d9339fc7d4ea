title: A creature that has just arrived can't attack
players: {Alice: {battlefield: [{card: Grizzly Bears, summoning_sick: true}]}, Bob: {}}
actions: [attack: [Grizzly Bears]]
expect: [illegal: 302.6]
---
title: A restriction keeps a creature from attacking
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}}
actions: [attack: [Grizzly Bears]]
expect: [illegal: 508.1c]
---
title: Attacking taps a creature without vigilance, and that is noticed
players: {Alice: {battlefield: [Night Market Lookout, Serra Angel]}, Bob: {}}
actions: [attack: [Night Market Lookout, Serra Angel]]
expect:
  - cites: 508.1
  - always: [{card: Night Market Lookout, tapped: true}, {card: Serra Angel, tapped: false}, {player: Bob, life: 14}]
---
title: A player attacks once, and attacks each of two opponents once
players: {Alice: {battlefield: [Chocobo Knights, Horizon Explorer, Grizzly Bears]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Chocobo Knights, defender: Bob}, {card: Grizzly Bears, defender: Cara}]]
expect: [always: [{triggered: Chocobo Knights, count: 1}, {card: Lander Token, count: 2}]]
---
title: A creature that must attack attacks just one player
players: {Alice: {battlefield: [Juggernaut]}, Bob: {}, Cara: {}}
actions: [advance: main2]
expect: [outcomes: 2, never: [{player: Bob, life: 15}, {player: Cara, life: 15}]]
---
title: Without attackers there is no declare blockers step
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [advance: declare blockers]
expect: [always: [cannot: {cast: Fog Patch}]]
---
title: An attacker whose cost was paid can be blocked
players: {Alice: {battlefield: [Qal Sisma Behemoth, 2 Mountain]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [attack: [Qal Sisma Behemoth], block: [{card: Grizzly Bears, blocks: Qal Sisma Behemoth}]]
expect:
  - always: [{player: Bob, life: 20}, {card: Qal Sisma Behemoth, damage: 2}, {card: Mountain, tapped: true, count: 2}]
---
title: A planeswalker that has left combat takes no damage
cards: [{name: Recall, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target planeswalker.}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Jace Beleren]}}
actions: [attack: [{card: Grizzly Bears, defender: Jace Beleren}], cast: Recall]
expect: [always: [{card: Jace Beleren, of: Alice, counters: {loyalty: 3}}, {player: Bob, life: 20}]]
---
title: Of two creatures with one name, the one that has just arrived isn't the attacker
players:
  Alice: {battlefield: [{card: Grizzly Bears, summoning_sick: true, counters: {+1/+1: 1}}, Grizzly Bears]}
  Bob: {}
actions: [attack: [Grizzly Bears]]
expect: [always: [{player: Bob, life: 18}]]
---
title: Of two creatures with one name, the restricted one isn't the attacker
players:
  Alice: {battlefield: [{card: Grizzly Bears, id: calm}, Grizzly Bears, {card: Pacifism, attached_to: calm}]}
  Bob: {}
actions: [attack: [Grizzly Bears]]
expect: [always: [{card: calm, tapped: false}]]
---
title: A creature goaded by both opponents attacks only one of them
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Bloodthirsty Blade, attached_to: Grizzly Bears}]}
  Cara: {battlefield: [{card: Bloodthirsty Blade, attached_to: Grizzly Bears}]}
actions: [attack: [{card: Grizzly Bears, defender: Bob}]]
expect: [always: [{player: Bob, life: 14}, {player: Cara, life: 20}]]
