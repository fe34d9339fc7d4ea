title: A replacement effect's exiles are linked to its source
players: {Alice: {battlefield: [Void Maw, Grizzly Bears]}, Bob: {}}
actions: [{cast: Shock, targets: [Grizzly Bears]}, activate: Void Maw]
expect: [always: [{card: Void Maw, pt: 6/7}, {card: Grizzly Bears, zone: graveyard}]]
---
title: A permanent knows the card that was exiled to cast it
players: {Alice: {battlefield: [Llanowar Elves]}, Bob: {}}
actions: [cast: Champions of the Perfect, cast: Murder]
expect: [always: [{card: Llanowar Elves, zone: hand}]]
---
title: The exiled card of an ability that exiles is the one from this activation
cards:
  - name: Urn
    type_line: Artifact
    oracle_text: |-
      {0}: Exile up to one target card from a graveyard. You gain life equal to the exiled card's mana value.
players: {Alice: {battlefield: [Urn], graveyard: [Hill Giant, Grizzly Bears]}, Bob: {}}
actions:
  - {activate: Urn, targets: [Hill Giant]}
  - {activate: Urn, targets: [Grizzly Bears]}
  - {activate: Urn, targets: []}
expect: [always: [{player: Alice, life: 26}]]
---
title: A second ability finds a card that the first exiled and spoke of
cards:
  - name: Urn
    type_line: Artifact
    oracle_text: |-
      {0}: Exile target card from a graveyard. You gain life equal to the exiled card's mana value.
      {T}: You gain 1 life for each card exiled with this artifact.
players: {Alice: {battlefield: [Urn], graveyard: [Hill Giant]}, Bob: {}}
actions: [{activate: Urn, line: 1}, {activate: Urn, line: 2}]
expect: [always: [{player: Alice, life: 25}]]
---
title: The exiled card is still found once the ability has returned it
cards:
  - name: Blink
    mana_cost: "{0}"
    type_line: Instant
    oracle_text: |-
      Exile target creature. Return the exiled card to the battlefield. Put a +1/+1 counter on the exiled card.
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}}
actions: [cast: Blink]
expect: [always: [{card: Hill Giant, pt: 4/4}]]
---
title: A linked ability reads the exiled card after moving it
cards:
  - name: Urn
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |-
      When this artifact enters, exile target creature.
      {T}: Return the exiled card to its owner's hand. You gain life equal to the exiled card's mana value.
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}}
actions: [cast: Urn, activate: Urn]
expect: [always: [{card: Hill Giant, zone: hand}, {player: Alice, life: 24}]]
---
title: Parallax Wave that exiles itself comes back with what it exiled
cites: [607.2a]
players: {Alice: {battlefield: [Opalescence, {card: Parallax Wave, counters: {fade: 2}}]}, Bob: {}}
actions: [{activate: Parallax Wave, targets: [Parallax Wave]}]
expect: [always: [{card: Parallax Wave, counters: {fade: 5}}]]
---
title: So does an animated Parallax Tide that is a land
cites: [607.2a]
players: {Alice: {battlefield: [Opalescence, "Ashaya, Soul of the Wild", {card: Parallax Tide, counters: {fade: 2}}]}, Bob: {}}
actions: [{activate: Parallax Tide, line: 2, targets: [Parallax Tide]}]
expect: [always: [{card: Parallax Tide, counters: {fade: 5}}]]
---
title: An attack in which Djeru and Hazoret exiles nothing doesn't free the card from an earlier turn
players: {Alice: {battlefield: [Djeru and Hazoret], library: ["Isamaru, Hound of Konda", 20 Forest]}, Bob: {}}
actions: [attack: [Djeru and Hazoret], advance: {turn: 3, step: main1}, attack: [Djeru and Hazoret], advance: main2]
expect: [never: [can: {cast: "Isamaru, Hound of Konda"}]]
---
title: Nor does a delayed trigger find the card that an earlier activation exiled
cites: [603.7c]
cards:
  - name: Slow Locker
    type_line: Artifact
    oracle_text: "{0}: You may exile a card from your graveyard. Whenever you gain life this turn, return the exiled card to its owner's hand."
players: {Alice: {battlefield: [Slow Locker], graveyard: [Forest], library: [3 Island]}, Bob: {}}
actions: [activate: Slow Locker, advance: {turn: 3, step: main1}, activate: Slow Locker, {cast: Angel's Mercy, by: Alice}]
expect:
  - sometimes: [{card: Forest, zone: exile}]
  - sometimes: [{card: Forest, zone: hand}]
