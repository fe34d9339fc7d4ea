title: An ability that triggers once each turn does so again in the next
players: {Alice: {battlefield: [Blood Hustler]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Lightning Bolt, targets: [Bob]}, advance: {turn: 2, step: upkeep},
  {cast: Burst Lightning, by: Alice, targets: [Bob], with: []}]
expect: [always: [{card: Blood Hustler, pt: 3/3}]]
---
title: A delayed trigger triggers once
players: {Alice: {}, Bob: {}}
actions: [cast: Blessed Wine, advance: {turn: 3, step: upkeep}]
expect: [always: [{zone: hand, of: Alice, count: 1}]]
---
title: Once its spell has been cast, an ability that does so once each turn no longer triggers
players: {Alice: {battlefield: [Emet-Selch of the Third Seat], graveyard: [Fog], mana: G}, Bob: {}}
actions: [{cast: Lava Spike, targets: [Bob]}, {cast: Bump in the Night, targets: [Bob]}]
expect: [never: [{card: Fog, zone: exile}, {player: Bob, life: 14},
  {triggered: Emet-Selch of the Third Seat, count: 3}],
  sometimes: [{card: Fog, zone: exile}, {triggered: Emet-Selch of the Third Seat, count: 1}]]
---
title: An ability counts its own activations
players: {Alice: {battlefield: [Dragon Whelp], mana: RRRR}, Bob: {}}
actions: [activate: Dragon Whelp, activate: Dragon Whelp, activate: Dragon Whelp, activate: Dragon Whelp, advance: end]
expect: [always: [{card: Dragon Whelp, zone: graveyard}]]
---
title: A mana ability counts its own resolutions
cards: [{name: Well, type_line: Artifact,
  oracle_text: "{1}: Add {G}. If this is the second time this ability has resolved this turn, you gain 1 life."}]
players: {Alice: {battlefield: [Well], mana: C}, Bob: {}}
actions: [activate: Well, activate: Well, activate: Well]
expect: [always: [{player: Alice, life: 21}]]
---
title: An ability that hasn't been activated this turn has a count of none
cards: [{name: Clock, type_line: Artifact,
  oracle_text: "At the beginning of your end step, you gain 1 life unless this ability has been activated four or more
  times this turn."}]
players: {Alice: {battlefield: [Clock]}, Bob: {}}
actions: [advance: end]
expect: [always: [{player: Alice, life: 21}]]
