title: A Saga tells its chapters and is sacrificed after the last
cites: [714.3a, 714.3c, 704.5s]
players:
  Alice:
  Bob:
actions:
  - cast: History of Benalia
  - advance: {turn: 5, step: main1}
expect:
  - always:
      - {card: Knight Token, count: 2, pt: 4/3}
      - {card: History of Benalia, zone: graveyard}
---
title: A Saga that reads ahead triggers only the chosen chapter
cites: [702.155a]
cards:
  - name: Short Story
    mana_cost: "{1}"
    type_line: Enchantment — Saga
    oracle_text: "Read ahead\nI — You gain 1 life.\nII — You gain 10 life."
players:
  Alice:
  Bob:
actions:
  - cast: Short Story
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 30}, {card: Short Story, zone: graveyard}]
  - sometimes: [{player: Alice, life: 21}, {card: Short Story}]
---
title: A Class gains levels in order, and abilities with them
cites: [716.2a]
players:
  Alice: {battlefield: [Wizard Class]}
  Bob:
actions:
  - {activate: Wizard Class, line: 3, pay: free}
expect:
  - always:
      - {zone: hand, of: Alice, count: 2}
      - {cannot: {activate: Wizard Class, line: 3, pay: free}}
      - {can: {activate: Wizard Class, line: 5, pay: free}}
---
title: A leveler has the size and abilities of its band alone
cites: [711.2a, 711.2b]
players:
  Alice: {battlefield: [{card: Student of Warfare, counters: {level: 6}}]}
  Bob:
actions:
  - {activate: Student of Warfare, pay: free}
expect:
  - always: [{card: Student of Warfare, pt: 4/4, has: double strike, lacks: first strike}]
---
title: A stationed Spacecraft becomes a creature
cites: [702.184a, 721.2b]
players:
  Alice:
    battlefield: [{card: Atmospheric Greenhouse, counters: {charge: 6}}, Grizzly Bears]
  Bob:
actions:
  - activate: Atmospheric Greenhouse
expect:
  - always: [{card: Atmospheric Greenhouse, pt: 5/4, has: flying}]
---
title: An emblem works from the command zone after its planeswalker is gone
cites: [114.2, 114.4]
players:
  Alice:
    battlefield: [{card: "Gideon, Ally of Zendikar", counters: {loyalty: 4}}, Grizzly Bears]
  Bob:
actions:
  - {activate: "Gideon, Ally of Zendikar", line: 3}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}, {zone: battlefield, count: 1}]
---
title: Unlocking the second door triggers that door alone
cites: [709.5e, 709.5h]
players:
  Alice: {battlefield: [Locker Room], mana: U}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {special: unlock, card: Bottomless Pool}
expect:
  - sometimes: [{card: Grizzly Bears, zone: hand}]
  - always: [{card: Bottomless Pool}, {card: Locker Room}, {player: Alice, mana: ""}]
---
title: A compleated planeswalker has less loyalty if life was paid for it
cites: [702.150a]
cards:
  - {name: Convert, mana_cost: "{G/P}", type_line: Planeswalker, loyalty: 4, oracle_text: Compleated}
players:
  Alice: {hand: [Convert], mana: G}
  Bob:
actions:
  - cast: Convert
expect:
  - outcomes: 2
  - sometimes: [{player: Alice, life: 18}, {card: Convert, counters: {loyalty: 2}}]
  - sometimes: [{player: Alice, life: 20}, {card: Convert, counters: {loyalty: 4}}]
---
title: A newer world permanent puts the older one into the graveyard
cites: [704.5k]
players:
  Alice:
  Bob: {battlefield: [Concordant Crossroads]}
actions:
  - cast: Gravity Sphere
expect:
  - always: [{card: Gravity Sphere}, {card: Concordant Crossroads, zone: graveyard}]
