# Boards with the tasks of late decisions that no other scenario's first line has, for tools/exported_programs.py.
title: Many drains, and then a life total is read
players: {Alice: {battlefield: [2 Blood Artist, 4 Memnite]}, Bob: {life: 6}, Carol: {}}
actions: [cast: Wrath of God]
---
title: Drains that may aim at a creature
players: {Alice: {battlefield: [Goblin Arsonist, Mogg Fanatic, 3 Perilous Myr]}, Bob: {battlefield: [Darksteel Myr]}}
actions: [cast: Wrath of God]
---
title: Like triggers, and a spell that sees the stack
players: {Alice: {battlefield: [Blood Artist, 4 Memnite]}, Bob: {}}
actions: [cast: Wrath of God, {cast: Stifle, by: Bob, respond: Blood Artist}]
---
title: Spare combat damage
players:
  Alice: {battlefield: [{card: Colossal Dreadmaw, id: first}, {card: Colossal Dreadmaw, id: second}]}
  Bob: {battlefield: [Wall of Wood, Memnite]}
actions:
  - attack: [first, second]
  - block: [{card: Wall of Wood, blocks: first}, {card: Memnite, blocks: second}]
  - advance: main2
---
title: Each player sacrifices
players:
  Alice: {battlefield: [Memnite, Grizzly Bears, Hill Giant, Savannah Lions]}
  Bob: {battlefield: [Memnite, Grizzly Bears, Hill Giant, Savannah Lions]}
actions: [cast: Innocent Blood, cast: Tragic Slip]
---
title: Change from a payment
players: {Alice: {battlefield: [Sol Ring, Taiga, Bayou, Savannah, Gilded Lotus], hand: [Grizzly Bears, Llanowar Elves]}, Bob: {}}
actions: [cast: Grizzly Bears, cast: Llanowar Elves]
---
title: A search of a deck
players: {Alice: {deck: "20 Forest\n20 Island\n4 Shock\n4 Opt\n4 Duress\n4 Memnite\n4 Murder\n1 Plains\n1 Swamp\n1 Taiga\n1 Bayou\n1 Tundra\n1 Savannah\n1 Sol Ring"}, Bob: {}}
actions: [cast: Preordain, cast: Rampant Growth]
---
title: A long library in known order
players:
  Alice:
    library: [Forest, Island, Shock, Opt, Duress, Memnite, Murder, Plains, Swamp, Taiga, Bayou, Tundra, Savannah, Sol Ring,
      Forest, Island, Shock, Opt, Duress, Memnite, Murder, Plains, Swamp, Taiga, Bayou, Tundra, Savannah, Sol Ring]
  Bob: {}
actions: [{cast: Glimpse the Unthinkable, targets: [Alice]}, {cast: Glimpse the Unthinkable, targets: [Alice]}]
---
title: Like triggers that aim at creatures
players: {Alice: {battlefield: [4 Festering Goblin]}, Bob: {battlefield: [Darksteel Myr, Darksteel Sentinel]}}
actions: [cast: Wrath of God]
---
title: What was sacrificed is counted
players:
  Alice: {battlefield: [Memnite, Grizzly Bears, Hill Giant, Savannah Lions], hand: [Second Sunrise]}
  Bob: {battlefield: [Memnite, Grizzly Bears, Hill Giant, Savannah Lions]}
actions: [cast: Innocent Blood]
---
title: A search of a deck whose top is known
players: {Alice: {library: [Forest, Shock], deck: "20 Forest\n20 Island\n4 Shock\n4 Opt\n4 Duress\n4 Memnite\n4 Murder\n1 Plains\n1 Swamp\n1 Taiga\n1 Bayou\n1 Tundra\n1 Savannah\n1 Sol Ring"}, Bob: {}}
actions: [cast: Rampant Growth]
---
title: A chosen color pays
players: {Alice: {battlefield: [Coldsteel Heart, Taiga, Bayou], hand: [Llanowar Elves]}, Bob: {}}
actions: [cast: Llanowar Elves]
---
title: Like triggers, one of which is copied
players: {Alice: {battlefield: [Blood Artist, 4 Memnite, Strionic Resonator, 2 Forest]}, Bob: {}}
actions: [cast: Wrath of God, {activate: Strionic Resonator, respond: Blood Artist}]
