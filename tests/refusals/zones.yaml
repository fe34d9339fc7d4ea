title: An optional look at more cards than the library has
cards:
  - name: Peek
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: You may look at the top two cards of your library. If you do, you gain 1 life.
players: {Alice: {library: [Forest]}, Bob: {}}
actions: [cast: Peek]
---
title: Digging through a library that the scenario left out
players: {Alice: {battlefield: [Hermit Druid]}, Bob: {}}
actions: [{activate: Hermit Druid, pay: free}]
---
title: Putting hundreds of identical library cards onto the battlefield
cards:
  - {name: Flood, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Put all cards from your library onto the battlefield.}
players: {Alice: {library: [300 Forest]}, Bob: {}}
actions: [cast: Flood]
---
title: Two cards that each go second from the top
cards:
  - {name: Bury, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Put all creatures into their owners' libraries second from the top.}
players: {Alice: {battlefield: [Hill Giant, Grizzly Bears], library: [Forest]}, Bob: {}}
actions: [cast: Bury]
---
title: A spell that reads the top card of a library in an unknown order
cards:
  - name: Guess
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: Shuffle your library. If the top card of your library is a land card, you gain 1 life.
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
actions: [cast: Guess]
