title: Renown works once, and the creature is seen to become renowned
players: {Alice: {battlefield: [Goblin Glory Chaser, Valeron Wardens]}, Bob: {}}
actions: [attack: [Goblin Glory Chaser], advance: {turn: 3, step: main1}, attack: [Goblin Glory Chaser]]
expect:
  - always:
      - {card: Goblin Glory Chaser, pt: 2/2, has: [menace]}
      - {triggered: Valeron Wardens, count: 1}
      - {player: Bob, life: 17}
  - cites: 702.112a
---
title: Rampage counts the blockers beyond the first
players: {Alice: {battlefield: [Wolverine Pack]}, Bob: {battlefield: [Wall of Wood, Ornithopter]}}
actions:
  - attack: [Wolverine Pack]
  - block: [{card: Wall of Wood, blocks: Wolverine Pack}, {card: Ornithopter, blocks: Wolverine Pack}]
expect: [always: [{card: Wolverine Pack, pt: 4/6}]]
---
title: Frenzy and poisonous reward an unblocked attacker
players: {Alice: {battlefield: [Frenzy Sliver, Virulent Sliver]}, Bob: {}}
actions: [attack: [Frenzy Sliver]]
expect: [always: [{player: Bob, life: 18, counters: {poison: 1}}]]
---
title: Dethrone triggers against a player tied for the most life
players: {Alice: {battlefield: [Enraged Revolutionary]}, Bob: {}}
actions: [attack: [Enraged Revolutionary]]
expect: [always: [{player: Bob, life: 17}]]
---
title: Dethrone doesn't trigger when its own controller leads
players: {Alice: {battlefield: [Enraged Revolutionary], life: 21}, Bob: {}}
actions: [attack: [Enraged Revolutionary]]
expect: [always: [{player: Bob, life: 18}]]
---
title: Ingest exiles the top card of the damaged player's library
players: {Alice: {battlefield: [Mist Intruder]}, Bob: {library: [Forest, Island]}}
actions: [attack: [Mist Intruder]]
expect: [always: [{card: Forest, zone: exile}, {card: Island, zone: library}]]
---
title: Melee counts attacked opponents, and not their planeswalkers
players:
  Alice: {battlefield: [Wings of the Guard, Grizzly Bears, Hill Giant]}
  Bob: {}
  Cara: {}
  Dan: {battlefield: [Jace Beleren]}
actions:
  - attack:
      - {card: Wings of the Guard, defender: Bob}
      - {card: Grizzly Bears, defender: Cara}
      - {card: Hill Giant, defender: Jace Beleren}
expect: [always: [{card: Wings of the Guard, pt: 3/3}]]
---
title: Afflict costs the defending player life for a block
players: {Alice: {battlefield: [Eternal of Harsh Truths]}, Bob: {battlefield: [Wall of Wood]}}
actions: [attack: [Eternal of Harsh Truths], block: [{card: Wall of Wood, blocks: Eternal of Harsh Truths}]]
expect: [always: [{player: Bob, life: 18}]]
---
title: Mentor helps only an attacker with less power
players: {Alice: {battlefield: [Goblin Banneret, Ornithopter, Memnite]}, Bob: {}}
actions: [attack: [Goblin Banneret, Ornithopter, Memnite]]
expect: [always: [{card: Ornithopter, pt: 1/3}, {card: Memnite, pt: 1/1}]]
---
title: A creature with decayed can't block
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [2/2 black Zombie creature token with decayed]}}
actions: [attack: [Grizzly Bears], pause: true]
expect: [always: [{cannot: {block: [{card: Zombie Token, blocks: Grizzly Bears}]}}]]
---
title: Training needs a fellow attacker with greater power
players: {Alice: {battlefield: [Apprentice Sharpshooter, Gryff Rider]}, Bob: {}}
actions: [attack: [Apprentice Sharpshooter, Gryff Rider]]
expect: [always: [{card: Apprentice Sharpshooter, pt: 2/5}, {card: Gryff Rider, pt: 2/1}]]
