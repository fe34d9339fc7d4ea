# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Jace replaces the empty draw even when its controller can't win
source: "Jace, Wielder of Mysteries, ruling of 2019-05-03"
cites: ["614.6"]
players:
  Alice:
    battlefield: ["Jace, Wielder of Mysteries"]
    library: []
  Bob:
    battlefield: [Platinum Angel]
actions: [{cast: Divination}]
expect:
  - always:
      - {player: Alice, won: false, lost: false}
      - {player: Bob, lost: false}
---
title: Paying life doesn't untap a Blood Crypt that is put in tapped
source: "Blood Crypt, ruling of 2025-11-17"
cites: ["614.1c"]
players:
  Alice:
    library: [Blood Crypt]
  Bob: {}
actions: [{cast: Farseek}]
expect:
  - never: [{card: Blood Crypt, tapped: false}]
  - sometimes:
      - {card: Blood Crypt, tapped: true}
      - {player: Alice, life: 18}
---
title: Fire Nation Palace doesn't see a basic land that enters with it
source: "Fire Nation Palace, ruling of 2025-10-02"
cites: ["614.12"]
cards:
  - name: Regrow
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Return all land cards from your graveyard to the battlefield.
players:
  Alice:
    graveyard: [Fire Nation Palace, Mountain]
  Bob: {}
actions: [{cast: Regrow}]
expect:
  - always: [{card: Fire Nation Palace, tapped: true}]
---
title: Revealing a Swamp doesn't untap Foreboding Ruins that is put in tapped
source: "Foreboding Ruins, ruling of 2016-04-08"
cites: ["614.1c"]
players:
  Alice:
    hand: [Swamp]
    graveyard: [Foreboding Ruins]
  Bob: {}
actions: [{cast: Splendid Reclamation}]
expect:
  - always: [{card: Foreboding Ruins, tapped: true}]
---
title: Two Cleric Classes each add to a life gain
source: "Cleric Class, ruling of 2021-07-23"
cites: ["614.5"]
players:
  Alice:
    battlefield: [2 Cleric Class]
  Bob: {}
actions: [{cast: Sacred Nectar}]
expect:
  - always: [{player: Alice, life: 26}]
---
title: Blooming Marsh is untapped as a third land and tapped as a fourth
source: "Blooming Marsh, ruling of 2016-09-20"
cites: ["614.1d"]
players:
  Alice:
    battlefield: [2 Forest, Exploration]
    hand: [{card: Blooming Marsh, id: third}, {card: Blooming Marsh, id: fourth}]
  Bob: {}
actions:
  - {play: third}
  - {play: fourth}
expect:
  - always:
      - {card: third, tapped: false}
      - {card: fourth, tapped: true}
---
title: Asceticism can regenerate an opposing creature
source: "Asceticism, ruling of 2011-01-01"
cites: ["701.19a"]
players:
  Alice:
    battlefield: [Asceticism]
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {activate: Asceticism, targets: [Grizzly Bears], pay: free}
  - {cast: Murder, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, tapped: true}]
---
title: Inspiring Vantage doesn't count lands that enter with it
source: "Inspiring Vantage, ruling of 2016-09-20"
cites: ["614.12"]
cards:
  - name: Regrow
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Return all land cards from your graveyard to the battlefield.
players:
  Alice:
    battlefield: [2 Plains]
    graveyard: [Inspiring Vantage, Mountain]
  Bob: {}
actions: [{cast: Regrow}]
expect:
  - always: [{card: Inspiring Vantage, tapped: false}]
