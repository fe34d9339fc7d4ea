title: A spell can't have more targets than it has damage to divide
players: {Alice: {}, Bob: {}}
actions: [{cast: Rolling Thunder, x: 1, targets: [Alice, Bob]}]
expect: [illegal: 601.2c]
---
title: Modes that need different players can't share one
players: {Alice: {battlefield: [Vindictive Lich]}, Bob: {hand: [Forest]}}
actions: [{cast: Shock, targets: [Vindictive Lich]}]
expect: [sometimes: [{player: Bob, life: 15}], never: [{player: Bob, life: 15}, {card: Forest, zone: graveyard}]]
---
title: The caster chooses the target
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock}]
choose: [Bob]
expect: [always: [{player: Bob, life: 18}]]
---
title: Listed targets fill the slots in order
players: {Alice: {}, Bob: {}}
actions: [{cast: Arc Trail, targets: [Bob, Alice]}]
expect: [always: [{player: Bob, life: 18}, {player: Alice, life: 19}]]
---
title: A listed target isn't passed over for a later one
players: {Alice: {}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Fiery Justice, targets: [Hill Giant, Alice, Bob]}]
expect: [always: [{player: Bob, life: 25}, {player: Alice, life: 16..19}], outcomes: 4]
---
title: A spell without targets can't be given one
players: {Alice: {}, Bob: {}}
actions: [{cast: Divination, targets: [Bob]}]
expect: [illegal: 601.2c]
---
title: A target that is only named does nothing by itself
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: "Avatar's Wrath", targets: [Grizzly Bears]}]
expect: [always: [{card: Grizzly Bears}, {card: Hill Giant, zone: exile}]]
---
title: An unkicked spell doesn't need the target of its kicked part
players: {Alice: {}, Bob: {battlefield: [Sol Ring]}}
actions: [{cast: "Orim's Thunder", with: []}]
expect: [always: [{card: Sol Ring, zone: graveyard}]]
---
title: A creature with shroud isn't among the targets
players: {Alice: {}, Bob: {battlefield: [Elvish Lookout]}}
actions: [{cast: Shock}]
expect: [outcomes: 2, always: [{card: Elvish Lookout}]]
---
title: A kicked spell keeps the target that its kicked part refers back to
players: {Alice: {}, Bob: {battlefield: [Craw Wurm]}}
cards:
  - name: Singe
    type_line: Instant
    mana_cost: "{R}"
    oracle_text: "Kicker {1}\nTap target creature. If this spell was kicked, destroy that creature instead."
actions: [{cast: Singe, with: [kicker]}]
expect: [always: [{card: Craw Wurm, zone: graveyard}]]
---
title: A trigger with one counter to distribute has at most one target
players:
  Alice: {battlefield: [{card: Quirion Beastcaller, counters: {+1/+1: 1}}, Memnite, Phantasmal Bear]}
  Bob: {}
actions: [{cast: Murder, targets: [Quirion Beastcaller]}]
expect: [outcomes: 3, never: [{card: Memnite, pt: 2/2}, {card: Phantasmal Bear, zone: graveyard}]]
