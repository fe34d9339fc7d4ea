# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Galvanic Iteration copies a spell with no targets
source: "Galvanic Iteration, ruling of 2021-09-24"
cites: ["707.10"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Galvanic Iteration}
  - {cast: Divination}
expect:
  - always: [{zone: hand, of: Alice, count: 4}]
---
title: A copy of a commander gets nothing from Guardian Augmenter
source: "Guardian Augmenter, ruling of 2021-04-16"
cites: ["903.3"]
format: commander
players:
  Alice:
    battlefield: [Guardian Augmenter]
  Bob:
    battlefield: [{card: Jasmine Boreal, commander: true}]
actions: [{cast: Clone}]
choose: [Jasmine Boreal]
expect:
  - always: [{card: Jasmine Boreal, of: Alice, pt: 4/5, lacks: hexproof}]
---
title: Kitsa's copy keeps its target or takes a new one
source: "Kitsa, Otterball Elite, ruling of 2024-07-26"
cites: ["707.10c"]
players:
  Alice:
    battlefield: [{card: "Kitsa, Otterball Elite", counters: {+1/+1: 1}}]
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob]}
  - {activate: "Kitsa, Otterball Elite", line: 4, targets: [Shock], pay: free, respond: Shock}
expect:
  - sometimes: [{player: Bob, life: 16}]
  - sometimes:
      - {player: Bob, life: 18}
      - {player: Alice, life: 18}
---
title: An offspring token copies no pump on its parent
source: "Coruscation Mage, ruling of 2024-07-26"
cites: ["707.2"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Coruscation Mage, with: [offspring]}
  - {cast: Battlegrowth, targets: [Coruscation Mage], respond: {trigger: Coruscation Mage}}
expect:
  - always:
      - {card: Coruscation Mage, token: true, pt: 1/1}
      - {card: Coruscation Mage, token: false, pt: 3/3}
