title: Delve exiles cards for generic mana only
players: {Alice: {mana: G, graveyard: [5 Island], hand: [Hooting Mandrills]}, Bob: {}}
actions: [cast: Hooting Mandrills]
expect: [outcomes: 1, always: [{card: Island, zone: exile, count: 5}, {card: Hooting Mandrills}]]
---
title: Only a green creature convokes for a green symbol
players: {Alice: {battlefield: [Grizzly Bears, Gray Ogre], hand: [Gather Courage]}, Bob: {}}
actions: [{cast: Gather Courage, targets: [Gray Ogre]}]
expect: [outcomes: 1, always: [{card: Grizzly Bears, tapped: true}, {card: Gray Ogre, tapped: false}]]
---
title: The player picks which of two creatures convokes
players: {Alice: {battlefield: [Grizzly Bears, Runeclaw Bear], hand: [Gather Courage]}, Bob: {}}
actions: [{cast: Gather Courage, targets: [Grizzly Bears]}]
choose: [Runeclaw Bear]
expect: [outcomes: 1, always: [{card: Grizzly Bears, tapped: false}]]
---
title: Convoke never taps more creatures than the cost needs
players: {Alice: {battlefield: [Grizzly Bears, Runeclaw Bear], hand: [Gather Courage]}, Bob: {}}
actions: [{cast: Gather Courage, targets: [Grizzly Bears]}]
expect: [outcomes: 2, never: [{card: Grizzly Bears, tapped: true}, {card: Runeclaw Bear, tapped: true}]]
---
title: A permanent knows the creatures that convoked it
players: {Alice: {battlefield: [2 Grizzly Bears], mana: CCCCC, hand: [Ancient Imperiosaur]}, Bob: {}}
actions: [cast: Ancient Imperiosaur]
expect: [always: [{card: Ancient Imperiosaur, pt: 10/10}]]
---
title: An artifact sacrificed for mana can't also be tapped to improvise
cards: [{name: Test Gadget, mana_cost: "{2}", type_line: Artifact, oracle_text: "Improvise"}]
players: {Alice: {battlefield: [Lotus Petal], hand: [Test Gadget]}, Bob: {}}
actions: [cast: Test Gadget]
expect: [illegal: true]
---
title: A card sacrificed for mana can then be exiled to delve
players: {Alice: {battlefield: [Lotus Petal], graveyard: [4 Island], hand: [Hooting Mandrills]}, Bob: {}}
actions: [cast: Hooting Mandrills]
expect: [outcomes: 1, always: [{card: Lotus Petal, zone: exile}, {card: Island, zone: exile, count: 4}]]
---
title: Artifacts and creatures pay for waterbending
players: {Alice: {battlefield: [Flexible Waterbender, Ornithopter, Howling Mine]}, Bob: {}}
actions: [activate: Flexible Waterbender]
expect: [always: [{card: Flexible Waterbender, pt: 5/2, tapped: true}, {card: Howling Mine, tapped: true}]]
---
title: Waterbending doesn't pay for the rest of a cost
cards: [{name: Test Wave, mana_cost: "{1}", type_line: Sorcery,
  oracle_text: "As an additional cost to cast this spell, waterbend {1}.\nDraw a card."}]
players: {Alice: {battlefield: [2 Ornithopter], hand: [Test Wave]}, Bob: {}}
actions: [cast: Test Wave]
expect: [illegal: true]
---
title: Life pays for black symbols
players: {Alice: {battlefield: ["K'rrik, Son of Yawgmoth"], hand: [Black Knight]}, Bob: {}}
actions: [cast: Black Knight]
expect: [always: [{player: Alice, life: 16}, {card: Black Knight}]]
---
title: The player chooses life over mana for a black symbol
players: {Alice: {battlefield: ["K'rrik, Son of Yawgmoth"], mana: B, hand: [Typhoid Rats]}, Bob: {}}
actions: [cast: Typhoid Rats]
choose: [life]
expect: [always: [{player: Alice, life: 18, mana: B}]]
---
title: With a source that could be sacrificed, delve still has every other way to pay
cards: [{name: Test Dig, mana_cost: "{1}{U}", type_line: Artifact, oracle_text: "Delve"}]
players: {Alice: {battlefield: [Lotus Petal], mana: UU, graveyard: [Island], hand: [Test Dig]}, Bob: {}}
actions: [cast: Test Dig]
expect: [outcomes: 5, sometimes: [{card: Lotus Petal}, {card: Island, zone: exile}, {player: Alice, mana: U}]]
