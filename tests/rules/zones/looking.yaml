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
title: A spell that reads the top card of a library in an unknown order
cards:
  - name: Guess
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: Shuffle your library. If the top card of your library is a land card, you gain 1 life.
players: {Alice: {library: [Forest, Shock]}, Bob: {}}
actions: [cast: Guess]
expect: [sometimes: [{player: Alice, life: 21}], sometimes: [{player: Alice, life: 20}]]
