title: A creature sacrificed for an additional cost can be exiled for escape
players:
  Alice: {battlefield: [Underworld Breach, Swamp, Grizzly Bears], graveyard: [Village Rites, 2 Forest], library: [3 Island]}
  Bob: {}
actions: [cast: Village Rites]
expect: [always: [{card: Grizzly Bears, zone: exile}]]
---
title: A card discarded for an additional cost may be exiled for escape, or not
players:
  Alice:
    battlefield: [Underworld Breach, 2 Mountain]
    hand: [Plains]
    graveyard: [Thrill of Possibility, 3 Forest]
    library: [3 Island]
  Bob: {}
actions: [cast: Thrill of Possibility]
expect: [sometimes: [{card: Plains, zone: exile}], sometimes: [{card: Plains, zone: graveyard}]]
---
title: No order of costs makes up for a graveyard that is two cards short
players:
  Alice: {battlefield: [Underworld Breach, Swamp, Grizzly Bears], graveyard: [Village Rites, Forest]}
  Bob: {}
expect: [always: [cannot: {cast: Village Rites}]]
---
title: A creature can be tapped for conspire and then sacrificed for an additional cost
players:
  Alice: {battlefield: ["Wort, the Raidmother", Mountain, Hill Giant], hand: [Collateral Damage]}
  Bob: {}
actions: [{cast: Collateral Damage, with: [conspire], targets: [Bob]}]
expect: [sometimes: [{player: Bob, life: 14}]]
---
title: A creature sacrificed for an additional cost can be delved
cards:
  - name: Test Rites
    type_line: Instant
    mana_cost: "{1}{B}"
    oracle_text: "As an additional cost to cast this spell, sacrifice a creature.\nDelve\nYou gain 2 life."
players:
  Alice: {battlefield: [Swamp, Grizzly Bears], hand: [Test Rites]}
  Bob: {}
actions: [cast: Test Rites]
expect: [always: [{card: Grizzly Bears, zone: exile}, {player: Alice, life: 22}]]
