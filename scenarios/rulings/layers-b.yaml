# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Stomping Ground is a Mountain for a check land, but no search for a basic land finds it
source: "Stomping Ground, ruling of 2018-10-05"
cites: ["305.8"]
players:
  Alice: {battlefield: [Stomping Ground], library: [Stomping Ground]}
  Bob: {}
actions:
  - {cast: Rampant Growth}
  - {play: Rootbound Crag}
expect:
  - always: [{card: Stomping Ground, count: 1}, {card: Rootbound Crag, tapped: false}]
---
title: Mogis is a creature spell whatever your devotion
source: "Mogis, God of Slaughter, ruling of 2020-01-24"
cites: ["113.6"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: 'Mogis, God of Slaughter'}
  - {cast: Essence Scatter, by: Bob, targets: ['Mogis, God of Slaughter'], respond: true}
expect:
  - always: [{card: 'Mogis, God of Slaughter', zone: graveyard, is: creature}]
---
title: Tower Defense misses a creature that arrives later
source: "Tower Defense, ruling of 2013-01-24"
cites: ["611.2c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Tower Defense}
  - {cast: Hill Giant}
expect:
  - always: [{card: Grizzly Bears, pt: 2/7, has: reach}, {card: Hill Giant, pt: 3/3, lacks: reach}]
---
title: Your Aura on an opponent's creature adds to your devotion for Thassa
source: "Thassa, Deep-Dwelling, ruling of 2020-01-24"
cites: ["700.5"]
players:
  Alice: {battlefield: ['Thassa, Deep-Dwelling', Air Elemental, {card: Claustrophobia, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Grizzly Bears]}
expect:
  - always: [{card: 'Thassa, Deep-Dwelling', is: creature}]
---
title: Mirror Entity overwrites an earlier base size, but keeps pumps and counters
source: "Mirror Entity, ruling of 2021-03-19"
cites: ["613.4b", "613.4c"]
players:
  Alice: {battlefield: [Mirror Entity, {card: Grizzly Bears, counters: {+1/+1: 1}}]}
  Bob: {}
actions:
  - {cast: Turn to Frog, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {activate: Mirror Entity, x: 4, pay: free}
expect:
  - always: [{card: Grizzly Bears, pt: 8/8}]
---
title: An animated Mutavault has every creature type but not changeling
source: "Mutavault, ruling of 2008-04-01"
cites: ["702.73a"]
players:
  Alice: {battlefield: [Mutavault]}
  Bob: {}
actions:
  - {activate: Mutavault, line: 2, pay: free}
expect:
  - always: [{card: Mutavault, is: [Goblin, Elf, land], lacks: changeling}]
---
title: Earlier pumps, counters and switches all apply on top of Maha
source: "Maha, Its Feathers Night, ruling of 2024-07-26"
cites: ["613.4c", "613.4d"]
players:
  Alice: {}
  Bob: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}
actions:
  - {cast: Giant Growth, targets: [Hill Giant]}
  - {cast: Twisted Image, targets: [Hill Giant]}
  - {cast: 'Maha, Its Feathers Night'}
expect:
  - always: [{card: Hill Giant, pt: 5/7}]
---
title: Zopandrel doubles by a fixed amount, which a later pump doesn't change
source: "Zopandrel, Hunger Dominus, ruling of 2023-02-04"
cites: ["701.10b"]
players:
  Alice: {battlefield: ['Zopandrel, Hunger Dominus', Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - {advance: beginning of combat}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, pt: 9/9}, {card: 'Zopandrel, Hunger Dominus', pt: 8/12}]
---
title: Thrakkus the Butcher doubles the power that a Dragon has as the trigger resolves
source: "Thrakkus the Butcher, ruling of 2022-06-10"
cites: ["701.10b"]
players:
  Alice: {battlefield: [Thrakkus the Butcher]}
  Bob: {}
actions:
  - {attack: [Thrakkus the Butcher]}
  - {cast: Giant Growth, targets: [Thrakkus the Butcher], respond: {trigger: Thrakkus the Butcher}}
expect:
  - always: [{card: Thrakkus the Butcher, pt: 12/7}]
---
title: A hand size set after Venser's Journal overrides it, and one set before doesn't
source: "Venser's Journal, ruling of 2011-01-01"
cites: ["613.11"]
step: end
timestamps: listed
cards: [{name: Small Satchel, type_line: Artifact, oracle_text: Your maximum hand size is two.}]
players:
  Alice: {battlefield: [Venser's Journal, Small Satchel], hand: [4 Forest]}
  Bob: {battlefield: [Small Satchel, Venser's Journal], hand: [4 Island], library: [Swamp]}
actions:
  - {advance: {turn: 2, step: cleanup}}
expect:
  - always: [{zone: hand, of: Alice, count: 2}, {zone: hand, of: Bob, count: 5}]
---
title: Swarmyard Massacre counts a creature with several of its types once
source: "Swarmyard Massacre, ruling of 2024-07-26"
players:
  Alice: {battlefield: [Woodland Changeling]}
  Bob: {battlefield: [Craw Wurm]}
actions:
  - {cast: Swarmyard Massacre}
expect:
  - always: [{card: Craw Wurm, pt: 3/1}]
---
title: The counter on Llanowar Reborn matters once the land is a creature
source: "Llanowar Reborn, ruling of 2007-05-01"
cites: ["122.1a"]
players:
  Alice: {}
  Bob: {}
actions:
  - {play: Llanowar Reborn}
  - {cast: Living Plane}
expect:
  - always: [{card: Llanowar Reborn, pt: 2/2}]
---
title: Lazotep Plating amasses onto either of two Armies, and makes it a Zombie
source: "Lazotep Plating, ruling of 2023-06-16"
cites: ["701.47a"]
players:
  Alice: {battlefield: [Woodland Changeling, 1/1 black Orc Army creature token]}
  Bob: {}
actions:
  - {cast: Lazotep Plating}
expect:
  - sometimes: [{card: Woodland Changeling, pt: 3/3}, {token: true, pt: 1/1, is_not: Zombie}]
  - sometimes: [{card: Woodland Changeling, pt: 2/2}, {token: true, pt: 2/2, is: [Orc, Zombie]}]
  - outcomes: 2
---
title: Unleash Fury doubles a negative power downward
source: "Unleash Fury, ruling of 2020-06-23"
cites: ["701.10c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Hydrosurge, targets: [Grizzly Bears]}
  - {cast: Unleash Fury, targets: [Grizzly Bears]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, power: -3}]
---
title: Simic Guildgate is a Gate for cards that count them
source: "Simic Guildgate, ruling of 2013-04-15"
cites: ["205.3i"]
players:
  Alice: {battlefield: [Simic Guildgate, Forest], library: [3 Island]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Gates Ablaze}
expect:
  - always: [{card: Grizzly Bears, damage: 1}]
---
title: Selfless Spirit misses a creature that arrives later
source: "Selfless Spirit, ruling of 2016-07-13"
cites: ["611.2c"]
players:
  Alice: {battlefield: [Selfless Spirit, Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Selfless Spirit}
  - {cast: Hill Giant}
  - {cast: Day of Judgment}
expect:
  - always: [{card: Grizzly Bears}, {card: Hill Giant, zone: graveyard}]
---
title: Both static abilities of Saryth work while she is tapped
source: "Saryth, the Viper's Fang, ruling of 2021-09-24"
cites: ["604.1"]
players:
  Alice:
    battlefield: [{card: 'Saryth, the Viper''s Fang', tapped: true}, Grizzly Bears, {card: Hill Giant, tapped: true}]
  Bob: {}
expect:
  - always:
      - {card: Grizzly Bears, has: hexproof, lacks: deathtouch}
      - {card: Hill Giant, has: deathtouch, lacks: hexproof}
---
title: Overrun misses a creature that you gain control of later
source: "Overrun, ruling of 2009-10-01"
cites: ["611.2c"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {cast: Overrun}
  - {cast: Act of Treason, targets: [Hill Giant]}
expect:
  - always: [{card: Grizzly Bears, pt: 5/5}, {card: Hill Giant, of: Alice, pt: 3/3, lacks: trample}]
---
title: Shadowspear doesn't take hexproof that is gained afterward
source: "Shadowspear, ruling of 2020-01-24"
cites: ["611.2c", "613.7"]
players:
  Alice: {battlefield: [Shadowspear]}
  Bob: {battlefield: [Grizzly Bears, Gladecover Scout]}
actions:
  - {activate: Shadowspear, line: 2, pay: free}
  - {cast: Ranger's Guile, by: Bob, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, has: hexproof}, {card: Gladecover Scout, lacks: hexproof}]
---
title: Urborg doesn't touch land cards off the battlefield
source: "Urborg, Tomb of Yawgmoth, ruling of 2021-03-19"
cites: ["109.2"]
players:
  Alice: {battlefield: ['Urborg, Tomb of Yawgmoth', Forest], hand: [Island], graveyard: [Plains]}
  Bob: {}
expect:
  - always:
      - {card: Forest, is: Swamp}
      - {card: Island, zone: hand, is_not: Swamp}
      - {card: Plains, zone: graveyard, is_not: Swamp}
---
title: The city's blessing from Tendershoot Dryad outlasts the tenth permanent
source: "Tendershoot Dryad, ruling of 2018-01-19"
cites: ["702.131b"]
players:
  Alice: {battlefield: [Tendershoot Dryad, 1/1 green Saproling creature token, 7 Forest]}
  Bob: {}
actions:
  - {play: Island}
  - {cast: Armageddon}
expect:
  - always: [{card: Saproling Token, pt: 3/3}, {is: land, count: 0}]
---
title: A creature under Lignify keeps the colors that its own ability gives it
source: "Lignify, ruling of 2007-10-01"
cites: ["613.1e"]
players:
  Alice: {battlefield: [Transguild Courier]}
  Bob: {}
actions:
  - {cast: Lignify, targets: [Transguild Courier]}
expect:
  - always: [{card: Transguild Courier, pt: 0/4, colors: [W, U, B, R, G]}]
---
title: Orzhov Guildgate adds nothing to domain
source: "Orzhov Guildgate, ruling of 2013-04-15"
cites: ["305.6"]
players:
  Alice: {battlefield: [Orzhov Guildgate, Forest]}
  Bob: {}
actions:
  - {cast: Tribal Flames, targets: [Bob]}
expect:
  - always: [{player: Bob, life: 19}]
---
title: With Mirror Box, a token copy boosts its original but gets nothing back
source: "Mirror Box, ruling of 2022-02-18"
players:
  Alice: {battlefield: [Mirror Box, Grizzly Bears, {card: Grizzly Bears, token: true}]}
  Bob: {}
expect:
  - always: [{token: false, pt: 3/3}, {token: true, pt: 2/2}]
---
title: Liliana spares a Zombie that has other types too
source: "Liliana, Death's Majesty, ruling of 2017-04-18"
players:
  Alice:
    battlefield: [{card: 'Liliana, Death''s Majesty', counters: {loyalty: 7}}, Woodland Changeling, Grizzly Bears]
  Bob: {}
actions:
  - {activate: 'Liliana, Death''s Majesty', line: 3}
expect:
  - always: [{card: Woodland Changeling}, {card: Grizzly Bears, zone: graveyard}]
---
title: Steel Overseer puts a counter on itself too
source: "Steel Overseer, ruling of 2019-07-12"
players:
  Alice: {battlefield: [Steel Overseer, Ornithopter, Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Steel Overseer}
expect:
  - always: [{card: Steel Overseer, pt: 2/2}, {card: Ornithopter, pt: 1/3}, {card: Grizzly Bears, pt: 2/2}]
---
title: Patchwork Banner can't name a card type to boost two unrelated artifact creatures
source: "Patchwork Banner, ruling of 2024-07-26"
cites: ["205.3e"]
players:
  Alice: {battlefield: [Ornithopter, Memnite]}
  Bob: {}
actions:
  - {cast: Patchwork Banner}
expect:
  - sometimes: [{card: Ornithopter, pt: 1/3}]
  - never: [{card: Ornithopter, pt: 1/3}, {card: Memnite, pt: 2/2}]
---
title: Toxic Deluge misses a land that becomes a creature later
source: "Toxic Deluge, ruling of 2020-08-07"
cites: ["611.2c"]
players:
  Alice: {battlefield: [Mutavault, Hill Giant]}
  Bob: {}
actions:
  - {cast: Toxic Deluge, x: 2}
  - {activate: Mutavault, line: 2, pay: free}
expect:
  - always: [{card: Mutavault, pt: 2/2}, {card: Hill Giant, pt: 1/1}]
---
title: The Germ dies when Nettlecyst moves to another creature
source: "Nettlecyst, ruling of 2021-06-18"
cites: ["704.5f"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Nettlecyst}
  - {activate: Nettlecyst, ability: equip, targets: [Grizzly Bears], pay: free}
expect:
  - always: [{token: true, count: 0}, {card: Grizzly Bears, pt: 3/3}]
