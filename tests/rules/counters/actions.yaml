title: Proliferating gives more counters to what is chosen, as an effect
players: {Alice: {battlefield: [Doubling Season, {card: Grizzly Bears, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [cast: Steady Progress]
choose: [Grizzly Bears]
expect: [cites: 701.34a, always: [{card: Grizzly Bears, counters: {+1/+1: 3}}]]
---
title: A player may proliferate nothing
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [cast: Steady Progress]
choose: [nothing]
expect: [always: [{card: Grizzly Bears, counters: {+1/+1: 1}}]]
---
title: Proliferating gives a team one poison counter, on either player
format: two-headed giant
players: {Alice: {}, Bob: {}, Cara: {counters: {poison: 1}}, Dan: {}}
actions: [cast: Steady Progress]
expect:
  - outcomes: 3
  - sometimes: [{player: Dan, counters: {poison: 1}}]
  - never: [{player: Cara, counters: {poison: 2}}, {player: Dan, counters: {poison: 1}}]
---
title: Adapting works only without +1/+1 counters
players: {Alice: {battlefield: [Skitter Eel]}, Bob: {}}
actions: [{activate: Skitter Eel, pay: free}, {activate: Skitter Eel, pay: free}]
expect: [always: [{card: Skitter Eel, pt: 5/5}]]
---
title: A creature becomes monstrous only once
players: {Alice: {battlefield: [Domesticated Hydra]}, Bob: {}}
actions: [{activate: Domesticated Hydra, x: 2, pay: free}, {activate: Domesticated Hydra, x: 3, pay: free}]
expect: [always: [{card: Domesticated Hydra, pt: 5/5, has: [trample]}]]
---
title: Being monstrous tells two outcomes apart
cards: [{name: Mild Beast, type_line: Creature — Beast, power: 1, toughness: 1, oracle_text: "{0}: Monstrosity 0."}]
players: {Alice: {battlefield: [Mild Beast, {card: Mild Beast, tapped: true}]}, Bob: {}}
actions: [activate: Mild Beast]
expect: [outcomes: 2]
---
title: Bolster chooses among its controller's creatures of least toughness
players: {Alice: {battlefield: [Grizzly Bears, Storm Crow, Hill Giant]}, Bob: {battlefield: [Llanowar Elves]}}
actions: [cast: Sandsteppe Mastodon]
expect: [outcomes: 2, always: [any: [{card: Grizzly Bears, pt: 7/7}, {card: Storm Crow, pt: 6/7}]]]
---
title: Support puts a counter on each target
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [{cast: Shoulder to Shoulder, targets: [Grizzly Bears, Hill Giant]}]
expect: [always: [{card: Grizzly Bears, pt: 3/3}, {card: Hill Giant, pt: 4/4}]]
---
title: Blight puts counters on a creature of the player's own
players: {Alice: {battlefield: [Sinister Gnarlbark, Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}
actions: [advance: end, pause: {after: 1}]
expect: [outcomes: 2, always: [{counters: {-1/-1: 1}, of: Alice, count: 1}]]
---
title: The blighted creature is the one that got the counters
cards: [{name: Scourge, mana_cost: "{0}", type_line: Sorcery, oracle_text: Blight 1. Tap the blighted creature.}]
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}}
actions: [cast: Scourge]
expect: [always: [{card: Hill Giant, pt: 2/2, tapped: true}]]
---
title: A creature that can't get counters endures by making a Spirit
players: {Alice: {}, Bob: {battlefield: [Blightbeetle]}}
actions: [cast: Fortress Kin-Guard]
expect: [outcomes: 1, always: [{card: Spirit Token, pt: 1/1}]]
---
title: The amassed Army is the one that got the counters
players: {Alice: {}, Bob: {battlefield: [Hill Giant]}}
actions: [cast: Widespread Brutality]
expect: [always: [{card: Hill Giant, damage: 2}]]
---
title: Becoming monstrous triggers once
players: {Alice: {battlefield: [Stormbreath Dragon]}, Bob: {hand: [2 Forest]}}
actions: [{activate: Stormbreath Dragon, pay: free}, {activate: Stormbreath Dragon, pay: free}]
expect: [always: [{player: Bob, life: 18}]]
---
title: The X of monstrosity replaces the X that the creature was cast with
cards:
  - {name: Swell Hydra, mana_cost: "{X}", type_line: Creature — Hydra, power: 1, toughness: 1,
     oracle_text: "{X}: Monstrosity X.\nWhen this creature enters or becomes monstrous, you gain X life."}
players: {Alice: {}, Bob: {}}
actions: [{cast: Swell Hydra, x: 1}, {activate: Swell Hydra, x: 3, pay: free}]
expect: [outcomes: 1, always: [{player: Alice, life: 24}]]
---
title: Each player who proliferates makes a choice of their own
cards: [{name: Outbreak Day, mana_cost: "{0}", type_line: Sorcery, oracle_text: Each player proliferates.}]
players: {Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [cast: Outbreak Day]
expect: [outcomes: 3, sometimes: [{card: Grizzly Bears, pt: 5/5}]]
---
title: Blight can't be paid with a creature that can't get counters
players: {Alice: {battlefield: [Tatterkite], hand: [Bogslither's Embrace], mana: BB}, Bob: {}}
actions: [cast: Bogslither's Embrace]
expect: [illegal: true]
---
title: Foray of Orcs deals damage after making an Army
cites: ['603.12', 701.47b]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears]
actions:
- {cast: Foray of Orcs, by: Alice}
expect:
- always:
  - {card: Grizzly Bears, zone: graveyard}
