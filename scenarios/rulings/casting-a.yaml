# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Flashback doesn't let a sorcery be cast in the end step
source: "Army of the Damned, ruling of 2024-11-08"
cites: ["702.34a"]
step: end
players:
  Alice:
    graveyard: [Army of the Damned]
  Bob: {}
actions: [{cast: Army of the Damned, with: [flashback], pay: free}]
expect:
  - illegal: true
---
title: A ban on noncreature spells of four mana stops only Esika's back face
source: "Esika, God of the Tree, ruling of 2021-02-05"
cites: ["712.11c"]
players:
  Alice:
    battlefield: [Gaddock Teeg]
    hand: ["Esika, God of the Tree"]
  Bob: {}
expect:
  - always:
      - {can: {cast: "Esika, God of the Tree", pay: free}}
      - {cannot: {cast: The Prismatic Bridge, pay: free}}
---
title: Bonders' Enclave draws though the big creature left in response
source: "Bonders' Enclave, ruling of 2020-04-17"
cites: ["602.5"]
players:
  Alice:
    battlefield: [Bonders' Enclave, Craw Wurm]
  Bob: {}
actions:
  - {activate: Bonders' Enclave, line: 2, pay: free}
  - {cast: Murder, targets: [Craw Wurm], respond: true}
expect:
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: Grafdigger's Cage doesn't stop a cascade, which casts from exile
source: "Grafdigger's Cage, ruling of 2019-07-12"
cites: ["702.85a"]
players:
  Alice:
    battlefield: [Grafdigger's Cage]
    library: [Grizzly Bears]
  Bob: {}
actions: [{cast: Bloodbraid Elf}]
expect:
  - sometimes: [{card: Grizzly Bears}]
---
title: Dread Presence does nothing when its target is gone
source: "Dread Presence, ruling of 2019-07-12"
cites: ["608.2b"]
players:
  Alice:
    battlefield: [Dread Presence]
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {play: Swamp}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears], respond: true}
choose: [Grizzly Bears]
expect:
  - always:
      - {player: Alice, life: 20}
      - {zone: hand, of: Alice, count: 0}
---
title: Heritage Reclamation draws nothing when its optional target is gone
source: "Heritage Reclamation, ruling of 2025-04-04"
cites: ["608.2b"]
players:
  Alice: {}
  Bob:
    battlefield: [Tormod's Crypt]
    graveyard: [Grizzly Bears]
actions:
  - {cast: Heritage Reclamation, modes: [3], targets: [Grizzly Bears]}
  - {activate: Tormod's Crypt, targets: [Bob], respond: true}
expect:
  - always: [{zone: hand, of: Alice, count: 0}]
---
title: Deflecting Swat can't send a spell at an illegal target
source: "Deflecting Swat, ruling of 2020-04-17"
cites: ["115.7d"]
players:
  Alice:
    battlefield: [Grizzly Bears]
  Bob:
    battlefield: [Gladecover Scout, Black Knight]
actions:
  - {cast: Swords to Plowshares, by: Bob, targets: [Grizzly Bears]}
  - {cast: Deflecting Swat, targets: [Swords to Plowshares], respond: true}
expect:
  - never: [{card: Black Knight, zone: exile}]
  - sometimes: [{card: Gladecover Scout, zone: exile}]
---
title: Azusa's extra lands add to Exploration's
source: "Azusa, Lost but Seeking, ruling of 2020-06-23"
cites: ["305.2"]
players:
  Alice:
    battlefield: ["Azusa, Lost but Seeking", Exploration]
    hand: [2 Forest]
    this_turn: {lands_played: 3}
  Bob: {}
actions: [{play: Forest}]
expect:
  - always:
      - {card: Forest, count: 1}
      - {cannot: {play: Forest}}
---
title: Chain Reaction counts creatures as it resolves
source: "Chain Reaction, ruling of 2010-03-01"
cites: ["608.2h"]
players:
  Alice: {}
  Bob:
    battlefield: [Craw Wurm, Grizzly Bears]
actions:
  - {cast: Chain Reaction}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Craw Wurm, damage: 1}]
---
title: Disdainful Stroke counts the X of a spell
source: "Disdainful Stroke, ruling of 2021-02-05"
cites: ["202.3e"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Blaze, x: 3, targets: [Bob]}
  - {cast: Disdainful Stroke, by: Bob, targets: [Blaze], respond: true}
expect:
  - always:
      - {player: Bob, life: 20}
      - {card: Blaze, zone: graveyard}
---
title: Drown in Dreams draws before it mills
source: "Drown in Dreams, ruling of 2021-09-24"
cites: ["608.2c"]
format: commander
players:
  Alice:
    battlefield: [{card: Jasmine Boreal, commander: true}]
    library: [Forest, 2 Island]
  Bob: {}
actions: [{cast: Drown in Dreams, x: 1, modes: [1, 2], targets: [Alice, Alice]}]
expect:
  - always:
      - {card: Forest, zone: hand}
      - {card: Island, zone: graveyard, count: 2}
---
title: Icetill Explorer doesn't allow a land in the end step
source: "Icetill Explorer, ruling of 2025-07-25"
cites: ["305.1"]
step: end
players:
  Alice:
    battlefield: [Icetill Explorer]
    graveyard: [Forest]
  Bob: {}
actions: [{play: Forest}]
expect:
  - illegal: true
---
title: Nobody searches when Assassin's Trophy loses its target
source: "Assassin's Trophy, ruling of 2024-02-02"
cites: ["608.2b"]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears]
    library: [Forest]
