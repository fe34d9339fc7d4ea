title: Life first gained in the end step makes no Bat
source: "Regal Bloodlord, ruling of 2018-07-13"
vary: {spell: [Renewed Faith, Revitalize], active: [Alice, Bob]}
players: {Alice: {battlefield: [Regal Bloodlord]}, Bob: {}}
active: $active
step: main2
actions: [advance: end, {cast: $spell, by: Alice, respond: true}]
expect:
  - always: [{player: Alice, life: 21..}, {triggered: Regal Bloodlord, count: 0}, {card: Bat Token, count: 0}]
---
title: In Two-Headed Giant, only its controller's own life gain counts
source: "Regal Bloodlord, ruling of 2018-07-13"
vary: {gainer: [Alice, Bob], spell: [Renewed Faith, Sacred Nectar]}
format: two-headed giant
players: {Alice: {battlefield: [Regal Bloodlord]}, Bob: {}, Carol: {}, Dave: {}}
step: main2
actions: [{cast: $spell, by: $gainer}, advance: end]
expect:
  - always: [{player: Alice, life: 31..}, {card: Bat Token, count: "$(1 if gainer == 'Alice' else 0)"}]
---
title: Any gain this turn counts, even before it entered and whatever was lost
source: "Regal Bloodlord, ruling of 2018-07-13"
vary: {gained: 0..1, lost: [0, 5]}
players: {Alice: {life: $(20 + gained - lost), this_turn: {life_gained: $gained, life_lost: $lost}}, Bob: {}}
step: main2
actions: [cast: Regal Bloodlord, advance: end]
expect:
  - always: [{card: Bat Token, count: $gained}]
---
title: There is one Bat for any amount of life
source: "Regal Bloodlord, ruling of 2018-07-13"
vary: {gained: [1, 2, 100], format: [constructed, commander]}
format: $format
players: {Alice: {battlefield: [Regal Bloodlord], this_turn: {life_gained: $gained}}, Bob: {}}
step: main2
actions: [advance: end]
expect:
  - always: [{card: Bat Token, count: 1}]
