# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Gathering Stone takes off only generic mana
source: "Gathering Stone, ruling of 2025-11-17"
libraries: blank
players:
  Alice: {battlefield: [{card: Gathering Stone, chosen: Elf}], hand: [Llanowar Elves, Elvish Visionary], mana: GC}
  Bob: {}
actions:
  - {cast: Elvish Visionary}
expect:
  - always: [{card: Elvish Visionary}, {cannot: {cast: Llanowar Elves}}]
---
title: Etherium Sculptor lowers the price but not the mana value
source: "Etherium Sculptor, ruling of 2008-10-01"
players:
  Alice: {battlefield: [Etherium Sculptor], hand: [Mind Stone], mana: C}
  Bob: {}
actions:
  - {cast: Mind Stone}
  - {pause: true}
expect:
  - always: [{card: Mind Stone, zone: stack, mana_value: 2}]
---
title: Emry is raised by a tax before affinity lowers it
source: "Emry, Lurker of the Loch, ruling of 2019-10-04"
players:
  Alice: {battlefield: [3 Ornithopter], hand: ['Emry, Lurker of the Loch'], mana: U}
  Bob: {battlefield: [Sphere of Resistance]}
actions:
  - {cast: 'Emry, Lurker of the Loch'}
  - {pause: true}
expect:
  - always: [{card: 'Emry, Lurker of the Loch', zone: stack, mana_value: 3}]
---
title: Jodah's five colors can be paid with any mana under Chromatic Orrery
source: "Jodah, Archmage Eternal, ruling of 2018-04-27"
players:
  Alice: {battlefield: ['Jodah, Archmage Eternal', Chromatic Orrery (tapped)], hand: [Draco], mana: CCCCC}
  Bob: {}
actions:
  - {cast: Draco}
expect:
  - always: [{card: Draco}]
---
title: Callaphe taxes only once for an enchantment creature
source: "Callaphe, Beloved of the Sea, ruling of 2020-01-24"
players:
  Alice: {battlefield: ['Callaphe, Beloved of the Sea']}
  Bob: {hand: [Shock], mana: RR}
actions:
  - {cast: Shock, targets: ['Callaphe, Beloved of the Sea'], by: Bob}
expect:
  - always: [{card: 'Callaphe, Beloved of the Sea', damage: 2}, {player: Bob, mana: ''}]
---
title: Charix taxes a spell once however often it is targeted
source: "Charix, the Raging Isle, ruling of 2020-09-25"
players:
  Alice: {battlefield: ['Charix, the Raging Isle']}
  Bob: {hand: [Seeds of Strength], mana: GWCC}
actions:
  - {cast: Seeds of Strength, targets: ['Charix, the Raging Isle', 'Charix, the Raging Isle', 'Charix, the Raging Isle'], by: Bob}
expect:
  - always: [{card: 'Charix, the Raging Isle', pt: 3/20}]
---
title: A Scion sacrificed to Drowner of Hope makes no mana
source: "Drowner of Hope, ruling of 2015-08-25"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Drowner of Hope}
  - {activate: Drowner of Hope, line: 3, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, tapped: true}, {card: Eldrazi Scion Token, count: 1}, {player: Alice, mana: ''}]
---
title: Consult the Star Charts can't be kicked twice
source: "Consult the Star Charts, ruling of 2025-07-25"
players:
  Alice: {hand: [Consult the Star Charts, Island]}
  Bob: {}
actions:
  - {cast: Consult the Star Charts, pay: free, with: [kicker, kicker]}
expect:
  - illegal: true
---
title: Leyline of Mutation's five colors can be paid with any mana under Mycosynth Lattice
source: "Leyline of Mutation, ruling of 2024-09-20"
players:
  Alice: {battlefield: [Leyline of Mutation, Mycosynth Lattice], hand: [Colossal Dreadmaw], mana: RRRRR}
  Bob: {}
actions:
  - {cast: Colossal Dreadmaw}
expect:
  - always: [{card: Colossal Dreadmaw}]
---
title: Mask of Griselbrand takes all the life or none
source: "Mask of Griselbrand, ruling of 2021-09-24"
players:
  Alice: {battlefield: [Hill Giant, Mask of Griselbrand (on Hill Giant)], library: [4 Forest]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Hill Giant]}
expect:
  - always: [{any: [{player: Alice, life: 20}, {player: Alice, life: 17}]}]
  - sometimes: [{player: Alice, life: 17}, {card: Forest, zone: hand, count: 3}]
  - never: [{player: Alice, life: 20}, {card: Forest, zone: hand}]
---
title: Training Grounds leaves one mana in a generic cost and none beside a colored one
source: "Training Grounds, ruling of 2025-10-02"
players:
  Alice: {battlefield: [Training Grounds, Dragon Engine, Azure Mage], mana: UU}
  Bob: {}
