title: With nothing imprinted there is nothing to copy
players: {Alice: {battlefield: [Isochron Scepter]}, Bob: {}}
actions: [{activate: Isochron Scepter, pay: free}]
expect: [outcomes: 1, always: [{card: Isochron Scepter, tapped: true}]]
---
title: Declining to cast a copy doesn't count as casting it
players: {Alice: {battlefield: ["Kaervek, the Punisher"], graveyard: [Dark Ritual], mana: B}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
choose: [Dark Ritual, nothing]
expect: [always: [{player: Alice, life: 20, mana: B}, {card: Dark Ritual, zone: exile}]]
---
title: Casting a copy counts for what follows
players: {Alice: {battlefield: ["Kaervek, the Punisher"], graveyard: [Dark Ritual], mana: B}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
choose: [Dark Ritual, copy]
expect: [always: [{player: Alice, life: 18, mana: BBB}, {card: Dark Ritual, zone: exile}]]
---
title: With no card exiled no copy is cast
players: {Alice: {battlefield: ["Kaervek, the Punisher"]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Alice, life: 20}]]
---
title: Each of several copies can be cast once, or not at all
players: {Alice: {graveyard: [Sacred Nectar, Dark Ritual]}, Bob: {}}
cards:
  - name: Echoes
    type_line: Sorcery
    mana_cost: "{R}"
    oracle_text: >-
      Exile two target cards from your graveyard. Copy them. You may cast the copies without paying their mana costs.
actions: [{cast: Echoes}]
expect: [outcomes: 4, sometimes: [{player: Alice, life: 24, mana: BBB}]]
---
title: With no card to copy, what depends on casting a copy doesn't happen
players: {Alice: {battlefield: [Vault]}, Bob: {}}
cards:
  - name: Vault
    type_line: Artifact
    oracle_text: |-
      {0}: Exile target card from your graveyard.
      {T}: Copy the exiled card. You may cast the copy. If you do, you gain 1 life.
actions: [{activate: Vault, line: 2}]
expect: [always: [{player: Alice, life: 20}]]
---
title: A copy that was declined isn't offered with a later one
players: {Alice: {graveyard: [Sacred Nectar, Dark Ritual]}, Bob: {}}
cards:
  - name: Echoes
    type_line: Sorcery
    mana_cost: "{R}"
    oracle_text: |-
      Choose two. You may choose the same mode more than once.
      • Exile target card from your graveyard. Copy it. You may cast the copy without paying its mana cost.
      • Draw a card.
actions: [{cast: Echoes, modes: [1, 1], targets: [Sacred Nectar, Dark Ritual]}]
choose: [nothing]
expect: [outcomes: 2, always: [{player: Alice, life: 20}]]
