title: A hybrid symbol counts once toward devotion
cites: ["700.5"]
players: {Alice: {battlefield: [Nightveil Specter]}, Bob: {battlefield: [Black Knight]}}
actions: [{cast: Gray Merchant of Asphodel}]
expect:
  - always: [{player: Alice, life: 25}, {player: Bob, life: 15}]
---
title: Domain counts each basic land type once
cites: ["305.6"]
players: {Alice: {battlefield: [2 Forest, Taiga, Wastes]}, Bob: {battlefield: [Island]}}
actions: [{cast: Tribal Flames, targets: [Bob]}]
expect:
  - always: [{player: Bob, life: 18}]
---
title: A changeling fills only one place in a party
cites: ["700.8b"]
cards:
  - {name: Feast, mana_cost: "{W}", type_line: Instant, oracle_text: "You gain 1 life for each creature in your party."}
players: {Alice: {battlefield: [Universal Automaton, 2 Prodigal Sorcerer]}, Bob: {}}
actions: [{cast: Feast}]
expect:
  - always: [{player: Alice, life: 22}]
---
title: Permanents with the same name go with the target
cites: ["201.2a"]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Maelstrom Pulse, targets: [Grizzly Bears]}]
expect:
  - always: [{card: Grizzly Bears, count: 0}, {card: Hill Giant}]
---
title: Each creature counts the others that share a type with it
cites: ["613.4c"]
players: {Alice: {battlefield: [Coat of Arms, 2 Grizzly Bears]}, Bob: {battlefield: [Hill Giant, Runeclaw Bear]}}
expect:
  - always: [{is: Bear, pt: 4/4, count: 3}, {card: Hill Giant, pt: 3/3}]
---
title: Creatures that tie for the greatest power can each be sacrificed
cites: ["608.2d"]
players: {Alice: {}, Bob: {battlefield: [Hill Giant, Trained Armodon, Grizzly Bears]}}
actions: [{cast: Crackling Doom}]
expect:
  - outcomes: 2
  - always: [{card: Grizzly Bears}]
---
title: In a list that ends in a creature with flying, the artifact needn't fly
cites: ["115.1"]
players: {Alice: {}, Bob: {battlefield: [Sol Ring, Grizzly Bears, Wind Drake]}}
expect:
  - always:
      - can: {cast: Broken Wings, targets: [Sol Ring]}
      - can: {cast: Broken Wings, targets: [Wind Drake]}
      - cannot: {cast: Broken Wings, targets: [Grizzly Bears]}
---
title: Cards are counted by name in every graveyard
cites: ["201.2"]
players: {Alice: {graveyard: [Kindle, Shock]}, Bob: {graveyard: [Kindle]}}
actions: [{cast: Burn Count}]
cards:
  - name: Burn Count
    mana_cost: "{R}"
    type_line: Instant
    oracle_text: "You gain 1 life for each card named Kindle in all graveyards."
expect:
  - always: [{player: Alice, life: 22}]
---
title: A card with two card types counts for both
cites: ["205.2a"]
players: {Alice: {battlefield: [Tarmogoyf], graveyard: [Ornithopter]}, Bob: {graveyard: [Grizzly Bears, Forest]}}
expect:
  - always: [{card: Tarmogoyf, pt: 3/4}]
---
title: Historic means legendary, artifact or Saga
cites: ["700.6"]
cards:
  - {name: Purge, mana_cost: "{W}", type_line: Sorcery, oracle_text: "Exile all historic permanents."}
players: {Alice: {}, Bob: {battlefield: [Sol Ring, "Isamaru, Hound of Konda", Grizzly Bears]}}
actions: [{cast: Purge}]
expect:
  - always: [{of: Bob, count: 1}, {card: Grizzly Bears}]
---
title: A spell or permanent can be either
cites: ["115.1"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Lightning Bolt, targets: [Bob]}, {cast: Unsubstantiate, by: Bob, targets: [Lightning Bolt], respond: true}]
expect:
  - always: [{player: Bob, life: 20}, {card: Lightning Bolt, zone: hand}]
