title: The rest are those that weren't picked, while the picked card stays in the library
cards:
  - name: Sort
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: >-
      Look at the top two cards of your library.
      Put one of them on top of your library and the rest into your graveyard.
players: {Alice: {library: [Forest, Island]}, Bob: {}}
actions: [cast: Sort]
expect: [always: [{zone: library, of: Alice, count: 1}], outcomes: 2]
---
title: The rest leave out a card that was put back into the library
cards:
  - name: Sort
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: >-
      Reveal the top two cards of your library. Put all land cards revealed this way on the bottom of your library
      and the rest into your graveyard.
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
actions: [cast: Sort]
expect: [always: [{card: Forest, zone: library}, {card: Shock, zone: graveyard}]]
---
title: A picked instant that can't enter is one of the rest
cards:
  - name: Sort
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Look at the top two cards of your library. Put one of them onto the battlefield and the rest into your graveyard.
players: {Alice: {library: [Opt, Shock]}, Bob: {}}
actions: [cast: Sort]
expect: [always: [{zone: graveyard, count: 3}]]
---
title: A card is chosen from a group that has been exiled
players: {Alice: {}, Bob: {library: [Forest, Shock, Opt]}}
actions: [{cast: You Find Some Prisoners, modes: [2]}, {play: Forest, by: Alice}]
expect: [always: [{card: Forest, of: Alice}]]
---
title: A card is chosen from a group that has been milled
cards:
  - {name: Sift, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Mill two cards. Put one of them into your hand and exile the rest.}
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
actions: [cast: Sift]
expect: [always: [{zone: hand, count: 1}, {zone: exile, count: 1}], outcomes: 2]
---
title: A manifested card is not one of the rest
players: {Alice: {library: [Forest, Island, Swamp]}, Bob: {}}
actions: [cast: Write into Being]
expect: [always: [{face_down: true, count: 1}, {zone: library, of: Alice, count: 2}]]
---
title: A revealed card is not one of the rest
cards:
  - name: Sort
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: >-
      Look at the top two cards of your library. Reveal a creature card from among them. Put the rest into your
      graveyard.
players: {Alice: {library: [Hill Giant, Shock]}, Bob: {}}
actions: [cast: Sort]
expect: [always: [{card: Hill Giant, zone: library}, {card: Shock, zone: graveyard}]]
---
title: A group is found in the hand that it was put into
cards:
  - {name: Sort, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Reveal the top two cards of your library and put them into your hand. Exile one of them."}
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
actions: [cast: Sort]
expect: [always: [{zone: hand, count: 1}, {zone: exile, count: 1}]]
---
title: A group is found in the graveyard that it was discarded into
cards:
  - {name: Sort, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Discard two cards. Put one of them into your hand."}
players: {Alice: {hand: [Forest, Shock]}, Bob: {}}
actions: [cast: Sort]
expect: [always: [{zone: hand, count: 1}, {zone: graveyard, count: 2}]]
