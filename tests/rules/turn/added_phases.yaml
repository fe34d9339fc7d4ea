title: A combat and a main phase added in the first main phase come before the turn's own
cards: [{name: Drum, type_line: Artifact, oracle_text: "At the beginning of combat on your turn, you gain 1 life."},
  {name: Bell, type_line: Artifact,
  oracle_text: "At the beginning of each of your postcombat main phases, you gain 10 life."}]
players: {Alice: {battlefield: [Drum, Bell]}, Bob: {}}
actions: [cast: Relentless Assault, advance: end]
expect: [always: [{player: Alice, life: 42}], cites: 500.8]
---
title: A combat added during combat comes before the second main phase
players: {Alice: {battlefield: ["Aurelia, the Warleader"]}, Bob: {}}
actions: [attack: ["Aurelia, the Warleader"], attack: ["Aurelia, the Warleader"], advance: end]
expect: [always: [{player: Bob, life: 14}], outcomes: 1]
---
title: The turn's own second main phase follows a main phase that was added during combat
cards: [{name: Rally, mana_cost: "{0}", type_line: Instant,
  oracle_text: "After this phase, there is an additional combat phase followed by an additional main phase."},
  {name: Bell, type_line: Artifact,
  oracle_text: "At the beginning of each of your postcombat main phases, you gain 10 life."}]
players: {Alice: {battlefield: [Bell]}, Bob: {}}
step: beginning of combat
actions: [cast: Rally, advance: end]
expect: [always: [{player: Alice, life: 40}]]
---
title: Ending the turn loses the phases that were added to it, and those that were put off
cards: [{name: Drum, type_line: Artifact, oracle_text: "At the beginning of each combat, you gain 1 life."}]
players: {Alice: {battlefield: [Drum]}, Bob: {}}
actions: [cast: Relentless Assault, advance: beginning of combat, cast: Time Stop, advance: {turn: 2, step: end}]
expect: [always: [{player: Alice, life: 22}], outcomes: 1]
---
title: Only the first combat phase of the turn is the first
players: {Alice: {battlefield: [Grizzly Bears, {card: Genji Glove, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [attack: [Grizzly Bears], attack: [Grizzly Bears]]
expect: [always: [{player: Bob, life: 12}, {triggered: Genji Glove, count: 1}]]
---
title: A combat phase in which nothing attacked is still the first
players: {Alice: {battlefield: [Grizzly Bears, {card: Genji Glove, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [cast: Relentless Assault, advance: main2, attack: [Grizzly Bears]]
expect: [always: [{player: Bob, life: 16}, {triggered: Genji Glove, count: 0}]]
---
title: A game that starts in the second main phase has had its first combat, and the next turn has its own
players: {Alice: {battlefield: [Grizzly Bears, {card: Genji Glove, attached_to: Grizzly Bears}]}, Bob: {}}
step: main2
actions: [cast: Relentless Assault, attack: [Grizzly Bears], advance: {turn: 3, step: main1}, attack: [Grizzly Bears]]
expect: [always: [{player: Bob, life: 12}, {triggered: Genji Glove, count: 1}]]
---
title: Ending the turn loses an added combat that hasn't begun
cards: [{name: Drum, type_line: Artifact, oracle_text: "At the beginning of each combat, you gain 1 life."}]
players: {Alice: {battlefield: [Drum]}, Bob: {}}
actions: [cast: Relentless Assault, cast: Time Stop, advance: {turn: 2, step: upkeep}]
expect: [always: [{player: Alice, life: 20}]]
