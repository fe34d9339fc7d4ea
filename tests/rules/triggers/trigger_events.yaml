title: A trigger on noncombat damage doesn't see combat damage
players: {Alice: {battlefield: [Chandra's Spitfire]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, attack: [Chandra's Spitfire]]
expect: [always: [{triggered: Chandra's Spitfire, count: 1}]]
---
title: A trigger on going to a hand looks back in time
players: {Alice: {battlefield: ["Justice, Vance Astrovik", Memnite]}, Bob: {}}
actions: [cast: Evacuation]
expect: [always: [{triggered: "Justice, Vance Astrovik", count: 1}]]
---
title: A trigger on leaving without dying looks back in time, and ignores a death
players: {Alice: {battlefield: [Dour Port-Mage, Memnite, Ornithopter]}, Bob: {}}
actions: [{cast: Shock, targets: [Memnite]}, cast: Evacuation]
expect: [always: [{triggered: Dour Port-Mage, count: 1}]]
---
title: A trigger on a land played from exile ignores one from the hand
players: {Alice: {battlefield: [Urianger Augurelt, Exploration], hand: [Island], library: [Forest]}, Bob: {}}
actions: [cast: Act on Impulse, play: Forest, play: Island]
expect: [always: [{player: Alice, life: 22}]]
---
title: Only the first draw of each draw step is exempt
players: {Alice: {battlefield: ["Leela, Sevateem Warrior", Howling Mine]}, Bob: {}}
actions: [advance: {turn: 4, step: main1}]
expect: [always: [{card: "Leela, Sevateem Warrior", pt: 5/5}]]
---
title: A game that starts in a draw step has had that step's first draw
players: {Alice: {}, Bob: {battlefield: ["Leela, Sevateem Warrior"]}}
turn: 3
step: draw
actions: [cast: Reach Through Mists]
expect: [always: [{card: "Leela, Sevateem Warrior", pt: 4/4}]]
---
title: A trigger that targets an opponent is a crime
players: {Alice: {battlefield: [Blood Hustler]}, Bob: {}}
actions: [cast: Ravenous Rats]
expect: [always: [{card: Blood Hustler, pt: 2/2}]]
---
title: A mana ability is activated too, even while a cost is paid
players: {Alice: {battlefield: [Ceaseless Searblades, Flame], hand: [Shock]}, Bob: {}}
cards: [{name: Flame, type_line: Creature — Elemental, power: 1, toughness: 1, oracle_text: "{T}: Add {R}."}]
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{card: Ceaseless Searblades, pt: 3/4}]]
---
title: A trigger on destruction looks back in time
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Karmic Justice]}}
actions: [{cast: Disenchant, targets: [Karmic Justice]}]
expect: [sometimes: [{card: Memnite, zone: graveyard}], outcomes: 2]
---
title: An ability triggers on its own card being cast, and on others only from the battlefield
cards: [{name: Herald, mana_cost: "{0}", type_line: Creature, power: 1, toughness: 1,
  oracle_text: "When you cast this spell and whenever you gain life, each opponent loses 1 life."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Herald, {cast: Blessed Wine, respond: Herald}, cast: Sacred Nectar, cast: Angel's Mercy]
expect: [always: [{player: Bob, life: 17}]]
---
title: An ability triggers on its own card reaching a graveyard, and on others only from the battlefield
cards: [{name: Mourner, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "When this creature is put into a graveyard from anywhere and whenever you gain life, each opponent
  loses 1 life."}]
players: {Alice: {battlefield: [Mourner]}, Bob: {}}
actions: [cast: Blessed Wine, cast: Murder, cast: Sacred Nectar]
expect: [always: [{player: Bob, life: 18}]]
---
title: A creature with haunt triggers as it enters, and again from exile
players: {Alice: {}, Bob: {battlefield: [Memnite]}}
actions: [cast: Belfry Spirit, {cast: Murder, targets: [Belfry Spirit]}, {cast: Shock, targets: [Memnite]}]
choose: [Memnite]
expect: [always: [{card: Bat Token, count: 4}]]
---
title: A trigger on any activation sees a mana ability
cards: [{name: Meter, type_line: Artifact, oracle_text: "Whenever you activate an ability, you gain 1 life."}]
players: {Alice: {battlefield: [Meter, Forest]}, Bob: {}}
actions: [activate: Forest]
expect: [always: [{player: Alice, life: 21}]]
---
title: A haunting card doesn't trigger on what needs it on the battlefield
cards: [{name: Wraith, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "Haunt\nWhen the creature this card haunts dies and whenever you gain life, each opponent loses 1
  life."}]
players: {Alice: {battlefield: [Wraith, Memnite]}, Bob: {}}
actions: [cast: Blessed Wine, {cast: Murder, targets: [Wraith]}, cast: Sacred Nectar, cast: Angel's Mercy]
expect: [always: [{player: Bob, life: 19}]]
---
title: A zone after "play a land or cast a spell" goes with the land too
players:
  Alice: {battlefield: [Shadow of the Goblin, Crucible of Worlds, Exploration], hand: [Forest], graveyard: [Island]}
  Bob: {}
actions: [play: Forest, play: Island]
expect: [always: [{triggered: Shadow of the Goblin, count: 1}, {player: Bob, life: 19}]]
