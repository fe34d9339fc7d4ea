title: Buyback returns the spell as it resolves
players: {Alice: {}, Bob: {battlefield: [Forest]}}
actions: [{cast: Capsize, with: [buyback]}]
expect: [always: [{card: Capsize, zone: hand}, {card: Forest, zone: hand}]]
---
title: Entwine buys every mode
players: {Alice: {hand: [Dream's Grip], mana: UU}, Bob: {battlefield: [Forest, {card: Island, tapped: true}]}}
actions: [{cast: Dream's Grip, with: [entwine], targets: [Forest, Island]}]
expect: [always: [{card: Forest, tapped: true}, {card: Island, tapped: false}, {player: Alice, mana: ""}]]
---
title: Escalate is paid for the second mode
players: {Alice: {hand: [Borrowed Malevolence], mana: BBBB}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Borrowed Malevolence, modes: [1, 2]}]
expect: [always: [{player: Alice, mana: B}]]
---
title: Bargain sacrifices an artifact, and not a plain creature
players: {Alice: {battlefield: [Ornithopter, Grizzly Bears]}, Bob: {}}
actions: [{cast: High Fae Negotiator, with: [bargain]}]
expect: [always: [{card: Ornithopter, zone: graveyard}, {player: Bob, life: 17}]]
---
title: A permanent gives its promised gift as it enters
players: {Alice: {}, Bob: {library: [Island]}}
actions: [{cast: Scrapshooter, with: [gift]}]
expect: [always: [{card: Island, zone: hand}]]
---
title: Affinity counts only its caster's artifacts
players: {Alice: {battlefield: [2 Ornithopter], hand: [Thoughtcast], mana: UUUU}, Bob: {battlefield: [Memnite]}}
actions: [cast: Thoughtcast]
expect: [always: [{player: Alice, mana: U}]]
---
title: Undaunted takes off one for each opponent
players: {Alice: {hand: [Coastal Breach], mana: UUUUUU}, Bob: {}, Cara: {}}
actions: [cast: Coastal Breach]
expect: [always: [{player: Alice, mana: U}]]
---
title: A gift still goes to the opponent when the spell also conspires
players: {Alice: {battlefield: ["Wort, the Raidmother", 2 Llanowar Elves]}, Bob: {battlefield: [Sol Ring, Mind Stone], library: [2 Island]}}
actions: [{cast: Wear Down, by: Alice, with: [gift, conspire], targets: [Sol Ring, Mind Stone]}]
expect: [always: [{card: Island, zone: hand}]]
