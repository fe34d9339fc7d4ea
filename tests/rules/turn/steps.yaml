title: The starting player of two skips their first draw, and the other doesn't
players: {Alice: {}, Bob: {}}
step: upkeep
actions: [advance: {turn: 2, step: main1}]
expect: [always: [{zone: hand, of: Alice, count: 0}, {zone: hand, of: Bob, count: 1}], cites: 500.1]
---
title: A creature that a new turn shrinks dies before the draw
cards: [{name: Urn, type_line: Artifact, oracle_text: "Whenever a creature dies, mill a card."}]
players: {Alice: {battlefield: [{card: Hardy Veteran, counters: {-1/-1: 2}}]},
  Bob: {battlefield: [Urn], library: [Forest, Island]}}
actions: [advance: {turn: 2, step: main1}]
expect: [always: [{card: Island, zone: hand}]]
---
title: A creature whose bonus lasted until this turn dies before the draw
cards: [{name: Urn, type_line: Artifact, oracle_text: "Whenever a creature dies, mill a card."},
  {name: Prop, mana_cost: "{0}", type_line: Instant, oracle_text: "Until your next turn, target creature gets +0/+2."}]
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Urn], library: [Forest, Island]}}
actions: [{cast: Prop, by: Bob}, cast: Scar, advance: {turn: 2, step: main1}]
expect: [always: [{card: Island, zone: hand}]]
---
title: A creature that daybreak shrinks dies before the draw
cards: [{name: Urn, type_line: Artifact, oracle_text: "Whenever a creature dies, mill a card."}]
players: {Alice: {battlefield: [{card: Wing Shredder, counters: {-1/-1: 4}}], this_turn: {spells_cast: 2}},
  Bob: {battlefield: [Urn], library: [Forest, Island]}}
day_or_night: night
actions: [advance: {turn: 2, step: main1}]
expect: [always: [{card: Island, zone: hand}]]
---
title: A creature whose bonus ends with combat dies before the end step
cards: [{name: Monk, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "At the beginning of your end step, you gain 1 life."},
  {name: Prop, mana_cost: "{0}", type_line: Instant, oracle_text: "Target creature gets +0/+2 until end of combat."}]
players: {Alice: {battlefield: [Monk]}, Bob: {}}
step: beginning of combat
actions: [cast: Prop, {cast: Shock, targets: [Monk]}, advance: end]
expect: [always: [{player: Alice, life: 20}, {card: Monk, zone: graveyard}]]
---
title: The declare attackers step is during combat
players: {Alice: {battlefield: [Jade Statue], mana: CC}, Bob: {}}
step: declare attackers
expect: [always: [can: {activate: Jade Statue}]]
---
title: Phases are added after the second main phase too
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
step: main2
actions: [cast: Relentless Assault]
expect: [always: [can: {attack: [Grizzly Bears]}]]
---
title: A creature that is larger during combat dies as combat ends, though nothing attacked
cards: [{name: Monk, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "At the beginning of your end step, you gain 1 life."},
  {name: Wall, type_line: Artifact, oracle_text: "During combat, creatures you control get +0/+2."}]
players: {Alice: {battlefield: [{card: Monk, damage: 2}, Wall]}, Bob: {}}
step: beginning of combat
actions: [advance: end]
expect: [always: [{player: Alice, life: 20}]]
---
title: A creature that is smaller during combat dies in a combat where nothing attacks
cards: [{name: Pall, type_line: Artifact, oracle_text: "During combat, creatures you control get -1/-1."}]
players: {Alice: {battlefield: [Memnite, Pall]}, Bob: {}}
actions: [advance: end]
expect: [always: [{card: Memnite, zone: graveyard}]]
