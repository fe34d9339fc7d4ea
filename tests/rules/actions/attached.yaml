title: A creature with an Aura on it is enchanted, and one with Equipment is not
players:
  Alice: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Hill Giant,
      {card: Bonesplitter, attached_to: Hill Giant}]}
  Bob: {}
actions: [cast: Feast of Dreams]
expect: [always: [{card: Grizzly Bears, zone: graveyard}, {card: Hill Giant}]]
---
title: Counters, Equipment and its controller's Auras modify a creature, but an opponent's Aura does not
players:
  Alice: {battlefield: [Envoy of the Ancestors, {card: Memnite, counters: {charge: 1}}, Hill Giant, Grizzly Bears,
      {card: Bonesplitter, attached_to: Hill Giant}, {card: Holy Strength, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [{card: Pacifism, attached_to: Envoy of the Ancestors}]}
expect: [always: [{has: [lifelink], count: 3}, {card: Envoy of the Ancestors, lacks: [lifelink]}]]
---
title: A creature that died with Equipment on it was equipped
players: {Alice: {battlefield: [Stone Haven Outfitter, Memnite, {card: Bonesplitter, attached_to: Memnite}]}, Bob: {}}
actions: [{cast: Murder, targets: [Memnite]}]
expect: [always: [{triggered: Stone Haven Outfitter, count: 1}]]
---
title: Later in the turn, a creature that died with an Aura on it still counts as modified
players:
  Alice: {battlefield: [{card: Intermediate Chirography, level: 3}, Memnite, {card: Holy Strength,
      attached_to: Memnite}]}
  Bob: {}
actions: [cast: Murder, advance: end]
expect: [always: [{card: Inkling Token, count: 1}]]
---
title: An Aura that needs another Aura goes only on a creature that has one
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Hill Giant}]}, Bob: {}}
actions: [cast: Daybreak Coronet]
expect: [outcomes: 1, always: [{card: Hill Giant, pt: 7/8}]]
---
title: A creature that has died is remembered as enchanted after its Aura has gone
cards:
  - {name: Martyr, type_line: Creature, power: 1, toughness: 1,
      oracle_text: "When this creature dies, you gain 1 life if it's enchanted."}
players: {Alice: {battlefield: [Martyr, {card: Holy Strength, attached_to: Martyr}]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{player: Alice, life: 21}]]
