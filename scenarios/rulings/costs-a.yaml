# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Honest Rutstein leaves coloured mana to be paid
source: "Honest Rutstein, ruling of 2024-04-12"
cites: ["118.7a"]
players:
  Alice:
    battlefield: [Honest Rutstein, Forest]
    hand: [Grizzly Bears, Savannah Lions]
  Bob: {}
expect:
  - always:
      - {can: {cast: Grizzly Bears}}
      - {cannot: {cast: Savannah Lions}}
---
title: A Spirit Guide returned to hand as a cost is too late to pay the mana
source: "Elvish Spirit Guide, ruling of 2022-12-08"
cites: ["601.2g"]
cards:
  - name: Retreat
    type_line: Instant
    mana_cost: "{G}"
    oracle_text: "As an additional cost to cast this spell, return a creature you control to its owner's hand.\nDraw a card."
players:
  Alice:
    battlefield: [Elvish Spirit Guide]
    hand: [Retreat]
  Bob: {}
expect:
  - always:
      - {cannot: {cast: Retreat}}
      - {can: {cast: Retreat, pay: free}}
---
title: Animar's new counter discounts only later spells
source: "Animar, Soul of Elements, ruling of 2018-03-16"
cites: ["601.2f"]
players:
  Alice:
    battlefield: ["Animar, Soul of Elements", Forest]
    hand: [Grizzly Bears]
  Bob: {}
expect:
  - always: [{cannot: {cast: Grizzly Bears}}]
---
title: A spree spell can't be cast for its mana cost alone
source: "Insatiable Avarice, ruling of 2024-04-12"
cites: ["702.172a"]
players:
  Alice:
    battlefield: [Swamp]
    hand: [Insatiable Avarice]
  Bob: {}
expect:
  - always: [{cannot: {cast: Insatiable Avarice}}]
---
title: Ghalta's cost stays put when a counted creature is sacrificed for mana
source: "Ghalta, Primal Hunger, ruling of 2018-01-19"
cites: ["601.2f"]
players:
  Alice:
    battlefield: [Gigantosaurus, Wild Cantor, Forest]
    hand: ["Ghalta, Primal Hunger"]
  Bob: {}
actions: [{cast: "Ghalta, Primal Hunger"}]
expect:
  - always:
      - {card: "Ghalta, Primal Hunger"}
      - {card: Wild Cantor, zone: graveyard}
---
title: A copy cast with Arcane Bombardment has an X of zero
source: "Arcane Bombardment, ruling of 2022-04-29"
cites: ["107.3b"]
players:
  Alice:
    battlefield: [Arcane Bombardment]
    graveyard: [Stream of Life]
  Bob: {}
actions: [{cast: Divination}]
expect:
  - always:
      - {player: Alice, life: 20}
      - {player: Bob, life: 20}
      - {card: Stream of Life, zone: exile}
---
title: Ghostly Pilferer draws at most one card for an untap
source: "Ghostly Pilferer, ruling of 2020-06-23"
players:
  Alice:
    battlefield: [{card: Ghostly Pilferer, tapped: true}]
    mana: CCCC
  Bob: {}
actions: [{cast: Burst of Energy, targets: [Ghostly Pilferer]}]
expect:
  - always: [{zone: hand, of: Alice, count: ..1}]
  - sometimes:
      - {zone: hand, of: Alice, count: 1}
      - {player: Alice, mana: CC}
---
title: Culling the Weak takes exactly one creature
source: "Culling the Weak, ruling of 2013-04-15"
cites: ["601.2h"]
players:
  Alice:
    battlefield: [2 Grizzly Bears]
  Bob: {}
actions: [{cast: Culling the Weak}]
expect:
  - always:
      - {card: Grizzly Bears, count: 1}
      - {player: Alice, mana: BBBB}