actions:
  - {activate: Dragon Engine}
expect:
  - always: [{player: Alice, mana: U}, {cannot: {activate: Azure Mage}}, {can: {activate: Dragon Engine}}]
---
title: Elsha of the Infinite allows an overload off the top of the library
source: "Elsha of the Infinite, ruling of 2019-08-23"
players:
  Alice: {battlefield: [Elsha of the Infinite], library: [Vandalblast, Forest], mana: RRRRR}
  Bob: {battlefield: [Sol Ring, Ornithopter]}
actions:
  - {cast: Vandalblast, with: [overload]}
expect:
  - always: [{card: Sol Ring, zone: graveyard}, {card: Ornithopter, zone: graveyard}]
---
title: Two of Witherbloom give affinity twice
source: "Witherbloom, the Balancer, ruling of 2026-03-20"
players:
  Alice: {battlefield: ['2 Witherbloom, the Balancer', Mirror Gallery], hand: [Tidings], mana: UU}
  Bob: {}
expect:
  - always: [{can: {cast: Tidings}}]
---
title: Platinum Emperion stops the free way to cast Invigorate
source: "Platinum Emperion, ruling of 2018-12-07"
players:
  Alice: {battlefield: [Forest (tapped), Grizzly Bears], hand: [Invigorate]}
  Bob: {battlefield: [Platinum Emperion]}
expect:
  - always: [{cannot: {cast: Invigorate, targets: [Grizzly Bears]}}]
