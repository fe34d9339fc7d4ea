title: A creature spell has an Adventure, but the Adventure is no creature spell
players: {Alice: {battlefield: [Garenbrig Squire], hand: [Bonecrusher Giant], mana: RRRRR}, Bob: {}}
actions: [{cast: Stomp, targets: [Bob]}, cast: Bonecrusher Giant, cast: Grizzly Bears]
expect: [always: [{card: Garenbrig Squire, pt: 3/3}]]
---
title: A card on an adventure differs from one that is merely exiled
cards:
  - {name: Pull, type_line: Instant, mana_cost: "{W}", oracle_text: Return target card you own in exile to your hand.}
players: {Alice: {hand: [Bonecrusher Giant], exile: [Bonecrusher Giant], mana: RR}, Bob: {}}
actions: [{cast: Stomp, targets: [Bob]}, cast: Pull]
expect: [outcomes: 2]
