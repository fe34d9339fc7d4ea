title: Typecycling searches, and counts as cycling
players: {Alice: {battlefield: [Drannith Healer], hand: [Ash Barrens], library: [Shock, Forest], mana: C}, Bob: {}}
actions: [{activate: Ash Barrens, ability: cycling}]
expect: [always: [{player: Alice, life: 21}, {card: Shock, zone: library}], sometimes: [{card: Forest, zone: hand}]]
