title: A spell cast with flashback is exiled as it resolves
cites: ["702.34a"]
players: {Alice: {battlefield: [3 Island], graveyard: [Think Twice]}, Bob: {}}
actions: [{cast: Think Twice, with: [flashback]}]
expect:
  - always: [{card: Think Twice, zone: exile}, {zone: hand, of: Alice, count: 1}, {card: Island, tapped: true, count: 3}]
  - outcomes: 1
---
title: Granted flashback exiles the spell even if it is returned to hand
cites: ["702.34a", "400.7g"]
players: {Alice: {battlefield: [Mountain], graveyard: [Lightning Bolt]}, Bob: {}}
actions:
  - {cast: Snapcaster Mage}
  - {cast: Lightning Bolt, targets: [Bob]}
  - {cast: Reprieve, by: Bob, targets: [Lightning Bolt], respond: true}
expect:
  - always: [{card: Lightning Bolt, zone: exile}, {player: Bob, life: 20}]
---
title: A card exiled with leave to play it this turn can't be played next turn
cites: ["601.3", "611.2a"]
players: {Alice: {battlefield: [2 Mountain], library: [Lightning Bolt, Shock, Plains, Plains]}, Bob: {}}
actions: [{cast: Act on Impulse}, {cast: Shock, targets: [Bob]}, {advance: {turn: 2, step: upkeep}}]
expect:
  - always: [{player: Bob, life: 18}, {card: Lightning Bolt, zone: exile}, {cannot: {cast: Lightning Bolt}}]
---
title: Only the top card of a library can be cast from it
cites: ["601.3", "401.5"]
players: {Alice: {battlefield: [Future Sight, 2 Mountain], library: [Shock, Lightning Bolt, Forest]}, Bob: {}}
expect:
  - always: [{can: {cast: Shock}}, {cannot: {cast: Lightning Bolt}}, {cannot: {play: Forest}}]
---
title: Leave for one spell each turn is used up
cites: ["601.3"]
players: {Alice: {battlefield: ["Karador, Ghost Chieftain", 4 Forest], graveyard: [Grizzly Bears, Llanowar Elves]}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect:
  - always: [{card: Grizzly Bears}, {cannot: {cast: Llanowar Elves}}]
---
title: Cascade passes over lands and dearer cards, and the card may be cast
cites: ["702.85a", "608.2g"]
players: {Alice: {library: [Forest, Hill Giant, Grizzly Bears, Island]}, Bob: {}}
actions: [{cast: Bloodbraid Elf}]
expect:
  - sometimes: [{card: Grizzly Bears}, {zone: library, of: Alice, count: 3}]
  - sometimes: [{zone: library, of: Alice, count: 4}]
  - always: [{zone: exile, count: 0}, {card: Bloodbraid Elf}]
---
title: A discarded card with madness is cast or goes to the graveyard
cites: ["702.35a"]
players: {Alice: {battlefield: [Patrol Hound], hand: [Basking Rootwalla]}, Bob: {}}
actions: [{activate: Patrol Hound}]
expect:
  - sometimes: [{card: Basking Rootwalla}]
  - sometimes: [{card: Basking Rootwalla, zone: graveyard}]
  - outcomes: 2
---
title: A suspended creature is cast with haste when its last counter goes
cites: ["702.62a", "116.2f"]
libraries: blank
players: {Alice: {battlefield: [3 Mountain], hand: [Keldon Halberdier]}, Bob: {}}
actions: [{special: suspend, card: Keldon Halberdier}, {advance: {turn: 9, step: main1}}]
expect:
  - sometimes: [{card: Keldon Halberdier, has: haste}]
  - never: [{card: Keldon Halberdier, lacks: haste}]
  - never: [{card: Keldon Halberdier, zone: hand}]
---
title: A plotted card is cast for nothing on a later turn
cites: ["702.170d"]
players: {Alice: {battlefield: [4 Island], hand: [Djinn of Fool's Fall]}, Bob: {}}
actions: [{special: plot, card: Djinn of Fool's Fall}, {advance: {turn: 3, step: main1}}, {cast: Djinn of Fool's Fall}]
expect:
  - always: [{card: Djinn of Fool's Fall}, {card: Island, tapped: true, count: 0}]
---
title: Only the first card drawn in a turn is a miracle
cites: ["702.94a"]
players: {Alice: {battlefield: [2 Mountain], library: [Thunderous Wrath, Thunderous Wrath]}, Bob: {}}
actions: [{cast: Divination}]
expect:
  - sometimes: [{player: Bob, life: 15}]
  - never: [{player: Bob, life: 10}]
---
title: Being held to sorcery timing beats flash
cites: ["307.5", "101.2"]
step: upkeep
players: {Alice: {battlefield: ["Teferi, Time Raveler", Vedalken Orrery]}, Bob: {battlefield: [Vedalken Orrery]}}
expect:
  - always: [{can: {cast: Divination, by: Alice}}, {cannot: {cast: Divination, by: Bob}}, {cannot: {cast: Shock, by: Bob}}]
---
title: A copy of an exiled card is cast, and the card stays
cites: ["707.12"]
players: {Alice: {battlefield: [2 Plains], hand: [Lightning Bolt]}, Bob: {}}
actions: [{cast: Isochron Scepter}, {activate: Isochron Scepter}]
expect:
  - sometimes: [{player: Bob, life: 17}, {card: Lightning Bolt, zone: exile, count: 1}]
  - always: [{zone: graveyard, count: 0}]
---
title: Each of two hidden cards can be played as the exiled card
cites: ["607.3", "702.75a"]
players:
  Alice:
    battlefield: [Forest, "Elesh Norn, Mother of Machines", Craw Wurm]
    hand: [Mosswort Bridge]
    library: [8 Grizzly Bears, 5 Forest]
  Bob: {library: [5 Forest]}
actions:
  - {play: Mosswort Bridge}
  - {advance: {turn: 3, step: main1}}
  - {activate: Mosswort Bridge, line: 4}
expect:
  - sometimes: [{card: Grizzly Bears, count: 2}]
  - sometimes: [{card: Grizzly Bears, count: 1}]
---
title: A spell knows that it was cast in its controller's main phase
cites: ["505.1"]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
actions:
  - {cast: Might of Old Krosa, targets: [Grizzly Bears]}
  - {advance: end}
  - {cast: Might of Old Krosa, targets: [Hill Giant]}
expect:
  - always: [{card: Grizzly Bears, pt: 6/6}, {card: Hill Giant, pt: 5/5}]