---
title: A spell cast free with Jodah can be kicked
source: "Jodah, the Unifier, ruling of 2022-09-09"
cites: ["118.9a"]
players:
  Alice:
    battlefield: ["Jodah, the Unifier"]
    library: ["Verix Bladewing"]
    mana: CCC
  Bob: {}
actions: [{cast: Jasmine Boreal}]
expect:
  - sometimes:
      - {card: Karox Bladewing}
      - {player: Alice, mana: ""}
  - never:
      - {card: Karox Bladewing}
      - {player: Alice, mana: CCC}
---
title: A spell cast free with Electrodominance still needs its sacrifice
source: "Electrodominance, ruling of 2024-04-12"
cites: ["118.9a"]
players:
  Alice:
    hand: [Bankrupt in Blood]
  Bob: {}
actions: [{cast: Electrodominance, x: 2, targets: [Bob]}]
expect:
  - always:
      - {card: Bankrupt in Blood, zone: hand}
      - {player: Bob, life: 18}
---
title: Foundry Inspector's discount is used before anyone can remove it
source: "Foundry Inspector, ruling of 2016-09-20"
cites: ["601.2f"]
players:
  Alice:
    battlefield: [Foundry Inspector, Wastes]
    hand: [Mind Stone]
  Bob: {}
actions:
  - {cast: Mind Stone}
  - {cast: Shatter, by: Bob, targets: [Foundry Inspector], respond: true}
expect:
  - always:
      - {card: Mind Stone}
      - {card: Foundry Inspector, zone: graveyard}
