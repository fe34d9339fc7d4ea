title: After another player's extra turn, the order goes on from the last regular turn
players: {Alice: {battlefield: [Copper Tablet]}, Bob: {}, Cara: {}}
actions: [{cast: Time Warp, targets: [Cara]}, advance: {turn: 4, step: upkeep}]
expect: [always: [{player: Alice, life: 20}, {player: Bob, life: 19}, {player: Cara, life: 18}], cites: 500.7]
---
title: What waits for an extra turn's end step doesn't happen in a later turn
players: {Alice: {}, Bob: {}}
actions: [cast: Last Chance, advance: {turn: 2, step: upkeep}, cast: Time Stop, advance: {turn: 4, step: upkeep}]
expect: [always: [{player: Alice, lost: false}]]
---
title: An effect can have extra turns skipped
players: {Alice: {battlefield: [Copper Tablet]}, Bob: {battlefield: [Stranglehold]}}
actions: [cast: Time Walk, advance: {turn: 2, step: upkeep}]
expect: [always: [{player: Alice, life: 20}, {player: Bob, life: 19}]]
---
title: A player who has left takes neither an extra turn nor their own
players: {Alice: {battlefield: [Copper Tablet]}, Bob: {life: 2}, Cara: {}}
actions: [{cast: Time Warp, targets: [Bob]}, {cast: Shock, targets: [Bob]}, advance: {turn: 2, step: upkeep}]
expect: [always: [{player: Alice, life: 20}, {player: Cara, life: 19}]]
---
title: What phased out under a player who has left is back in the turn that follows their place
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {life: 2}, Cara: {}}
active: Bob
actions: [cast: Act of Treason, cast: Reality Ripple, {cast: Shock, by: Cara, targets: [Bob]},
  advance: {turn: 4, step: upkeep}]
expect: [always: [{card: Grizzly Bears, of: Alice}]]
---
title: A skipped turn goes to the next player
players: {Alice: {battlefield: [Copper Tablet]}, Bob: {}}
actions: [cast: Meditate, advance: {turn: 3, step: upkeep}]
expect: [always: [{player: Alice, life: 20}, {player: Bob, life: 18}]]
