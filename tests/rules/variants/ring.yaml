title: Tempted twice, the Ring-bearer loots as it attacks, and a blocker is safe
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Wall of Wood]}}
actions:
  - cast: Birthday Escape
  - cast: Birthday Escape
  - attack: [Grizzly Bears]
  - block: [{card: Wall of Wood, blocks: Grizzly Bears}]
expect: [always: [{zone: graveyard, of: Alice, count: 3}, {card: Wall of Wood}], cites: 701.54a]
---
title: Tempted three times, a creature that blocks the Ring-bearer is sacrificed
cards:
  - {name: Lure, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: The Ring tempts you. The Ring tempts you. The Ring tempts you.}
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Wall of Wood]}}
actions: [cast: Lure, attack: [Grizzly Bears], block: [{card: Wall of Wood, blocks: Grizzly Bears}]]
expect: [always: [{card: Wall of Wood, zone: graveyard}]]
---
title: Tempted four times, the Ring-bearer drains as it connects
cards: [{name: Lure, mana_cost: "{0}", type_line: Sorcery, oracle_text: The Ring tempts you. The Ring tempts you.}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Lure, cast: Lure, attack: [Grizzly Bears]]
expect: [always: [{player: Bob, life: 15}]]
---
title: How often the Ring has tempted a player is part of the position
cards:
  - name: Lure
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: "The Ring tempts you.\nFlip a coin. If you win the flip, the Ring tempts you."
players: {Alice: {}, Bob: {}}
actions: [cast: Lure]
expect: [outcomes: 2]
---
title: A player has one Ring-bearer at a time
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [cast: Birthday Escape, cast: Birthday Escape]
expect: [always: [{is: [legendary], count: 1}], outcomes: 2]
---
title: Which legend bears the Ring is part of the position
players: {Alice: {battlefield: [Barktooth Warbeard, Jedit Ojanen]}, Bob: {}}
actions: [cast: Birthday Escape]
expect: [outcomes: 2]
---
title: A creature that another player has controlled is no longer the Ring-bearer
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Birthday Escape, {cast: Act of Aggression, by: Bob}, {advance: {turn: 2, step: upkeep}}]
expect: [always: [{card: Grizzly Bears, of: Alice, is_not: [legendary]}]]
---
title: A Ring-bearer that phases out and in is still the Ring-bearer
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Birthday Escape, cast: Reality Ripple, {advance: {turn: 3, step: upkeep}}]
expect: [always: [{card: Grizzly Bears, is: [legendary]}]]
---
title: Being tempted triggers abilities
players: {Alice: {}, Bob: {}}
actions: [cast: Nazgûl]
expect: [always: [{card: Nazgûl, pt: 2/3}]]
---
title: A player with no creature is tempted all the same
cards: [{name: Whisper, type_line: Enchantment, oracle_text: "Whenever the Ring tempts you, you gain 1 life."}]
players: {Alice: {battlefield: [Whisper, Call of the Ring]}, Bob: {}}
actions: [cast: Birthday Escape]
expect: [always: [{player: Alice, life: 21}, {triggered: Call of the Ring, count: 0}]]
---
title: A creature that enters blocking the Ring-bearer is sacrificed too
cards:
  - {name: Lure, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: The Ring tempts you. The Ring tempts you. The Ring tempts you.}
players: {Alice: {battlefield: [Ornithopter]}, Bob: {}}
actions: [cast: Lure, attack: [Ornithopter], advance: declare blockers, {cast: Flash Foliage, by: Bob}, advance: main2]
expect: [always: [{card: Saproling Token, zone: battlefield, count: 0}, {card: Ornithopter, zone: battlefield}]]
