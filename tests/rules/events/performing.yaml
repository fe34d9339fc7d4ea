title: A creature that has lethal damage as the legend rule applies dies once
players: {Alice: {battlefield: [Dark Prophecy, {card: "Isamaru, Hound of Konda", damage: 2, count: 2}]}, Bob: {}}
expect: [always: [{zone: graveyard, count: 2}, {player: Alice, life: 18}]]
---
title: Excess combat damage is combat damage
players: {Alice: {battlefield: [Fall of Cair Andros, Hill Giant]}, Bob: {battlefield: [Memnite]}}
actions: [attack: [Hill Giant], block: [{card: Memnite, blocks: Hill Giant}]]
expect: [always: [{triggered: Fall of Cair Andros, count: 0}]]
---
title: A trigger on noncombat damage sees a spell's damage
players: {Alice: {battlefield: [Chandra's Spitfire]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, attack: [Chandra's Spitfire]]
expect: [always: [{player: Bob, life: 14}, {triggered: Chandra's Spitfire, count: 1}]]
---
title: A look back at lands played sees them though nothing triggers on that
cards: [{name: Tally, mana_cost: "{0}", type_line: Instant,
  oracle_text: "If you played a land this turn, you gain 3 life."}]
players: {Alice: {hand: [Forest]}, Bob: {}}
actions: [play: Forest, cast: Tally]
expect: [always: [{player: Alice, life: 23}]]
---
title: A replacement effect on dying sees a move to the graveyard
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Lava Coil, targets: [Grizzly Bears]}]
expect: [always: [{card: Grizzly Bears, zone: exile}]]
---
title: Living Death doesn't return what Leyline of the Void exiled
players: {Alice: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}, Bob: {battlefield: [Leyline of the Void]}}
actions: [{cast: Living Death, by: Alice}]
expect: [always: [{card: Hill Giant}, {card: Grizzly Bears, zone: exile}]]
