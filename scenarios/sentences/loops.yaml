title: Each player draws as many cards as they themselves shuffled away
cites: ["608.2e"]
players:
  Alice: {hand: [2 Forest], library: [3 Forest]}
  Bob: {hand: [Island], library: [3 Island]}
actions: [{cast: Winds of Change}]
expect:
  - always: [{zone: hand, of: Alice, count: 2}, {zone: hand, of: Bob, count: 1}]
---
title: Each opponent decides on their own "unless"
cites: ["118.12a", "101.4"]
cards:
  - {name: Toll, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Each opponent loses 3 life unless they discard a card."}
players: {Alice: {}, Bob: {hand: [Forest]}, Carol: {}}
actions: [{cast: Toll}]
expect:
  - outcomes: 2
  - always: [{player: Carol, life: 17}]
  - sometimes: [{player: Bob, life: 20}, {card: Forest, zone: graveyard}]
  - sometimes: [{player: Bob, life: 17}, {card: Forest, zone: hand}]
---
title: Either of two payments avoids the loss, each time that the process is repeated
cites: ["118.12a"]
players: {Alice: {}, Bob: {hand: [Forest], battlefield: [Grizzly Bears]}}
actions: [{cast: Torment of Hailfire, x: 2}]
expect:
  - outcomes: 4
  - sometimes: [{player: Bob, life: 20}, {zone: graveyard, of: Bob, count: 2}]
  - sometimes: [{player: Bob, life: 14}, {zone: graveyard, of: Bob, count: 0}]
---
title: Only an opponent who can't sacrifice loses life
cites: ["118.12"]
cards:
  - name: Levy
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: "Each opponent sacrifices a creature of their choice. Each opponent who can't loses 3 life."
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}, Carol: {}}
actions: [{cast: Levy}]
expect:
  - always: [{player: Bob, life: 20}, {player: Carol, life: 17}, {card: Grizzly Bears, count: 0}]
---
title: The cards are drawn only if no player takes the damage
cites: ["118.12"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Browbeat, targets: [Alice]}]
expect:
  - sometimes: [{player: Alice, life: 20}, {player: Bob, life: 20}, {zone: hand, count: 3}]
  - sometimes: [{player: Bob, life: 15}, {zone: hand, count: 0}]
  - never: [{player: Bob, life: 15}, {zone: hand, count: 3}]
---
title: A target for each opponent is one of each opponent's, and passes over one who has none
cites: ["601.2c"]
players: {Alice: {}, Bob: {battlefield: [Forest, Island]}, Carol: {battlefield: [Swamp]}, Dave: {}}
actions: [{cast: Blatant Thievery}]
expect:
  - outcomes: 2
  - always: [{of: Alice, count: 2}, {card: Swamp, of: Alice}]
---
title: An indestructible creature wasn't destroyed this way
cites: ["608.2c", "702.12b"]
players: {Alice: {battlefield: [Grizzly Bears, Darksteel Myr]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Fumigate}]
expect:
  - always: [{player: Alice, life: 22}]
---
title: Each destroyed creature's own controller gets its token
cites: ["608.2h"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [2 Hill Giant]}}
actions: [{cast: March of Souls}]
expect:
  - always: [{card: Spirit Token, of: Alice, count: 1}, {card: Spirit Token, of: Bob, count: 2}]
---
title: Two creatures each deal damage equal to their own power
cites: ["120.2b"]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {battlefield: [Colossal Dreadmaw]}}
actions: [{cast: Band Together, targets: [Grizzly Bears, Hill Giant, Colossal Dreadmaw]}]
expect:
  - always: [{card: Colossal Dreadmaw, damage: 5}]
---
title: Each player loses half of their own life
cites: ["107.1a"]
cards:
  - {name: Halve, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Each player loses half their life, rounded up."}
players: {Alice: {life: 7}, Bob: {}}
actions: [{cast: Halve}]
expect:
  - always: [{player: Alice, life: 3}, {player: Bob, life: 10}]
---
title: A process that may be repeated stops when its player likes
cites: ["608.2d"]
cards:
  - name: Sift
    mana_cost: "{B}"
    type_line: Sorcery
    oracle_text: "Discard a card. You may repeat this process any number of times."
players: {Alice: {hand: [3 Forest]}, Bob: {}}
actions: [{cast: Sift}]
expect:
  - outcomes: 3
  - never: [{zone: hand, count: 3}]
---
title: Creatures that nobody pays for are sacrificed together
cites: ["608.2f"]
players: {Alice: {battlefield: [Zulaport Cutthroat, Grizzly Bears], life: 1}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Killing Wave, x: 2}]
expect:
  - always: [{player: Alice, life: 3}]
  - sometimes: [{card: Hill Giant, zone: battlefield}, {player: Bob, life: 16}]
  - sometimes: [{card: Hill Giant, zone: graveyard}, {player: Bob, life: 18}]
---
title: Creatures that several players search for enter together
cites: ["608.2e"]
players:
  Alice: {}
  Bob: {library: [Grizzly Bears]}
  Carol: {library: [Soul Warden]}
actions: [{cast: Boldwyr Heavyweights}]
expect:
  - sometimes: [{player: Carol, life: 21}]