actions:
  - {cast: Assassin's Trophy, targets: [Grizzly Bears]}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Forest, zone: library}]
---
title: A creature that gains flying in response escapes Earthquake
source: "Earthquake, ruling of 2004-10-04"
cites: ["608.2h"]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {cast: Earthquake, x: 2}
  - {cast: Jump, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - always:
      - {card: Grizzly Bears, damage: 0}
      - {player: Bob, life: 18}
---
title: Split second leaves mana abilities and special actions
source: "Angel's Grace, ruling of 2021-03-19"
cites: ["702.61b"]
players:
  Alice: {}
  Bob:
    battlefield: [Forest, {card: Exalted Angel, face_down: true}]
actions:
  - {cast: Angel's Grace}
  - {pause: true}
expect:
  - always:
      - {can: {activate: Forest}}
      - {can: {special: turn face up, card: Exalted Angel, pay: free}}
      - {cannot: {cast: Shock, by: Bob}}
---
title: A discarded Echo of Eons can be flashed back
source: "Echo of Eons, ruling of 2021-03-19"
cites: ["702.34a"]
players:
  Alice:
    hand: [Echo of Eons]
  Bob: {}
actions:
  - {cast: Mind Rot, targets: [Alice]}
  - {cast: Echo of Eons, with: [flashback], pay: free}
expect:
  - always:
      - {card: Echo of Eons, zone: exile}
      - {zone: hand, of: Alice, count: 7}
---
title: An overloaded Damn has no targets
source: "Damn, ruling of 2024-01-12"
cites: ["702.96b"]
players:
  Alice: {}
  Bob:
    battlefield: [Gladecover Scout, White Knight]
actions: [{cast: Damn, with: [overload]}]
expect:
  - always: [{zone: graveyard, of: Bob, count: 2}]
---
title: Dismiss still draws when it can't counter Hexing Squelcher
source: "Hexing Squelcher, ruling of 2025-11-17"
cites: ["101.2"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Hexing Squelcher}
  - {cast: Dismiss, by: Bob, targets: [Hexing Squelcher], respond: true}
expect:
  - always:
      - {card: Hexing Squelcher}
      - {zone: hand, of: Bob, count: 1}
---
title: Crucible of Worlds gives no second land drop
source: "Crucible of Worlds, ruling of 2018-07-13"
cites: ["305.2"]
players:
  Alice:
    battlefield: [Crucible of Worlds]
    graveyard: [Forest, Island]
  Bob: {}
actions: [{play: Forest}]
expect:
  - always:
      - {card: Forest}
      - {cannot: {play: Island}}
---
title: Despark can't hit a permanent that was cast for a large X
source: "Despark, ruling of 2019-05-03"
cites: ["202.3e"]
players:
  Alice: {}
  Bob: {}
actions: [{cast: Endless One, x: 5}]
expect:
  - always:
      - {card: Endless One, mana_value: 0}
      - {cannot: {cast: Despark, targets: [Endless One]}}
---
title: Chandra's Ignition does nothing if its creature is stolen
source: "Chandra's Ignition, ruling of 2015-06-22"
cites: ["608.2b"]
players:
  Alice:
    battlefield: [Hill Giant, Grizzly Bears]
  Bob: {}
actions:
  - {cast: Chandra's Ignition, targets: [Hill Giant]}
  - {cast: Act of Aggression, by: Bob, targets: [Hill Giant], respond: true}
expect:
  - always:
      - {card: Grizzly Bears, damage: 0}
      - {player: Bob, life: 20}
      - {player: Alice, life: 20}
---
title: Essence Scatter counters an artifact creature
source: "Essence Scatter, ruling of 2026-03-20"
cites: ["205.2b"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Ornithopter}
  - {cast: Essence Scatter, by: Bob, targets: [Ornithopter], respond: true}
expect:
  - always: [{card: Ornithopter, zone: graveyard}]
---
title: A creature cast by its own permission leaves Chainer's unused
source: "Chainer, Nightmare Adept, ruling of 2019-08-23"
cites: ["601.3"]
players:
  Alice:
    battlefield: ["Chainer, Nightmare Adept", Walking Corpse]
    hand: [Forest]
    graveyard: [Gravecrawler, Grizzly Bears]
  Bob: {}
actions:
  - {activate: "Chainer, Nightmare Adept"}
  - {cast: Gravecrawler, pay: free}
  - {cast: Grizzly Bears, pay: free}
expect:
  - always:
      - {card: Gravecrawler}
      - {card: Grizzly Bears}
---
title: Darksteel Citadel is played and never cast
source: "Darksteel Citadel, ruling of 2014-07-18"
cites: ["305.9"]
players:
  Alice:
    hand: [Darksteel Citadel]
  Bob: {}
expect:
  - always:
      - {cannot: {cast: Darksteel Citadel, pay: free}}
      - {can: {play: Darksteel Citadel}}
---
title: Cryptic Command can't take one mode twice
source: "Cryptic Command, ruling of 2017-11-17"
cites: ["700.2d"]
players:
  Alice: {}
  Bob: {}
actions: [{cast: Cryptic Command, modes: [4, 4]}]
expect:
  - illegal: true
---
title: Crash Through draws with no creatures around
source: "Crash Through, ruling of 2024-11-08"
cites: ["609.3"]
players:
  Alice: {}
  Bob: {}
actions: [{cast: Crash Through}]
expect:
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: Bow of Nylea can't switch modes when its target leaves
source: "Bow of Nylea, ruling of 2013-09-15"
cites: ["700.2a"]
players:
  Alice:
    battlefield: [Bow of Nylea, Grizzly Bears]
  Bob: {}
actions:
  - {activate: Bow of Nylea, modes: [1], targets: [Grizzly Bears], pay: free}
  - {cast: Unsummon, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{player: Alice, life: 20}]
---
title: Goblin Engineer takes X as zero in the graveyard
source: "Goblin Engineer, ruling of 2021-03-19"
cites: ["202.3e"]
players:
  Alice:
    battlefield: [Goblin Engineer, Memnite]
    graveyard: [Chalice of the Void]
  Bob: {}
actions: [{activate: Goblin Engineer, targets: [Chalice of the Void], pay: free}]
expect:
  - always: [{card: Chalice of the Void}]
---
title: The first Approach may come from anywhere if the second is from hand
source: "Approach of the Second Sun, ruling of 2017-04-18"
players:
  Alice:
    graveyard: [{card: Approach of the Second Sun, id: first}]
    hand: [{card: Approach of the Second Sun, id: second}]
  Bob: {}
actions:
  - {cast: Past in Flames}
  - {cast: first, with: [flashback], pay: free}
  - {cast: second, pay: free}
expect:
  - always: [{player: Alice, won: true, life: 27}]
---
title: Nothing is checked between Izzet Charm's draw and its discard
source: "Izzet Charm, ruling of 2020-08-07"
cites: ["704.4"]
players:
  Alice:
    battlefield: [Maro]
    hand: [Forest]
  Bob: {}
actions: [{cast: Izzet Charm, modes: [3]}]
expect:
  - always:
      - {card: Maro, pt: 1/1}
      - {zone: graveyard, of: Alice, count: 3}
---
title: Dispatch taps the creature before it exiles it
source: "Dispatch, ruling of 2011-06-01"
cites: ["608.2c"]
players:
  Alice:
    battlefield: [3 Darksteel Relic]
  Bob:
    battlefield: [Fallowsage]
actions: [{cast: Dispatch, targets: [Fallowsage]}]
expect:
  - always:
      - {card: Fallowsage, zone: exile}
      - {triggered: Fallowsage, count: 1}
---
title: Enter the Enigma draws nothing without its target
source: "Enter the Enigma, ruling of 2024-09-20"
cites: ["608.2b"]
players:
  Alice:
    battlefield: [Grizzly Bears]
  Bob: {}
actions:
  - {cast: Enter the Enigma, targets: [Grizzly Bears]}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{zone: hand, of: Alice, count: 0}]
---
title: Spells can be cast again once Krosan Grip has resolved
source: "Krosan Grip, ruling of 2021-03-19"
cites: ["702.61a"]
players:
  Alice: {}
  Bob:
    battlefield: [Sol Ring]
actions:
  - {cast: Grizzly Bears}
  - {cast: Krosan Grip, targets: [Sol Ring], respond: true}
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears], respond: Grizzly Bears}
expect:
  - always:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Sol Ring, zone: graveyard}
