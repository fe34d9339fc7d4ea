title: Goad ends as the goading player's next turn begins
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Disrupt Decorum, advance: {turn: 4, step: main2}]
expect: [cites: 701.15a, always: [{player: Alice, life: 18}]]
---
title: A creature that is no longer goaded needn't attack
players: {Alice: {}, Bob: {battlefield: [Serene Sleuth]}}
actions: [cast: Disrupt Decorum, advance: {turn: 2, step: main2}]
expect: [always: [{player: Alice, life: 20}, {card: Clue Token, count: 1}]]
---
title: Goad by a player who has left lasts until their turn would have begun
players: {Alice: {life: 3}, Bob: {battlefield: [Grizzly Bears]}, Cara: {}}
actions: [cast: Disrupt Decorum, {cast: Lightning Bolt, by: Bob, targets: [Alice]}, advance: {turn: 4, step: main2}]
expect: [always: [{player: Cara, life: 18}]]
---
title: A goaded creature attacks the goading player rather than pay to attack another
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}, Cara: {battlefield: [Propaganda]}}
actions: [cast: Disrupt Decorum, advance: {turn: 2, step: main2}]
expect: [outcomes: 1, always: [{player: Alice, life: 18}]]
