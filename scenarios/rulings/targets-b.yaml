# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Pyroblast may target a green permanent, and destroys it if it has turned blue
source: "Pyroblast, ruling of 2016-06-08"
cites: ["608.2c"]
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
actions:
  - {cast: Pyroblast, modes: [2], targets: [Hill Giant]}
  - {cast: Pyroblast, modes: [2], targets: [Grizzly Bears]}
  - {cast: Cerulean Wisps, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Hill Giant}, {card: Grizzly Bears, zone: graveyard}]
---
title: Cancel can't target the cycling of Shark Typhoon or its trigger
source: "Shark Typhoon, ruling of 2020-04-17"
cites: ["113.9"]
players:
  Alice: {hand: [Shark Typhoon]}
  Bob: {}
actions:
  - {activate: Shark Typhoon, ability: cycling, x: 2, pay: free}
  - {pause: true}
expect:
  - always: [{cannot: {cast: Cancel, by: Bob, respond: true}}, {can: {cast: Stifle, by: Bob, respond: true}}]
---
title: An impending Overlord of the Floodpits can be countered
source: "Overlord of the Floodpits, ruling of 2024-09-20"
cites: ["702.176a"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Overlord of the Floodpits, with: [impending]}
  - {cast: Cancel, by: Bob, targets: [Overlord of the Floodpits], respond: true}
expect:
  - always: [{card: Overlord of the Floodpits, zone: graveyard}, {triggered: Overlord of the Floodpits, count: 0}]
---
title: Peerless Recycling needs a second target only if the gift is promised
source: "Peerless Recycling, ruling of 2024-07-26"
cites: ["702.174m"]
players:
  Alice: {graveyard: [Grizzly Bears]}
  Bob: {}
expect:
  - always:
      - {can: {cast: Peerless Recycling, with: [], targets: [Grizzly Bears]}}
      - {cannot: {cast: Peerless Recycling, with: [gift]}}
---
title: Stroke of Midnight gives a token for an indestructible target, but not for one that has left
source: "Stroke of Midnight, ruling of 2023-09-01"
cites: ["608.2b"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Darksteel Relic]}
actions:
  - {cast: Stroke of Midnight, targets: [Darksteel Relic]}
  - {cast: Stroke of Midnight, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Human Token, of: Bob, count: 1}, {card: Human Token, of: Alice, count: 0}]
---
title: Teferi's Protection makes you an illegal target, and a spell with another target does the rest
source: "Teferi's Protection, ruling of 2017-08-25"
cites: ["608.2b"]
active: Bob
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Arc Trail, by: Bob, targets: [Alice, Bob]}
  - {cast: Lightning Helix, by: Bob, targets: [Alice], respond: true}
  - {cast: Teferi's Protection, by: Alice, respond: true}
expect:
  - always: [{player: Alice, life: 20}, {player: Bob, life: 19}]
---
title: Prismari Command does nothing once all its targets are gone
source: "Prismari Command, ruling of 2021-04-16"
cites: ["608.2b"]
players:
  Alice: {}
  Bob: {battlefield: [Ornithopter]}
actions:
  - {cast: Prismari Command, modes: [1, 4], targets: [Ornithopter, Ornithopter]}
  - {cast: Unsummon, targets: [Ornithopter], respond: true}
expect:
  - always: [{card: Ornithopter, zone: hand}, {card: Prismari Command, zone: graveyard}, {player: Bob, life: 20}]
---
title: Quirion Ranger can target an untapped creature
source: "Quirion Ranger, ruling of 2021-06-18"
cites: ["115.1"]
players:
  Alice: {battlefield: [Quirion Ranger, Forest, Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Quirion Ranger, targets: [Grizzly Bears]}
expect:
  - always: [{card: Forest, zone: hand}, {card: Grizzly Bears, tapped: false}]
---
title: Siren Stormtamer can't counter a spell whose target has left the battlefield
source: "Siren Stormtamer, ruling of 2020-11-10"
cites: ["115.9b"]
players:
  Alice: {battlefield: [Siren Stormtamer, Grizzly Bears], library: [Forest]}
  Bob: {library: [Island]}
actions:
  - {cast: Electrolyze, by: Bob, targets: [Grizzly Bears, Bob]}
  - {activate: Siren Stormtamer, targets: [Electrolyze], pay: free, respond: true}
  - {cast: Unsummon, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{player: Bob, life: 19}, {card: Island, zone: hand}]
---
title: Mystic Confluence asks for its payment before it returns a creature, whatever order the modes are named in
source: "Mystic Confluence, ruling of 2021-03-19"
cites: ["608.2c"]
players:
  Alice: {}
  Bob: {battlefield: [Llanowar Elves, 2 Forest]}
actions:
  - {cast: Fog, by: Bob}
  - {cast: Mystic Confluence, modes: [2, 1, 3], targets: [Fog, Llanowar Elves], respond: true}
expect:
  - sometimes: [{card: Forest, tapped: true, count: 2}, {card: Llanowar Elves, zone: hand}]
---
title: Touch the Spirit Realm can't be channeled with nothing to target
source: "Touch the Spirit Realm, ruling of 2022-02-18"
cites: ["602.2b"]
players:
  Alice: {hand: [Touch the Spirit Realm]}
  Bob: {}
actions:
  - {activate: Touch the Spirit Realm, line: 2, pay: free}
expect:
  - illegal: true
---
title: Sunken Hollow is an Island to a spell that destroys them, though it isn't basic
source: "Sunken Hollow, ruling of 2015-08-25"
cites: ["305.8"]
players:
  Alice: {}
  Bob: {battlefield: [Sunken Hollow]}
actions:
  - {cast: Boil}
expect:
  - always: [{card: Sunken Hollow, zone: graveyard, is_not: basic}]
---
title: Swan Song gives a Bird for a spell that can't be countered
source: "Swan Song, ruling of 2013-09-15"
cites: ["101.2"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Supreme Verdict}
  - {cast: Swan Song, by: Bob, targets: [Supreme Verdict], respond: true}
  - {pause: Supreme Verdict}
expect:
  - always: [{card: Bird Token, of: Alice}, {card: Supreme Verdict, zone: stack}]
---
title: Requisition Raid destroys an enchantment before it puts counters
source: "Requisition Raid, ruling of 2024-04-12"
cites: ["608.2c"]
players:
  Alice: {battlefield: [Grizzly Bears, Hardened Scales]}
  Bob: {}
actions:
  - {cast: Requisition Raid, modes: [3, 2], targets: [Hardened Scales, Alice]}
expect:
  - always: [{card: Grizzly Bears, counters: {+1/+1: 1}}]
---
title: Putrefy destroys a target that has turned from a creature into an artifact
source: "Putrefy, ruling of 2006-02-01"
cites: ["608.2b"]
cards:
  - name: Petrify Flesh
    mana_cost: '{U}'
    type_line: Instant
    oracle_text: Target creature becomes an artifact until end of turn.
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Putrefy, targets: [Grizzly Bears]}
  - {cast: Petrify Flesh, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
title: Rishkar can put a counter on himself
source: "Rishkar, Peema Renegade, ruling of 2017-02-09"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: 'Rishkar, Peema Renegade'}
expect:
  - sometimes: [{card: 'Rishkar, Peema Renegade', pt: 3/3}]
---
title: A ferocious bonus is added if the creature is big enough as the spell resolves
source: "Stubborn Denial, ruling of 2014-09-20"
cites: ["608.2c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Temur Battle Rage, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Grizzly Bears, has: [double strike, trample]}]
