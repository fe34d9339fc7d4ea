title: A suspected creature has menace and can't block
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Repeat Offender]}}
actions:
  - {activate: Repeat Offender, pay: free}
  - {activate: Repeat Offender, pay: free}
  - attack: [Hill Giant]
  - pause: true
expect:
  - cites: 701.60a
  - always:
      - {card: Repeat Offender, has: [menace], pt: 3/2}
      - cannot: {block: [{card: Repeat Offender, blocks: Hill Giant}]}
---
title: A creature that is no longer suspected loses menace
players: {Alice: {battlefield: [Repeat Offender]}, Bob: {}}
actions: [{activate: Repeat Offender, pay: free}, cast: Absolving Lammasu]
expect: [always: [{card: Repeat Offender, lacks: [menace]}]]
---
title: Menace goes at once when a creature is no longer suspected
cards:
  - {name: Acquit, mana_cost: "{0}", type_line: Instant,
     oracle_text: All suspected creatures are no longer suspected. Destroy all creatures with menace.}
players: {Alice: {battlefield: [Repeat Offender]}, Bob: {}}
actions: [{activate: Repeat Offender, pay: free}, cast: Acquit]
expect: [always: [{card: Repeat Offender}]]