---
title: A summoning-sick creature can crew
source: "Cultivator's Caravan, ruling of 2017-09-29"
cites: ["702.122a"]
players:
  Alice:
    battlefield: [Cultivator's Caravan, {card: Hill Giant, summoning_sick: true}]
  Bob: {}
actions: [{activate: Cultivator's Caravan, ability: crew}]
expect:
  - always:
      - {card: Cultivator's Caravan, pt: 5/5}
      - {card: Hill Giant, tapped: true}
---
title: Baleful Mastery cast free can't also use its cheaper cost
source: "Baleful Mastery, ruling of 2021-04-16"
cites: ["118.9a"]
players:
  Alice:
    library: [Baleful Mastery]
    mana: BB
  Bob:
    battlefield: [Grizzly Bears]
actions: [{cast: Bituminous Blast, targets: [Grizzly Bears]}]
expect:
  - always:
      - {zone: hand, of: Bob, count: 0}
      - {player: Alice, mana: BB}
  - sometimes: [{card: Grizzly Bears, zone: exile}]
---
title: A tax adds to an evoke cost and leaves the mana value alone
source: "Foundation Breaker, ruling of 2021-06-18"
cites: ["601.2f"]
players:
  Alice:
    battlefield: [Sphere of Resistance]
    hand: [Foundation Breaker]
    mana: GGGG
  Bob: {}
actions:
  - {cast: Foundation Breaker, with: [evoke]}
  - {pause: true}
expect:
  - always:
      - {player: Alice, mana: G}
      - {card: Foundation Breaker, zone: stack, mana_value: 4}
---
title: Goblin Electromancer's discount comes after a tax
source: "Goblin Electromancer, ruling of 2018-10-05"
cites: ["601.2f"]
players:
  Alice:
    battlefield: [Goblin Electromancer, Sphere of Resistance]
    hand: [Shock]
    mana: R
  Bob: {}
actions: [{cast: Shock, targets: [Bob]}]
expect:
  - always: [{player: Bob, life: 18}]
---
title: A spell cast for nothing with Warped Space can still be kicked
source: "Charred Foyer, ruling of 2024-09-20"
cites: ["118.9d"]
players:
  Alice:
    library: [Burst Lightning]
    mana: CCCC
  Bob: {}
actions:
  - {cast: Warped Space}
  - {cast: Act on Impulse}
  - {cast: Burst Lightning, with: [alternative, kicker], targets: [Bob]}
expect:
  - always:
      - {player: Bob, life: 16}
      - {player: Alice, mana: ""}
---
title: As Foretold goes by mana value and ignores a discount
source: "As Foretold, ruling of 2017-04-18"
cites: ["202.3"]
players:
  Alice:
    battlefield: [{card: As Foretold, counters: {time: 2}}, Goblin Electromancer]
    hand: [Divination, Lightning Strike]
  Bob: {}
expect:
  - always:
      - {cannot: {cast: Divination}}
      - {can: {cast: Lightning Strike}}
---
title: Herald of the Pantheon leaves coloured mana to be paid
source: "Herald of the Pantheon, ruling of 2015-06-22"
cites: ["118.7a"]
players:
  Alice:
    battlefield: [Herald of the Pantheon]
    hand: [Exploration]
  Bob: {}
actions: [{cast: Exploration}]
expect:
  - illegal: true
---
title: Crop Rotation can't be cast without a land
source: "Crop Rotation, ruling of 2022-12-08"
cites: ["601.2h"]
players:
  Alice:
    hand: [Crop Rotation]
    mana: G
  Bob: {}
actions: [{cast: Crop Rotation}]
expect:
  - illegal: true
---
title: Goblin Anarchomancer discounts a red and green spell once
source: "Goblin Anarchomancer, ruling of 2021-06-18"
cites: ["601.2f"]
players:
  Alice:
    battlefield: [Goblin Anarchomancer]
    hand: [Ruination Wurm]
    mana: RGCCCC
  Bob: {}
actions: [{cast: Ruination Wurm}]
expect:
  - always: [{player: Alice, mana: C}]
---
title: Two Inspiring Statuaries still pay one mana each
source: "Inspiring Statuary, ruling of 2017-02-09"
cites: ["702.126c"]
players:
  Alice:
    battlefield: [2 Inspiring Statuary]
    hand: [Divination, Tidings]
    mana: UU
  Bob: {}
expect:
  - always:
      - {can: {cast: Divination}}
      - {cannot: {cast: Tidings}}
---
title: Convoke can pay a tax and leaves the mana value alone
source: "Bennie Bracks, Zoologist, ruling of 2024-01-12"
cites: ["702.51b"]
players:
  Alice:
    battlefield: [Sphere of Resistance, Grizzly Bears]
    hand: ["Bennie Bracks, Zoologist"]
    mana: WWWW
  Bob: {}
actions:
  - {cast: "Bennie Bracks, Zoologist"}
  - {pause: true}
expect:
  - always:
      - {card: Grizzly Bears, tapped: true}
      - {player: Alice, mana: ""}
      - {card: "Bennie Bracks, Zoologist", zone: stack, mana_value: 4}
---
title: Collector Ouphe can't be sacrificed to an artifact's ability
source: "Collector Ouphe, ruling of 2019-06-14"
cites: ["602.5"]
players:
  Alice:
    battlefield: [Collector Ouphe, Ashnod's Altar]
  Bob: {}
actions: [{activate: Ashnod's Altar}]
expect:
  - illegal: true
---
title: A spell cascaded from Apex Devastator has an X of zero
source: "Apex Devastator, ruling of 2021-06-18"
cites: ["107.3b"]
players:
  Alice:
    library: [Endless One]
    mana: GG
  Bob: {}
actions: [{cast: Apex Devastator}]
expect:
  - never: [{card: Endless One}]
  - sometimes: [{card: Endless One, zone: graveyard}]
---
title: A gold creature convokes for either of its colours
source: "Hour of Reckoning, ruling of 2024-01-12"
cites: ["702.51a"]
players:
  Alice:
    battlefield: [Tymna the Weaver]
    hand: [Hour of Reckoning]
    mana: WWCCCC
  Bob: {}
actions: [{cast: Hour of Reckoning}]
expect:
  - always: [{card: Tymna the Weaver, zone: graveyard}]
