title: Scrying leaves a card on top or puts it on the bottom
players: {Alice: {library: [Forest, Island]}, Bob: {}}
actions: [cast: Opt]
expect: [outcomes: 2, cites: 701.22a]
---
title: Surveilling may put the card into the graveyard
players: {Alice: {library: [Forest, Island]}, Bob: {}}
actions: [cast: Consider]
expect: [outcomes: 2, sometimes: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}], cites: 701.25a]
---
title: Fateseal looks at an opponent's library
players: {Alice: {library: [Swamp]}, Bob: {battlefield: [Hill Giant], library: [Forest, Island]}}
actions: [cast: Spin into Myth]
expect:
  - sometimes: [{card: Island, zone: library, position: 1}]
  - sometimes: [{card: Forest, zone: library, position: 1}, {card: Hill Giant, zone: library, position: 2}]
---
title: Creatures explore one at a time, in the order that their controller picks
players: {Alice: {battlefield: [Hakbal of the Surging Soul, Coral Merfolk], library: [Forest, Shock]}, Bob: {}}
actions: [advance: beginning of combat]
choose: [Coral Merfolk]
expect:
  - always: [{card: Coral Merfolk, pt: 2/1}, {card: Hakbal of the Surging Soul, pt: 4/4}, {card: Forest, zone: hand}]
  - cites: 701.44a
---
title: A discard to connive is caused by the spell that said to connive
cards: [{name: Plot, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target creature connives.}]
players: {Alice: {}, Bob: {battlefield: [Hill Giant, Spiritual Focus], library: [Shock, Forest]}}
actions: [cast: Plot]
expect: [always: [{card: Hill Giant, pt: 4/4}, {player: Bob, life: 22}], cites: 701.50a]
---
title: The higher mana value wins a clash, and winning triggers abilities
players:
  Alice: {battlefield: [Sylvan Echoes], library: [Hill Giant]}
  Bob: {battlefield: [Sylvan Echoes], library: [Shock]}
actions: [cast: Paperfin Rascal]
expect:
  - always: [{card: Paperfin Rascal, pt: 3/3}, {triggered: Sylvan Echoes, count: 1}, {card: Shock, zone: library}]
  - cites: 701.30c
---
title: Nobody wins a clash between a land and a featureless card
players: {Alice: {library: [Forest]}, Bob: {}}
actions: [cast: Paperfin Rascal]
expect: [always: [{card: Paperfin Rascal, pt: 2/2}]]
---
title: The draw of a connive that replaced a draw isn't replaced again
cards:
  - {name: Schemer, type_line: Creature — Rogue, power: 1, toughness: 1,
     oracle_text: "If you would draw a card, this creature connives instead."}
players: {Alice: {battlefield: [Schemer], library: [Shock, Forest]}, Bob: {}}
actions: [cast: Reach Through Mists]
expect: [always: [{card: Schemer, pt: 2/2}, {card: Forest, zone: library}]]
---
title: A replacement effect doesn't apply again within the connive that it caused
cards:
  - name: Schemer
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: >-
      If you would draw a card while you have 20 or less life, instead you gain 1 life and this enchantment connives.
players: {Alice: {life: 18, battlefield: [Schemer], library: [Shock, Forest]}, Bob: {}}
actions: [cast: Reach Through Mists]
expect: [always: [{player: Alice, life: 19}]]
---
title: A creature that has died still explores
players: {Alice: {library: [Forest]}, Bob: {}}
actions: [cast: Merfolk Branchwalker, {cast: Murder, respond: {trigger: Merfolk Branchwalker}}]
expect: [always: [{card: Forest, zone: hand}]]
---
title: Cards that several players surveil away move together
cites: ["101.4"]
cards:
  - {name: Test Vigil, type_line: Sorcery, mana_cost: "{U}", oracle_text: "Each player surveils 1."}
  - {name: Test Bell, type_line: Artifact, oracle_text: "Whenever one or more land cards are put into a graveyard from anywhere, you gain 1 life."}
players: {Alice: {battlefield: [Test Bell], library: [Forest]}, Bob: {library: [Island]}}
actions: [{cast: Test Vigil, by: Alice}]
expect:
  - sometimes: [{card: Forest, zone: graveyard}, {card: Island, zone: graveyard}, {player: Alice, life: 21}]
  - outcomes: 4
---
title: Players who scry at once each decide for their own library
cites: [701.22c]
players: {Alice: {library: [Forest, Swamp]}, Bob: {library: [Island, Plains]}}
actions: [{cast: Eager Construct, by: Alice}]
expect: [outcomes: 4]
