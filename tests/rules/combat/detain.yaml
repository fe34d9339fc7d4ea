title: A detained creature can't block or have its abilities activated, and others can
cards: [{name: Test Arrest, type_line: Instant, mana_cost: "{W}", oracle_text: Detain target creature.}]
players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Llanowar Elves, Grizzly Bears]}}
actions: [{cast: Test Arrest, targets: [Llanowar Elves]}, attack: [Hill Giant], pause: true]
expect:
  - always:
      - cannot: {block: [{card: Llanowar Elves, blocks: Hill Giant}]}
      - cannot: {activate: Llanowar Elves, by: Bob}
      - can: {block: [{card: Grizzly Bears, blocks: Hill Giant}]}
---
title: A detained creature can't attack in its controller's next turn
cards: [{name: Test Arrest, type_line: Instant, mana_cost: "{W}", oracle_text: Detain target creature.}]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears], library: [Forest]}}
actions: [cast: Test Arrest, advance: {turn: 2, step: main1}, attack: [Grizzly Bears]]
expect: [illegal: 508.1c]
---
title: Detaining ends as the next turn of the spell's controller begins
cards: [{name: Test Arrest, type_line: Instant, mana_cost: "{W}", oracle_text: Detain target creature.}]
players: {Alice: {}, Bob: {battlefield: [Llanowar Elves], library: [Forest]}}
actions: [cast: Test Arrest, advance: {turn: 3, step: upkeep}]
expect: [always: [can: {activate: Llanowar Elves, by: Bob}]]
---
title: A trigger can detain a target, and another each permanent that fits
cards:
  - name: Test Warden
    type_line: Creature
    mana_cost: "{W}"
    power: 1
    toughness: 1
    oracle_text: |-
      When this creature enters, detain target creature an opponent controls.
      When this creature enters, detain each artifact your opponents control.
players: {Alice: {}, Bob: {battlefield: [Llanowar Elves, Sol Ring, Forest]}}
actions: [cast: Test Warden]
expect:
  - outcomes: 1
  - always:
      - cannot: {activate: Llanowar Elves, by: Bob}
      - cannot: {activate: Sol Ring, by: Bob}
      - can: {activate: Forest, by: Bob}
