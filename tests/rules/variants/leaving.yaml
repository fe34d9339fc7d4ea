title: What a leaving player owns leaves the game, and is seen to leave the battlefield
players:
  Alice: {battlefield: [{card: Thragtusk, owner: Bob}]}
  Bob: {life: 2, hand: [Forest], graveyard: [Island]}
  Cara: {}
actions: [{cast: Shock, targets: [Bob]}]
expect:
  - always: [{card: Beast Token, of: Alice}, {card: Forest, zone: hand, count: 0}, {card: Thragtusk, count: 0}]
  - cites: 800.4a
---
title: Leaving the game can't be replaced by going somewhere else
cards:
  - name: Net
    type_line: Enchantment
    oracle_text: If a creature would leave the battlefield, instead exile it and you gain 2 life.
players: {Alice: {battlefield: [Net]}, Bob: {life: 2, battlefield: [Grizzly Bears]}, Cara: {}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Alice, life: 20}]]
---
title: The abilities and mana of a leaving player cease to exist
players: {Alice: {}, Bob: {life: 2, mana: G, battlefield: [Prodigal Sorcerer]}, Cara: {}}
actions: [{activate: Prodigal Sorcerer, targets: [Alice]}, {cast: Shock, by: Alice, targets: [Bob], respond: true}]
expect: [always: [{player: Alice, life: 20}, {player: Bob, mana: ""}]]
---
title: A leaving player's ability from another player's permanent ceases to exist
players: {Alice: {}, Bob: {life: 2, battlefield: [{card: Prodigal Sorcerer, owner: Cara}]}, Cara: {}}
actions: [{activate: Prodigal Sorcerer, targets: [Alice]}, {cast: Shock, by: Alice, targets: [Bob], respond: true}]
expect: [always: [{player: Alice, life: 20}]]
---
title: A phased-out permanent leaves the game with its owner
players: {Alice: {}, Bob: {life: 2, battlefield: [Grizzly Bears]}, Cara: {}}
actions: [{cast: Reality Ripple}, {cast: Shock, targets: [Bob]}, {advance: {turn: 3, step: upkeep}}]
expect: [always: [{card: Grizzly Bears, count: 0}]]
---
title: A creature that entered under a leaving player's control is exiled
players: {Alice: {life: 4}, Bob: {graveyard: [Grizzly Bears]}, Cara: {}}
actions: [{cast: Reanimate}, {cast: Shock, by: Bob, targets: [Alice]}]
expect: [always: [{card: Grizzly Bears, zone: exile}], cites: 800.4a]
---
title: A borrowed creature goes back when the borrower leaves
players: {Alice: {life: 2}, Bob: {battlefield: [Grizzly Bears]}, Cara: {}}
actions: [{cast: Act of Treason}, {cast: Shock, by: Bob, targets: [Alice]}]
expect: [always: [{card: Grizzly Bears, of: Bob}]]
---
title: A trigger of a player who has left isn't put on the stack
players: {Alice: {}, Bob: {life: 1, battlefield: [Festering Goblin]}, Cara: {battlefield: [Wall of Wood]}}
actions: [{cast: Earthquake, x: 1}]
expect: [always: [{card: Wall of Wood, pt: 0/3}]]
---
title: A player who has left can't act
players: {Alice: {}, Bob: {life: 2}, Cara: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Lightning Bolt, by: Bob, targets: [Alice]}]
expect: [illegal: 800.4a]
---
title: The active player takes the crown from a monarch who leaves
players: {Alice: {}, Bob: {life: 2, monarch: true}, Cara: {}}
actions: [{cast: Shock, targets: [Bob]}, advance: end]
expect: [always: [{zone: hand, of: Alice, count: 1}]]
---
title: The next player takes the crown from an active monarch who leaves
players: {Alice: {life: 2, monarch: true}, Bob: {}, Cara: {}}
actions: [{cast: Shock, targets: [Alice]}, {advance: {turn: 2, step: end}}]
expect: [always: [{zone: hand, of: Bob, count: 2}]]
---
title: What a leaving player's enchantment had exiled comes back
players: {Alice: {life: 2}, Bob: {battlefield: [Grizzly Bears]}, Cara: {}}
actions: [{cast: Banishing Light}, {cast: Shock, by: Bob, targets: [Alice]}]
expect: [always: [{card: Grizzly Bears, of: Bob}]]
---
title: A trigger of a player who has left targets nothing
players: {Alice: {}, Bob: {life: 1, battlefield: [Festering Goblin]}, Cara: {battlefield: [Phantasmal Bear]}}
actions: [{cast: Earthquake, x: 1}]
expect: [always: [{card: Phantasmal Bear}]]
---
title: A leaving player's phased-out permanent doesn't phase in for its controller
players: {Alice: {battlefield: [{card: Grizzly Bears, owner: Bob}]}, Bob: {life: 2}, Cara: {}}
actions: [cast: Reality Ripple, {cast: Shock, targets: [Bob]}, {advance: {turn: 3, step: upkeep}}]
expect: [always: [{card: Grizzly Bears, count: 0}, {zone: exile, count: 0}]]
---
title: A player who has left doesn't gain control of Kain
players: {Alice: {battlefield: ["Kain, Traitorous Dragoon"], library: [3 Forest]}, Bob: {life: 2}, Carol: {}}
actions: [attack: [{card: "Kain, Traitorous Dragoon", defender: Bob}]]
expect: [always: [{card: "Kain, Traitorous Dragoon", of: Alice}, {player: Alice, life: 20}]]
---
title: Nothing is put onto the battlefield under the control of a player who has left
cites: [800.4b]
cards:
  - name: Turncoat
    type_line: Creature — Human
    power: 2
    toughness: 2
    oracle_text: "Whenever this creature deals combat damage to a player, exile it, then return it to the battlefield under that player's control."
