title: Mayhem casts only a card that was discarded this turn
players:
  Alice: {battlefield: [Putrid Imp], hand: [Electro's Bolt], graveyard: ["Swarm, Being of Bees"], mana: BRR}
  Bob: {}
actions: [{activate: Putrid Imp, line: 1}]
expect: [always: [{can: {cast: Electro's Bolt}}, {cannot: {cast: "Swarm, Being of Bees"}}]]
---
title: A land with mayhem can be played once it is discarded
players: {Alice: {battlefield: [Putrid Imp], hand: [Oscorp Industries]}, Bob: {}}
actions: [{activate: Putrid Imp, line: 1}, play: Oscorp Industries]
expect: [always: [{card: Oscorp Industries, tapped: true}, {player: Alice, life: 18}]]
---
title: A spell with mayhem and no mayhem cost is cast for its mana cost once it is discarded
cards: [{name: Test Brawler, type_line: Creature — Human, mana_cost: "{R}", power: 1, toughness: 1, oracle_text: Mayhem}]
players: {Alice: {battlefield: [Putrid Imp], hand: [Test Brawler], mana: R}, Bob: {}}
actions: [{activate: Putrid Imp, line: 1}, cast: Test Brawler]
expect: [always: [{card: Test Brawler, zone: battlefield}, {player: Alice, mana: ""}]]
---
title: Jump-start costs a discard as well, and exiles the card
players: {Alice: {hand: [Forest], graveyard: [Radical Idea], mana: UU}, Bob: {}}
actions: [cast: Radical Idea]
expect: [always: [{card: Radical Idea, zone: exile}, {card: Forest, zone: graveyard}, {player: Alice, mana: ""}]]
---
title: Retrace costs a land card, and the card returns to the graveyard
players: {Alice: {hand: [Forest, Shock], graveyard: [Flame Jab], mana: R}, Bob: {}}
actions: [{cast: Flame Jab, targets: [Bob]}]
expect: [always: [{card: Flame Jab, zone: graveyard}, {card: Forest, zone: graveyard}, {player: Bob, life: 19}]]
---
title: Harmonize is cheaper by the power of the creature that is tapped
players: {Alice: {battlefield: [Hill Giant], graveyard: [Unending Whisper], mana: UUU}, Bob: {}}
actions: [cast: Unending Whisper]
expect: [always: [{card: Unending Whisper, zone: exile}, {card: Hill Giant, tapped: true}, {player: Alice, mana: ""}]]
---
title: Rebound offers one more cast at the next upkeep
players: {Alice: {}, Bob: {}}
actions: [{cast: Staggershock, targets: [Bob]}, advance: {turn: 3, step: upkeep}]
expect:
  - sometimes: [{player: Bob, life: 16}, {card: Staggershock, zone: graveyard}]
  - sometimes: [{player: Bob, life: 18}, {card: Staggershock, zone: exile}]
---
title: A foretold card is cast on a later turn for its foretell cost
players: {Alice: {battlefield: [2 Island], hand: [Behold the Multiverse], mana: UU}, Bob: {}}
actions: [{special: foretell, card: Behold the Multiverse}, advance: {turn: 2, step: upkeep}]
expect: [sometimes: [{card: Island, tapped: false, count: 2}, {can: {cast: Behold the Multiverse}}]]
---
title: A foretold card can't be cast in the same turn
players: {Alice: {hand: [Behold the Multiverse], mana: UUUUUU}, Bob: {}}
actions: [{special: foretell, card: Behold the Multiverse}]
expect: [always: [{cannot: {cast: Behold the Multiverse}}]]
---
title: A card triggers from exile as it becomes plotted, and can't be cast that turn
players: {Alice: {hand: [Longhorn Sharpshooter], mana: RRRR}, Bob: {}}
actions: [{special: plot, card: Longhorn Sharpshooter}]
expect: [always: [{cannot: {cast: Longhorn Sharpshooter}}], sometimes: [{player: Bob, life: 18}]]
---
title: Miracle triggers only if its owner reveals the card
players: {Alice: {library: [Thunderous Wrath], mana: R}, Bob: {}}
actions: [cast: Reach Through Mists]
expect: [sometimes: [{player: Bob, life: 15}], sometimes: [{triggered: Thunderous Wrath, count: 0}]]
---
title: A miracle that is kept hidden stays in the hand
players: {Alice: {library: [Thunderous Wrath], mana: R}, Bob: {}}
actions: [cast: Reach Through Mists]
choose: [hidden]
expect: [always: [{card: Thunderous Wrath, zone: hand}, {triggered: Thunderous Wrath, count: 0}]]
---
title: Only the first card drawn in a turn can be a miracle
players: {Alice: {library: [Island, Thunderous Wrath], mana: R}, Bob: {}}
actions: [cast: Divination]
expect: [always: [{triggered: Thunderous Wrath, count: 0}]]
