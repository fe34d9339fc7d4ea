title: Only a permanent's controller can activate its ability
players: {Alice: {battlefield: [Prodigal Sorcerer]}, Bob: {}}
actions: [{activate: Prodigal Sorcerer, by: Bob, targets: [Alice]}]
expect: [illegal: 602.2]
---
title: An ability open to any player is paid for by whoever activates it
players: {Alice: {battlefield: [Squallmonger]}, Bob: {mana: GG}}
actions: [{activate: Squallmonger, by: Bob}]
expect: [always: [{player: Alice, life: 19}, {player: Bob, life: 19, mana: ""}], cites: 602.2]
---
title: An ability for opponents only is closed to its controller
players: {Alice: {battlefield: [Clergy of the Holy Nimbus], mana: W}, Bob: {mana: W}}
expect:
  - always:
      - cannot: {activate: Clergy of the Holy Nimbus, by: Alice}
      - can: {activate: Clergy of the Holy Nimbus, by: Bob}
---
title: A graveyard ability can't be activated on the battlefield
players: {Alice: {battlefield: [Reassembling Skeleton], mana: BB}, Bob: {}}
actions: [{activate: Reassembling Skeleton}]
expect: [illegal: 113.6]
---
title: The untap symbol needs a tapped permanent
players: {Alice: {battlefield: [Pili-Pala], mana: BB}, Bob: {}}
actions: [{activate: Pili-Pala}]
expect: [illegal: 107.6]
---
title: A once-each-turn ability can't be activated twice
players: {Alice: {battlefield: [Wall of Roots]}, Bob: {}}
actions: [{activate: Wall of Roots}, {activate: Wall of Roots}]
expect: [illegal: 602.5b]
---
title: A creature allowed to boast twice can't boast a third time
players: {Alice: {battlefield: ["Birgi, God of Storytelling", Duskwielder]}, Bob: {}}
actions: [{attack: [Duskwielder]}, {activate: Duskwielder, pay: free}, {activate: Duskwielder, pay: free}]
expect: [always: [{player: Alice, life: 22}, {cannot: {activate: Duskwielder, pay: free}}]]
---
title: A ban on activated abilities stops mana abilities too
players: {Alice: {battlefield: [Sol Ring]}, Bob: {battlefield: [Stony Silence]}}
actions: [{activate: Sol Ring}]
expect: [illegal: 602.5]
---
title: An exhaust ability stays spent on a later turn
players: {Alice: {battlefield: [Skystreak Engineer]}, Bob: {}}
actions: [{activate: Skystreak Engineer, pay: free}, {advance: {turn: 2, step: upkeep}}]
expect: [always: [{card: Skystreak Engineer, pt: 3/5}, {cannot: {activate: Skystreak Engineer, pay: free}}]]
---
title: An ability that rules out an X of zero can't be activated for zero
players: {Alice: {battlefield: [Lair of the Hydra], mana: GG}, Bob: {}}
actions: [{activate: Lair of the Hydra, line: 3, x: 0}]
expect: [illegal: 602.5]
---
title: A loyalty ability can't be activated on another player's turn
players: {Alice: {}, Bob: {battlefield: [Jace Beleren]}}
actions: [{activate: Jace Beleren, line: 1}]
expect: [illegal: 606.3]
---
title: A planeswalker gets one loyalty ability a turn
players: {Alice: {battlefield: [Jace Beleren]}, Bob: {}}
actions: [{activate: Jace Beleren, line: 1}, {activate: Jace Beleren, line: 2, targets: [Bob]}]
expect: [illegal: 606.3]
---
title: An ability without X can't be given one
players: {Alice: {battlefield: [Prodigal Sorcerer]}, Bob: {}}
actions: [{activate: Prodigal Sorcerer, x: 2, targets: [Bob]}]
expect: [illegal: 107.3a]
---
title: Activating an ability sets off what watches activations, unless it makes mana
players: {Alice: {battlefield: [Prodigal Sorcerer, Forest]}, Bob: {battlefield: [Burning-Tree Shaman]}}
actions: [{activate: Forest}, {activate: Prodigal Sorcerer, targets: [Bob]}]
expect: [always: [{player: Alice, life: 19}, {player: Bob, life: 19}]]
---
title: A mana ability without a tap cost can be used twice for one spell
players: {Alice: {battlefield: [Krark-Clan Ironworks, 2 Ornithopter], hand: [Juggernaut]}, Bob: {}}
actions: [{cast: Juggernaut}]
expect: [sometimes: [{card: Juggernaut}, {card: Krark-Clan Ironworks}, {card: Ornithopter, count: 0}]]
---
title: A mana ability with instant timing can't be used while paying for a spell
players: {Alice: {battlefield: ["Lion's Eye Diamond"], hand: [Grizzly Bears], mana: GG}, Bob: {}}
actions: [{cast: Grizzly Bears}]
expect: [outcomes: 1, always: [{card: "Lion's Eye Diamond"}]]
---
title: A cost of one mana draws on one mana ability
players: {Alice: {battlefield: [2 Blood Pet], hand: [Duskwielder]}, Bob: {}}
actions: [{cast: Duskwielder}]
expect: [always: [{card: Duskwielder}, {card: Blood Pet, count: 1}]]
---
title: Listing a target rules out a permanent's mana ability
players:
  Alice: {battlefield: [Rogue's Passage, Grizzly Bears], mana: CCCC}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {activate: Rogue's Passage, targets: [Grizzly Bears]}
expect:
  - always: [{player: Alice, mana: ''}]
---
title: A mana ability can't be given a target
players:
  Alice: {battlefield: [Forest]}
  Bob: {}
actions:
  - {activate: Forest, targets: [Bob]}
expect:
  - illegal: 605.1a
