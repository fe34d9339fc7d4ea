title: A goad from a static ability is ended
players:
  Alice: {battlefield: [Serene Sleuth]}
  Bob: {battlefield: [{card: Shiny Impetus, attached_to: Serene Sleuth}]}
actions: [advance: beginning of combat]
expect: [unsupported: 701.15b]
---
title: An ability speaks of the defending player, and there are two
step: beginning of combat
cards: [{name: War Horn, type_line: Artifact, oracle_text: "{T}: Defending player loses 1 life."}]
players: {Alice: {battlefield: [War Horn]}, Bob: {}, Cara: {}}
actions: [activate: War Horn]
expect: [unsupported: 508.5a]
---
title: A trigger condition speaks of the defending player, and there are two
cards:
  - {name: War Horn, type_line: Artifact,
     oracle_text: "Whenever a creature defending player controls dies, you gain 1 life."}
players: {Alice: {battlefield: [War Horn, Grizzly Bears]}, Bob: {battlefield: [Llanowar Elves]}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Bob}], {cast: Shock, targets: [Llanowar Elves]}]
expect: [unsupported: 508.5a]
---
title: An ability speaks of the attacking player, and a team attacks
format: two-headed giant
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}, Cara: {battlefield: [Souls of the Faultless]}, Dan: {}}
actions: [attack: [{card: Hill Giant, defender: Cara}], block: [{card: Souls of the Faultless, blocks: Hill Giant}]]
expect: [unsupported: 805.10c]
---
title: A goad is ended while an effect has another creature goaded for good
cards:
  - {name: Rile Up, mana_cost: "{0}", type_line: Instant,
     oracle_text: Target creature is goaded for the rest of the game.}
players: {Alice: {battlefield: [Serene Sleuth]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Rile Up, targets: [Grizzly Bears]}, advance: beginning of combat]
expect: [unsupported: 701.15b]
---
title: One trigger is about attackers with different defending players
cards:
  - {name: War Horn, type_line: Artifact,
     oracle_text: "Whenever one or more creatures you control attack, defending player loses 1 life."}
players: {Alice: {battlefield: [War Horn, Grizzly Bears, Hill Giant]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Bob}, {card: Hill Giant, defender: Cara}]]
expect: [unsupported: 508.5a]
---
title: A condition on activating speaks of the defending player, and there are two
step: beginning of combat
players: {Alice: {battlefield: [Arcum's Sleigh, Grizzly Bears]}, Bob: {battlefield: [Snow-Covered Island]}, Cara: {}}
actions: [{activate: Arcum's Sleigh, pay: free}]
expect: [unsupported: 508.5a]
---
title: An intervening condition speaks of the defending player, and there are two
cards:
  - {name: Spotter, type_line: Creature — Human, power: 1, toughness: 1,
     oracle_text: "Whenever you cast a spell, if defending player controls an Island, you gain 1 life."}
players: {Alice: {battlefield: [Spotter, Grizzly Bears]}, Bob: {battlefield: [Island]}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Bob}], cast: Fog]
expect: [unsupported: 508.5a]
---
title: A static ability of a creature that stays at home speaks of the defending player, and there are two
cards:
  - {name: Spotter, type_line: Creature — Human, power: 1, toughness: 1,
     oracle_text: "Creatures defending player controls get -1/-1."}
players: {Alice: {battlefield: [Spotter, Grizzly Bears]}, Bob: {battlefield: [Llanowar Elves]}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Bob}]]
expect: [unsupported: 508.5a]
