title: A reflexive trigger with a false condition doesn't trigger
players: {Alice: {battlefield: [Sigil of Myrkul, Memnite], library: [Forest]}, Bob: {}}
actions: [advance: beginning of combat]
expect: [always: [{card: Memnite, pt: 1/1}, {triggered: Sigil of Myrkul, count: 1}]]
---
title: A reflexive trigger with a true condition does
players: {Alice: {battlefield: [Sigil of Myrkul, Memnite], library: [Ornithopter], graveyard: [3 Grizzly Bears]},
  Bob: {}}
actions: [advance: beginning of combat]
expect: [always: [{card: Memnite, pt: 2/2}, {triggered: Sigil of Myrkul, count: 2}]]
---
title: An ability needs no target for the reflexive trigger that it creates
players: {Alice: {battlefield: [Sigil of Myrkul], library: [Forest]}, Bob: {}}
actions: [advance: beginning of combat]
expect: [always: [{card: Forest, zone: graveyard}]]
