title: Borrowing activated abilities for a turn
cards: [{name: Mimic, type_line: Artifact,
  oracle_text: "{0}: Until end of turn, this artifact has all activated abilities of all creatures you control."}]
players: {Alice: {battlefield: [Mimic, Llanowar Elves]}, Bob: {}}
actions: [{activate: Mimic}]
expect: [unsupported: 611.2c]
---
title: A name in an ability that a copy exception gives
players: {Alice: {battlefield: [{card: Sakashima the Impostor, copy_of: Grizzly Bears}]}, Bob: {}}
actions: [{activate: Sakashima the Impostor, pay: free}, {advance: end}]
expect: [unsupported: 201.5a]
---
title: Copying a card that the scenario doesn't name
cards: [{name: Guess, type_line: Sorcery, mana_cost: "{U}",
  oracle_text: Exile the top card of your library. Create a token that's a copy of that card.}]
players: {Alice: {}, Bob: {}}
actions: [{cast: Guess}]
expect: [unsupported: a card in the library of Alice]
---
title: A spell's copy effect that keeps this ability
cards: [{name: Shift, type_line: Sorcery, mana_cost: "{U}",
  oracle_text: "Target land becomes a copy of target creature, except it has this ability."}]
players: {Alice: {battlefield: [Forest, Grizzly Bears]}, Bob: {}}
actions: [{cast: Shift}]
expect: [unsupported: 707.9a]
---
title: A copy exception that isn't a fixed value
cards: [{name: Shift, type_line: Sorcery, mana_cost: "{X}",
  oracle_text: "Create a token that's a copy of target creature, except it's X/X."}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Shift, x: 1}]
expect: [unsupported: 707.9b]
---
title: Becoming a copy of several cards at once
cards: [{name: Shift, type_line: Sorcery, mana_cost: "{U}",
  oracle_text: Exile all creatures. Target land becomes a copy of the exiled card.}]
players: {Alice: {battlefield: [Forest, Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [{cast: Shift}]
expect: [unsupported: 707.4]
---
title: A temporary copy effect on a permanent that has made a choice
players: {Alice: {battlefield: [{card: Voice of All, chosen: red}, Grizzly Bears]}, Bob: {}}
actions: [{cast: Mirrorweave, targets: [Grizzly Bears]}]
expect: [unsupported: 707.7]
---
title: A listed copy of a card that makes a choice as it enters
players: {Alice: {battlefield: [{card: Clone, copy_of: Voice of All}]}, Bob: {}}
expect: [unsupported: 707.6]
---
title: A listed permanent that chose its form as it entered
players: {Alice: {battlefield: [Primal Plasma]}, Bob: {}}
expect: [unsupported: the form that Primal Plasma took as it entered]
---
title: A listed copy of a card with an unread line
cards: [{name: Riddle, type_line: Creature, power: 1, toughness: 1, oracle_text: Whistle a tune.}]
players: {Alice: {battlefield: [{card: Clone, chosen: Riddle}], exile: [Riddle]}, Bob: {}}
expect: [unsupported: line 1 of Riddle]
---
title: Entering face down as a creature of no stated size
cards: [{name: Veil, type_line: Sorcery, mana_cost: "{B}",
  oracle_text: Return target card from your graveyard to the battlefield face down. It's a Horror creature.}]
players: {Alice: {graveyard: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Veil}]
expect: [unsupported: 708.2]
---
title: An effect turns up a manifested card that the scenario doesn't name
players: {Alice: {}, Bob: {}}
actions: [{cast: Soul Summons}, {cast: Break Open, by: Bob}]
expect: [unsupported: a card in the library of Alice]
---
title: Copying a card to cast it
cards: [{name: Recall, type_line: Sorcery, mana_cost: "{U}", oracle_text: Copy target instant card in your graveyard.}]
players: {Alice: {graveyard: [Shock]}, Bob: {}}
actions: [{cast: Recall}]
expect: [unsupported: 707.12]
---
title: Copying a spell with divided damage for each other creature
players: {Alice: {battlefield: ["Zada, Hedron Grinder", Hill Giant]}, Bob: {}}
actions: [{cast: Forked Bolt, targets: ["Zada, Hedron Grinder"]}]
expect: [unsupported: 707.10d]
---
title: Copying a spell for each other creature after another player has taken it
cards: [{name: Seize, type_line: Instant, mana_cost: "{U}", oracle_text: Gain control of target spell.}]
players: {Alice: {battlefield: ["Zada, Hedron Grinder", Hill Giant]}, Bob: {}}
actions: [{cast: Jump, targets: ["Zada, Hedron Grinder"]}, {cast: Seize, by: Bob, respond: true}]
expect: [unsupported: 707.10d]
---
title: Losing all other card types with no type given
cards: [{name: Shed, type_line: Sorcery, mana_cost: "{G}", oracle_text: Target creature loses all other card types.}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Shed}]
expect: [unsupported: 205.1a]
---
title: A listed copy of a card that chose its form as it entered
players: {Alice: {battlefield: [{card: Clone, copy_of: Primal Clay}]}, Bob: {}}
expect: [unsupported: the form that Clone took as it entered]
---
title: A listed copy with an exception that isn't a fixed value
cards: [{name: Shifter, type_line: Creature, mana_cost: "{X}", power: 0, toughness: 0,
  oracle_text: "You may have this creature enter as a copy of any creature on the battlefield, except it's X/X."}]
players: {Alice: {battlefield: [{card: Shifter, copy_of: Grizzly Bears}]}, Bob: {}}
expect: [unsupported: 707.9b]
---
title: A target's condition that lapsed and came back while the spell waited
cards:
  - {name: Flick, type_line: Instant, mana_cost: "{U}", oracle_text: "Untap target creature, then tap it."}
  - {name: Leash, type_line: Instant, mana_cost: "{U}",
     oracle_text: Gain control of target creature for as long as that creature remains tapped.}
players: {Alice: {}, Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}}
actions: [{cast: Leash}, {cast: Flick, respond: true}]
expect: [unsupported: 611.2b]
---
title: Copying an ability for a given target
cards: [{name: Lure Bird, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "{0}: Copy target activated ability. The copy targets this creature."}]
players: {Alice: {battlefield: [Lure Bird, Prodigal Sorcerer]}, Bob: {}}
actions: [{activate: Prodigal Sorcerer, targets: [Bob]}, {activate: Lure Bird, respond: true}]
expect: [unsupported: 707.10d]
