title: A turn without spells brings night, once
players: {Alice: {battlefield: [Brimstone Vandal, Bird Admirer]}, Bob: {}}
day_or_night: day
actions: [advance: {turn: 3, step: upkeep}]
expect: [always: [{player: Bob, life: 19}, {card: Wing Shredder}], cites: 731.1]
---
title: A spell keeps it day for one more turn only
cards: [{name: Dial, type_line: Artifact,
  oracle_text: "Whenever day becomes night or night becomes day, you gain 1 life."}]
players: {Alice: {battlefield: [Dial]}, Bob: {}}
day_or_night: day
actions: [cast: Ornithopter, advance: {turn: 2, step: main1}, {cast: Memnite, by: Bob},
  advance: {turn: 4, step: upkeep}]
expect: [always: [{player: Alice, life: 21}]]
---
title: A spell is counted for the day though no card is daybound
cards: [{name: Dial, type_line: Artifact,
  oracle_text: "Whenever day becomes night or night becomes day, you gain 1 life."}]
players: {Alice: {battlefield: [Dial]}, Bob: {}}
day_or_night: day
actions: [cast: Ornithopter, advance: {turn: 2, step: upkeep}]
expect: [always: [{player: Alice, life: 20}]]
---
title: The daybound spell that starts the day counts as a spell of that turn
players: {Alice: {}, Bob: {}}
actions: [cast: Bird Admirer, advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Bird Admirer}]]
---
title: So does a spell whose permanent says that it becomes day
players: {Alice: {}, Bob: {}}
actions: [cast: Brimstone Vandal, advance: {turn: 2, step: upkeep}]
expect: [always: [{player: Bob, life: 20}]]
---
title: A second spell in a turn brings day
players: {Alice: {battlefield: [Wing Shredder], this_turn: {spells_cast: 1}}, Bob: {}}
day_or_night: night
actions: [cast: Ornithopter, advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Bird Admirer}]]
---
title: Three spells earlier in the turn bring day
players: {Alice: {battlefield: [Wing Shredder], this_turn: {spells_cast: 3}}, Bob: {}}
day_or_night: night
actions: [advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Bird Admirer}]]
---
title: A daybound permanent transforms in the middle of the spell that makes it night
cards: [{name: Dusk, mana_cost: "{0}", type_line: Sorcery, oracle_text: "It becomes night. Destroy all Humans."}]
players: {Alice: {battlefield: [Bird Admirer, Elite Vanguard]}, Bob: {}}
actions: [cast: Dusk]
expect: [always: [{card: Wing Shredder}, {card: Elite Vanguard, zone: graveyard}]]
---
title: A nightbound permanent that can't transform stays as it is by day
players: {Alice: {battlefield: [Immerwolf, Wing Shredder]}, Bob: {}}
day_or_night: day
expect: [always: [{card: Wing Shredder, pt: 4/6}]]
---
title: It transforms as soon as it can, and its damage may then be lethal
players: {Alice: {battlefield: [Immerwolf, {card: Wing Shredder, damage: 4}]}, Bob: {}}
day_or_night: day
actions: [{cast: Unsummon, targets: [Immerwolf]}]
expect: [always: [{card: Bird Admirer, zone: graveyard}]]
---
title: A lone nightbound permanent makes it night, and a daybound card then never enters as a Human
players: {Alice: {battlefield: [Wing Shredder, Champion of the Parish, {card: Metallic Mimic, chosen: Human}]}, Bob: {}}
actions: [cast: Tireless Hauler]
expect: [always: [{card: Dire-Strain Brawler, pt: 6/6}, {card: Champion of the Parish, pt: 1/1}], outcomes: 1]
---
title: With daybound and nightbound permanents both, it becomes day
players: {Alice: {battlefield: [Tireless Hauler, {card: Wing Shredder, damage: 4}]}, Bob: {}}
expect: [always: [{card: Tireless Hauler}, {card: Bird Admirer, zone: graveyard}]]
---
title: Day and night are different outcomes
cards: [{name: Turn, mana_cost: "{0}", type_line: Sorcery,
  oracle_text: "Choose one —\n• It becomes day.\n• It becomes night."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Turn]
expect: [outcomes: 2]
---
title: A token copy with exceptions of a daybound creature transforms as night falls (702.145c)
players: {Alice: {library: [3 Forest]}, Bob: {library: [3 Forest]}}
actions: [cast: Tavern Ruffian, cast: Croaking Counterpart, advance: {turn: 3, step: main1}]
expect: [always: [{card: Tavern Smasher, count: 2}]]
