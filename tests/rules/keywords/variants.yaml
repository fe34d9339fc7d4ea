title: Losing hexproof and protection takes away their variants
cards:
  - name: Expose
    type_line: Instant
    mana_cost: "{U}"
    oracle_text: Creatures lose hexproof and protection until end of turn.
players: {Alice: {}, Bob: {battlefield: [Knight of Grace, White Knight]}}
actions: [cast: Expose, {cast: Murder, targets: [Knight of Grace]}, {cast: Murder, targets: [White Knight]}]
expect: [always: [{card: Knight of Grace, zone: graveyard}, {card: White Knight, zone: graveyard}]]
---
title: Losing protection takes away the kind that spares its Aura
cards: [{name: Expose, type_line: Instant, mana_cost: "{U}", oracle_text: Creatures lose protection until end of turn.}]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, {card: Black Ward, attached_to: Grizzly Bears}]}}
actions: [cast: Expose, cast: Murder]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: Losing all landwalk takes away swampwalk
players: {Alice: {battlefield: [Hammerheim, Bog Wraith]}, Bob: {}}
actions: [{activate: Hammerheim, line: 2}]
expect: [always: [{card: Bog Wraith, lacks: [swampwalk]}]]
---
title: A creature with toxic 1 is a creature with toxic
players: {Alice: {battlefield: [Slaughter Singer, Crawling Chorus]}, Bob: {}}
actions: [attack: [Crawling Chorus]]
expect: [always: [{player: Bob, life: 18}]]
