title: Squad makes a token for each payment, and the tokens make none
players: {Alice: {}, Bob: {}}
actions: [{cast: Ultramarines Honour Guard, with: [squad, squad]}]
expect: [always: [{card: Ultramarines Honour Guard, pt: 4/4, count: 3}]]
---
title: Embalm makes a white Zombie copy with no mana cost
players: {Alice: {graveyard: [Honored Hydra], mana: GGGG}, Bob: {}}
actions: [activate: Honored Hydra]
expect:
  - always:
      - {card: Honored Hydra, token: true, pt: 6/6, colors: [W], is: [Zombie, Hydra], mana_value: 0}
      - {card: Honored Hydra, zone: exile}
---
title: Eternalize makes a black 4/4 copy
players: {Alice: {graveyard: [Adorned Pouncer], mana: WWWWW}, Bob: {}}
actions: [activate: Adorned Pouncer]
expect: [always: [{card: Adorned Pouncer, token: true, pt: 4/4, colors: [B], is: [Zombie, Cat], has: [double strike]}]]
