title: "Veteran Explorer's lands enter together, so Alice never has more lands than Bob"
players:
  Alice: {battlefield: [Veteran Explorer], library: [Forest]}
  Bob: {battlefield: [Archaeomancer's Map], library: [Plains]}
actions: [{cast: Shock, by: Alice, targets: [Veteran Explorer]}]
expect: [never: [{card: Forest}, {card: Plains}, {triggered: Archaeomancer's Map}]]
---
title: "Cultivate's second land is in hand as the first enters"
cites: [603.4, 608.2f]
cards:
  - {name: Handy Landfall, type_line: Enchantment, oracle_text: "Whenever a land you control enters, if you have one or more cards in hand, you gain 5 life."}
players:
  Alice: {battlefield: [Handy Landfall], library: [Forest, Island]}
  Bob: {}
actions: [cast: Cultivate]
expect: [never: [{card: Forest}, {card: Island, zone: hand}, {player: Alice, life: 20}]]
---
title: Only the players who take up Veteran Explorer's search shuffle
players:
  Alice: {battlefield: [Veteran Explorer, "Cosi's Trickster"], library: [2 Forest]}
  Bob: {library: [Plains, Island, Memnite]}
actions: [{cast: Shock, by: Alice, targets: [Veteran Explorer]}]
expect:
  - sometimes: [{card: Forest, count: 2}, {card: Plains}, {card: Island}, {card: "Cosi's Trickster", pt: 2/2}]
  - sometimes: [{card: Forest}, {triggered: "Cosi's Trickster", count: 0}]
  - never: [{card: Plains}, {triggered: "Cosi's Trickster", count: 0}]
---
title: A creature that can't be put onto the battlefield isn't among the rest
players:
  Alice: {library: [Hill Giant, 4 Forest]}
  Bob: {battlefield: [Grafdigger's Cage]}
actions: [{cast: Animal Magnetism, by: Alice}]
expect: [always: [{card: Hill Giant, zone: library}, {card: Forest, zone: graveyard, count: 4}]]
---
title: Sylvan Primordial's Forests are different cards, and enter together
cards: [{name: Test Bell, type_line: Artifact, oracle_text: "Whenever one or more lands you control enter, you gain 1 life."}]
players:
  Alice: {battlefield: [Test Bell], library: [2 Forest]}
  Bob: {battlefield: [Sol Ring]}
  Carol: {battlefield: [Mind Stone]}
actions: [{cast: Sylvan Primordial, by: Alice}]
expect: [sometimes: [{card: Forest, count: 2}, {player: Alice, life: 21}], never: [{player: Alice, life: 22}]]
---
title: Fade Away's sacrifices are made together
players: {Alice: {}, Bob: {battlefield: [Zulaport Cutthroat, Grizzly Bears]}}
actions: [{cast: Fade Away, by: Alice}]
expect: [always: [{player: Alice, life: 18}, {card: Grizzly Bears, zone: graveyard}]]
---
title: Read the Runes has its cards discarded together
cards: [{name: Test Bell, type_line: Artifact, oracle_text: "Whenever one or more cards are put into your graveyard from your hand, you gain 1 life."}]
players: {Alice: {battlefield: [Test Bell], library: [2 Forest]}, Bob: {}}
actions: [{cast: Read the Runes, x: 2}]
expect: [sometimes: [{card: Forest, zone: graveyard, count: 2}, {player: Alice, life: 21}], never: [{player: Alice, life: 22}]]
---
title: Everyone who chooses to discard does so before anyone draws
cites: [608.2e]
cards:
  - {name: Test Ear, type_line: Artifact, oracle_text: "Whenever an opponent discards a card, if you have one or more cards in hand, you gain 5 life."}
players:
  Alice: {battlefield: [Test Ear], library: [7 Forest]}
  Bob: {hand: [Shock], library: [7 Island]}
actions: [{cast: "Raphael's Technique", by: Alice}]
expect: [always: [{player: Alice, life: 20}], outcomes: 4]
---
title: The opponents who don't sacrifice to Braids lose their life together
step: main2
cards: [{name: Test Bell, type_line: Enchantment, oracle_text: "Whenever one or more opponents lose life, you gain 1 life."}]
players: {Alice: {battlefield: ["Braids, Arisen Nightmare", Test Bell], library: [2 Forest]}, Bob: {}, Carol: {}}
actions: [advance: end]
expect: [sometimes: [{player: Carol, life: 18}, {player: Alice, life: 21}], never: [{player: Alice, life: 22}]]
---
title: A discard for each card drawn takes a different card each time
cards: [{name: Test Sift, type_line: Sorcery, mana_cost: "{U}", oracle_text: "Draw two cards. For each card drawn this way, discard a card."}]
players: {Alice: {hand: [Memnite], library: [Forest, Island]}, Bob: {}}
actions: [cast: Test Sift]
expect: [always: [{zone: hand, count: 1}], outcomes: 3]
