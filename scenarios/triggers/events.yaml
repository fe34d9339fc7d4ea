title: An Aura's trigger on its host's death finds the Aura in the graveyard
cites: ["400.7f"]
cards:
  - {name: Clinging Vine, mana_cost: "{G}", type_line: Enchantment — Aura, oracle_text: "Enchant creature\nWhen enchanted creature dies, return this card to its owner's hand."}
players: {Alice: {battlefield: [Grizzly Bears, {card: Clinging Vine, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [{cast: Murder, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Clinging Vine, zone: hand}]
---
title: A card's trigger on its own discard works from the graveyard
cites: ["113.6k"]
players: {Alice: {}, Bob: {hand: [Psychic Purge]}}
actions: [{cast: Mind Rot, targets: [Bob]}]
expect:
  - always: [{player: Alice, life: 15}]
---
title: Cycling a card triggers "cycle or discard" once
cites: ["702.29d"]
players: {Alice: {battlefield: [Hekma Sentinels], hand: [Barren Moor]}, Bob: {}}
actions: [{activate: Barren Moor, ability: cycling, pay: free}]
expect:
  - always: [{card: Hekma Sentinels, pt: 3/4}]
---
title: Becoming a target triggers before the spell resolves
cites: ["603.2e"]
players: {Alice: {battlefield: [Phantasmal Bear]}, Bob: {}}
actions: [{cast: Giant Growth, targets: [Phantasmal Bear]}]
expect:
  - always: [{card: Phantasmal Bear, zone: graveyard}]
---
title: Targeting an opponent's permanent is a crime, and targeting one's own isn't
cites: ["700.13"]
cards:
  - {name: Wanted Poster, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever you commit a crime, you gain 1 life."}
players: {Alice: {battlefield: [Wanted Poster, Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Giant Growth, targets: [Grizzly Bears]}, {cast: Giant Growth, targets: [Hill Giant]}]
expect:
  - always: [{player: Alice, life: 21}]
---
title: Expending counts the mana spent on all the turn's spells
cites: ["700.14"]
cards:
  - {name: Tip Jar, mana_cost: "{1}", type_line: Artifact, oracle_text: "Whenever you expend 4, you gain 1 life."}
players: {Alice: {battlefield: [Tip Jar], hand: [3 Grizzly Bears], mana: GGGGGG}, Bob: {}}
actions: [{cast: Grizzly Bears}, {cast: Grizzly Bears}, {cast: Grizzly Bears}]
expect:
  - always: [{player: Alice, life: 21}]
---
title: A delayed trigger with a duration triggers each time
cites: ["603.7b"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Glimpse of Nature}, {cast: Grizzly Bears}, {cast: Grizzly Bears}]
expect:
  - always: [{zone: hand, of: Alice, count: 2}]
---
title: A delayed trigger finds the card that its target became
cites: ["603.7c", "400.7e"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Graceful Reprieve, targets: [Grizzly Bears]}, {cast: Murder, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears}]
---
title: A creature that died remembers what damaged it
cites: ["608.2i"]
players: {Alice: {battlefield: [Sengir Vampire]}, Bob: {battlefield: [Grizzly Bears, Wind Drake]}}
actions: [{attack: [Sengir Vampire]}, {block: [{card: Wind Drake, blocks: Sengir Vampire}]}, {advance: main2}, {cast: Murder, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Sengir Vampire, pt: 5/5}]
---
title: A comparison with an opponent is made with each one alone
cites: ["603.4"]
cards:
  - {name: Envious Squire, mana_cost: "{W}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "When this creature enters, if an opponent controls more lands than you, you gain 1 life."}
players: {Alice: {battlefield: [Plains]}, Bob: {battlefield: [Island]}, Carol: {battlefield: [Swamp]}}
actions: [{cast: Envious Squire}]
expect:
  - always: [{triggered: Envious Squire, count: 0}]
---
title: A permanent's own spell isn't another spell
cites: ["400.7d"]
cards:
  - {name: Late Guest, mana_cost: "{W}", type_line: Creature — Human, power: "1", toughness: "1", oracle_text: "When this creature enters, if you've cast another spell this turn, you gain 1 life."}
players: {Alice: {}, Bob: {}}
actions: [{cast: Late Guest}, {cast: Late Guest}]
expect:
  - always: [{player: Alice, life: 21}]
---
title: A target named before "at end of combat" is chosen at once
cites: ["603.7c", "601.2c"]
cards:
  - {name: Slow Poison, mana_cost: "{B}", type_line: Instant, oracle_text: "Destroy target creature at the beginning of the next end step."}
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions: [{cast: Slow Poison, targets: [Hill Giant]}, {advance: end}]
expect:
  - always: [{card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}]
---
title: A reflexive ability has its own target, and all the sentences after "when you do"
cites: ["603.12"]
cards:
  - {name: Blood Price, mana_cost: "{B}", type_line: Sorcery, oracle_text: "You may pay 1 life. When you do, tap target creature. You gain 5 life."}
players: {Alice: {}, Bob: {}}
actions: [{cast: Blood Price}]
expect:
  - outcomes: 2
  - never: [{player: Alice, life: 24}]
---
title: Each of an ability's trigger conditions works in its own zone
cites: ["113.6k"]
cards:
  - {name: Herald Beast, mana_cost: "{G}", type_line: Creature — Beast, power: "1", toughness: "1", oracle_text: "When you cast this spell and whenever you draw a card, you gain 1 life."}
players: {Alice: {}, Bob: {}}
actions: [{cast: Herald Beast}, {cast: Reach Through Mists, respond: Herald Beast}, {cast: Reach Through Mists}]
expect:
  - always: [{player: Alice, life: 22}]
---
title: A spell of an earlier turn counts as cast this game
cites: ["608.2i"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Approach of the Second Sun}, {advance: {turn: 3, step: main1}}, {cast: Approach of the Second Sun}]
expect:
  - always: [{player: Alice, won: true}, {player: Alice, life: 27}]
---
title: A payment demanded in the next upkeep loses the game if it can't be made
cites: ["603.7a"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Grizzly Bears}, {cast: Pact of Negation, by: Bob, respond: Grizzly Bears}, {advance: {turn: 2, step: draw}}]
expect:
  - always: [{player: Bob, lost: true}]