---
title: A copy of Dawn's Truce gives the promised gift too
source: "Dawn's Truce, ruling of 2024-07-26"
cites: ["707.10"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Dawn's Truce, with: [gift]}
  - {cast: Twincast, targets: [Dawn's Truce], respond: true}
expect:
  - always: [{zone: hand, of: Bob, count: 2}]
---
title: Jin-Gitaxias's copy isn't cast
source: "Jin-Gitaxias, Progress Tyrant, ruling of 2022-02-18"
cites: ["707.10"]
players:
  Alice:
    battlefield: ["Jin-Gitaxias, Progress Tyrant", Guttersnipe]
  Bob: {}
actions: [{cast: Divination}]
expect:
  - always:
      - {zone: hand, of: Alice, count: 4}
      - {player: Bob, life: 18}
---
title: An Isochron Scepter copy that isn't cast leaves nothing behind
source: "Isochron Scepter, ruling of 2020-08-07"
cites: ["704.5e"]
players:
  Alice:
    hand: [Raise the Alarm]
  Bob: {}
actions:
  - {cast: Isochron Scepter}
  - {activate: Isochron Scepter, pay: free}
choose: [yes]
expect:
  - always:
      - {zone: exile, count: 1}
      - {zone: graveyard, count: 0}
  - sometimes: [{card: Soldier Token, count: 0}]
  - sometimes: [{card: Soldier Token, count: 2}]
---
title: A copy of a permanent cast for X has an X of zero
source: "Clever Impersonator, ruling of 2014-09-20"
cites: ["202.3e"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Endless One, x: 3}
  - {cast: Clever Impersonator}
choose: [Endless One]
expect:
  - always:
      - {card: Clever Impersonator, zone: graveyard}
      - {card: Endless One, count: 1}
---
title: Each Agate Instigator takes "this creature" to mean itself
source: "Agate Instigator, ruling of 2024-07-26"
cites: ["201.5"]
players:
  Alice: {}
  Bob: {}
actions: [{cast: Agate Instigator, with: [offspring]}]
expect:
  - always:
      - {card: Agate Instigator, count: 2}
      - {player: Bob, life: 19}
---
title: Storm counts a countered spell and one cast from a graveyard
source: "Grapeshot, ruling of 2022-12-08"
cites: ["702.40a"]
players:
  Alice:
    graveyard: [Think Twice]
  Bob: {}
actions:
  - {cast: Think Twice, with: [flashback], pay: free}
  - {cast: Counterspell, by: Bob, targets: [Think Twice], respond: true}
  - {cast: Grapeshot, targets: [Bob]}
expect:
  - sometimes: [{player: Bob, life: 17}]
  - never: [{player: Bob, life: ..16}]
---
title: A Clone of Feldon's token is an artifact, has no haste and stays
source: "Feldon of the Third Path, ruling of 2021-03-19"
cites: ["707.9b"]
players:
  Alice:
    battlefield: [Feldon of the Third Path]
    graveyard: [Grizzly Bears]
  Bob: {}
actions:
  - {activate: Feldon of the Third Path, targets: [Grizzly Bears], pay: free}
  - {cast: Clone}
  - {advance: end}
choose: [Grizzly Bears]
expect:
  - always:
      - {card: Grizzly Bears, token: false, is: Artifact, lacks: haste}
      - {token: true, count: 0}
---
title: Copy Enchantment gets the enters trigger of what it copies
source: "Copy Enchantment, ruling of 2023-09-01"
cites: ["707.5"]
players:
  Alice: {}
  Bob:
    battlefield: [Omen of the Sun]
actions: [{cast: Copy Enchantment}]
choose: [Omen of the Sun]
expect:
  - always:
      - {player: Alice, life: 22}
      - {card: Human Soldier Token, of: Alice, count: 2}
---
title: A copy of Eldrazi Confluence keeps its modes
source: "Eldrazi Confluence, ruling of 2024-06-07"
cites: ["700.2g"]
players:
  Alice:
    battlefield: [Grizzly Bears]
  Bob: {}
actions:
  - {cast: Eldrazi Confluence, modes: [3, 3, 3]}
  - {cast: Twincast, targets: [Eldrazi Confluence], respond: true}
expect:
  - always: [{card: Eldrazi Scion Token, count: 6}]
---
title: Magecraft triggers on a copy
source: "Archmage Emeritus, ruling of 2021-04-16"
cites: ["707.10"]
players:
  Alice:
    battlefield: [Archmage Emeritus]
  Bob: {}
actions:
  - {cast: Sacred Nectar}
  - {cast: Twincast, targets: [Sacred Nectar], respond: true}
expect:
  - always: [{zone: hand, of: Alice, count: 3}]
---
title: A bounced Clone of Beanstalk Giant has no Adventure
source: "Beanstalk Giant, ruling of 2019-10-04"
cites: ["715.2b"]
players:
  Alice:
    battlefield: [Forest]
  Bob:
    battlefield: [Beanstalk Giant, Island]
actions:
  - {cast: Clone}
  - {cast: Unsummon, targets: [Beanstalk Giant]}
choose: [Beanstalk Giant]
expect:
  - sometimes:
      - {card: Clone, zone: hand}
      - {cannot: {cast: Fertile Footsteps, by: Alice, pay: free}}
---
title: Chatterstorm counts a countered flashback spell
source: "Chatterstorm, ruling of 2021-06-18"
cites: ["702.40a"]
players:
  Alice:
    graveyard: [Think Twice]
  Bob: {}
actions:
  - {cast: Think Twice, with: [flashback], pay: free}
  - {cast: Counterspell, by: Bob, targets: [Think Twice], respond: true}
  - {cast: Chatterstorm}
expect:
  - always: [{card: Squirrel Token, count: 3}]
---
title: For the Common Good copies a token without its counters
source: "For the Common Good, ruling of 2024-07-26"
cites: ["707.2"]
players:
  Alice:
    battlefield: [{card: 1/1 white Spirit creature token with flying, counters: {+1/+1: 2}}]
  Bob: {}
actions: [{cast: For the Common Good, x: 1}]
expect:
  - always:
      - {card: Spirit Token, pt: 1/1, has: flying, colors: [W], count: 1}
      - {player: Alice, life: 22}
---
title: Brudiclad's tokens copy neither counters nor tapped status
source: "Brudiclad, Telchor Engineer, ruling of 2018-07-13"
cites: ["707.2"]
players:
  Alice:
    battlefield:
      - "Brudiclad, Telchor Engineer"
      - {card: 1/1 white Spirit creature token with flying, tapped: true, counters: {+1/+1: 2}}
  Bob: {}
actions: [{advance: beginning of combat}]
expect:
  - sometimes: [{card: Spirit Token, pt: 1/1, tapped: false, has: flying}]
  - never: [{card: Spirit Token, pt: 3/3, count: 2}]
---
title: Glasspool Mimic copies a token without becoming one
source: "Glasspool Mimic, ruling of 2020-09-25"
cites: ["707.2"]
players:
  Alice:
    battlefield: [1/1 white Spirit creature token with flying]
  Bob: {}
actions: [{cast: Glasspool Mimic}]
expect:
  - sometimes: [{token: false, pt: 1/1, has: flying, is: [Spirit, Shapeshifter, Rogue]}]
  - always: [{token: true, count: 1}]
---
title: Dualcaster Mage's copy keeps the mode
source: "Dualcaster Mage, ruling of 2016-06-08"
cites: ["700.2g"]
players:
  Alice:
    battlefield: [Grizzly Bears]
  Bob: {}
actions:
  - {cast: Boros Charm, modes: [1], targets: [Bob]}
  - {cast: Dualcaster Mage, respond: true}
expect:
  - always: [{card: Grizzly Bears, lacks: [indestructible, double strike]}]
  - sometimes: [{player: Bob, life: 12}]
---
title: Kambal's token copies what the opposing token copied
source: "Kambal, Profiteering Mayor, ruling of 2024-04-12"
cites: ["707.3"]
players:
  Alice:
    battlefield: ["Kambal, Profiteering Mayor"]
  Bob:
    battlefield: [Grizzly Bears]
actions: [{cast: Cackling Counterpart, by: Bob, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, of: Alice, token: true, tapped: true, pt: 2/2}]
