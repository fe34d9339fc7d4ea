title: The caster chooses the division
players: {Alice: {}, Bob: {}}
actions: [{cast: Pyrotechnics, targets: [Alice, Bob]}]
choose: [3 to Bob]
expect: [always: [{player: Bob, life: 17}, {player: Alice, life: 19}]]
---
title: An amount that the text defines is divided as the ability is put on the stack
players: {Alice: {battlefield: [{card: Quirion Beastcaller, counters: {+1/+1: 2}}, Grizzly Bears]}, Bob: {}}
actions: [{cast: Murder, targets: [Quirion Beastcaller]}]
expect: [sometimes: [{card: Grizzly Bears, pt: 4/4}], never: [{card: Grizzly Bears, pt: 3/3}]]
---
title: An even division rounds down
players: {Alice: {hand: [Fireball], mana: RRRRRRRR}, Bob: {}}
actions: [{cast: Fireball, x: 5, targets: [Alice, Bob]}]
expect: [always: [{player: Alice, life: 18, mana: R}, {player: Bob, life: 18}]]
---
title: An even division among nothing deals no damage
players: {Alice: {}, Bob: {}}
actions: [{cast: Dwarven Catapult, x: 3}]
expect: [always: [{player: Bob, life: 20}, {card: Dwarven Catapult, zone: graveyard}]]
