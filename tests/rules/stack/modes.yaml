title: Without a commander only one mode is chosen
players: {Alice: {}, Bob: {}}
actions: [{cast: Drown in Dreams, x: 1, modes: [1, 2]}]
expect: [illegal: 700.2]
---
title: An entwined spell has all its modes
players: {Alice: {}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Barbed Lightning, with: [entwine]}]
expect: [outcomes: 2, always: [{card: Hill Giant, zone: graveyard}], sometimes: [{player: Bob, life: 17}]]
---
title: A spell that asks for two modes can't have one
players: {Alice: {}, Bob: {}}
actions: [{cast: "Kolaghan's Command", modes: [4]}]
expect: [illegal: 700.2]
---
title: A mode is repeated as often as it is listed
players: {Alice: {}, Bob: {battlefield: [Craw Wurm]}}
actions: [{cast: Fiery Confluence, modes: [1, 2, 2]}]
expect: [always: [{player: Bob, life: 16}, {card: Craw Wurm, damage: 1}]]
---
title: Modes that aren't listed aren't chosen
players: {Alice: {}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Borrowed Malevolence, modes: [1]}]
expect: [always: [{card: Hill Giant, pt: 4/4}]]
---
title: The caster chooses the mode
players: {Alice: {}, Bob: {}}
actions: [{cast: Boros Charm}]
choose: [mode 1, Bob]
expect: [always: [{player: Bob, life: 16}]]
---
title: The caster chooses which mode to repeat
players: {Alice: {}, Bob: {}}
actions: [{cast: Fiery Confluence}]
choose: [mode 2 again]
expect: [always: [{player: Bob, life: 14..16}]]
---
title: A mode not chosen this turn is open again next turn
players: {Alice: {battlefield: [Gala Greeters]}, Bob: {}}
actions: [{cast: Raise the Alarm}, {advance: {turn: 2, step: upkeep}}, {cast: Ambush Viper, by: Alice}]
expect: [sometimes: [{player: Alice, life: 24}], never: [{player: Alice, life: 26}]]
---
title: Escalate is paid for each mode beyond the first
players: {Alice: {hand: [Borrowed Malevolence], mana: BBBB}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Borrowed Malevolence, modes: [1, 2]}]
expect: [always: [{player: Alice, mana: B}]]
---
title: Each repetition of a mode affects only its own target
players: {Alice: {}, Bob: {}}
cards:
  - name: Volley
    type_line: Sorcery
    mana_cost: "{R}"
    oracle_text: |-
      Choose two. You may choose the same mode more than once.
      • Target player loses 1 life.
      • Target player mills a card. You gain 1 life for each card milled this way.
actions: [{cast: Volley, modes: [1, 1], targets: [Alice, Bob]}, {cast: Volley, modes: [2, 2], targets: [Bob, Bob]}]
expect: [always: [{player: Alice, life: 21}, {player: Bob, life: 19}]]
---
title: An open X is chosen among those that can be paid
players: {Alice: {hand: [Blaze], mana: RRR}, Bob: {}}
actions: [{cast: Blaze, targets: [Bob]}]
choose: [X = 1]
expect: [always: [{player: Bob, life: 19}]]
---
title: An X that must match a discarded card is chosen among the mana values
players: {Alice: {battlefield: [Knollspine Invocation], hand: [Shock, Grizzly Bears], mana: RR}, Bob: {}}
actions: [{activate: Knollspine Invocation, targets: [Bob]}]
choose: [X = 2]
expect: [always: [{player: Bob, life: 18}]]
---
title: An open X reaches a target that only a discount affords, past values with no target
players:
  Alice: {battlefield: ["Killian, Ink Duelist"], hand: [Disembowel], mana: BBB}
  Bob: {battlefield: [Hill Giant]}
actions: [{cast: Disembowel}]
expect: [outcomes: 2, sometimes: [{card: Hill Giant, zone: graveyard}]]
---
title: An open X reaches a discount for large spells, past values that can't be paid
players: {Alice: {battlefield: [Krosan Drover], hand: [Endless One], mana: GGGG}, Bob: {}}
actions: [{cast: Endless One}]
expect: [sometimes: [{card: Endless One, pt: 6/6}], never: [{card: Endless One, pt: 5/5}]]
---
title: An open X reaches the mana value that a permission asks for
players: {Alice: {battlefield: ["Glarb, Calamity's Augur"], library: [Endless One], mana: GGGG}, Bob: {}}
actions: [{cast: Endless One}]
expect: [always: [{card: Endless One, pt: 4/4}]]
---
title: An open X counts on a colored discount for its target
players: {Alice: {battlefield: [Rig], hand: [Disembowel], mana: BB}, Bob: {battlefield: [Grizzly Bears]}}
cards:
  - name: Rig
    type_line: Artifact
    oracle_text: >-
      Spells you cast that target a creature cost {B} less to cast. This effect reduces only the amount of colored
      mana you pay.
actions: [{cast: Disembowel}]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: A larger number of modes applies only if its condition holds
players: {Alice: {}, Bob: {}}
cards:
  - name: Fork
    type_line: Sorcery
    mana_cost: "{W}"
    oracle_text: |-
      Kicker {1}
      Choose one. If this spell was kicked, choose both instead.
      • You gain 1 life.
      • You gain 2 life.
actions: [{cast: Fork, with: []}]
expect: [outcomes: 2, always: [{player: Alice, life: 21..22}]]
---
title: The controller of a trigger chooses among any number of modes
players: {Alice: {battlefield: [Rig]}, Bob: {}}
cards:
  - name: Rig
    type_line: Artifact
    oracle_text: "At the beginning of your end step, choose any number —\n• You gain 1 life.\n• You gain 2 life."
actions: [{advance: end}]
choose: [[mode 1, mode 2]]
expect: [always: [{player: Alice, life: 23}]]
---
title: Modes with pawprints add up to no more than five
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [{cast: Season of Weaving}]
expect: [sometimes: [{card: Memnite, count: 3}], never: [{card: Memnite, count: 4..}]]
