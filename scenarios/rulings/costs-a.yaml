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
---
title: Echo may go unpaid though the mana is there
source: "Karmic Guide, ruling of 2021-06-18"
cites: ["702.30a"]
active: Bob
step: end
players:
  Alice:
    battlefield: [{card: Karmic Guide, summoning_sick: true}, 5 Plains]
  Bob: {}
actions: [{advance: upkeep}]
expect:
  - sometimes: [{card: Karmic Guide, zone: graveyard}]
  - sometimes:
      - {card: Karmic Guide}
      - {card: Plains, tapped: true, count: 5}
---
title: A Herald's Horn with no chosen type discounts nothing
source: "Herald's Horn, ruling of 2017-08-25"
cites: ["607.5a"]
players:
  Alice:
    battlefield: [Mirage Mirror]
    hand: [Myr Sire]
    mana: C
  Bob:
    battlefield: [{card: Herald's Horn, chosen: Myr}]
actions: [{activate: Mirage Mirror, targets: [Herald's Horn], pay: free}]
expect:
  - always:
      - {card: Herald's Horn, of: Alice}
      - {cannot: {cast: Myr Sire}}
---
title: Two Conduits of Ruin both discount the first creature spell
source: "Conduit of Ruin, ruling of 2015-08-25"
cites: ["601.2f"]
players:
  Alice:
    battlefield: [2 Conduit of Ruin]
    hand: [Craw Wurm, Juggernaut]
    mana: GG
  Bob: {}
actions: [{cast: Craw Wurm}]
expect:
  - always:
      - {card: Craw Wurm}
      - {cannot: {cast: Juggernaut}}
---
title: Bone Shards has taken its sacrifice before anyone can respond
source: "Bone Shards, ruling of 2021-06-18"
cites: ["601.2h"]
players:
  Alice:
    battlefield: [Grizzly Bears]
  Bob:
    battlefield: [Hill Giant]
actions:
  - {cast: Bone Shards, targets: [Hill Giant]}
  - {pause: true}
expect:
  - always:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Bone Shards, zone: stack}
---
title: A spell plotted by Aven Interrupter comes back with an X of zero
source: "Aven Interrupter, ruling of 2024-04-12"
cites: ["107.3b"]
players:
  Alice:
    hand: [Stream of Life]
  Bob: {}
actions:
  - {cast: Stream of Life, x: 2, targets: [Alice], pay: free}
  - {cast: Aven Interrupter, respond: true}
  - {advance: {turn: 3, step: main1}}
  - {cast: Stream of Life, targets: [Alice], pay: free}
expect:
  - always:
      - {player: Alice, life: 20}
      - {card: Stream of Life, zone: graveyard}
---
title: Cloud Key's discount comes off a kicker cost
source: "Cloud Key, ruling of 2021-03-19"
cites: ["601.2f"]
players:
  Alice:
    battlefield: [{card: Cloud Key, chosen: instant}]
    hand: [Burst Lightning]
    mana: RRRR
  Bob: {}
actions: [{cast: Burst Lightning, with: [kicker], targets: [Bob]}]
expect:
  - always:
      - {player: Bob, life: 16}
      - {player: Alice, mana: ""}
---
title: Holdout Settlement can tap a summoning-sick creature
source: "Holdout Settlement, ruling of 2016-01-22"
cites: ["302.6"]
players:
  Alice:
    battlefield: [Holdout Settlement, {card: Grizzly Bears, summoning_sick: true}]
  Bob: {}
actions: [{activate: Holdout Settlement, line: 2}]
expect:
  - always: [{card: Grizzly Bears, tapped: true}]
---
title: A summoning-sick Cryptbreaker can be one of its three Zombies
source: "Cryptbreaker, ruling of 2016-07-13"
cites: ["302.6"]
players:
  Alice:
    battlefield: [{card: Cryptbreaker, summoning_sick: true}, 2 Walking Corpse]
  Bob: {}
actions: [{activate: Cryptbreaker, line: 2}]
expect:
  - always:
      - {card: Cryptbreaker, tapped: true}
      - {player: Alice, life: 19}
---
title: Defiler of Vigor takes life for one green symbol only
source: "Defiler of Vigor, ruling of 2022-09-09"
cites: ["601.2b"]
players:
  Alice:
    battlefield: [Defiler of Vigor]
    hand: [Elvish Warrior, Llanowar Elves]
  Bob: {}
expect:
  - always:
      - {cannot: {cast: Elvish Warrior}}
      - {can: {cast: Llanowar Elves}}
---
title: Indulgent Aristocrat can be its own sacrifice
source: "Indulgent Aristocrat, ruling of 2016-04-08"
cites: ["113.7a"]
players:
  Alice:
    battlefield: [Indulgent Aristocrat, Barony Vampire]
  Bob: {}
actions: [{activate: Indulgent Aristocrat, pay: free}]
expect:
  - sometimes:
      - {card: Indulgent Aristocrat, zone: graveyard}
      - {card: Barony Vampire, pt: 4/3}
---
title: Dawn of Hope draws at most one card for a life gain
source: "Dawn of Hope, ruling of 2018-10-05"
players:
  Alice:
    battlefield: [Dawn of Hope]
    mana: CCCC
  Bob: {}
actions: [{cast: Sacred Nectar}]
expect:
  - always: [{zone: hand, of: Alice, count: ..1}]
  - sometimes:
      - {zone: hand, of: Alice, count: 1}
      - {player: Alice, mana: CC}
---
title: Jet Medallion discounts the spell that it is sacrificed for
source: "Jet Medallion, ruling of 2004-10-04"
cites: ["601.2f"]
players:
  Alice:
    battlefield: [Jet Medallion]
    hand: [Deadly Dispute]
    mana: B
  Bob: {}
actions: [{cast: Deadly Dispute}]
expect:
  - always:
      - {card: Jet Medallion, zone: graveyard}
      - {zone: hand, of: Alice, count: 2}
---
title: Koma can sacrifice any Serpent but itself
source: "Koma, Cosmos Serpent, ruling of 2021-02-05"
players:
  Alice:
    battlefield: ["Koma, Cosmos Serpent", Sea Serpent, Island]
  Bob: {}
actions: [{activate: "Koma, Cosmos Serpent", modes: [2]}]
expect:
  - always:
      - {card: "Koma, Cosmos Serpent", has: indestructible}
      - {cannot: {activate: "Koma, Cosmos Serpent"}}
---
title: Goblin Warchief leaves coloured mana to be paid
source: "Goblin Warchief, ruling of 2018-04-27"
cites: ["118.7a"]
players:
  Alice:
    battlefield: [Goblin Warchief]
    hand: [Skirk Prospector]
  Bob: {}
expect:
  - always: [{cannot: {cast: Skirk Prospector}}]
---
title: Kozilek matches an evoked spell by its printed mana value
source: "Kozilek, the Great Distortion, ruling of 2016-01-22"
cites: ["202.3"]
players:
  Alice:
    battlefield: ["Kozilek, the Great Distortion"]
    hand: [Serra Angel]
  Bob:
    battlefield: [Vedalken Orrery]
actions:
  - {cast: Mulldrifter, by: Bob, with: [evoke]}
  - {activate: "Kozilek, the Great Distortion", targets: [Mulldrifter], respond: true}
expect:
  - always:
      - {card: Mulldrifter, zone: graveyard}
      - {zone: hand, count: 0}
---
title: Corrupted Conviction needs a creature
source: "Corrupted Conviction, ruling of 2023-04-14"
cites: ["601.2h"]
players:
  Alice: {}
  Bob: {}
actions: [{cast: Corrupted Conviction}]
expect:
  - illegal: true
