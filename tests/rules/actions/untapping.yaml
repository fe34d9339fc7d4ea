title: A frozen creature misses its controller's next untap step
players: {Alice: {}, Bob: {battlefield: [Memnite]}}
actions: [{cast: Frost Breath, targets: [Memnite]}, advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Memnite, tapped: true}], cites: 502.3]
---
title: A frozen creature untaps the time after
players: {Alice: {}, Bob: {battlefield: [Memnite]}}
actions: [{cast: Frost Breath, targets: [Memnite]}, advance: {turn: 4, step: upkeep}]
expect: [always: [{card: Memnite, tapped: false}]]
---
title: An exerted creature misses only one untap step
players: {Alice: {battlefield: [Oasis Ritualist]}, Bob: {}}
actions: [{activate: Oasis Ritualist, line: 2}, advance: {turn: 5, step: upkeep}]
expect: [always: [{card: Oasis Ritualist, tapped: false}]]
---
title: Exerting triggers an ability that waits for it
players: {Alice: {battlefield: [Oasis Ritualist, Trueheart Twins]}, Bob: {}}
actions: [{activate: Oasis Ritualist, line: 2}]
expect: [always: [{card: Trueheart Twins, pt: 5/4}]]
---
title: A card that is not on the battlefield can't be exerted
cards:
  - {name: Strain, type_line: Creature, power: 1, toughness: 1,
      oracle_text: "When this creature dies, you may exert this creature. If you do, you gain 1 life."}
players: {Alice: {battlefield: [Strain]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{player: Alice, life: 20}]]
---
title: A player may leave tapped a permanent that allows it
step: end
players: {Alice: {}, Bob: {battlefield: [{card: Entrancing Lyre, tapped: true}, {card: Forest, tapped: true}]}}
actions: [advance: {turn: 2, step: upkeep}]
choose: [Entrancing Lyre]
expect: [always: [{card: Entrancing Lyre, tapped: true}, {card: Forest, tapped: false}]]
