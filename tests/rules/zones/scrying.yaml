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
