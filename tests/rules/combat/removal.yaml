title: A creature that is removed from combat is no longer blocked, and its blocker still blocks
players: {Alice: {battlefield: [Gustcloak Runner]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [attack: [Gustcloak Runner], block: [{card: Grizzly Bears, blocks: Gustcloak Runner}], advance: combat damage]
choose: [yes]
expect:
  - cites: 506.4
  - always: [{card: Gustcloak Runner, attacking: false, damage: 0}, {card: Grizzly Bears, blocking: true, damage: 0}]
---
title: A creature that was blocked in one combat is unblocked in the next
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Wall of Stone]}}
actions:
  - attack: [Grizzly Bears]
  - block: [{card: Wall of Stone, blocks: Grizzly Bears}]
  - advance: {turn: 3, step: main1}
  - attack: [Grizzly Bears]
expect: [always: [{player: Bob, life: 18}]]
---
title: Nothing is attacking once combat is over
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [attack: [Grizzly Bears], advance: main2]
expect: [always: [{card: Grizzly Bears, attacking: false}]]
---
title: A combat without attackers skips its blockers step, though an earlier one had some
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [attack: [Grizzly Bears], advance: {turn: 2, step: declare blockers}]
expect: [always: [cannot: {cast: Fog Patch}]]
---
title: The player that a creature attacked before can't block it when it attacks another
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Wall of Stone]}, Cara: {}}
actions:
  - attack: [{card: Grizzly Bears, defender: Bob}]
  - advance: {turn: 4, step: main1}
  - attack: [{card: Grizzly Bears, defender: Cara}]
  - block: [{card: Wall of Stone, blocks: Grizzly Bears}]
expect: [illegal: 509.1]
---
title: A creature that changed hands after one combat can fight in the next
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions:
  - attack: [Grizzly Bears]
  - advance: {turn: 2, step: main1}
  - {cast: Act of Treason, by: Bob}
  - attack: [Grizzly Bears]
expect: [always: [{player: Alice, life: 18}]]
---
title: A planeswalker that is removed from combat is no longer attacked
cards: [{name: Recall, mana_cost: "{0}", type_line: Instant, oracle_text: Gain control of target planeswalker.}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Jace Beleren]}}
actions: [attack: [{card: Grizzly Bears, defender: Jace Beleren}], cast: Recall, advance: combat damage]
expect: [always: [{card: Jace Beleren, counters: {loyalty: 3}}, {card: Grizzly Bears, attacking: true}]]
---
title: A permanent that stops being a planeswalker is no longer attacked
cards:
  - {name: Petrify All, mana_cost: "{0}", type_line: Instant,
     oracle_text: Target permanent becomes a copy of target creature.}
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Jace Beleren, Wall of Stone]}}
actions:
  - attack: [{card: Grizzly Bears, defender: Jace Beleren}]
  - {cast: Petrify All, targets: [Jace Beleren, Wall of Stone]}
expect: [always: [{card: Wall of Stone, damage: 0, count: 2}, {player: Bob, life: 20}]]
---
title: An attacker that becomes a battle leaves combat
cards: [{name: Walking War, type_line: Battle Creature, power: 2, toughness: 2, defense: 3}]
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {defense: 1}}, Walking War]}, Bob: {}}
actions: [attack: [Grizzly Bears], {cast: Mirrorweave, targets: [Walking War]}]
expect: [always: [{player: Bob, life: 20}]]
---
title: A creature whose controller changes and changes back in one resolution leaves combat
cards:
  - {name: Flicker Aura, mana_cost: "{0}", type_line: Instant,
     oracle_text: "Exile target enchantment, then return it to the battlefield under its owner's control."}
players:
  Alice: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Grizzly Bears]}
actions: [attack: [Grizzly Bears], cast: Flicker Aura]
expect: [always: [{card: Grizzly Bears, of: Alice}, {player: Bob, life: 20}]]
---
title: A blocker no longer blocks once its attacker has left combat and come back in a later one
players: {Alice: {battlefield: [Gustcloak Runner]}, Bob: {battlefield: [Grizzly Bears]}}
actions:
  - attack: [Gustcloak Runner]
  - block: [{card: Grizzly Bears, blocks: Gustcloak Runner}]
  - advance: {turn: 3, step: main1}
  - attack: [Gustcloak Runner]
choose: [yes]
expect: [always: [{player: Bob, life: 19}]]
