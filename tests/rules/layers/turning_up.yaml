title: A disguised creature is named by its id and turned up for its disguise cost
players: {Alice: {battlefield: [{card: Bubble Smuggler, face_down: true, id: fish}], mana: UUUUUU}, Bob: {}}
actions: [{special: turn face up, card: fish}]
expect: [always: [{card: Bubble Smuggler, pt: 6/5}, {player: Alice, mana: ""}]]
---
title: Only its controller can turn a permanent face up
players: {Alice: {battlefield: [{card: Wall of Deceit, face_down: true}], mana: U}, Bob: {mana: U}}
actions: [{special: turn face up, card: Wall of Deceit, by: Bob}]
expect: [illegal: 116.2b]
---
title: A manifested morph is turned up for the morph cost that is named
players: {Alice: {library: [Wall of Deceit], mana: UU}, Bob: {}}
actions: [{cast: Soul Summons}, {special: turn face up, card: Wall of Deceit, with: [morph]}]
expect: [outcomes: 1, always: [{player: Alice, mana: U}]]
---
title: A manifested morph is turned up for its mana cost when no other is named
players: {Alice: {library: [Wall of Deceit], mana: UU}, Bob: {}}
actions: [{cast: Soul Summons}, {special: turn face up, card: Wall of Deceit, with: []}]
expect: [outcomes: 1, always: [{player: Alice, mana: ""}]]
---
title: A player chooses between the costs of a manifested morph
players: {Alice: {library: [Wall of Deceit], mana: UU}, Bob: {}}
actions: [{cast: Soul Summons}, {special: turn face up, card: Wall of Deceit}]
choose: [morph]
expect: [outcomes: 1, always: [{player: Alice, mana: U}]]
---
title: Each turning face up has an X of its own
players: {Alice: {battlefield: [{card: Warbreak Trumpeter, face_down: true}]}, Bob: {}}
actions:
  - {special: turn face up, card: Warbreak Trumpeter, x: 2, pay: free}
  - {cast: Ixidron}
  - {special: turn face up, card: Warbreak Trumpeter, x: 1, pay: free}
expect: [always: [{card: Goblin Token, count: 3}]]
---
title: A permanent that has lost morph can't be turned up again
players: {Alice: {battlefield: [{card: Wall of Deceit, face_down: true}]}, Bob: {}}
actions:
  - {special: turn face up, card: Wall of Deceit, pay: free}
  - {activate: Wall of Deceit, pay: free}
  - {cast: Humility}
  - {special: turn face up, card: Wall of Deceit, pay: free}
expect: [illegal: "708.7"]
---
title: Of two face-down cards with one name, a player turns up their own
players:
  Alice: {battlefield: [{card: Wall of Deceit, face_down: true}]}
  Bob: {battlefield: [{card: Wall of Deceit, face_down: true}]}
actions: [{special: turn face up, card: Wall of Deceit, by: Bob, pay: free}]
expect: [outcomes: 1, always: [{card: Wall of Deceit, of: Bob, face_down: false}]]
---
title: A cost to turn a permanent face up can't be given an X that it lacks
players: {Alice: {battlefield: [{card: Grizzly Bears, face_down: true}, 2 Forest]}, Bob: {}}
actions: [{special: turn face up, card: Grizzly Bears, x: 1}]
expect: [illegal: 107.3d]
