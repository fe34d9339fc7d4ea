title: A spell remembers what its caster controlled as it was cast
players: {Alice: {battlefield: [Zephyr Sprite]}, Bob: {battlefield: [Craw Wurm]}}
actions: [{cast: Faerie Fencing, x: 0, targets: [Craw Wurm]}, {cast: Shock, targets: [Zephyr Sprite], respond: true}]
expect: [always: [{card: Craw Wurm, pt: 3/1}]]
---
title: A copy was not cast, so nothing was so as it was cast
players: {Alice: {battlefield: [Zephyr Sprite]}, Bob: {battlefield: [Colossal Dreadmaw]}}
actions: [{cast: Faerie Fencing, x: 0, targets: [Colossal Dreadmaw]}, {cast: Twincast, respond: true}]
choose: [no]
expect: [always: [{card: Colossal Dreadmaw, pt: 3/3}]]
---
title: A permanent remembers what was so as its spell was cast
cards:
  - {name: Pixie, mana_cost: "{0}", type_line: Artifact,
      oracle_text: "When this artifact enters, if you controlled a Faerie as you cast this spell, you gain 1 life."}
players: {Alice: {battlefield: [Zephyr Sprite]}, Bob: {}}
actions: [cast: Pixie]
expect: [always: [{player: Alice, life: 21}]]
