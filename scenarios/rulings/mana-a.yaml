# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Incubation Druid's mana doesn't inherit a land's restriction
source: "Incubation Druid, ruling of 2019-01-25"
cites: ["106.7"]
players:
  Alice:
    battlefield: [Incubation Druid, {card: Ancient Ziggurat, tapped: true}]
    hand: [Shock]
  Bob: {}
actions: [{cast: Shock, targets: [Bob]}]
expect:
  - always: [{player: Bob, life: 18}]
---
title: A land with Abundant Growth keeps its own ability and uses one at a time
source: "Abundant Growth, ruling of 2016-06-08"
players:
  Alice:
    battlefield: [Wastes, {card: Abundant Growth, attached_to: Wastes}]
  Bob: {}
actions: [{activate: Wastes}]
expect:
  - sometimes: [{player: Alice, mana: C}]
  - sometimes: [{player: Alice, mana: U}]
  - outcomes: 6
---
title: Caves of Koilos deals its damage without using the stack
source: "Caves of Koilos, ruling of 2015-06-22"
cites: ["605.3b"]
players:
  Alice:
    battlefield: [Caves of Koilos]
  Bob: {}
actions:
  - {activate: Caves of Koilos, line: 2}
  - {pause: true}
expect:
  - always:
      - {player: Alice, life: 19}
      - {zone: stack, count: 0}
---
title: Cabal Coffers counts nonbasic Swamps
source: "Cabal Coffers, ruling of 2021-06-18"
players:
  Alice:
    battlefield: [Cabal Coffers, Swamp, Bayou, Forest]
  Bob: {}
actions: [{activate: Cabal Coffers, pay: free}]
expect:
  - always: [{player: Alice, mana: BB}]
---
title: Command Tower draws on both commanders
source: "Command Tower, ruling of 2020-11-10"
cites: ["903.4"]
format: commander
players:
  Alice:
    battlefield: [Command Tower]
    command: [{card: Tymna the Weaver, commander: true}, {card: "Kediss, Emberclaw Familiar", commander: true}]
  Bob: {}
expect:
  - always: [{card: Command Tower, could_produce: [W, B, R]}]
---
title: Fellwar Stone's mana doesn't inherit a land's restriction
source: "Fellwar Stone, ruling of 2009-10-01"
cites: ["106.7"]
players:
  Alice:
    battlefield: [Fellwar Stone]
    hand: [Shock]
  Bob:
    battlefield: [Ancient Ziggurat]
actions: [{cast: Shock, targets: [Bob]}]
expect:
  - always: [{player: Bob, life: 18}]
---
title: Great Divide Guide gives itself the mana ability
source: "Great Divide Guide, ruling of 2025-10-02"
players:
  Alice:
    battlefield: [Great Divide Guide]
  Bob: {}
expect:
  - always: [{card: Great Divide Guide, could_produce: [W, U, B, R, G]}]
---
title: A Treasure can be cracked with nothing to pay for
source: "Captain Lannery Storm, ruling of 2017-09-29"
cites: ["605.3a"]
players:
  Alice:
    battlefield: [Captain Lannery Storm, Treasure Token]
  Bob: {}
actions: [{activate: Treasure Token}]
expect:
  - always: [{card: Captain Lannery Storm, pt: 3/2}]
---
title: Eldrazi Temple's double mana can't pay for an Eldrazi card's ability in hand
source: "Eldrazi Temple, ruling of 2016-04-08"
cites: ["109.2"]
cards:
  - name: Drifter
    mana_cost: "{2}"
    type_line: Creature — Eldrazi
    oracle_text: "Cycling {2}"
    power: 1
    toughness: 1
players:
  Alice:
    battlefield: [Eldrazi Temple]
    hand: [Drifter]
  Bob: {}
expect:
  - always:
      - {can: {cast: Drifter}}
      - {cannot: {activate: Drifter, ability: cycling}}
---
title: Bloom Tender counts each colour of a gold permanent
source: "Bloom Tender, ruling of 2025-11-17"
players:
  Alice:
    battlefield: [Bloom Tender, Tymna the Weaver]
  Bob: {}
actions: [{activate: Bloom Tender}]
expect:
  - always: [{player: Alice, mana: WBG}]
---
title: Gyre Sage's ability doesn't use the stack
source: "Gyre Sage, ruling of 2013-01-24"
cites: ["605.3b"]
players:
  Alice:
    battlefield: [{card: Gyre Sage, counters: {+1/+1: 2}}]
  Bob: {}
actions:
  - {activate: Gyre Sage}
  - {pause: true}
expect:
  - always:
      - {player: Alice, mana: GG}
      - {zone: stack, count: 0}
---
title: High Tide works for an Island that came later
source: "High Tide, ruling of 2022-12-08"
cites: ["605.1b"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: High Tide}
  - {play: Island}
  - {activate: Island}
expect:
  - always: [{player: Alice, mana: UU}]
---
title: Karn's mana pays for abilities but not for nonartifact spells
source: "Karn, Legacy Reforged, ruling of 2023-05-12"
cites: ["106.6"]
active: Bob
step: end
players:
  Alice:
    battlefield: ["Karn, Legacy Reforged", Memnite, Forest]
    hand: [Grizzly Bears, Yoked Plowbeast, Mind Stone]
  Bob: {}
actions: [{advance: {turn: 2, step: main1}}]
expect:
  - always:
      - {cannot: {cast: Grizzly Bears}}
      - {can: {cast: Mind Stone}}
      - {can: {activate: Yoked Plowbeast, ability: cycling}}
---
title: Being a Desert gives no mana ability
source: "Desert of the Fervent, ruling of 2017-04-18"
cites: ["305.6"]
players:
  Alice:
    battlefield: [Desert of the Fervent]
  Bob: {}
expect:
  - always: [{card: Desert of the Fervent, is: Desert, could_produce: [R]}]
---
title: Culling Ritual can mix its colours
source: "Culling Ritual, ruling of 2021-04-16"
players:
  Alice: {}
  Bob:
    battlefield: [2 Memnite]
actions: [{cast: Culling Ritual}]
expect:
  - sometimes: [{player: Alice, mana: BG}]
  - outcomes: 3
---
title: Black Market's mana can't be declined
source: "Black Market, ruling of 2004-10-04"
step: upkeep
players:
  Alice:
    battlefield: [{card: Black Market, counters: {charge: 2}}]
  Bob: {}
actions: [{advance: main1}]
expect:
  - always: [{player: Alice, mana: BB}]
