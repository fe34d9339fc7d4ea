title: An effect with nothing to apply to can't be chosen
cards:
  - {name: Sprig, type_line: Creature, power: 1, toughness: 1,
     oracle_text: "{0}: You may have this creature get +1/+0 until end of turn. If you do, you gain 3 life."}
players: {Alice: {battlefield: [Sprig]}, Bob: {}}
actions: [{activate: Sprig}, {cast: Shock, targets: [Sprig], respond: true}]
expect: [always: [{player: Alice, life: 20}]]
---
title: What a permanent is made as it returns is later than an existing effect
players: {Alice: {battlefield: [Darkest Hour], graveyard: [Grizzly Bears]}, Bob: {}}
cards:
  - {name: Pale Return, type_line: Sorcery, mana_cost: "{W}",
     oracle_text: Return target creature card from your graveyard to the battlefield. It's a white Spirit.}
actions: [{cast: Pale Return}]
expect: [always: [{card: Grizzly Bears, colors: [W]}]]
---
title: What a permanent is made as it returns is later than its own static ability
players: {Alice: {graveyard: [Gloom Bear]}, Bob: {}}
cards:
  - {name: Gloom Bear, type_line: Creature, power: 2, toughness: 2, oracle_text: All creatures are black.}
  - {name: Pale Return, type_line: Sorcery, mana_cost: "{W}",
     oracle_text: Return target creature card from your graveyard to the battlefield. It's a white Spirit.}
actions: [{cast: Pale Return}]
expect: [always: [{card: Gloom Bear, colors: [W]}]]
---
title: A resolved effect is later than a static ability that was already there
players: {Alice: {battlefield: [Gravity Sphere, Grizzly Bears]}, Bob: {}}
actions: [{cast: Jump}]
expect: [always: [{card: Grizzly Bears, has: [flying]}], cites: "611.2"]
---
title: A delayed trigger for the next end step happens once
players: {Alice: {}, Bob: {battlefield: [Forest]}}
actions: [{cast: Jinx}, {advance: {turn: 3, step: draw}}]
choose: [Island]
expect: [always: [{zone: hand, of: Alice, count: 2}]]
---
title: A granted ability keeps the color that was chosen for it
players: {Alice: {battlefield: [Savannah Lions]}, Bob: {}}
actions: [{cast: Brave the Elements}]
choose: [red]
expect: [always: [{cannot: {cast: Shock, targets: [Savannah Lions], pay: free}}]]
---
title: A delayed trigger remembers the creature of the event that made it
players: {Alice: {battlefield: [Ohran Viper]}, Bob: {battlefield: [Wall of Wood]}}
actions: [{attack: [Ohran Viper]}, {block: [{card: Wall of Wood, blocks: Ohran Viper}]}]
expect: [always: [{card: Wall of Wood, zone: graveyard}]]
---
title: A boost is gone on the next turn
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Giant Growth}, {advance: {turn: 2, step: upkeep}}]
expect: [always: [{card: Grizzly Bears, pt: 2/2}]]
---
title: A sacrificed creature's last known power counts a boost once
players: {Alice: {battlefield: [Grizzly Bears, Glorious Anthem, Llanowar Elves]}, Bob: {}}
actions: [{cast: Overrun}, {cast: Fling, targets: [Bob]}]
choose: [Grizzly Bears]
expect: [always: [{player: Bob, life: 14}]]
---
title: An effect ends though a delayed trigger still remembers a creature that it affected
cards:
  - {name: Omen Bird, type_line: Creature, power: 1, toughness: 1,
     oracle_text: "When this creature dies, draw a card at the beginning of your next upkeep."}
  - {name: Cover, type_line: Instant, mana_cost: "{G}",
     oracle_text: Creatures you control gain hexproof until end of turn.}
players: {Alice: {battlefield: [Omen Bird, Grizzly Bears]}, Bob: {}}
actions: [{cast: Cover}, {cast: Shock, targets: [Omen Bird]}, {advance: {turn: 2, step: upkeep}}]
expect: [always: [{card: Grizzly Bears, lacks: [hexproof]}]]
---
title: An instruction has the creature type of your choice chosen as it is followed
cites: [608.2d]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Extinction]
expect:
  - outcomes: 3
  - sometimes: [{card: Grizzly Bears, count: 0}, {card: Hill Giant}]
  - never: [{card: Grizzly Bears, count: 0}, {card: Hill Giant, count: 0}]
---
title: An ability untaps the creatures of one type of your choice
cites: [608.2d]
players: {Alice: {battlefield: [Riptide Chronologist, Grizzly Bears (tapped), Hill Giant (tapped)]}, Bob: {}}
actions: [{activate: Riptide Chronologist, pay: free}]
expect: [sometimes: [{card: Grizzly Bears, tapped: false}], never: [{tapped: true, count: 0}]]
---
title: Targets of the creature type of your choice all have one type
cites: [601.2c]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {battlefield: [Runeclaw Bear]}}
actions: [{cast: Selective Snare, x: 2}]
expect: [always: [{zone: hand, is: [Bear], count: 2}, {card: Hill Giant}]]
---
title: A target that has lost the creature type of your choice is illegal
cites: [608.2b]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Runeclaw Bear]}}
actions:
  - {cast: Selective Snare, x: 2}
  - {cast: Turn to Frog, targets: [Runeclaw Bear], respond: true}
expect: [always: [{card: Grizzly Bears, zone: hand}, {card: Runeclaw Bear}]]
---
title: Up to three target cards of the creature type of your choice
cites: [601.2c]
players: {Alice: {graveyard: [Grizzly Bears, Runeclaw Bear, Hill Giant]}, Bob: {}}
actions: [cast: Aphetto Dredging]
expect:
  - sometimes: [{zone: hand, is: [Bear], count: 2}]
  - sometimes: [{card: Hill Giant, zone: hand}]
  - never: [{card: Hill Giant, zone: hand}, {card: Grizzly Bears, zone: hand}]
