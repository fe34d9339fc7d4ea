title: Wrong timing, a ban, a protected target and missing mana all count
active: Bob
players:
  Alice: {battlefield: [Rule of Law], hand: [Flame Slash], this_turn: {spells_cast: 1}}
  Bob: {battlefield: [Silver Knight, Asceticism]}
actions: [{cast: Flame Slash, targets: [Silver Knight]}]
expect: [illegal: 307.1, illegal: 601.2c, illegal: 702.16b, illegal: 702.11b, illegal: 601.3]
---
title: Wrong timing doesn't hide missing mana
active: Bob
players: {Alice: {hand: [Divination]}, Bob: {}}
actions: [cast: Divination]
expect: [illegal: 307.1, illegal: 601.2h]
---
title: An activation can break a rule of timing and one of targeting
active: Bob
players: {Alice: {battlefield: [Bonesplitter, Elvish Lookout]}, Bob: {}}
actions: [{activate: Bonesplitter, targets: [Elvish Lookout], pay: free}]
expect: [illegal: 602.5d, illegal: 702.18a]
---
title: Each of two permanents of one name has its own reason
players: {Alice: {battlefield: [Llanowar Elves (tapped), Llanowar Elves (sick)]}, Bob: {}}
actions: [activate: Llanowar Elves]
expect: [illegal: 302.6, illegal: 107.5]