---
title: Protection from Giver of Runes makes a whole spell fail
source: "Giver of Runes, ruling of 2019-06-14"
cites: ["608.2b"]
players:
  Alice:
    battlefield: [Giver of Runes, Grizzly Bears]
  Bob: {}
actions:
  - {cast: Lightning Helix, by: Bob, targets: [Grizzly Bears]}
  - {activate: Giver of Runes, targets: [Grizzly Bears], respond: true}
expect:
  - sometimes:
      - {card: Grizzly Bears}
      - {player: Bob, life: 20}
  - never:
      - {card: Grizzly Bears}
      - {player: Bob, life: 23}
---
title: Broken Bond puts in no land without its target
source: "Broken Bond, ruling of 2018-04-27"
cites: ["608.2b"]
players:
  Alice:
    hand: [Forest]
  Bob:
    battlefield: [Lotus Petal]
actions:
  - {cast: Broken Bond, targets: [Lotus Petal]}
  - {activate: Lotus Petal, respond: true}
expect:
  - always: [{card: Forest, zone: hand}]
---
title: Gravecrawler resolves though the Zombie died in response
source: "Gravecrawler, ruling of 2011-01-22"
cites: ["601.3"]
players:
  Alice:
    battlefield: [Walking Corpse]
    graveyard: [Gravecrawler]
  Bob: {}
