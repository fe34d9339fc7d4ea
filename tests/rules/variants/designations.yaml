title: A new monarch deposes the old one, and becoming the monarch triggers
players: {Alice: {battlefield: [Garrulous Sycophant]}, Bob: {monarch: true, battlefield: [Grizzly Bears]}}
actions: [{cast: Custodi Lich}, {advance: {turn: 2, step: end}}]
choose: [target Bob]
expect:
  - always: [{player: Alice, life: 21}, {zone: hand, of: Bob, count: 1}, {triggered: Custodi Lich, count: 2}]
  - cites: 725.3
---
title: A player who takes the crown draws in their end step
players: {Alice: {}, Bob: {}}
actions: [{cast: Palace Sentinels}, advance: end]
expect: [always: [{zone: hand, of: Alice, count: 1}]]
---
title: Who is the monarch is part of the position
cards: [{name: Crowning, mana_cost: "{0}", type_line: Sorcery, oracle_text: Target player becomes the monarch.}]
players: {Alice: {}, Bob: {}}
actions: [cast: Crowning]
expect: [outcomes: 2]
---
title: A tenth permanent that is gone before the spell ends still earns the blessing
cards:
  - {name: Spire, type_line: Enchantment, oracle_text: Ascend}
  - {name: Snack, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "You may create a Food token.\nDestroy all artifacts."}
players: {Alice: {battlefield: [Spire, 8 Plains]}, Bob: {}}
actions: [cast: Snack]
expect: [outcomes: 2, cites: 702.131c]
---
title: A board with ten permanents and ascend starts with the blessing
players: {Alice: {battlefield: [{card: Dusk Charger, damage: 4}, 9 Plains]}, Bob: {}}
expect: [always: [{card: Dusk Charger, pt: 5/5}]]
---
title: Gaining control of a tenth permanent earns the blessing, and state-based actions see its effects
cards:
  - name: Spire
    type_line: Enchantment
    oracle_text: "Ascend\nAs long as you have the city's blessing, Elves get -1/-1."
players: {Alice: {battlefield: [Spire, 8 Plains]}, Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}}
actions: [{cast: Act of Treason, targets: [Grizzly Bears]}]
expect: [always: [{card: Llanowar Elves, zone: graveyard}]]
---
title: The blessing from a stolen tenth permanent comes before state-based actions
players:
  Alice: {battlefield: [Tendershoot Dryad, 8 Plains]}
  Bob: {battlefield: ["Kaervek, the Spiteful", Glorious Anthem, 1/1 green Saproling creature token]}
actions: [{cast: Act of Treason, targets: [Saproling Token]}]
expect: [always: [{card: Saproling Token, of: Alice, pt: 2/2}]]
---
title: A spell with ascend gives the blessing as it resolves
players: {Alice: {battlefield: [10 Island]}, Bob: {}}
actions: [cast: Secrets of the Golden City]
expect: [always: [{zone: hand, of: Alice, count: 3}]]
---
title: Speed starts at 1, and rises only if it is an opponent who loses life
cards:
  - {name: Jolt, mana_cost: "{0}", type_line: Instant,
     oracle_text: Target player loses 1 life. That player gains 1 life.}
players: {Alice: {}, Bob: {}}
actions: [cast: Walking Sarcophagus, cast: Jolt]
expect: [outcomes: 2, cites: 704.5z, cites: 702.179d]
---
title: A player with no speed counts as having a speed of 0
cards:
  - {name: Idle, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: "You gain X life, where X is your speed plus 1."}
players: {Alice: {}, Bob: {}}
actions: [cast: Idle]
expect: [always: [{player: Alice, life: 21}]]
---
title: Speed rises only once in a turn
players: {Alice: {battlefield: [The Speed Demon]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Shock, targets: [Bob]}, advance: end]
expect: [always: [{player: Alice, life: 18}]]
