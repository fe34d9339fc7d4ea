title: A first time that is either of two events
cards: [{name: Scout, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "Whenever this creature attacks or blocks for the first time each turn, you gain 1 life."}]
players: {Alice: {battlefield: [Scout]}, Bob: {}}
actions: [attack: [Scout]]
expect: [unsupported: 603.2]
---
title: Two events at once for an ability with two uses left
cards: [{name: Bell, type_line: Artifact,
  oracle_text: "Whenever a creature dies, you gain 1 life. This ability triggers only twice each turn."}]
players: {Alice: {battlefield: [Bell, {card: Memnite, damage: 1, count: 2}]}, Bob: {}}
expect: [unsupported: 603.2c]
---
title: An additional trigger of an ability with two uses left
cards: [{name: Bell, type_line: Artifact,
  oracle_text: "Whenever a creature dies, you gain 1 life. This ability triggers only twice each turn."}]
players: {Alice: {battlefield: [Bell, Teysa Karlov, {card: Memnite, damage: 1}]}, Bob: {}}
expect: [unsupported: 603.2d]
---
title: Something done once each turn that isn't optional
cards: [{name: Bell, type_line: Artifact,
  oracle_text: "Whenever a creature dies, you gain 1 life. Do this only once each turn."}]
players: {Alice: {battlefield: [Bell, {card: Memnite, damage: 1}]}, Bob: {}}
expect: [unsupported: 603.2h]
---
title: Two instances of an ability that is done once each turn
cards: [{name: Bell, type_line: Artifact,
  oracle_text: "Whenever a creature dies, you may draw a card. Do this only once each turn.\nWhenever a creature dies,
  you may draw a card. Do this only once each turn."}]
players: {Alice: {battlefield: [Bell, {card: Memnite, damage: 1}]}, Bob: {}}
expect: [unsupported: 113.2c]
---
title: A trigger whose effect wasn't read, even if it never resolves
cards: [{name: Bell, type_line: Artifact, oracle_text: "Whenever a creature dies, juggle."}]
players: {Alice: {battlefield: [Bell, {card: Memnite, damage: 1}]}, Bob: {}}
actions: [pause: true]
expect: [unsupported: line 1 of Bell]
---
title: The amount of the first of two simultaneous events
cards: [{name: Shrine, type_line: Artifact,
  oracle_text: "Whenever you gain life for the first time each turn, draw that many cards."}]
players: {Alice: {battlefield: [Shrine, Child of Night, Trained Caracal]}, Bob: {}}
actions: [attack: [Child of Night, Trained Caracal]]
expect: [unsupported: 603.2c]
---
title: Which of two simultaneous triggers was the first to target a creature
cards: [{name: Hex, type_line: Artifact,
  oracle_text: "At the beginning of your end step, tap target creature.\nAt the beginning of your end step, destroy
  target creature."}]
players: {Alice: {battlefield: [Hex]}, Bob: {battlefield: [Jetting Glasskite]}}
actions: [advance: end]
expect: [unsupported: 603.3b]
---
title: A trigger on leaving a graveyard, where entering causes no triggers
cards: [{name: Stone, type_line: Artifact,
  oracle_text: "Whenever a creature card leaves your graveyard, you gain 1 life."}]
players: {Alice: {battlefield: [Stone, Torpor Orb], graveyard: [Memnite]}, Bob: {}}
actions: [cast: Zombify]
expect: [unsupported: 603.10a]
---
title: The object of the first of two simultaneous events
cards: [{name: Shrine, type_line: Artifact,
  oracle_text: "Whenever you sacrifice a creature for the first time each turn, return that card to its owner's
  hand."}, {name: Rite, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Sacrifice two creatures."}]
players: {Alice: {battlefield: [Shrine, 2 Memnite]}, Bob: {}}
actions: [cast: Rite]
expect: [unsupported: 603.2c]