actions:
  - {cast: Gravecrawler, pay: free}
  - {cast: Shock, by: Bob, targets: [Walking Corpse], respond: true}
expect:
  - always: [{card: Gravecrawler}]
---
title: Gaining a Class level can be countered
source: "Druid Class, ruling of 2021-07-23"
cites: ["716.2a"]
players:
  Alice:
    battlefield: [Druid Class]
    hand: [Forest]
    this_turn: {lands_played: 1}
  Bob: {}
actions:
  - {activate: Druid Class, line: 3, pay: free}
  - {cast: Stifle, by: Bob, respond: true}
expect:
  - always: [{cannot: {play: Forest}}]
---
title: Brass Squire equips on an opponent's turn
source: "Brass Squire, ruling of 2011-06-01"
cites: ["117.1b"]
active: Bob
players:
  Alice:
    battlefield: [Brass Squire, Bonesplitter]
  Bob: {}
actions: [{activate: Brass Squire, targets: [Bonesplitter, Brass Squire]}]
expect:
  - always: [{card: Brass Squire, pt: 3/3}]
---
title: Archon of Emeria counts itself as the turn's spell
source: "Archon of Emeria, ruling of 2020-09-25"
cites: ["601.3"]
players:
  Alice: {}
  Bob: {}
actions: [{cast: Archon of Emeria}]
expect:
  - always:
      - {cannot: {cast: Shock}}
      - {can: {cast: Shock, by: Bob}}
---
title: Kindred Dominance can't name artifact
source: "Kindred Dominance, ruling of 2017-08-25"
cites: ["205.3m"]
players:
  Alice:
    battlefield: [Ornithopter, Memnite]
  Bob: {}
actions: [{cast: Kindred Dominance}]
expect:
  - never:
      - {card: Ornithopter}
      - {card: Memnite}
  - sometimes: [{card: Memnite}]
---
title: Ezuri can pump itself but not regenerate itself
source: "Ezuri, Renegade Leader, ruling of 2011-01-01"
players:
  Alice:
    battlefield: ["Ezuri, Renegade Leader"]
  Bob: {}
actions: [{activate: "Ezuri, Renegade Leader", line: 2, pay: free}]
expect:
  - always:
      - {card: "Ezuri, Renegade Leader", pt: 5/5}
      - {cannot: {activate: "Ezuri, Renegade Leader", line: 1, pay: free}}
---
title: Anguished Unmaking costs no life without its target
source: "Anguished Unmaking, ruling of 2024-04-12"
cites: ["608.2b"]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {cast: Anguished Unmaking, targets: [Grizzly Bears]}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{player: Alice, life: 20}]
