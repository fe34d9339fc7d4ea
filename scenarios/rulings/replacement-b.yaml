# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Razorverge Thicket enters untapped beside two lands, and the next one tapped beside three
source: "Razorverge Thicket, ruling of 2023-02-04"
cites: ["614.1d"]
players:
  Alice:
    battlefield: [2 Forest, Exploration]
    hand: [{card: Razorverge Thicket, id: first}, {card: Razorverge Thicket, id: second}]
  Bob: {}
actions:
  - {play: first}
  - {play: second}
expect:
  - always: [{card: first, tapped: false}, {card: second, tapped: true}]
---
title: Purphoros doesn't count his own symbol toward being a creature as he enters
source: "Purphoros, God of the Forge, ruling of 2020-01-24"
cites: ["614.12"]
players:
  Alice: {battlefield: [2 Ember Hauler]}
  Bob: {battlefield: [Authority of the Consuls]}
actions:
  - {cast: 'Purphoros, God of the Forge'}
expect:
  - always: [{card: 'Purphoros, God of the Forge', is: creature, tapped: false}]
---
title: Damage from Shivan Gorge isn't from a red source
source: "Shivan Gorge, ruling of 2004-10-04"
cites: ["105.2c"]
players:
  Alice: {battlefield: [Shivan Gorge, 'Torbran, Thane of Red Fell']}
  Bob: {}
actions:
  - {activate: Shivan Gorge, line: 2, pay: free}
expect:
  - always: [{player: Bob, life: 19}]
---
title: Vorinclex doubles the poison from the toxic of Myr Convert
source: "Myr Convert, ruling of 2023-02-04"
cites: ["702.164c"]
players:
  Alice: {battlefield: [Myr Convert, 'Vorinclex, Monstrous Raider']}
  Bob: {}
actions:
  - {attack: [Myr Convert]}
expect:
  - always: [{player: Bob, life: 18, counters: {poison: 2}}]
---
title: Notion Thief takes a looter's draw, and the looter still discards
source: "Notion Thief, ruling of 2018-03-16"
cites: ["614.6"]
players:
  Alice: {battlefield: [Notion Thief], library: [Forest]}
  Bob: {battlefield: [Merfolk Looter], hand: [Grizzly Bears], library: [Island]}
actions:
  - {activate: Merfolk Looter}
expect:
  - always: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: graveyard}, {zone: hand, of: Bob, count: 0}]
---
title: Doubling Season applies to a compleated Vraska in either order
source: "Vraska, Betrayal's Sting, ruling of 2023-02-04"
cites: ["702.150a", "616.1"]
players:
  Alice: {battlefield: [Doubling Season], hand: ['Vraska, Betrayal''s Sting'], mana: BBBBB}
  Bob: {}
actions:
  - {cast: 'Vraska, Betrayal''s Sting'}
expect:
  - sometimes: [{card: 'Vraska, Betrayal''s Sting', counters: {loyalty: 8}}]
  - sometimes: [{card: 'Vraska, Betrayal''s Sting', counters: {loyalty: 10}}]
  - outcomes: 2
---
title: Questing Beast gets through Fog, but not through a replacement that halves damage
source: "Questing Beast, ruling of 2019-10-04"
cites: ["615.1a"]
players:
  Alice: {battlefield: [Questing Beast]}
  Bob: {battlefield: [Ghosts of the Innocent]}
actions:
  - {cast: Fog, by: Bob}
  - {attack: [Questing Beast]}
expect:
  - always: [{player: Bob, life: 18}]
---
title: Vineglimmer Snarl accepts a nonbasic land of the right type
source: "Vineglimmer Snarl, ruling of 2021-04-16"
cites: ["614.12a"]
players:
  Alice: {hand: [Stomping Ground]}
  Bob: {}
actions:
  - {play: Vineglimmer Snarl}
expect:
  - sometimes: [{card: Vineglimmer Snarl, tapped: false}]
