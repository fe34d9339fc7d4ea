title: Lands borrowed for mana pay for a spell
players: {Alice: {hand: [Llanowar Elves]}, Bob: {battlefield: [Forest]}}
actions: [cast: Piracy, cast: Llanowar Elves]
expect: [always: [{card: Llanowar Elves}, {card: Forest, tapped: true}]]
---
title: Borrowed mana keeps the limit of the effect that lent it
players: {Alice: {battlefield: [Shivan Dragon]}, Bob: {battlefield: [Mountain]}}
actions: [cast: Piracy]
expect: [always: [cannot: {activate: Shivan Dragon}]]
---
title: Only the permanents that the effect names can be borrowed
players: {Alice: {hand: [Giant Growth]}, Bob: {battlefield: [Llanowar Elves]}}
actions: [cast: Piracy]
expect: [always: [cannot: {cast: Giant Growth}]]
---
title: A mana ability that any player may activate pays for an opponent's spell
cards: [{name: Test Font, type_line: Artifact,
  oracle_text: "Pay 1 life: Add {C}. Any player may activate this ability."}]
players: {Alice: {hand: [Sol Ring]}, Bob: {battlefield: [Test Font]}}
actions: [cast: Sol Ring]
expect: [always: [{card: Sol Ring}, {player: Alice, life: 19}, {player: Bob, life: 20}]]
---
title: A land can't be tapped for the mana of its own tap ability
players: {Alice: {battlefield: [Molten Slagheap]}, Bob: {}}
actions: [{activate: Molten Slagheap, line: 2}]
expect: [illegal: 601.2h]
---
title: No source is used whose mana would all go unspent
players: {Alice: {battlefield: [Lotus Petal, Forest], hand: [Llanowar Elves]}, Bob: {}}
actions: [cast: Llanowar Elves]
expect: [outcomes: 2, never: [{card: Forest, tapped: true}, {card: Lotus Petal, zone: graveyard}]]
---
title: The player chooses to pay with a source that is sacrificed
players: {Alice: {battlefield: [Lotus Petal, Forest], hand: [Llanowar Elves]}, Bob: {}}
actions: [cast: Llanowar Elves]
choose: [Lotus Petal]
expect: [outcomes: 1, always: [{card: Forest, tapped: false}]]
---
title: One mana ability pays for another during a payment
players: {Alice: {battlefield: [Lotus Petal, Boros Signet], hand: [Lightning Helix]}, Bob: {}}
actions: [{cast: Lightning Helix, targets: [Bob]}]
expect: [always: [{player: Bob, life: 17}, {player: Alice, mana: ""}]]
---
title: A land that would make no mana isn't tapped for a payment
players: {Alice: {battlefield: [Gaea's Cradle, Forest], hand: [Sol Ring]}, Bob: {}}
actions: [cast: Sol Ring]
expect: [outcomes: 1, always: [{card: Gaea's Cradle, tapped: false}]]
---
title: The player chooses which lands to tap together
players: {Alice: {battlefield: [Forest, Karplusan Forest, Taiga, Wastes, Utopia Tree], hand: [Gray Ogre]}, Bob: {}}
actions: [cast: Gray Ogre]
choose: [[Utopia Tree, Wastes, Taiga]]
expect: [outcomes: 1, always: [{card: Karplusan Forest, tapped: false}, {card: Forest, tapped: false}]]
---
title: A land with a choice of two colors is tapped along with the others
players: {Alice: {battlefield: [Gruul Guildgate, Forest, Wastes], hand: [Grizzly Bears]}, Bob: {}}
actions: [cast: Grizzly Bears]
choose: [[Gruul Guildgate, Wastes]]
expect: [outcomes: 1, always: [{card: Forest, tapped: false}]]
---
title: The player chooses which mana in the pool to spend
players: {Alice: {mana: RG, hand: [Sol Ring]}, Bob: {}}
actions: [cast: Sol Ring]
choose: [red]
expect: [always: [{player: Alice, mana: G}]]
---
title: The player chooses whether to spend restricted mana
players: {Alice: {battlefield: [Ancient Ziggurat], mana: G, hand: [Llanowar Elves]}, Bob: {}}
actions: [activate: Ancient Ziggurat, cast: Llanowar Elves]
choose: [special]
expect: [outcomes: 1, always: [{player: Alice, mana: G}]]
---
title: A snow symbol takes mana from the snow land
players: {Alice: {battlefield: [Snow-Covered Forest, Forest], hand: [Icehide Golem]}, Bob: {}}
actions: [cast: Icehide Golem]
expect: [outcomes: 1, always: [{card: Forest, tapped: false}]]
---
title: One snow mana can't pay both a colored symbol and a snow symbol
cards: [{name: Test Yeti, mana_cost: "{G}{S}", type_line: Creature, power: 2, toughness: 2}]
players: {Alice: {battlefield: [Snow-Covered Forest, Mountain], hand: [Test Yeti]}, Bob: {}}
actions: [cast: Test Yeti]
expect: [illegal: 601.2h]
---
title: A payment on resolution owes nothing from the casting
cards: [{name: Test Toll, mana_cost: "{G}", type_line: Sorcery,
  oracle_text: "You may pay {R}. If you do, you gain 2 life."}]
players: {Alice: {battlefield: [Lotus Petal], mana: R, hand: [Test Toll]}, Bob: {}}
actions: [cast: Test Toll]
expect: [outcomes: 2, sometimes: [{player: Alice, life: 22, mana: ""}]]
---
title: Extra mana from a trigger counts towards the payment
players: {Alice: {battlefield: [Forest, Heartbeat of Spring], hand: [Grizzly Bears]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [always: [{card: Grizzly Bears}]]
---
title: A land that makes a fixed or a chosen color can pay with the chosen one
players: {Alice: {battlefield: [{card: Thriving Bluff, chosen: green}], hand: [Llanowar Elves]}, Bob: {}}
actions: [cast: Llanowar Elves]
expect: [always: [{card: Llanowar Elves}]]
---
title: Snow mana in the pool is what pays a snow symbol
players: {Alice: {battlefield: [Snow-Covered Forest, Forest], hand: [Icehide Golem]}, Bob: {}}
actions: [activate: Snow-Covered Forest, cast: Icehide Golem]
expect: [outcomes: 1, always: [{card: Forest, tapped: false}, {player: Alice, mana: ""}]]
---
title: Black mana is filtered into other colors during a payment
players: {Alice: {battlefield: [Blood Pet, Boros Signet], hand: [Lightning Helix]}, Bob: {}}
actions: [{cast: Lightning Helix, targets: [Bob]}]
expect: [always: [{player: Bob, life: 17}]]
