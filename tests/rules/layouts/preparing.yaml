title: Casting the prepared copy unprepares the permanent
players: {Alice: {hand: [Infirmary Healer]}, Bob: {}}
actions: [{cast: Infirmary Healer, pay: free}, {cast: Stream of Life, x: 2, targets: [Alice], pay: free}]
expect: [always: [{player: Alice, life: 22}, {card: Stream of Life, zone: exile, count: 0}], cites: 722.3a]
---
title: A permanent can be prepared again once its copy was cast
players: {Alice: {battlefield: [Leech Collector]}, Bob: {}}
actions:
  - cast: Sacred Nectar
  - {cast: Bloodletting, pay: free}
  - cast: Biblioplex Tomekeeper
  - {cast: Bloodletting, pay: free}
expect: [sometimes: [{player: Bob, life: 16}, {card: Bloodletting, zone: graveyard, count: 0}]]
---
title: The prepared copy goes when the permanent leaves
players: {Alice: {}, Bob: {}}
actions: [cast: Blazing Firesinger, cast: Murder]
expect: [always: [{card: Seething Song, zone: exile, count: 0}]]
---
title: The prepared copy goes when the permanent becomes unprepared
cards: [{name: Fluster, type_line: Instant, mana_cost: "{U}", oracle_text: Target creature becomes unprepared.}]
players: {Alice: {}, Bob: {}}
actions: [cast: Blazing Firesinger, cast: Fluster]
expect: [always: [{card: Seething Song, zone: exile, count: 0}, {card: Blazing Firesinger}]]
---
title: Which of two creatures is prepared tells outcomes apart
cards: [{name: Ready, type_line: Instant, mana_cost: "{U}", oracle_text: Target creature becomes prepared.}]
players: {Alice: {battlefield: [Leech Collector, {card: Leech Collector, tapped: true}]}, Bob: {}}
actions: [cast: Ready]
expect: [outcomes: 2, cites: 722.3a]
---
title: An effect can single out prepared creatures
cards: [{name: Quiz, type_line: Instant, mana_cost: "{U}", oracle_text: Destroy all prepared creatures.}]
players: {Alice: {battlefield: [Leech Collector]}, Bob: {}}
actions: [cast: Blazing Firesinger, cast: Quiz]
expect: [always: [{card: Leech Collector}, {card: Blazing Firesinger, zone: graveyard}]]
---
title: A prepare spell that isn't understood doesn't matter while the creature is unprepared
players: {Alice: {battlefield: [Eccentric Pestfinder]}, Bob: {}}
actions: [attack: [Eccentric Pestfinder]]
expect: [always: [{player: Bob, life: 15}]]
---
title: A permanent is still prepared while its spell is being paid for
cards:
  - name: Test Lectern
    type_line: Artifact
    oracle_text: "Spells you cast cost {1} less to cast for each prepared creature you control."
players: {Alice: {battlefield: [Test Lectern, 2 Mountain], hand: [Blazing Firesinger]}, Bob: {}}
actions: [{cast: Blazing Firesinger, pay: free}, cast: Seething Song]
expect: [always: [{card: Mountain, tapped: true, count: 2}, {card: Seething Song, zone: exile, count: 0}]]
