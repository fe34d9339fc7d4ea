title: A cost can't exile the top card of an empty library
players: {Alice: {battlefield: [Royal Herbalist], library: []}, Bob: {}}
actions: [{activate: Royal Herbalist, pay: free}]
expect: [illegal: 118.3]
---
title: The revealed card is the one that later text reads
step: untap
players: {Alice: {battlefield: [Delver of Secrets], library: [Shock]}, Bob: {}}
actions: [advance: upkeep]
expect: [outcomes: 2, sometimes: [{card: Insectile Aberration}], cites: 701.20a, cites: 701.20e]
---
title: A later reveal replaces an earlier one as the revealed card
cards:
  - name: Show
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Reveal a card from your hand. Reveal the top card of your library.
      You gain life equal to the revealed card's mana value.
players: {Alice: {hand: [Hill Giant], library: [Shock]}, Bob: {}}
actions: [cast: Show]
expect: [always: [{player: Alice, life: 21}]]
---
title: A permanent knows the card that was revealed to cast it
cards:
  - name: Idol
    type_line: Artifact
    mana_cost: "{0}"
    oracle_text: |-
      As an additional cost to cast this spell, reveal a creature card from your hand.
      When this artifact enters, you gain life equal to the revealed card's power.
players: {Alice: {hand: [Hill Giant]}, Bob: {}}
actions: [cast: Idol]
expect: [always: [{player: Alice, life: 23}]]
---
title: An ability that reads the top card sees whichever a shuffle left there
players: {Alice: {battlefield: [Mul Daya Channelers], library: [Hill Giant]}, Bob: {}}
actions: [{cast: Beacon of Immortality, targets: [Bob]}]
expect:
  - outcomes: 2
  - sometimes: [{card: Mul Daya Channelers, pt: 5/5}, {card: Hill Giant, zone: library, position: 1}]
  - sometimes: [{card: Mul Daya Channelers, pt: 2/2}, {card: Hill Giant, zone: library, position: 2}]
---
title: Revealing goes on until the second land
libraries: blank
players: {Alice: {battlefield: [Skyserpent Seeker], library: [Forest, Shock, Island, Swamp]}, Bob: {}}
actions: [{activate: Skyserpent Seeker, pay: free}]
expect: [always: [{is: [land], count: 2}, {card: Shock, zone: library, position: 2}], cites: 701.20a]
---
title: Each opponent exiles down to a nonland card
players: {Alice: {}, Bob: {library: [Forest, Hill Giant, Island]}, Cara: {library: [Swamp, Ornithopter, Plains]}}
actions: [cast: Fevered Suspicion]
expect: [always: [{zone: library, of: Bob, count: 1}, {zone: library, of: Cara, count: 1}], outcomes: 4]
---
title: A second dig forgets what the first turned over
cards:
  - name: Dig
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Reveal cards from the top of your library until you reveal a land card. You gain 1 life.
      Reveal cards from the top of your library until you reveal a creature card. Put that card into your hand.
players: {Alice: {library: [Forest, Hill Giant]}, Bob: {}}
actions: [cast: Dig]
expect: [always: [{card: Hill Giant, zone: hand}, {zone: hand, count: 1}]]
---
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
---
title: An opponent exiles down to a second nonland card
cards:
  - {name: Dig, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "Target opponent exiles cards from the top of their library until they exile two nonland cards."}
players: {Alice: {}, Bob: {library: [Shock, Opt, Forest]}}
actions: [cast: Dig]
expect: [always: [{zone: exile, count: 2}]]
---
title: A spell that reads the top card of a library in an unknown order
cards:
  - name: Guess
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: Shuffle your library. If the top card of your library is a land card, you gain 1 life.
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
actions: [cast: Guess]
expect: [sometimes: [{player: Alice, life: 21}], sometimes: [{player: Alice, life: 20}]]