---
title: Undaunted leaves the mana value of Curtains' Call alone
source: "Curtains' Call, ruling of 2016-11-08"
players:
  Alice: {hand: [Curtains' Call], mana: BBBB}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
  Carol: {}
actions:
  - {cast: Curtains' Call, targets: [Grizzly Bears, Hill Giant]}
  - {pause: true}
expect:
  - always: [{card: Curtains' Call, zone: stack, mana_value: 6}]
---
title: The cost of Earthquake Dragon is fixed before a Dragon is sacrificed for mana
source: "Earthquake Dragon, ruling of 2022-06-10"
players:
  Alice: {battlefield: [Ashnod's Altar, 2 Shivan Dragon, Forest], hand: [Earthquake Dragon]}
  Bob: {}
actions:
  - {cast: Earthquake Dragon}
expect:
  - always: [{card: Earthquake Dragon}]
  - sometimes: [{card: Shivan Dragon, count: 1}]
---
title: Rooftop Storm leaves a Zombie's mana value alone
source: "Rooftop Storm, ruling of 2011-09-22"
players:
  Alice: {battlefield: [Rooftop Storm], hand: [Gravedigger]}
  Bob: {}
actions:
  - {cast: Gravedigger}
  - {pause: true}
expect:
  - always: [{card: Gravedigger, zone: stack, mana_value: 4}]
---
title: A spell cast with Etali can be kicked, and needs its sacrifice
source: "Etali, Primal Storm, ruling of 2021-03-19"
players:
  Alice: {battlefield: ['Etali, Primal Storm', 4 Mountain], library: [Burst Lightning, Forest]}
  Bob: {library: [Village Rites, Island]}
actions:
  - {attack: ['Etali, Primal Storm']}
expect:
  - sometimes: [{player: Bob, life: 10}]
  - never: [{card: Village Rites, zone: graveyard}, {card: 'Etali, Primal Storm'}]
  - sometimes: [{card: Village Rites, zone: graveyard}, {card: 'Etali, Primal Storm', zone: graveyard}]
---
title: Repurposing Bay takes X as 0 in what was sacrificed
source: "Repurposing Bay, ruling of 2025-02-07"
players:
  Alice:
    battlefield: [Repurposing Bay, Walking Ballista (3 +1/+1 counters)]
    library: [Sol Ring, Wurmcoil Engine, Mind Stone]
  Bob: {}
actions:
  - {activate: Repurposing Bay, pay: free}
expect:
  - sometimes: [{card: Sol Ring}]
  - never: [{any: [{card: Wurmcoil Engine}, {card: Mind Stone}]}]
---
title: Ghirapur Aether Grid can tap summoning-sick artifacts
source: "Ghirapur Aether Grid, ruling of 2015-06-22"
players:
  Alice: {battlefield: [Ghirapur Aether Grid, 2 Ornithopter (sick)]}
  Bob: {}
actions:
  - {activate: Ghirapur Aether Grid, targets: [Bob]}
expect:
  - always: [{player: Bob, life: 19}, {card: Ornithopter, tapped: true, count: 2}]
---
title: An overloaded Eldritch Immunity is taxed and keeps its mana value
source: "Eldritch Immunity, ruling of 2024-06-07"
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Eldritch Immunity], mana: CCCCCC}
  Bob: {battlefield: [Sphere of Resistance]}
actions:
  - {cast: Eldritch Immunity, with: [overload]}
  - {pause: true}
expect:
  - always: [{card: Eldritch Immunity, zone: stack, mana_value: 1}, {player: Alice, mana: ''}]
---
title: Goreclaw doesn't count counters or anthems for its discount
source: "Goreclaw, Terror of Qal Sisma, ruling of 2018-07-13"
players:
  Alice:
    battlefield: ['Goreclaw, Terror of Qal Sisma', Glorious Anthem]
    hand: [Hill Giant, Hungering Hydra]
    mana: RGC
  Bob: {}
expect:
  - always: [{cannot: {cast: Hill Giant}}, {cannot: {cast: Hungering Hydra, x: 4}}]
---
title: Viscera Seer can sacrifice itself
source: "Viscera Seer, ruling of 2010-08-15"
players:
  Alice: {battlefield: [Viscera Seer], library: [Forest, Island]}
  Bob: {}
actions:
  - {activate: Viscera Seer}
expect:
  - always: [{card: Viscera Seer, zone: graveyard}]
  - sometimes: [{card: Island, zone: library, position: 1}]
---
title: Costly Plunder takes exactly one sacrifice
source: "Costly Plunder, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Grizzly Bears, Sol Ring]}
  Bob: {}
actions:
  - {cast: Costly Plunder}
expect:
  - always: [{zone: graveyard, count: 2}, {of: Alice, count: 1}]
---
title: Cryptic Trilobite costs twice X
source: "Cryptic Trilobite, ruling of 2020-04-17"
players:
  Alice: {hand: [Cryptic Trilobite], mana: CCCCCC}
  Bob: {}
expect:
  - always: [{can: {cast: Cryptic Trilobite, x: 3}}, {cannot: {cast: Cryptic Trilobite, x: 4}}]
---
title: Jhoira's Familiar doesn't discount itself
source: "Jhoira's Familiar, ruling of 2020-08-07"
players:
  Alice: {hand: [Jhoira's Familiar], mana: CCC}
  Bob: {}
actions:
  - {cast: Jhoira's Familiar}
expect:
  - illegal: true
---
title: Earthquake Dragon takes X as 0 in a Dragon's cost
source: "Earthquake Dragon, ruling of 2022-06-10"
players:
  Alice: {battlefield: [Shivan Devastator (5 +1/+1 counters)], hand: [Earthquake Dragon], mana: GCCCCCCCCCCCCC}
  Bob: {}
actions:
  - {cast: Earthquake Dragon}
expect:
  - always: [{card: Earthquake Dragon}, {player: Alice, mana: ''}]
---
title: Starnheim Aspirant doesn't discount a spell that only makes Angels
source: "Starnheim Aspirant, ruling of 2021-02-05"
players:
  Alice: {battlefield: [Starnheim Aspirant], hand: [Angelic Ascension, Serra Angel], mana: W}
  Bob: {}
expect:
  - always: [{cannot: {cast: Angelic Ascension, targets: [Starnheim Aspirant]}}]
---
title: The free way to cast Invigorate is still taxed
source: "Invigorate, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Forest, Grizzly Bears], hand: [Invigorate]}
  Bob: {battlefield: [Sphere of Resistance]}
actions:
  - {cast: Invigorate, targets: [Grizzly Bears]}
expect:
  - always: [{player: Bob, life: 23}, {card: Forest, tapped: true}, {card: Grizzly Bears, pt: 6/6}]
---
title: Overwhelming Remorse always costs its black mana
source: "Overwhelming Remorse, ruling of 2022-10-14"
players:
  Alice: {hand: [Overwhelming Remorse], graveyard: [6 Grizzly Bears], mana: C}
  Bob: {battlefield: [Hill Giant]}
expect:
  - always: [{cannot: {cast: Overwhelming Remorse, targets: [Hill Giant]}}]
---
title: Folio of Fancies taps for only one ability
source: "Folio of Fancies, ruling of 2019-10-04"
players:
  Alice: {battlefield: [Folio of Fancies]}
  Bob: {}
actions:
  - {activate: Folio of Fancies, line: 2, pay: free, x: 1}
expect:
  - always: [{cannot: {activate: Folio of Fancies, line: 3, pay: free}}]
---
title: Brighthearth Banneret discounts an evoke cost
source: "Brighthearth Banneret, ruling of 2008-04-01"
libraries: blank
players:
  Alice: {battlefield: [Brighthearth Banneret], hand: [Mulldrifter], mana: UU}
  Bob: {}
actions:
  - {cast: Mulldrifter}
expect:
  - always: [{card: Mulldrifter, zone: graveyard}, {zone: hand, of: Alice, count: 2}]
