title: A regeneration shield doesn't help against destruction that forbids it
players: {Alice: {battlefield: [Drudge Skeletons]}, Bob: {}}
actions: [{activate: Drudge Skeletons, pay: free}, cast: Wrath of God]
expect: [always: [{card: Drudge Skeletons, zone: graveyard}], cites: 701.8a]
---
title: A creature that has gone can't be sacrificed to pay for an effect
players: {Alice: {battlefield: [Furnace Scamp]}, Bob: {}}
actions: [attack: [Furnace Scamp], {cast: Unsummon, by: Bob, respond: {trigger: Furnace Scamp}}]
expect: [always: [{player: Bob, life: 19}]]
---
title: Sacrificing, discarding and countering put cards into the graveyard
players: {Alice: {battlefield: [Hill Giant], hand: [Forest]}, Bob: {}}
actions: [{cast: Village Rites}, {cast: Counterspell, by: Bob, respond: true}, {cast: Mind Rot, targets: [Alice]}]
expect: [always: [{zone: graveyard, of: Alice, count: 4}], cites: 701.21a, cites: 701.9a, cites: 701.6a]
---
title: A card that has left the hand can't be discarded to pay for an effect
cards:
  - name: Toss
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: Reveal a card from your hand. Exile that card. You may discard that card. If you do, you gain 3 life.
players: {Alice: {hand: [Forest]}, Bob: {}}
actions: [cast: Toss]
expect: [always: [{player: Alice, life: 20}]]