---
title: The extra damage from Artist's Talent comes from the first source
source: "Artist's Talent, ruling of 2024-07-26"
cites: ["120.2b"]
players:
  Alice:
    battlefield:
      - {card: Artist's Talent, level: 3}
      - Prodigal Pyromancer
      - {card: Basilisk Collar, attached_to: Prodigal Pyromancer}
  Bob: {}
actions: [{activate: Prodigal Pyromancer, targets: [Bob]}]
expect:
  - always:
      - {player: Bob, life: 17}
      - {player: Alice, life: 23}
---
title: Damage is divided before Fiery Emancipation triples it
source: "Fiery Emancipation, ruling of 2020-06-23"
cites: ["601.2d"]
players:
  Alice:
    battlefield: [Fiery Emancipation]
  Bob: {}
actions: [{cast: Forked Bolt, targets: [Alice, Bob]}]
expect:
  - always:
      - {player: Alice, life: 17}
      - {player: Bob, life: 17}
---
title: A lock on its controller's untap step doesn't hold Bender's Waterskin on other turns
source: "Bender's Waterskin, ruling of 2025-10-02"
cites: ["502.3"]
step: end
cards:
  - name: Rust
    type_line: Enchantment
    oracle_text: "Artifacts don't untap during their controllers' untap steps."
players:
  Alice:
    battlefield: [{card: Bender's Waterskin, tapped: true}, Rust]
  Bob: {}
actions: [{advance: upkeep}]
expect:
  - always: [{card: Bender's Waterskin, tapped: false}]
---
title: Two Academy Manufactors make three of each token
source: "Academy Manufactor, ruling of 2021-06-18"
cites: ["614.5"]
players:
  Alice:
    battlefield: [2 Academy Manufactor]
  Bob: {}
actions: [{cast: Strike It Rich}]
expect:
  - always:
      - {card: Clue Token, count: 3}
      - {card: Food Token, count: 3}
      - {card: Treasure Token, count: 3}
---
title: Damage is divided before Angrath's Marauders doubles it
source: "Angrath's Marauders, ruling of 2017-09-29"
cites: ["601.2d"]
players:
  Alice:
    battlefield: [Angrath's Marauders]
  Bob: {}
actions: [{cast: Chandra's Pyrohelix, targets: [Alice, Bob]}]
expect:
  - always:
      - {player: Alice, life: 18}
      - {player: Bob, life: 18}
---
title: Two Cinder Glades aren't the basic lands that a third needs
source: "Cinder Glade, ruling of 2015-08-25"
cites: ["205.4c"]
players:
  Alice:
    battlefield: [2 Cinder Glade]
    hand: [{card: Cinder Glade, id: third}]
  Bob: {}
actions: [{play: third}]
expect:
  - always: [{card: third, tapped: true}]
---
title: Gingerbread Cabin doesn't see a Forest that enters with it
source: "Gingerbread Cabin, ruling of 2019-10-04"
cites: ["614.12"]
cards:
  - name: Regrow
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Return all land cards from your graveyard to the battlefield.
players:
  Alice:
    battlefield: [2 Forest]
    graveyard: [Gingerbread Cabin, Forest]
  Bob: {}
actions: [{cast: Regrow}]
expect:
  - always:
      - {card: Gingerbread Cabin, tapped: true}
      - {token: true, count: 0}
---
title: The creature's controller orders Branching Evolution and Hardened Scales
source: "Branching Evolution, ruling of 2020-06-23"
cites: ["616.1"]
players:
  Alice:
    battlefield: [Branching Evolution, Hardened Scales, Grizzly Bears]
  Bob: {}
actions: [{cast: Battlegrowth, targets: [Grizzly Bears]}]
expect:
  - sometimes: [{card: Grizzly Bears, counters: {+1/+1: 3}}]
  - sometimes: [{card: Grizzly Bears, counters: {+1/+1: 4}}]
  - outcomes: 2
---
title: A nonbasic Plains can be revealed for Fortified Village
source: "Fortified Village, ruling of 2016-04-08"
cites: ["614.1c"]
players:
  Alice:
    hand: [Prairie Stream]
  Bob: {}
actions: [{play: Fortified Village}]
expect:
  - sometimes: [{card: Fortified Village, tapped: false}]
---
title: Drumbellower untaps a creature that is locked only in its controller's untap step
source: "Drumbellower, ruling of 2022-02-18"
cites: ["502.3"]
step: end
players:
  Alice:
    battlefield: [Drumbellower, {card: Grizzly Bears, tapped: true}]
  Bob:
    battlefield: [{card: Claustrophobia, attached_to: Grizzly Bears}]
actions: [{advance: upkeep}]
expect:
  - always: [{card: Grizzly Bears, tapped: false}]
---
title: Bear Umbra is destroyed in its creature's place
source: "Bear Umbra, ruling of 2024-06-07"
cites: ["702.89a"]
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Bear Umbra, attached_to: Grizzly Bears}]
  Bob: {}
actions: [{cast: Murder, targets: [Grizzly Bears]}]
expect:
  - always:
      - {card: Grizzly Bears}
      - {card: Bear Umbra, zone: graveyard}
---
title: One Game Trail can't be revealed for another
source: "Game Trail, ruling of 2016-04-08"
cites: ["614.1c"]
players:
  Alice:
    hand: [2 Game Trail]
  Bob: {}
actions: [{play: Game Trail}]
expect:
  - always: [{card: Game Trail, tapped: true}]
