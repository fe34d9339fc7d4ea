title: Can Alice's Wrath of God take Carol out of the game?
format: commander
players:
  Alice:
    life: 9
    battlefield: [Teysa Karlov (commander), Blood Artist, Zulaport Cutthroat, Sol Ring, Orzhov Signet,
      Command Tower, Godless Shrine, Isolated Chapel, Swamp, Plains]
    hand: [Wrath of God]
  Bob: {life: 31, battlefield: [Eternal Witness, Breeding Pool, Hinterland Harbor, 2 Forest, Island]}
  Carol: {life: 19, battlefield: [Goblin Chieftain, Castle Embereth, Mind Stone, 4 Mountain]}
  Dave: {life: 25, battlefield: [Llanowar Elves, Temple Garden, Sunpetal Grove, 2 Plains]}
actions: [cast: Wrath of God]
expect:
  - never: [{player: Carol, lost: true}]
  - always: [{triggered: Blood Artist, count: 12}]
