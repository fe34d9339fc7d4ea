title: An ability can ask whether its card is in the graveyard
players: {Alice: {battlefield: [Memnite, Island], graveyard: [Wonder]}, Bob: {}}
expect: [always: [{card: Memnite, has: [flying]}]]
---
title: A permanent knows that its controller cast it
players: {Alice: {}, Bob: {}}
actions: [cast: Coal Stoker]
expect: [always: [{player: Alice, mana: RRR}]]
---
title: The starting life total depends on the format
format: commander
players: {Alice: {life: 3}, Bob: {}}
actions: [cast: Oketra's Last Mercy]
expect: [always: [{player: Alice, life: 40}]]
---
title: A condition on some player is worked out before it is negated
players: {Alice: {}, Bob: {life: 13}}
actions: [play: Razortrap Gorge]
expect: [always: [{card: Razortrap Gorge, tapped: false}]]
---
title: Another player's opponents
players: {Alice: {battlefield: [Standstill], library: [4 Forest]}, Bob: {library: [4 Island]}}
actions: [cast: Memnite]
expect: [always: [{card: Island, zone: hand, count: 3}, {card: Forest, zone: hand, count: 0}]]
