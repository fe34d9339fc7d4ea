# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: God-Pharaoh's Statue costs a two-headed team two life
source: "God-Pharaoh's Statue, ruling of 2019-05-03"
cites: ["810.9"]
format: two-headed giant
step: main2
players:
  Alice:
    battlefield: [God-Pharaoh's Statue]
  Bob: {}
  Carol: {}
  Dave: {}
actions: [{advance: end}]
expect:
  - always:
      - {player: Carol, life: 28}
      - {player: Alice, life: 30}
---
title: Humble Defector goes back when its new controller leaves the game
source: "Humble Defector, ruling of 2020-11-10"
cites: ["800.4a"]
players:
  Alice:
    battlefield: [Humble Defector]
  Bob:
    life: 2
  Carol: {}
actions:
  - {activate: Humble Defector, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
expect:
  - always:
      - {card: Humble Defector, of: Alice}
      - {player: Bob, lost: true}
---
title: Ayara drains a two-headed team for two and gains one
source: "Ayara, First of Locthwain, ruling of 2019-10-04"
cites: ["810.9"]
format: two-headed giant
players:
  Alice: {}
  Bob: {}
  Carol: {}
  Dave: {}
actions: [{cast: "Ayara, First of Locthwain"}]
expect:
  - always:
      - {player: Carol, life: 28}
      - {player: Alice, life: 31}
---
title: Myriad skips the controller of the attacked planeswalker, even if the attacker left
source: "Goldlust Triad, ruling of 2025-04-04"
cites: ["508.5"]
players:
  Alice:
    battlefield: [Goldlust Triad]
  Bob:
    battlefield: [Jace Beleren]
  Carol: {}
actions:
  - {attack: [{card: Goldlust Triad, defender: Jace Beleren}]}
  - {cast: Unsummon, targets: [Goldlust Triad], respond: true}
expect:
  - always:
      - {player: Bob, life: 20}
      - {card: Jace Beleren, counters: {loyalty: 3}}
  - sometimes: [{player: Carol, life: 16}]
---
title: Elas il-Kor costs a two-headed team two life
source: "Elas il-Kor, Sadistic Pilgrim, ruling of 2022-09-09"
cites: ["810.9"]
format: two-headed giant
players:
  Alice:
    battlefield: ["Elas il-Kor, Sadistic Pilgrim", Grizzly Bears]
  Bob: {}
  Carol: {}
  Dave: {}
actions: [{cast: Murder, targets: [Grizzly Bears]}]
expect:
  - always: [{player: Carol, life: 28}]
---
title: A myriad token sets off no attack trigger and pays no attack cost
source: "Blade of Selves, ruling of 2015-11-04"
cites: ["508.4"]
players:
  Alice:
    battlefield: [Borderland Marauder, {card: Blade of Selves, attached_to: Borderland Marauder}]
  Bob: {}
  Carol:
    battlefield: [Ghostly Prison]
actions: [{attack: [{card: Borderland Marauder, defender: Bob}]}]
expect:
  - always:
      - {player: Bob, life: 17}
      - {player: Carol, life: 19..20}
  - sometimes: [{player: Carol, life: 19}]
---
title: Any opponent without basic lands makes Hagra Mauling cheaper
source: "Hagra Mauling, ruling of 2020-09-25"
cites: ["601.2f"]
players:
  Alice:
    hand: [Hagra Mauling]
    mana: BBB
  Bob:
    battlefield: [Grizzly Bears, Forest]
  Carol: {}
actions: [{cast: Hagra Mauling, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
title: Corpse Knight costs a two-headed team two life
source: "Corpse Knight, ruling of 2019-07-12"
cites: ["810.9"]
format: two-headed giant
players:
  Alice:
    battlefield: [Corpse Knight]
  Bob: {}
  Carol: {}
  Dave: {}
actions: [{cast: Grizzly Bears}]
expect:
  - always: [{player: Carol, life: 28}]
---
title: A creature that Kardur forces to attack has its controller's choice of other players
source: "Kardur, Doomscourge, ruling of 2021-02-05"
cites: ["508.1b"]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears]
  Carol: {}
  Dave: {}
actions:
  - {cast: "Kardur, Doomscourge"}
  - {advance: {turn: 2, step: main2}}
expect:
  - always: [{player: Alice, life: 20}]
  - sometimes: [{player: Carol, life: 18}]
  - sometimes: [{player: Dave, life: 18}]
