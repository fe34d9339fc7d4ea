title: A restriction on attacking is tested for each defending player
players: {Alice: {battlefield: [Chained Throatseeker]}, Bob: {}, Cara: {counters: {poison: 1}}}
expect:
  - always:
      - can: {attack: [{card: Chained Throatseeker, defender: Cara}]}
      - cannot: {attack: [{card: Chained Throatseeker, defender: Bob}]}
---
title: A restriction on attacking can count the defending player's lands
players: {Alice: {battlefield: [Sea Monster]}, Bob: {battlefield: [Island]}}
expect: [always: [can: {attack: [Sea Monster]}]]
---
title: The defending player is that of the attacker that the trigger is about
players: {Alice: {battlefield: [Leeching Sliver, Metallic Sliver]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Leeching Sliver, defender: Bob}, {card: Metallic Sliver, defender: Cara}]]
expect: [always: [{player: Bob, life: 18}, {player: Cara, life: 18}]]
---
title: The defending player is that of the attacker that dealt the damage
cards:
  - {name: Spoils, type_line: Enchantment,
     oracle_text: "Whenever a creature you control deals combat damage to a player, defending player loses 1 life."}
players: {Alice: {battlefield: [Spoils, Grizzly Bears]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Cara}]]
expect: [always: [{player: Bob, life: 20}, {player: Cara, life: 17}]]
---
title: An attacker's own ability means the player that it attacks
players: {Alice: {battlefield: [Wardscale Dragon]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Wardscale Dragon, defender: Cara}], pause: true]
expect: [always: [can: {cast: Fog, by: Bob}, cannot: {cast: Fog, by: Cara}]]
---
title: An Equipment's ability means the player that its bearer attacks
cards: [{name: Goad Stick, type_line: Artifact — Equipment, oracle_text: "{T}: Defending player loses 1 life."}]
players: {Alice: {battlefield: [Grizzly Bears, {card: Goad Stick, attached_to: Grizzly Bears}]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Cara}], activate: Goad Stick]
expect: [always: [{player: Bob, life: 20}, {player: Cara, life: 17}]]
---
title: With one opponent there is a defending player throughout combat
step: beginning of combat
players: {Alice: {battlefield: [Arcum's Sleigh, Grizzly Bears]}, Bob: {battlefield: [Snow-Covered Island]}}
actions: [{activate: Arcum's Sleigh, pay: free}]
expect: [always: [{card: Grizzly Bears, has: [vigilance]}]]
---
title: The attacking player is the active player
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Souls of the Faultless]}}
actions: [attack: [Hill Giant], block: [{card: Souls of the Faultless, blocks: Hill Giant}]]
expect: [always: [{player: Alice, life: 17}, {player: Bob, life: 23}]]
---
title: A spell counts the lands of the one defending player
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Mishra's Factory, Forest]}}
actions: [attack: [Grizzly Bears], cast: Mercadia's Downfall]
expect: [always: [{player: Bob, life: 17}]]
---
title: With three players, Tanglewalker goes by each attacker's defending player
cites: [508.5a]
players:
  Alice: {battlefield: [Grizzly Bears, Runeclaw Bear, Tanglewalker]}
  Bob: {battlefield: [Seat of the Synod, Hill Giant]}
  Carol: {battlefield: [Gray Ogre]}
actions: [attack: [{card: Grizzly Bears, defender: Bob}, {card: Runeclaw Bear, defender: Carol}], pause: true]
expect:
  - always:
      - cannot: {block: [{card: Hill Giant, blocks: Grizzly Bears}]}
      - can: {block: [{card: Gray Ogre, blocks: Runeclaw Bear}]}
---
title: Nor does it go by the player that Tanglewalker itself attacks
cites: [508.5a]
players:
  Alice: {battlefield: [Grizzly Bears, Tanglewalker]}
  Bob: {battlefield: [Seat of the Synod]}
  Carol: {battlefield: [Gray Ogre]}
actions: [attack: [{card: Tanglewalker, defender: Bob}, {card: Grizzly Bears, defender: Carol}], pause: true]
expect: [always: [can: {block: [{card: Gray Ogre, blocks: Grizzly Bears}]}]]
---
title: Creatures that speak of the defending player can stay at home at a table of three
players:
  Alice: {battlefield: [Grizzly Bears, Elturel Survivors, Electryte, Scrapdiver Serpent, Wardscale Dragon]}
  Bob: {battlefield: [Forest]}
  Carol: {}
actions: [attack: [{card: Grizzly Bears, defender: Bob}]]
expect: [always: [{player: Bob, life: 18}]]
