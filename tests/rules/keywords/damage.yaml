title: Wither deals damage as counters
players: {Alice: {battlefield: [Midnight Banshee]}, Bob: {battlefield: [Wall of Stone]}}
actions: [attack: [Midnight Banshee], block: [{card: Wall of Stone, blocks: Midnight Banshee}]]
expect: [always: [{card: Wall of Stone, damage: 0, counters: {-1/-1: 5}}]]
