title: A Food gives three life
players: {Alice: {mana: CC, battlefield: [Food Token]}, Bob: {}}
actions: [activate: Food Token]
expect: [always: [{player: Alice, life: 23, mana: ""}, {card: Food Token, count: 0}]]
---
title: A Gold makes mana even while tapped
players: {Alice: {battlefield: [{card: Gold Token, tapped: true}]}, Bob: {}}
actions: [activate: Gold Token]
expect: [outcomes: 5, sometimes: [{player: Alice, mana: G}]]
---
title: A Walker is a black 2/2 Zombie
cards: [{name: Shamble, mana_cost: "{0}", type_line: Instant, oracle_text: Create a Walker token.}]
players: {Alice: {}, Bob: {}}
actions: [cast: Shamble]
expect: [always: [{token: true, pt: 2/2, colors: [B], is: [Zombie]}]]
---
title: Investigating makes a Clue, which draws a card
players: {Alice: {mana: CC, library: [3 Forest]}, Bob: {}}
actions: [cast: Thraben Inspector, activate: Clue Token]
expect: [always: [{card: Forest, zone: hand, count: 1}, {player: Alice, mana: ""}]]
---
title: Investigating triggers an ability that waits for it
cards: [{name: Sleuth, type_line: Artifact, oracle_text: "Whenever you investigate, you gain 1 life."}]
players: {Alice: {battlefield: [Sleuth]}, Bob: {}}
actions: [cast: Thraben Inspector]
expect: [always: [{player: Alice, life: 21}, {card: Clue Token, count: 1}]]
---
title: A Blood trades a card for a card
players: {Alice: {mana: C, battlefield: [Blood Token], hand: [Island], library: [Forest]}, Bob: {}}
actions: [activate: Blood Token]
expect: [always: [{card: Forest, zone: hand}, {card: Island, zone: graveyard}]]
---
title: A Shard scries and then draws
players: {Alice: {mana: CC, battlefield: [Shard Token], library: [Forest, Island]}, Bob: {}}
actions: [activate: Shard Token]
expect: [outcomes: 2, sometimes: [{card: Island, zone: hand}]]
---
title: A Junk exiles a card that can be played
players: {Alice: {battlefield: [Junk Token], library: [Forest]}, Bob: {}}
actions: [activate: Junk Token]
expect: [always: [{card: Forest, zone: exile}, {can: {play: Forest}}]]
---
title: A Map makes a creature explore
players: {Alice: {mana: C, battlefield: [Map Token, Memnite], library: [Forest]}, Bob: {}}
actions: [activate: Map Token]
expect: [always: [{card: Forest, zone: hand}]]
---
title: A Lander fetches a tapped basic land
players: {Alice: {mana: CC, battlefield: [Lander Token], library: [Forest]}, Bob: {}}
actions: [activate: Lander Token]
expect: [outcomes: 2, sometimes: [{card: Forest, tapped: true}]]
---
title: A Mutagen gives a counter
players: {Alice: {mana: C, battlefield: [Mutagen Token, Memnite]}, Bob: {}}
actions: [activate: Mutagen Token]
expect: [always: [{card: Memnite, pt: 2/2}]]
---
title: A Cursed Role makes its creature 1/1
players: {Alice: {}, Bob: {}}
actions: [cast: Cursed Courtier]
expect: [always: [{card: Cursed Courtier, pt: 1/1}]]
---
title: A Monster Role gives size and trample
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Monstrous Rage]
expect: [always: [{card: Memnite, pt: 4/2, has: [trample]}]]
---
title: A Royal Role gives size and ward
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Royal Treatment]
expect: [always: [{card: Memnite, pt: 2/2, has: [ward]}]]
---
title: A Sorcerer Role scries on attack
players: {Alice: {mana: C, battlefield: [Memnite, Living Lectern], library: [Swamp, Forest, Island]}, Bob: {}}
actions: [{activate: Living Lectern, targets: [Memnite]}, attack: [Memnite]]
expect: [always: [{player: Bob, life: 18}], sometimes: [{card: Island, zone: library, position: 1}]]
---
title: A Virtuous Role counts enchantments, itself included
players: {Alice: {battlefield: [Memnite, Fervor]}, Bob: {}}
actions: [cast: Ellivere of the Wild Court]
expect: [always: [{card: Memnite, pt: 3/3}]]
---
title: A Wicked Role drains when it leaves
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Charming Scoundrel, cast: Wrath of God]
choose: [mode 3]
expect: [always: [{player: Bob, life: 19}]]
---
title: A Young Hero Role grows a small attacker
players: {Alice: {mana: C, battlefield: [Memnite, Embereth Veteran]}, Bob: {}}
actions: [activate: Embereth Veteran, attack: [Memnite]]
expect: [always: [{card: Memnite, pt: 2/2}]]
---
title: An Incubator transforms into a creature
players: {Alice: {mana: CC}, Bob: {}}
actions: [cast: Essence of Orthodoxy, activate: Incubator Token]
expect: [always: [{card: Phyrexian Token, pt: 2/2}]]
