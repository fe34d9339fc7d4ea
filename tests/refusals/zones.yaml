title: An optional look at more cards than the library has
cards:
  - name: Peek
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: You may look at the top two cards of your library. If you do, you gain 1 life.
players: {Alice: {library: [Forest]}, Bob: {}}
actions: [cast: Peek]
expect: [unsupported: 118.12]
---
title: Digging past a featureless card that was put back into an emptied library
players: {Alice: {battlefield: [Hermit Druid]}, Bob: {}}
actions: [cast: Reach Through Mists, cast: Leveler, cast: Stow, {activate: Hermit Druid, pay: free}]
cards:
  - {name: Stow, mana_cost: "{0}", type_line: Sorcery, oracle_text: Put a card from your hand on top of your library.}
expect: [unsupported: the size of a library that the scenario leaves out]
---
title: Putting hundreds of identical library cards onto the battlefield
cards:
  - {name: Flood, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Put all cards from your library onto the battlefield.}
players: {Alice: {library: [300 Forest]}, Bob: {}}
actions: [cast: Flood]
expect: [unsupported: the size of a library that the scenario leaves out]
---
title: Two cards that each go second from the top
cards:
  - {name: Bury, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Put all creatures into their owners' libraries second from the top.}
players: {Alice: {battlefield: [Hill Giant, Grizzly Bears], library: [Forest]}, Bob: {}}
actions: [cast: Bury]
expect: [unsupported: 401.7]
---
title: Ordering a run of identical library cards among others
cards:
  - {name: Sink, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Put all land cards from your library on the bottom of your library."}
players: {Alice: {library: [3 Forest, Island, Shock]}, Bob: {}}
actions: [cast: Sink]
expect: [unsupported: 401.4, outcomes: 1..]
---
title: A wish with a sideboard to choose from
players: {Alice: {deck: [20 Mountain, Sideboard, 1 Duress]}, Bob: {}}
actions: [cast: Burning Wish]
expect: [unsupported: Alice could bring in a card from their sideboard]
---
title: Learning with a Lesson in the sideboard
players: {Alice: {deck: [20 Mountain, Sideboard, 1 Environmental Sciences]}, Bob: {}}
actions: [cast: Eyetwitch, {cast: Shock, targets: [Eyetwitch]}]
expect: [unsupported: Alice could bring in a card from their sideboard]
---
title: Milling more cards than stand for a library that is left out
players: {Alice: {}, Bob: {}}
actions: [{cast: Test Flood, by: Alice, x: 20000}]
cards: [{name: Test Flood, type_line: Sorcery, mana_cost: "{X}", oracle_text: "You mill X cards."}]
expect: [unsupported: library]
---
title: A phased-out permanent that holds a card in exile leaves the game with its owner
players: {Alice: {life: 2}, Bob: {battlefield: [Hill Giant]}, Cara: {}}
actions:
  - {cast: Banisher Priest}
  - {cast: Reality Ripple, targets: [Banisher Priest]}
  - {cast: Shock, by: Bob, targets: [Alice]}
expect: [unsupported: 702.26k]
