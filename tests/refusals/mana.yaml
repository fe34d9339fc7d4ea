title: What an ability could produce when that depends on how its cost was paid
cards: [{name: Test Land, type_line: Land,
  oracle_text: "Sacrifice a creature: Add an amount of {B} equal to the sacrificed creature's mana value."}]
players: {Alice: {battlefield: [Reflecting Pool, Test Land]}, Bob: {}}
actions: [activate: Reflecting Pool]
expect: [unsupported: 106.7]
---
title: What a land could produce when that depends on a land chosen for its cost
cards: [{name: Test Land, type_line: Land,
  oracle_text: "Untap a tapped land an opponent controls: Add one mana of any type that land could produce."}]
players: {Alice: {battlefield: [Reflecting Pool, Test Land]}, Bob: {}}
actions: [activate: Reflecting Pool]
expect: [unsupported: 106.7]
---
title: A required payment with restricted mana in the pool
players: {Alice: {battlefield: [Upwelling, Ancient Ziggurat], mana: BB}, Bob: {battlefield: [Grizzly Bears]}}
actions: [activate: Ancient Ziggurat, {cast: Slaughter Pact, by: Alice}, advance: {turn: 2, step: upkeep}]
active: Bob
choose: [black]
expect: [unsupported: 106.6]
---
title: Waterbending and convoke in one cost
cards: [{name: Test Wave, mana_cost: "{1}", type_line: Sorcery,
  oracle_text: "Convoke\nAs an additional cost to cast this spell, waterbend {1}.\nDraw a card."}]
players: {Alice: {battlefield: [Ornithopter], hand: [Test Wave]}, Bob: {}}
actions: [cast: Test Wave]
expect: [unsupported: 701.67b]
---
title: A required payment that only mana spent as another color covers
players: {Alice: {battlefield: [Upwelling, Chromatic Orrery], mana: GGG}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Slaughter Pact, by: Alice}, advance: {turn: 2, step: upkeep}]
active: Bob
expect: [unsupported: 609.4b]
