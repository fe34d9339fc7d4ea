title: Counters from two effects on entering are doubled together, or before the second
cites: ["616.1e", "122.6"]
players: {Alice: {battlefield: [Doubling Season, "Grumgully, the Generous"]}, Bob: {}}
actions: [{cast: Endless One, x: 2}]
expect:
  - sometimes: [{card: Endless One, counters: {+1/+1: 6}}]
  - sometimes: [{card: Endless One, counters: {+1/+1: 5}}]
  - sometimes: [{card: Endless One, counters: {+1/+1: 4}}]
  - outcomes: 3
---
title: A loyalty cost is not an effect
cites: ["614.16"]
players: {Alice: {battlefield: [Doubling Season]}, Bob: {}}
actions: [{cast: Jace Beleren}, {activate: Jace Beleren, ability: "+2"}]
expect:
  - always: [{card: Jace Beleren, counters: {loyalty: 8}}]
---
title: The owner chooses between two destinations
cites: ["616.1", "113.6"]
players: {Alice: {battlefield: [Leyline of the Void]}, Bob: {hand: [Darksteel Colossus]}}
actions: [{cast: Mind Rot, targets: [Bob]}]
expect:
  - outcomes: 2
  - sometimes: [{card: Darksteel Colossus, zone: library}]
  - sometimes: [{card: Darksteel Colossus, zone: exile}]
---
title: An added token is doubled only if it is added first
cites: ["616.1", "614.5"]
players: {Alice: {battlefield: [Parallel Lives, Peregrin Took]}, Bob: {}}
actions: [{cast: Bestial Menace}]
expect:
  - outcomes: 2
  - always: [{card: Wolf Token, count: 2}, {card: Snake Token, count: 2}]
  - sometimes: [{card: Food Token, count: 1}]
  - sometimes: [{card: Food Token, count: 2}]
---
title: Dredging needs enough cards in the library
cites: ["702.52b"]
players:
  Alice: {graveyard: [Stinkweed Imp, Darkblast], library: [4 Island]}
  Bob: {}
actions: [{cast: Reach Through Mists}]
expect:
  - outcomes: 2
  - always: [{card: Stinkweed Imp, zone: graveyard}]
  - sometimes: [{card: Darkblast, zone: hand}, {zone: library, of: Alice, count: 1}]
---
title: A permanent spell that can't enter goes to the graveyard
cites: ["608.3e", "614.17d"]
cards: [{name: Sealed Door, type_line: Enchantment, oracle_text: Artifacts can't enter the battlefield.}]
players: {Alice: {battlefield: [Sealed Door]}, Bob: {}}
actions: [{cast: Ornithopter}]
expect:
  - always: [{card: Ornithopter, zone: graveyard}]
---
title: A change of controller comes before other effects on entering
cites: ["616.1b"]
players: {Alice: {}, Bob: {battlefield: [Imposing Sovereign]}}
actions: [{cast: Gather Specimens, by: Bob}, {cast: Grizzly Bears}]
expect:
  - always: [{card: Grizzly Bears, of: Bob, tapped: false}]
---
title: A sentence on how a returned card enters adds to its counters
cites: ["614.15", "122.6"]
players:
  Alice: {battlefield: [Hardened Scales, 3 Swamp, Forest], hand: [Vigor Mortis], graveyard: [Grizzly Bears]}
  Bob: {}
actions: [{cast: Vigor Mortis, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, counters: {+1/+1: 2}}]
---
title: A permanent can enter as a copy of a card that leaves the graveyard along with it
cites: ["614.12a", "614.13a"]
players:
  Alice: {graveyard: [Body Double, Hill Giant]}
  Bob: {}
actions: [{cast: Rise of the Dark Realms}]
expect:
  - sometimes: [{card: Hill Giant, count: 2}]
