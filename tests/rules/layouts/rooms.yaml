title: A Room that wasn't cast enters locked, with only its types
players: {Alice: {graveyard: [Glassworks // Shattered Yard]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Replenish]
expect: [always: [{is: [enchantment, Room], mana_value: 0, colors: []}, {card: Grizzly Bears}]]
---
title: A locked Room opens one door at a time
players: {Alice: {battlefield: [Balemurk Leech], graveyard: [{card: Glassworks // Shattered Yard, id: Works}]}, Bob: {}}
actions: [cast: Replenish, {special: unlock, card: Works, pay: free}]
expect:
  - always: [{player: Bob, life: 19}]
  - sometimes: [{card: Glassworks, mana_value: 3, colors: [R]}]
  - sometimes: [{card: Shattered Yard, mana_value: 5}]
  - cites: 709.5e
---
title: The half that is cast triggers as it enters unlocked
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Glassworks]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: The second door fully unlocks a Room
players: {Alice: {battlefield: [Glassworks, Balemurk Leech], mana: RRRRR}, Bob: {}}
actions: [{special: unlock, card: Shattered Yard}]
expect: [always: [{player: Bob, life: 19}, {is: [Room], mana_value: 8}, {player: Alice, mana: ""}]]
---
title: A listed Room has only the named door's abilities
players: {Alice: {battlefield: [Glassworks]}, Bob: {}}
actions: [advance: end]
expect: [always: [{player: Bob, life: 20}, {card: Glassworks, mana_value: 3}, {card: Shattered Yard, count: 0}]]
---
title: An open door can't be unlocked
players: {Alice: {battlefield: [Glassworks]}, Bob: {}}
actions: [{special: unlock, card: Glassworks, pay: free}]
expect: [illegal: 709.5e]
