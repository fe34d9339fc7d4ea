title: A card that is exiled face down has no name or type
players: {Alice: {battlefield: [Bomat Courier], library: [Hill Giant]}, Bob: {}}
actions: [attack: [Bomat Courier]]
expect: [always: [{zone: exile, count: 1}, {zone: exile, is: [creature], count: 0}]]
---
title: A face-down exiled card is turned up, and its type is read
players: {Alice: {hand: [Hill Giant]}, Bob: {}}
actions: [cast: Summoner's Egg, cast: Murder]
choose: [yes]
expect: [always: [{card: Hill Giant, pt: 3/3}]]
---
title: An exiled card that is turned up stays face up
cards:
  - {name: Peek, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: You gain 1 life for each face-down card in exile.}
players: {Alice: {hand: [Shock]}, Bob: {}}
actions: [cast: Summoner's Egg, cast: Peek, cast: Murder, cast: Peek]
choose: [yes]
expect: [always: [{card: Shock, zone: exile}, {player: Alice, life: 21}]]
---
title: A face-down exiled instant can't be put onto the battlefield
cards:
  - name: Box
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: |-
      When this artifact enters, exile the top card of your library face down.
      {T}: Put the exiled card onto the battlefield.
players: {Alice: {library: [Shock]}, Bob: {}}
actions: [cast: Box, activate: Box]
expect: [always: [{zone: exile, count: 1}, {zone: battlefield, count: 1}]]
---
title: A permanent is exiled for as long as its jailer stays
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Banishing Light]
expect: [always: [{card: Grizzly Bears, zone: exile}]]
---
title: A phased-out permanent keeps what it exiled when another one's card returns
players: {Alice: {}, Bob: {battlefield: [Hill Giant, Sol Ring]}}
actions:
  - {cast: Banisher Priest}
  - {cast: Banishing Light}
  - {cast: Reality Ripple, targets: [Banisher Priest]}
  - {cast: Disenchant, targets: [Banishing Light]}
expect: [always: [{card: Hill Giant, zone: exile}, {card: Sol Ring, zone: battlefield}]]
---
title: A permanent that has phased out hasn't left, so its trigger still exiles
players: {Alice: {}, Bob: {battlefield: [Hill Giant]}}
actions:
  - {cast: Banisher Priest}
  - {cast: Reality Ripple, targets: [Banisher Priest], respond: {trigger: Banisher Priest}}
expect: [always: [{card: Hill Giant, zone: exile}]]
---
title: What a phased-out permanent exiled returns once it has phased in and left
players: {Alice: {}, Bob: {battlefield: [Hill Giant]}}
actions:
  - {cast: Banisher Priest}
  - {cast: Reality Ripple, targets: [Banisher Priest], respond: {trigger: Banisher Priest}}
  - {advance: upkeep}
  - {advance: main1}
  - {advance: upkeep}
  - {cast: Murder, by: Alice, targets: [Banisher Priest]}
expect: [always: [{card: Hill Giant, zone: battlefield}, {card: Banisher Priest, zone: graveyard}]]
