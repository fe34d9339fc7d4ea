title: A card that isn't a land can't be played as one
players: {Alice: {hand: [Grizzly Bears]}, Bob: {}}
actions: [play: Grizzly Bears]
expect: [illegal: 305.1]
---
title: An effect can forbid playing lands
players: {Alice: {battlefield: [Aggressive Mining], hand: [Forest]}, Bob: {}}
actions: [play: Forest]
expect: [illegal: 101.2]
---
title: One land a turn
players: {Alice: {hand: [Forest, Island]}, Bob: {}}
actions: [play: Forest]
expect: [always: [cannot: {play: Island}], cites: 305.1]
---
title: Land plays start afresh each turn, however many were made
players: {Alice: {battlefield: [Exploration], hand: [Forest, Island, Swamp, Plains]}, Bob: {}}
actions: [play: Forest, play: Island, advance: {turn: 3, step: main1}, play: Swamp]
expect: [always: [can: {play: Plains}]]
---
title: A land played from another player's cards enters under whoever played it, as a play from exile
cards: [{name: Loot, mana_cost: "{0}", type_line: Sorcery,
  oracle_text: "Exile the top card of target opponent's library. You may play that card this turn."}]
players: {Alice: {battlefield: [Urianger Augurelt]}, Bob: {library: [Forest]}}
actions: [cast: Loot, {play: Forest, by: Alice}]
expect: [always: [{card: Forest, of: Alice}, {player: Alice, life: 22}]]
---
title: A modal card is played with its land face up
players: {Alice: {hand: [Bala Ged Recovery]}, Bob: {}}
actions: [play: Bala Ged Sanctuary]
expect: [always: [{card: Bala Ged Sanctuary, tapped: true}]]
---
title: An effect can allow any number of lands
cards: [{name: Test Bond, type_line: Enchantment, oracle_text: You may play any number of lands on each of your turns.}]
players: {Alice: {battlefield: [Test Bond], hand: [Forest], this_turn: {lands_played: 50}}, Bob: {}}
actions: [play: Forest]
expect: [always: [{card: Forest}]]
---
title: A land is played from the hand though the library has several of that name
cites: [305.1]
players: {Alice: {hand: [Forest], library: [6 Forest]}, Bob: {}}
actions: [play: Forest]
expect: [always: [{card: Forest, count: 1}, {zone: hand, count: 0}]]
