title: A creature with soulbond may pair as it enters
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Wingcrafter]
expect: [sometimes: [{card: Grizzly Bears, has: [flying]}], outcomes: 2, cites: 702.95b]
---
title: Which creature is paired tells outcomes apart
cards: [{name: Loner, type_line: Creature, mana_cost: "{G}", power: 1, toughness: 1, oracle_text: Soulbond}]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [cast: Loner]
expect: [outcomes: 3]
---
title: A pair ends when one of them changes controller
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Vedalken Orrery]}}
actions: [cast: Wingcrafter, {cast: Control Magic, by: Bob, targets: [Grizzly Bears]}]
expect: [always: [{card: Wingcrafter, lacks: [flying]}]]
---
title: A pair ends when one of them stops being a creature
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Wingcrafter, {cast: Song of the Dryads, targets: [Grizzly Bears]}]
expect: [always: [{card: Wingcrafter, lacks: [flying]}]]
---
title: A creature that was paired can pair again under a new controller
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Vedalken Orrery]}}
actions: [cast: Wingcrafter, {cast: Control Magic, by: Bob, targets: [Wingcrafter]}, {cast: Hill Giant, by: Bob}]
choose: [yes]
expect: [sometimes: [{card: Hill Giant, has: [flying]}]]
---
title: A creature that survived only by its pairing dies as the pair ends
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Vedalken Orrery]}}
actions:
  - cast: Trusted Forcemage
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Control Magic, by: Bob, targets: [Trusted Forcemage]}
choose: [yes]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: A pair ends as soon as control changes, before the rest of the spell
cards:
  - name: Test Treason
    type_line: Instant
    mana_cost: "{R}"
    oracle_text: Gain control of target creature until end of turn. You gain life equal to that creature's power.
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Wolfir Silverheart, {cast: Test Treason, by: Bob, targets: [Grizzly Bears]}]
choose: [yes]
expect: [always: [{player: Bob, life: 22}]]
