title: A player who searches the graveyard must take a card that is there
libraries: blank
players: {Alice: {graveyard: [Holy Strength], library: [Flight]}, Bob: {battlefield: [Cosi's Trickster]}}
actions: [cast: Boonweaver Giant]
choose: [yes, [graveyard]]
expect: [never: [{card: Holy Strength, zone: graveyard}, {card: Flight, zone: library}]]
---
title: A card is found in the library only by searching it, which shuffles it
players: {Alice: {library: [Flight]}, Bob: {battlefield: [Cosi's Trickster]}}
actions: [cast: Boonweaver Giant]
expect:
  - sometimes: [{card: Flight}]
  - never: [{card: Flight}, {triggered: Cosi's Trickster, count: 0}]
---
title: A search of either zone for any card must find one in the zone that is searched
cards:
  - name: Seek
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: >-
      Search your library and/or graveyard for a card and put it into your hand.
      If you search your library this way, shuffle.
players: {Alice: {library: [Forest]}, Bob: {battlefield: [Archivist of Oghma]}}
actions: [cast: Seek]
expect: [outcomes: 2, sometimes: [{card: Forest, zone: library}, {player: Bob, life: 20}]]
---
title: A player who can't search finds nothing, but still shuffles
players: {Alice: {library: [Forest]}, Bob: {battlefield: [Mindlock Orb, Cosi's Trickster, Archivist of Oghma]}}
actions: [cast: Demonic Tutor]
expect: [always: [{card: Forest, zone: library}, {triggered: Cosi's Trickster, count: 1}, {player: Bob, life: 20}]]
---
title: A player who can't search can't choose to, and so doesn't shuffle
players: {Alice: {library: [Forest]}, Bob: {battlefield: [Mindlock Orb, Cosi's Trickster]}}
actions: [cast: Borderland Ranger]
expect: [always: [{triggered: Cosi's Trickster, count: 0}]]
---
title: Searching one's own library triggers abilities
players: {Alice: {library: [Forest, Island, Forest]}, Bob: {battlefield: [Archivist of Oghma]}}
actions: [cast: Demonic Tutor]
expect: [always: [{player: Bob, life: 21}], outcomes: 2, cites: 701.23a]
---
title: Two searches before one shuffle are one search
players: {Alice: {library: [Forest]}, Bob: {battlefield: [Archivist of Oghma]}}
actions: [cast: Verdant Crescendo]
expect: [always: [{player: Bob, life: 21}]]
---
title: Two searches with a shuffle between them are two
cards:
  - name: Seek
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      Search your library for a card, put it into your hand, then shuffle.
      Search your library for a card, exile it, then shuffle.
players: {Alice: {library: [2 Forest]}, Bob: {battlefield: [Archivist of Oghma]}}
actions: [cast: Seek]
expect: [always: [{player: Bob, life: 22}]]
---
title: A search of the top four cards for any card takes one of those
players: {Alice: {library: [5 Forest, Island]}, Bob: {battlefield: [Aven Mindcensor]}}
actions: [cast: Demonic Tutor]
expect: [always: [{card: Forest, zone: hand, count: 1}], outcomes: 1]
---
title: A player who can't search can't do so to pay for an effect
players: {Alice: {battlefield: [Elfhame Sanctuary], library: [Forest]}, Bob: {battlefield: [Mindlock Orb]}}
actions: [advance: main1]
step: untap
turn: 3
expect: [always: [{card: Forest, zone: hand}]]
---
title: A player who can't search libraries can't choose to search an opponent's
cards:
  - {name: Pry, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "You may search target opponent's library for a card, exile it, then shuffle."}
players: {Alice: {}, Bob: {battlefield: [Mindlock Orb, Cosi's Trickster], library: [Forest, Island]}}
actions: [cast: Pry]
expect: [always: [{triggered: Cosi's Trickster, count: 0}]]
---
title: A player who can't search libraries has only the graveyard to search
cards:
  - name: Seek
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: >-
      Search your library and/or graveyard for a land card and put it into your hand. If you search your library this
      way, shuffle.
players: {Alice: {graveyard: [Forest], library: [Island]}, Bob: {battlefield: [Mindlock Orb]}}
actions: [cast: Seek]
expect: [always: [{card: Forest, zone: hand}]]
---
title: A search of only the top cards can pay for an effect
cards:
  - name: Seek
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: >-
      You may search your library for a card, put it into your hand, then shuffle. If you do, you gain 1 life.
players: {Alice: {library: [5 Forest]}, Bob: {battlefield: [Aven Mindcensor]}}
actions: [cast: Seek]
expect: [sometimes: [{card: Forest, zone: hand}, {player: Alice, life: 21}]]
---
title: What several players search for enters at the same time
cards:
  - name: Rally
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: Each player searches their library for a creature card, puts it onto the battlefield, then shuffles.
players: {Alice: {library: [Soul Warden]}, Bob: {library: [Soul Warden]}}
actions: [cast: Rally]
choose: [Soul Warden, Soul Warden]
expect: [always: [{player: Alice, life: 21}, {player: Bob, life: 21}]]