---
title: Port Town can reveal a Plains that enters from the hand along with it
source: "Port Town, ruling of 2016-04-08"
cites: ["614.12"]
cards:
  - name: Land Rush
    mana_cost: '{G}'
    type_line: Sorcery
    oracle_text: Put all land cards from your hand onto the battlefield.
players:
  Alice: {hand: [Port Town, Plains]}
  Bob: {}
actions:
  - {cast: Land Rush}
expect:
  - sometimes: [{card: Port Town, tapped: false}, {card: Plains}]
---
title: The extra tokens from Primal Vigor are tapped and attacking too
source: "Primal Vigor, ruling of 2023-09-01"
cites: ["614.1a"]
players:
  Alice: {battlefield: [Primal Vigor, Hanweir Garrison]}
  Bob: {}
actions:
  - {attack: [Hanweir Garrison]}
  - {advance: declare blockers}
expect:
  - always: [{card: Human Token, tapped: true, attacking: true, count: 4}]
---
title: Vorinclex halves the counters that an opponent's permanent enters with
source: "Vorinclex, Monstrous Raider, ruling of 2021-02-05"
cites: ["122.6a"]
players:
  Alice: {}
  Bob: {battlefield: ['Vorinclex, Monstrous Raider']}
actions:
  - {cast: Walking Ballista, x: 3}
expect:
  - always: [{card: Walking Ballista, counters: {+1/+1: 1}}]
---
title: Prime Speaker Zegana enters with no counters when she is alone
source: "Prime Speaker Zegana, ruling of 2024-11-08"
cites: ["614.1c"]
players:
  Alice: {library: [3 Forest]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {cast: Prime Speaker Zegana}
expect:
  - always: [{card: Prime Speaker Zegana, pt: 1/1}, {zone: hand, of: Alice, count: 1}]
---
title: Wrap in Vigor gives each creature a shield of its own, and none to a later one
source: "Wrap in Vigor, ruling of 2007-05-01"
cites: ["701.19a"]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {}
actions:
  - {cast: Wrap in Vigor}
  - {cast: Llanowar Elves}
  - {cast: Murder, targets: [Grizzly Bears]}
  - {cast: Day of Judgment}
expect:
  - always:
      - {card: Hill Giant, tapped: true}
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Llanowar Elves, zone: graveyard}
---
title: Rejuvenating Springs enters tapped if an effect says so, even with two opponents
source: "Rejuvenating Springs, ruling of 2020-11-10"
players:
  Alice: {graveyard: [Rejuvenating Springs]}
  Bob: {}
  Carol: {}
actions:
  - {cast: Splendid Reclamation}
expect:
  - always: [{card: Rejuvenating Springs, tapped: true}]
---
title: Sacred Foundry stays tapped if an effect says so, even when the life is paid
source: "Sacred Foundry, ruling of 2018-10-05"
cites: ["614.1c"]
players:
  Alice: {graveyard: [Sacred Foundry]}
  Bob: {}
actions:
  - {cast: Splendid Reclamation}
expect:
  - always: [{card: Sacred Foundry, tapped: true}]
  - sometimes: [{player: Alice, life: 18}]
---
title: A blinked Priest of Fell Rites comes back free of its unearth
source: "Priest of Fell Rites, ruling of 2021-06-18"
cites: ["702.84a"]
players:
  Alice: {graveyard: [Priest of Fell Rites]}
  Bob: {}
actions:
  - {activate: Priest of Fell Rites, ability: unearth, pay: free}
  - {cast: Cloudshift, targets: [Priest of Fell Rites]}
  - {advance: end}
  - {cast: Unsummon, targets: [Priest of Fell Rites]}
expect:
  - always: [{card: Priest of Fell Rites, zone: hand}]
