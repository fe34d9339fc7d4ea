title: A commander costs two more the second time
cites: [903.8, 903.9a]
format: commander
players:
  Alice:
    command: [{card: "Isamaru, Hound of Konda", commander: true}]
    mana: WWWWW
  Bob:
actions:
  - cast: Isamaru, Hound of Konda
  - {cast: Murder, by: Bob}
  - cast: Isamaru, Hound of Konda
expect:
  - always: [{player: Alice, mana: W}]
---
title: A bounced commander may go to the command zone instead
cites: [903.9b]
format: commander
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
  Bob:
actions:
  - {cast: Unsummon, by: Bob}
expect:
  - outcomes: 2
  - sometimes: [{zone: command, count: 1}]
---
title: The twenty-first combat damage from a commander is fatal
cites: [903.10a]
format: commander
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
  Bob: {commander_damage: {"Isamaru, Hound of Konda": 19}}
actions:
  - attack: ["Isamaru, Hound of Konda"]
expect:
  - always: [{player: Bob, lost: true, life: 38}]
