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
---
title: A creature can be tapped for a cost and then sacrificed for one that is written before it
cards:
  - name: Test Altar
    type_line: Artifact
    oracle_text: "Sacrifice a creature, Tap an untapped creature you control: You gain 2 life."
players: {Alice: {battlefield: [Test Altar, Grizzly Bears]}, Bob: {}}
actions: [activate: Test Altar]
expect: [outcomes: 1, always: [{card: Grizzly Bears, zone: graveyard}, {player: Alice, life: 22}]]
---
title: A hand can be discarded before or after the permanent that would exile it is sacrificed
players: {Alice: {battlefield: [Rest in Peace], hand: [Kaervek's Spite, Forest], mana: BBB}, Bob: {}}
actions: [{cast: Kaervek's Spite, targets: [Bob]}]
expect: [outcomes: 2, sometimes: [{card: Forest, zone: exile}], sometimes: [{card: Forest, zone: graveyard}]]
---
title: Life for a Phyrexian symbol can be paid before or after the creature that sees it is sacrificed
players: {Alice: {battlefield: [Birthing Pod, "Vilis, Broker of Blood", Swamp], library: [3 Forest]}, Bob: {}}
actions: [activate: Birthing Pod]
expect: [outcomes: 2, sometimes: [{zone: hand, count: 2}], sometimes: [{zone: hand, count: 0}]]
---
title: Life that an effect adds to a cost can be paid before or after the creature that sees it is sacrificed
players:
  Alice: {battlefield: ["Vilis, Broker of Blood", Swamp], hand: [Bone Splinters], library: [3 Forest]}
  Bob: {battlefield: [Terror of the Peaks]}
actions: [{cast: Bone Splinters, targets: [Terror of the Peaks]}]
expect: [outcomes: 2, sometimes: [{zone: hand, count: 3}], sometimes: [{zone: hand, count: 0}]]
---
title: Life can be paid once the creature that forbids it has been sacrificed for the same cost
cards: [{name: Test Altar, type_line: Artifact, oracle_text: "Pay 2 life, Sacrifice a creature: Scry 1."}]
players: {Alice: {battlefield: [Test Altar, Platinum Emperion], library: []}, Bob: {}}
actions: [activate: Test Altar]
expect: [always: [{player: Alice, life: 18}]]
---
title: A random discard is paid last, so that card can't be exiled for escape
players: {Alice: {battlefield: [Underworld Breach, 2 Mountain], hand: [Plains], graveyard: [Sonic Burst, 2 Forest]}, Bob: {}}
expect: [always: [cannot: {cast: Sonic Burst}]]
---
title: A card is milled for a cost only after the other costs are paid
cards:
  - name: Test Sieve
    type_line: Artifact
    oracle_text: "Mill a card, Exile a card from your graveyard: You gain 2 life."
players: {Alice: {battlefield: [Test Sieve], library: [Forest]}, Bob: {}}
expect: [always: [cannot: {activate: Test Sieve}]]
