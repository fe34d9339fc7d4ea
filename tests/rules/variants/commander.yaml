title: A commander that stays in the graveyard is offered the command zone only once
format: commander
players: {Alice: {battlefield: [{card: Grizzly Bears, commander: true}]}, Bob: {}}
actions: [{cast: Murder}, {cast: Shock, targets: [Bob]}]
choose: [leave]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: A dead commander goes to the command zone as a state-based action
format: commander
players: {Alice: {battlefield: [{card: Grizzly Bears, commander: true}]}, Bob: {}}
actions: [{cast: Murder}]
choose: [command zone]
expect: [always: [{card: Grizzly Bears, zone: command}], cites: 903.9a]
---
title: It matters which of two identical creatures is the commander
format: commander
players: {Alice: {battlefield: [{card: Grizzly Bears, commander: true}, Grizzly Bears]}, Bob: {}}
actions: [{cast: Battlegrowth}]
expect: [outcomes: 2]
---
title: The tax for a third cast from the command zone is four
format: commander
players: {Alice: {mana: CCCCCCC, command: [{card: Ornithopter, commander: true, casts: 1}]}, Bob: {}}
actions: [{cast: Ornithopter}, {cast: Murder}, {cast: Ornithopter}]
expect: [always: [{card: Ornithopter}, {player: Alice, mana: C}]]
---
title: Commander damage adds up over hits, each counted once
format: commander
players:
  Alice: {battlefield: [{card: Fencing Ace, commander: true}]}
  Bob: {commander_damage: {Fencing Ace: 18}}
actions: [attack: [Fencing Ace]]
expect: [always: [{player: Bob, life: 38, lost: false}]]
---
title: Damage from a commander leaves a different position from the same damage from its double
format: commander
players: {Alice: {battlefield: [{card: Serra Angel, commander: true}, Serra Angel]}, Bob: {}}
actions: [attack: [Serra Angel], advance: main2]
expect: [outcomes: 2]
---
title: Color identity counts symbols in the text
format: commander
players:
  Alice: {battlefield: [Command Tower, {card: Elves of Deep Shadow, commander: true}]}
  Bob: {}
expect: [always: [{card: Command Tower, could_produce: [B, G]}]]
---
title: Color identity counts the mana cost of a commander with devoid
format: commander
players: {Alice: {battlefield: [Command Tower], command: [{card: Herald of Kozilek, commander: true}]}, Bob: {}}
expect: [always: [{card: Command Tower, could_produce: [U, R]}]]
---
title: Partner with lets the target fetch the other card
players: {Alice: {library: [Forest, Lore Weaver]}, Bob: {}}
actions: [{cast: Ley Weaver}]
expect: [sometimes: [{card: Lore Weaver, zone: hand}], never: [{card: Forest, zone: hand}]]
---
title: A commander that died is remembered as a commander
format: commander
cards:
  - {name: Muster, mana_cost: "{0}", type_line: Instant, oracle_text: "If a commander died this turn, you gain 3 life."}
players: {Alice: {battlefield: [{card: Grizzly Bears, commander: true}]}, Bob: {}}
actions: [{cast: Murder}, {cast: Muster}]
expect: [always: [{player: Alice, life: 43}]]