---
title: Serra's Emissary has its protection as soon as it enters
source: "Serra's Emissary, ruling of 2021-06-18"
cites: ["614.12a"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Serra's Emissary}
choose: [instant]
expect:
  - always: [{triggered: Serra's Emissary, count: 0}, {cannot: {cast: Murder, by: Bob, targets: [Serra's Emissary]}}]
---
title: Mistrise Village doesn't see a Forest that enters along with it
source: "Mistrise Village, ruling of 2025-04-04"
cites: ["614.12"]
cards:
  - name: Land Recall
    mana_cost: '{G}'
    type_line: Sorcery
    oracle_text: Return all land cards from your graveyard to the battlefield.
players:
  Alice: {graveyard: [Mistrise Village, Forest]}
  Bob: {}
actions:
  - {cast: Land Recall}
expect:
  - always: [{card: Mistrise Village, tapped: true}, {card: Forest, tapped: false}]
---
title: Winding Constrictor adds to the counters that an artifact enters with
source: "Winding Constrictor, ruling of 2017-02-09"
cites: ["122.6"]
players:
  Alice: {battlefield: [Winding Constrictor]}
  Bob: {}
actions:
  - {cast: Tumble Magnet}
expect:
  - always: [{card: Tumble Magnet, counters: {charge: 4}}]
---
title: The bonus of Vanquisher's Banner applies at once, with no trigger
source: "Vanquisher's Banner, ruling of 2017-09-29"
cites: ["614.12a"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Vanquisher's Banner}
expect:
  - sometimes: [{card: Grizzly Bears, pt: 3/3}]
  - always: [{triggered: Vanquisher's Banner, count: 0}]
---
title: Manglehorn doesn't tap an artifact that enters along with it
source: "Manglehorn, ruling of 2017-04-18"
cites: ["614.12"]
players:
  Alice: {graveyard: [Manglehorn]}
  Bob: {graveyard: [Ornithopter]}
actions:
  - {cast: Exhume}
expect:
  - always: [{card: Manglehorn}]
  - sometimes: [{card: Ornithopter, tapped: false}]
  - never: [{card: Ornithopter, tapped: true}]
---
title: The shield from Selfless Squire outlasts it
source: "Selfless Squire, ruling of 2016-11-08"
cites: ["611.2a"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Selfless Squire}
  - {cast: Unsummon, targets: [Selfless Squire]}
  - {cast: Shock, by: Bob, targets: [Alice]}
expect:
  - always: [{player: Alice, life: 20}]
---
title: Terastodon gives no Elephant for a permanent that is exiled instead
source: "Terastodon, ruling of 2013-07-01"
cites: ["614.6"]
players:
  Alice: {battlefield: [Leyline of the Void]}
  Bob: {battlefield: [Forest]}
actions:
  - {cast: Terastodon}
expect:
  - sometimes: [{card: Forest, zone: exile}]
  - never: [{card: Elephant Token, of: Bob}]
---
title: Mosswort Bridge enters tapped by its own text, and hideaway alone taps nothing
source: "Mosswort Bridge, ruling of 2022-04-29"
cites: ["702.75a"]
players:
  Alice: {library: [Forest, Island]}
  Bob: {}
actions:
  - {play: Mosswort Bridge}
  - {cast: Fight Rigging}
expect:
  - always: [{card: Mosswort Bridge, tapped: true}, {card: Fight Rigging, tapped: false}]
---
title: Noxious Gearhulk gains life for a destroyed creature that is exiled instead, but not for an indestructible one
source: "Noxious Gearhulk, ruling of 2016-09-20"
cites: ["701.8b"]
players:
  Alice: {battlefield: [Rest in Peace]}
  Bob: {battlefield: [Hill Giant, Darksteel Myr]}
actions:
  - {cast: Noxious Gearhulk}
expect:
  - sometimes: [{card: Hill Giant, zone: exile}, {player: Alice, life: 23}]
  - never: [{card: Hill Giant}, {player: Alice, life: 21..}]
