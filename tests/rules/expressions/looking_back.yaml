title: Rhuk can take the Equipment of a creature that died
cites: [608.2h]
players:
  Alice: {battlefield: ["Rhuk, Hexgold Nabber", Llanowar Elves, {card: Bonesplitter, attached_to: Llanowar Elves}]}
  Bob: {}
actions: [{cast: Shock, targets: [Llanowar Elves]}]
expect: [sometimes: [{card: Bonesplitter, attached_to: "Rhuk, Hexgold Nabber"}]]
---
title: Corrosive Ooze destroys the Equipment of a creature that died in combat
cites: [608.2h]
players:
  Alice: {battlefield: [Llanowar Elves, {card: Bonesplitter, attached_to: Llanowar Elves}]}
  Bob: {battlefield: [Corrosive Ooze]}
actions: [attack: [Llanowar Elves], block: [{card: Corrosive Ooze, blocks: Llanowar Elves}]]
expect: [always: [{card: Bonesplitter, zone: graveyard}]]
---
title: The Auras on a creature that died are counted, though they have gone too
cites: [608.2h]
cards:
  - {name: Gilded Martyr, type_line: Creature — Spirit, power: 1, toughness: 1, oracle_text: "When this creature dies, you gain 1 life for each Aura attached to it."}
players:
  Alice: {battlefield: [Gilded Martyr, {card: Pacifism, attached_to: Gilded Martyr}, {card: Rancor, attached_to: Gilded Martyr}]}
  Bob: {}
actions: [{cast: Murder, targets: [Gilded Martyr]}]
expect: [always: [{player: Alice, life: 22}]]
---
title: Melee counts an attacked opponent who has since lost
cites: [702.121a, 800.4i]
players: {Alice: {battlefield: [Wings of the Guard, Grizzly Bears]}, Bob: {life: 2}, Carol: {}}
actions:
  - attack: [{card: Wings of the Guard, defender: Carol}, {card: Grizzly Bears, defender: Bob}]
  - {cast: Shock, by: Alice, targets: [Bob], respond: true}
expect: [always: [{card: Wings of the Guard, pt: 3/3}]]
---
title: Teysa counts an opponent who lost life and then the game
cites: [800.4i]
players: {Alice: {battlefield: ["Teysa, Opulent Oligarch"]}, Bob: {life: 2}, Carol: {}}
actions: [{cast: Shock, by: Alice, targets: [Bob]}, advance: end]
expect: [always: [{card: Clue Token, count: 1}]]
---
title: Teysa doesn't count them on a later turn
players: {Alice: {battlefield: ["Teysa, Opulent Oligarch"]}, Bob: {life: 2}, Carol: {}}
actions: [{cast: Shock, by: Alice, targets: [Bob]}, advance: {turn: 3, step: end}]
expect: [always: [{card: Clue Token, count: 1}]]
---
title: Rakdos can be cast after the opponent who lost life has left
cites: [800.4i]
players: {Alice: {hand: ["Rakdos, Lord of Riots"], battlefield: [2 Swamp, 2 Mountain]}, Bob: {life: 2}, Carol: {}}
actions: [{cast: Shock, by: Alice, targets: [Bob]}]
expect: [always: [can: {cast: "Rakdos, Lord of Riots"}]]
---
title: Spectacle too
cites: [800.4i]
players: {Alice: {hand: [Skewer the Critics], battlefield: [Mountain]}, Bob: {life: 2}, Carol: {}}
actions: [{cast: Shock, by: Alice, targets: [Bob]}]
expect: [always: [can: {cast: Skewer the Critics}]]
---
title: An opponent who has left is not one who controls fewer creatures
cites: [800.4a]
players: {Alice: {library: [5 Forest]}, Bob: {life: 2}, Carol: {}}
actions: [{cast: Shock, by: Alice, targets: [Bob]}, {cast: Voice of Many, by: Alice}]
expect: [always: [{card: Forest, zone: hand, count: 1}]]
---
title: Cavern-Hoard Dragon counts the artifacts that the player had as they left
players: {Alice: {battlefield: [Cavern-Hoard Dragon]}, Bob: {life: 2, battlefield: [2 Sol Ring]}, Carol: {}}
actions: [attack: [{card: Cavern-Hoard Dragon, defender: Bob}]]
expect: [always: [{card: Treasure Token, count: 2}]]
---
title: A targeted Equipment is no longer attached to a target that has left
players: {Alice: {}, Bob: {battlefield: [Hill Giant, {card: Bonesplitter, attached_to: Hill Giant}]}}
actions: [{cast: Fiery Annihilation, by: Alice, targets: [Hill Giant, Bonesplitter]}, {cast: Unsummon, by: Bob, respond: true}]
expect: [always: [{card: Bonesplitter}]]
---
title: Knight of the Ebon Legion sees life lost by a player who has left
players: {Alice: {battlefield: [Knight of the Ebon Legion]}, Bob: {life: 4}, Carol: {}}
actions: [{cast: Blaze, x: 4, by: Alice, targets: [Bob]}, advance: end]
expect: [always: [{card: Knight of the Ebon Legion, pt: 2/3}]]
---
title: A static ability finds no cards in the hand of a player who has left
players: {Alice: {battlefield: [{card: Entropic Specter, chosen: Bob}]}, Bob: {life: 2, hand: [3 Island]}, Carol: {}}
actions: [{cast: Shock, by: Alice, targets: [Bob]}]
expect: [always: [{card: Entropic Specter, zone: graveyard}]]
