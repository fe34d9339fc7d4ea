title: Activating an ability whose effect isn't read
players: {Alice: {battlefield: [Oddity]}, Bob: {}}
cards: [{name: Oddity, type_line: Artifact, oracle_text: "{T}: Juggle three eggs."}]
actions: [{activate: Oddity}]
expect: [unsupported: line 1 of Oddity]
---
title: Died this way, when the cost kills a creature too
players: {Alice: {battlefield: [Rig, Memnite]}, Bob: {}}
cards:
  - name: Rig
    type_line: Artifact
    oracle_text: "Sacrifice a creature: Destroy all creatures. You gain 1 life for each creature that died this way."
actions: [{activate: Rig}]
expect: [unsupported: 608.2c]
---
title: Removed this way, when the cost removes counters too
players: {Alice: {battlefield: [{card: Rig, counters: {charge: 2}}]}, Bob: {}}
cards:
  - name: Rig
    type_line: Artifact
    oracle_text: >-
      Remove a charge counter from Rig: Remove all charge counters from Rig. You gain 1 life for each counter removed
      this way.
actions: [{activate: Rig}]
expect: [unsupported: 608.2c]
---
title: Milled this way, when the cost mills too
players: {Alice: {battlefield: [Rig]}, Bob: {}}
cards:
  - name: Rig
    type_line: Artifact
    oracle_text: "Mill a card: Mill two cards. You gain 1 life for each card milled this way."
actions: [{activate: Rig}]
expect: [unsupported: 608.2c]
---
title: An X of one color, when mana can be spent as any color
players: {Alice: {battlefield: [Chromatic Orrery], hand: [Consume Spirit]}, Bob: {}}
actions: [{cast: Consume Spirit, x: 1, targets: [Bob]}]
expect: [unsupported: 609.4b]
---
title: An X of one color, with a colored discount
players: {Alice: {battlefield: [Rig], hand: [Consume Spirit], mana: BBB}, Bob: {}}
cards: [{name: Rig, type_line: Artifact, oracle_text: "Spells you cast cost {B} less to cast."}]
actions: [{cast: Consume Spirit, x: 1, targets: [Bob]}]
expect: [unsupported: 118.7c]
---
title: A discount of hybrid mana
players: {Alice: {battlefield: [Rig], hand: [Shock], mana: R}, Bob: {}}
cards: [{name: Rig, type_line: Artifact, oracle_text: "Spells you cast cost {R/G} less to cast."}]
actions: [{cast: Shock, targets: [Bob]}]
expect: [unsupported: 118.7e]
---
title: Changing a target that another target must differ from
players: {Alice: {}, Bob: {}}
actions: [{cast: Arc Trail, targets: [Bob, Alice]}, {cast: Redirect, by: Bob, respond: true}]
expect: [unsupported: 115.7e]
---
title: Changing one of several targets that must be in one graveyard
players: {Alice: {graveyard: [Forest]}, Bob: {graveyard: [Island, Swamp]}}
actions: [{cast: Decompose, targets: [Island, Swamp]}, {cast: Redirect, by: Bob, respond: true}]
expect: [unsupported: 115.7e]
---
title: Suspending under a ban on some spells
players: {Alice: {hand: [Rift Bolt], mana: R}, Bob: {battlefield: [Drannith Magistrate]}}
actions: [{special: suspend, card: Rift Bolt}]
expect: [unsupported: 702.62c]
---
title: Suspending with granted flash
step: end
players: {Alice: {battlefield: [Leyline of Anticipation], hand: [Rift Bolt], mana: R}, Bob: {}}
actions: [{special: suspend, card: Rift Bolt}]
expect: [unsupported: 702.62c]
---
title: Splicing modal text
players: {Alice: {hand: [Rider]}, Bob: {}}
cards:
  - name: Rider
    type_line: Instant
    oracle_text: "Choose one —\n• Draw a card.\n• You gain 1 life.\nSplice onto Arcane {0}"
