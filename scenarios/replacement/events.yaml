title: A land that asks for life enters tapped without it
cites: ["614.12a"]
players: {Alice: {hand: [Steam Vents]}, Bob: {}}
actions: [{play: Steam Vents}]
expect:
  - outcomes: 2
  - sometimes: [{card: Steam Vents, tapped: false}, {player: Alice, life: 18}]
  - sometimes: [{card: Steam Vents, tapped: true}, {player: Alice, life: 20}]
---
title: Counters from two effects on entering are doubled together
cites: ["616.1g", "122.6"]
players: {Alice: {battlefield: [Doubling Season, "Grumgully, the Generous"]}, Bob: {}}
actions: [{cast: Endless One, x: 2}]
expect:
  - always: [{card: Endless One, counters: {+1/+1: 6}}]
---
title: A loyalty cost is not an effect
cites: ["614.16"]
players: {Alice: {battlefield: [Doubling Season]}, Bob: {}}
actions: [{cast: Jace Beleren}, {activate: Jace Beleren, ability: "+2"}]
expect:
  - always: [{card: Jace Beleren, counters: {loyalty: 8}}]
---
title: A creature that is exiled instead doesn't die
cites: ["614.6", "700.4"]
players: {Alice: {battlefield: [Rest in Peace]}, Bob: {battlefield: [Doomed Traveler]}}
actions: [{cast: Shock, targets: [Doomed Traveler]}]
expect:
  - always: [{card: Doomed Traveler, zone: exile}, {card: Shock, zone: exile}, {card: Spirit Token, count: 0}]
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
title: A creature that was damaged earlier is exiled when it dies later in the turn
cites: ["614.1a"]
players: {Alice: {}, Bob: {battlefield: [Giant Spider]}}
actions: [{cast: Anger of the Gods}, {cast: Murder, targets: [Giant Spider]}]
expect:
  - always: [{card: Giant Spider, zone: exile}]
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
title: Each of two effects that triple a token applies once
cites: ["614.5"]
players: {Alice: {battlefield: [2 Academy Manufactor]}, Bob: {}}
actions: [{cast: Thraben Inspector}]
expect:
  - always: [{card: Clue Token, count: 3}, {card: Food Token, count: 3}, {card: Treasure Token, count: 3}]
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
title: A limit on draws lets the first one through
cites: ["121.2b"]
players: {Alice: {}, Bob: {battlefield: [Spirit of the Labyrinth]}}
actions: [{cast: Divination}]
expect:
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: A draw from an empty library can be replaced
cites: ["121.6a"]
players: {Alice: {battlefield: [Laboratory Maniac], library: []}, Bob: {}}
actions: [{cast: Divination}]
expect:
  - always: [{player: Alice, won: true}]
---
title: A player who can't lose stays in the game at no life
cites: ["104.3", "614.17"]
players: {Alice: {}, Bob: {life: 2, battlefield: [Platinum Angel]}}
actions: [{cast: Lightning Bolt, targets: [Bob]}]
expect:
  - always: [{player: Bob, life: -1, lost: false}]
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
title: A trigger on casting a creature changes how it enters
cites: ["614.1c"]
players: {Alice: {battlefield: ["Runadi, Behemoth Caller"]}, Bob: {}}
actions: [{cast: Craw Wurm}]
expect:
  - always: [{card: Craw Wurm, counters: {+1/+1: 2}}]
---
title: A library that the scenario leaves out is not empty
cites: ["121.6"]
players: {Alice: {battlefield: [Laboratory Maniac, Rest in Peace]}, Bob: {}}
actions: [{cast: Thought Scour, targets: [Alice]}]
expect:
  - always: [{zone: hand, of: Alice, count: 1}, {zone: exile, of: Alice, count: 3}]
