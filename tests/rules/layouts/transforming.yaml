title: A transformed permanent keeps its front face's mana value
players: {Alice: {battlefield: [Kessig Prowler, Mutagen Connoisseur]}, Bob: {}}
actions: [{activate: Kessig Prowler, pay: free}]
expect: [always: [{card: Sinuous Predator, mana_value: 1}, {card: Mutagen Connoisseur, pt: 1/5}], cites: 701.27a]
---
title: A permanent with one face can't be transformed to meet an "if you do"
cards:
  - name: Shifter
    type_line: Creature
    power: 1
    toughness: 1
    oracle_text: "Whenever Shifter attacks, you may transform it. If you do, you gain 3 life."
players: {Alice: {battlefield: [Shifter]}, Bob: {}}
actions: [attack: [Shifter]]
expect: [always: [{player: Alice, life: 20}]]
---
title: A second delayed trigger doesn't transform the permanent back
players: {Alice: {battlefield: [Archangel Avacyn, 2 Memnite]}, Bob: {}}
actions: [cast: Pyroclasm, advance: {turn: 2, step: draw}]
expect: [always: [{card: "Avacyn, the Purifier"}]]
---
title: A card with one face can't return transformed
cards:
  - name: Husk
    type_line: Creature
    power: 1
    toughness: 1
    oracle_text: "When Husk dies, return it to the battlefield transformed."
players: {Alice: {battlefield: [Husk]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{card: Husk, zone: graveyard}]]
---
title: A permanent doesn't transform into a sorcery
cards: [{name: Twist, type_line: Instant, mana_cost: "{U}", oracle_text: Transform target creature.}]
players: {Alice: {battlefield: [Persistent Nightmare]}, Bob: {}}
actions: [cast: Twist]
expect: [always: [{card: Persistent Nightmare}]]
---
title: Living metal makes a Vehicle a creature on its controller's turn only
cards: [{name: Auto, type_line: Artifact — Vehicle, power: 3, toughness: 3, oracle_text: Living metal}]
players: {Alice: {battlefield: [Auto]}, Bob: {battlefield: [Auto]}}
expect: [always: [{card: Auto, of: Alice, is: [creature]}, {card: Auto, of: Bob, is_not: [creature]}]]
---
title: A delayed trigger doesn't transform a permanent that has transformed since it was created
cards: [{name: Twist, type_line: Instant, mana_cost: "{U}", oracle_text: Transform target creature.}]
players: {Alice: {battlefield: [Archangel Avacyn, Memnite]}, Bob: {}}
actions: [{cast: Shock, targets: [Memnite]}, cast: Twist, advance: {turn: 2, step: draw}]
expect: [always: [{card: "Avacyn, the Purifier"}]]
---
title: A delayed trigger created after the transformation still transforms the permanent
cards: [{name: Twist, type_line: Instant, mana_cost: "{U}", oracle_text: Transform target creature.}]
players: {Alice: {battlefield: [Archangel Avacyn, Memnite]}, Bob: {}}
actions:
  - {cast: Shock, targets: [Memnite]}
  - {cast: Twist, respond: {trigger: Archangel Avacyn}}
  - advance: {turn: 2, step: draw}
expect: [always: [{card: Archangel Avacyn}]]
---
title: Transforming makes a permanent's own effects the latest
cards:
  - {name: Calm, type_line: Enchantment, oracle_text: All creatures lose menace.}
  - {name: Twist, type_line: Instant, mana_cost: "{U}", oracle_text: Transform target creature.}
players: {Alice: {battlefield: [Kruin Outlaw, Calm]}, Bob: {}}
actions: [cast: Twist]
expect: [always: [{card: Terror of Kruin Pass, has: [menace]}]]
---
title: Transforming also makes the effect of a granted ability the latest
timestamps: listed
cards:
  - name: Lift
    type_line: Enchantment
    oracle_text: 'Werewolves have "Creatures you control have base power and toughness 5/5."'
players: {Alice: {battlefield: [Kessig Prowler, Lift, Godhead of Awe]}, Bob: {}}
actions: [{activate: Kessig Prowler, pay: free}]
expect: [always: [{card: Sinuous Predator, pt: 5/5}]]
---
title: The back face of a card with disturb can't be cast from the hand
players: {Alice: {battlefield: [Omniscience], hand: [Baithook Angler]}, Bob: {}}
actions: [{cast: Hook-Haunt Drifter, pay: free}]
expect: [illegal: 712.11]
---
title: A token copy of a Clone that copies a Werewolf has one face (707.8a)
players: {Alice: {battlefield: [{card: Clone, copy_of: Reckless Waif}]}, Bob: {}}
actions: [cast: Cackling Counterpart, cast: Waxing Moon]
expect: [always: [{card: Reckless Waif, count: 2}], never: [{card: Merciless Predator}]]
---
title: A token copy of the Werewolf itself has two faces (707.8a)
players: {Alice: {battlefield: [Reckless Waif]}, Bob: {}}
actions: [cast: Cackling Counterpart, cast: Waxing Moon]
expect: [sometimes: [{card: Merciless Predator, token: true}]]
---
title: A face-down permanent doesn't transform, though an effect has named it (712.15a)
cards: [{name: Test Moon, mana_cost: "{0}", type_line: Instant, oracle_text: "You may transform target creature. If you do, you gain 1 life."}]
players: {Alice: {library: [Delver of Secrets]}, Bob: {}}
actions: [cast: Soul Summons, cast: Witness Protection, cast: Test Moon]
expect: [always: [{player: Alice, life: 20}]]