actions: [{cast: Reach Through Mists, with: [splice]}]
expect: [unsupported: 702.47d]
---
title: Splicing text that divides damage
players: {Alice: {hand: [Rider]}, Bob: {}}
cards:
  - name: Rider
    type_line: Instant
    oracle_text: "Rider deals 2 damage divided as you choose among one or two targets.\nSplice onto Arcane {0}"
actions: [{cast: Reach Through Mists, with: [splice]}]
expect: [unsupported: 702.47d]
---
title: Splicing text whose targets must differ
players: {Alice: {hand: [Rider]}, Bob: {}}
cards:
  - name: Rider
    type_line: Instant
    oracle_text: "Rider deals 2 damage to any target and 1 damage to any other target.\nSplice onto Arcane {0}"
actions: [{cast: Reach Through Mists, with: [splice]}]
expect: [unsupported: 702.47d]
---
title: Repeating a mode that divides damage
players: {Alice: {}, Bob: {}}
cards:
  - name: Volley
    type_line: Sorcery
    mana_cost: "{R}"
    oracle_text: |-
      Choose two. You may choose the same mode more than once.
      • Volley deals 2 damage divided as you choose among one or two targets.
      • Draw a card.
actions: [{cast: Volley, modes: [1, 1]}]
expect: [unsupported: 700.2d]
---
title: Sacrificed this way, when the cost sacrifices too
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
cards:
  - name: Rite
    type_line: Sorcery
    mana_cost: "{B}"
    oracle_text: |-
      As an additional cost to cast this spell, sacrifice a creature.
      Sacrifice any number of lands. You gain 1 life for each permanent sacrificed this way.
actions: [{cast: Rite}]
expect: [unsupported: 608.2c]
---
title: Discarded this way, when the cost discards too
players: {Alice: {hand: [Forest]}, Bob: {}}
cards:
  - name: Rite
    type_line: Sorcery
    mana_cost: "{B}"
    oracle_text: |-
      As an additional cost to cast this spell, discard a card.
      Discard your hand. You gain 1 life for each card discarded this way.
actions: [{cast: Rite}]
expect: [unsupported: 608.2c]
---
title: Exiled this way, when the cost exiles too
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
cards:
  - name: Rite
    type_line: Sorcery
    mana_cost: "{B}"
    oracle_text: |-
      As an additional cost to cast this spell, exile a creature you control.
      Exile all creatures. You gain 1 life for each creature exiled this way.
actions: [{cast: Rite}]
expect: [unsupported: 608.2c]
---
title: Tapped this way, when the cost taps too
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
cards:
  - name: Rite
    type_line: Sorcery
    mana_cost: "{B}"
    oracle_text: |-
      As an additional cost to cast this spell, tap an untapped creature you control.
      Tap all creatures. You gain 1 life for each creature tapped this way.
actions: [{cast: Rite}]
expect: [unsupported: 608.2c]
---
title: Revealed this way, when the cost reveals too
players: {Alice: {hand: [Forest]}, Bob: {}}
cards:
  - name: Rite
    type_line: Sorcery
    mana_cost: "{B}"
    oracle_text: |-
      As an additional cost to cast this spell, reveal a land card from your hand.
      Reveal any number of blue cards in your hand. You gain 1 life for each card revealed this way.
actions: [{cast: Rite}]
expect: [unsupported: 608.2c]
---
title: Casting one of several like cards from a library
players: {Alice: {library: [3 Memnite]}, Bob: {}}
cards: [{name: Dig, type_line: Sorcery, mana_cost: "{U}", oracle_text: "You may cast a spell from your library."}]
actions: [{cast: Dig}]
expect: [unsupported: several like cards]
---
title: A doubt about what may be targeted isn't taken for there being no legal target
cards:
  - {name: Outweigh, mana_cost: "{0}", type_line: Instant,
      oracle_text: Destroy target creature with power greater than the number of cards in your library.}
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Outweigh, by: Alice}]
expect: [unsupported: library]
