# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Under Narset an optional draw of two can't be chosen
source: "Narset, Parter of Veils, ruling of 2019-05-03"
players:
  Alice: {battlefield: [Mask of Memory (on Grizzly Bears), Grizzly Bears], library: [3 Forest]}
  Bob: {battlefield: ['Narset, Parter of Veils']}
actions:
  - {attack: [{card: Grizzly Bears, defender: Bob}]}
expect:
  - always: [{zone: library, of: Alice, count: 3}]
---
title: Deflecting Palm can choose a source with hexproof
source: "Deflecting Palm, ruling of 2014-09-20"
players:
  Alice: {battlefield: [Gladecover Scout]}
  Bob: {}
actions:
  - {attack: [Gladecover Scout]}
  - {cast: Deflecting Palm, by: Bob}
expect:
  - sometimes: [{player: Alice, life: 19}, {player: Bob, life: 20}]
  - never: [{player: Alice, life: 19}, {player: Bob, life: 19}]
---
title: The emblem of Serra the Benevolent doesn't hold up a life total that is already below 1
source: "Serra the Benevolent, ruling of 2019-06-14"
players:
  Alice: {battlefield: [{card: Serra the Benevolent, counters: {loyalty: 6}}, Platinum Angel], life: -2}
  Bob: {}
actions:
  - {activate: Serra the Benevolent, line: 3}
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
expect:
  - always: [{player: Alice, life: -5}]
---
title: After Isengard Unleashed protection stops targeting but not damage
source: "Isengard Unleashed, ruling of 2023-11-03"
players:
  Alice: {hand: [Lightning Bolt], mana: R}
  Bob: {battlefield: [Kor Firewalker]}
actions:
  - {cast: Isengard Unleashed}
  - {cast: Tremor}
expect:
  - always: [{card: Kor Firewalker, zone: graveyard}]
---
title: Gisa gets back only what its own effect exiled
source: "Gisa, Glorious Resurrector, ruling of 2021-09-24"
players:
  Alice: {battlefield: ['Gisa, Glorious Resurrector', Rest in Peace]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {advance: {turn: 3, step: upkeep}}
expect:
  - sometimes: [{card: Grizzly Bears, of: Alice}]
  - sometimes: [{card: Grizzly Bears, zone: exile}]
---
title: Master Biomancer uses its current power
source: "Master Biomancer, ruling of 2013-01-24"
players:
  Alice: {battlefield: [Master Biomancer]}
  Bob: {}
actions:
  - {cast: Giant Growth, targets: [Master Biomancer]}
  - {cast: Grizzly Bears}
expect:
  - always: [{card: Grizzly Bears, pt: 7/7, is: [Mutant, Bear]}]
---
title: Renata gives a counter to a creature that would have none
source: "Renata, Called to the Hunt, ruling of 2020-01-24"
players:
  Alice: {battlefield: ['Renata, Called to the Hunt']}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}]
---
title: Sunpetal Grove enters untapped beside a nonbasic Plains
source: "Sunpetal Grove, ruling of 2009-10-01"
players:
  Alice: {battlefield: [Hallowed Fountain], hand: [Sunpetal Grove]}
  Bob: {}
actions:
  - {play: Sunpetal Grove}
expect:
  - always: [{card: Sunpetal Grove, tapped: false}]
---
title: Under Sunspine Lynx a spell does all but gain life
source: "Sunspine Lynx, ruling of 2024-07-26"
players:
  Alice: {battlefield: [Sunspine Lynx], library: [Forest]}
  Bob: {}
actions:
  - {cast: Revitalize}
expect:
  - always: [{player: Alice, life: 20}, {card: Forest, zone: hand}]
---
title: Under Platinum Emperion there is no life gain for Tainted Remedy or Lich to replace
source: "Platinum Emperion, ruling of 2018-12-07"
players:
  Alice: {battlefield: [Platinum Emperion, Nefarious Lich], library: [5 Forest]}
  Bob: {}
actions:
  - {cast: Angel's Mercy}
expect:
  - always: [{player: Alice, life: 20}, {card: Forest, zone: hand, count: 0}]
---
title: Rhythm of the Wild gives riot to what enters as a creature, and to nothing else
source: "Rhythm of the Wild, ruling of 2019-01-25"
players:
  Alice: {battlefield: [Rhythm of the Wild, 3 Ornithopter]}
  Bob: {}
actions:
  - {cast: Rusted Relic}
  - {cast: 'Thassa, God of the Sea'}
expect:
  - sometimes: [{card: Rusted Relic, pt: 6/6}]
  - never: [{card: 'Thassa, God of the Sea', counters: {+1/+1: 1}}]
---
title: Two of Umbra Mystic give an Aura one use of umbra armor
source: "Umbra Mystic, ruling of 2010-06-15"
players:
  Alice: {battlefield: [2 Umbra Mystic, Grizzly Bears, Holy Strength (on Grizzly Bears)]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {card: Holy Strength, zone: graveyard}]
---
title: Two of Temple Altisaur still let 1 damage through
source: "Temple Altisaur, ruling of 2018-01-19"
players:
  Alice: {battlefield: [2 Temple Altisaur, Colossal Dreadmaw]}
  Bob: {}
actions:
  - {cast: Lightning Bolt, targets: [Colossal Dreadmaw]}
expect:
  - always: [{card: Colossal Dreadmaw, damage: 1}]
---
title: Damage doubled by The Rollercrusher Ride keeps its source
source: "The Rollercrusher Ride, ruling of 2024-09-20"
players:
  Alice:
    battlefield: [The Rollercrusher Ride, Prodigal Sorcerer, Basilisk Collar (on Prodigal Sorcerer)]
    graveyard: [Forest, Shock, Divination, Hill Giant]
  Bob: {}
actions:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
expect:
  - always: [{player: Bob, life: 18}, {player: Alice, life: 22}]
---
title: Under Narset an opponent draws one card on each turn
source: "Narset, Parter of Veils, ruling of 2019-05-03"
players:
  Alice: {battlefield: ['Narset, Parter of Veils']}
  Bob: {library: [5 Island]}
actions:
  - {cast: Quick Study, by: Bob}
  - {advance: {turn: 2, step: main1}}
  - {cast: Divination, by: Bob}
expect:
  - always: [{card: Island, zone: hand, count: 2}]
---
title: Sunspine Lynx doesn't stop damage from being replaced
source: "Sunspine Lynx, ruling of 2024-07-26"
players:
  Alice: {battlefield: [Sunspine Lynx]}
  Bob: {battlefield: [Phytohydra]}
actions:
  - {cast: Shock, targets: [Phytohydra]}
expect:
  - always: [{card: Phytohydra, pt: 3/3, damage: 0}]
---
title: Rest in Peace is exiled, and the spell that destroyed it isn't
source: "Rest in Peace, ruling of 2018-03-16"
players:
  Alice: {}
  Bob: {battlefield: [Rest in Peace]}
actions:
  - {cast: Disenchant, targets: [Rest in Peace]}
expect:
  - always: [{card: Rest in Peace, zone: exile}, {card: Disenchant, zone: graveyard}]