players: {Alice: {battlefield: [Turncoat]}, Bob: {life: 2}, Carol: {}}
actions: [attack: [{card: Turncoat, defender: Bob}]]
expect: [always: [{card: Turncoat, zone: exile}]]
---
title: What a leaving player controls is exiled before state-based actions could put it into a graveyard
players:
  Alice: {life: 8, battlefield: [Swamp]}
  Bob: {graveyard: [Nightmare]}
  Cara: {}
actions: [{cast: Reanimate, pay: free}, {cast: Shock, by: Bob, targets: [Alice]}]
expect: [cites: 800.4a, always: [{card: Nightmare, zone: exile}, {zone: graveyard, of: Bob, count: 1}]]
---
title: A creature whose default controller has left is exiled as soon as another's control of it ends
cards: [{name: Test Purge, type_line: Instant, mana_cost: "{W}", oracle_text: "Destroy all enchantments. Then destroy all creatures."}]
players: {Alice: {life: 4}, Bob: {graveyard: [Grizzly Bears]}, Cara: {battlefield: [Vedalken Orrery]}}
actions:
  - cast: Reanimate
  - {cast: Control Magic, by: Cara}
  - {cast: Shock, by: Cara, targets: [Alice]}
  - {cast: Test Purge, by: Cara}
expect: [cites: 800.4c, always: [{card: Grizzly Bears, zone: exile}]]
---
title: A creature whose default controller has left is exiled as another's control of it wears off
players: {Alice: {life: 4}, Bob: {graveyard: [Grizzly Bears]}, Cara: {battlefield: [Vedalken Orrery]}}
actions:
  - cast: Reanimate
  - {cast: Act of Treason, by: Cara}
  - {cast: Shock, by: Cara, targets: [Alice]}
  - advance: {turn: 2, step: upkeep}
expect: [cites: 800.4c, always: [{card: Grizzly Bears, zone: exile}]]
---
title: An Aura that a leaving player controls is exiled, so what it took goes back
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {life: 2, battlefield: [{card: Control Magic, owner: Cara, attached_to: Grizzly Bears}]}
  Cara: {}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{card: Control Magic, zone: exile}, {card: Grizzly Bears, of: Alice}]]
---
title: A flickered permanent goes back when the leaving player's Aura on it is exiled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {life: 2, battlefield: [{card: Control Magic, owner: Cara, attached_to: Memnite}, Memnite]}
  Cara: {}
actions:
  - {cast: Flicker, targets: [Grizzly Bears]}
  - {cast: Aura Finesse, by: Bob, targets: [Control Magic, Grizzly Bears]}
  - {cast: Shock, targets: [Bob]}
expect: [always: [{card: Control Magic, zone: exile}, {card: Grizzly Bears, of: Alice}]]
