title: What each player picked is still theirs in a later loop
players: {Alice: {hand: [Swamp, Swamp], library: [3 Forest]}, Bob: {hand: [Plains], library: [3 Island]}}
actions: [cast: Dark Deal]
expect: [always: [{card: Forest, zone: hand, count: 1}, {card: Island, zone: hand, count: 0}]]
---
title: Each player keeps what they picked in their turn of a loop
players: {Alice: {battlefield: [Memnite, Hill Giant]}, Bob: {battlefield: [Ornithopter]}}
actions: [cast: Single Combat]
expect: [outcomes: 2, always: [{card: Ornithopter}, {is: [creature], count: 2}]]
---
title: An Aura's creature deals damage as it last existed
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}}
actions: [cast: Pain for All, {cast: Unsummon, respond: {trigger: Pain for All}}]
expect: [sometimes: [{player: Bob, life: 17}]]
---
title: What was picked before a loop is known inside it
players: {Alice: {battlefield: ["Sorin, Grim Nemesis"], library: [Hill Giant]}, Bob: {}}
actions: [{activate: "Sorin, Grim Nemesis", line: 1}]
expect: [always: [{player: Bob, life: 16}]]
---
title: Two targets named together are read as they last existed
cards:
  - {name: Feast, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Choose target creature you control and target creature you don't control. Destroy them. You gain
      life equal to their total power."}
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Hill Giant]}}
actions: [cast: Feast]
expect: [always: [{player: Alice, life: 24}]]
---
title: After a loop, what was picked in every turn of it counts
players: {Alice: {battlefield: [Urza's Sylex, Forest, Memnite]}, Bob: {battlefield: [Island]}}
actions: [{activate: Urza's Sylex, pay: free}]
choose: [no]
expect: [always: [{card: Forest}, {card: Island}, {card: Memnite, zone: graveyard}]]
