title: A card that returns itself from the graveyard is still "it" on the battlefield
cites: ["400.7j"]
cards:
  - name: Stubborn Bones
    mana_cost: "{B}"
    type_line: Creature — Skeleton
    power: "1"
    toughness: "1"
    oracle_text: "{B}: Return this card from your graveyard to the battlefield. It gets +2/+2 until end of turn."
players: {Alice: {battlefield: [Swamp], graveyard: [Stubborn Bones]}, Bob: {}}
actions: [{activate: Stubborn Bones}]
expect:
  - always: [{card: Stubborn Bones, pt: 3/3}]
---
title: The Mountain that entered isn't one of the five others
cites: ["603.4"]
players: {Alice: {battlefield: ["Valakut, the Molten Pinnacle", 4 Mountain], hand: [Mountain]}, Bob: {}}
actions: [{play: Mountain}]
expect:
  - always: [{player: Bob, life: 20}]
---
title: The sixth Mountain has five others
cites: ["603.4"]
players: {Alice: {battlefield: ["Valakut, the Molten Pinnacle", 5 Mountain], hand: [Mountain]}, Bob: {}}
actions: [{play: Mountain}]
expect:
  - sometimes: [{player: Bob, life: 17}]
---
title: A sacrificed creature isn't "another card" in the graveyard
cites: ["400.7j"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Rise of the Witch-king}]
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}]
