title: The size of a library that is left out
players: {Alice: {}, Bob: {}}
actions: [cast: Invincible Hymn]
expect: [unsupported: the size of a library that the scenario leaves out]
---
title: The types of spells that the scenario only counts
players: {Alice: {this_turn: {spells_cast: 1}, battlefield: [Ethersworn Canonist]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [unsupported: "what kind of spells the scenario's `spells_cast` stands for"]
---
title: The origin of spells that the scenario only counts
step: main2
players: {Alice: {this_turn: {spells_cast: 1}, battlefield: [Inventive Wingsmith]}, Bob: {}}
actions: [advance: end]
expect: [unsupported: "what kind of spells the scenario's `spells_cast` stands for"]
---
title: The types of last turn's spells that the scenario only counts
step: end
cards:
  - {name: Echo, type_line: Artifact,
      oracle_text: "At the beginning of each upkeep, if you cast two or more creature spells last turn, you gain 1
      life."}
players: {Alice: {this_turn: {spells_cast: 1}, battlefield: [Echo]}, Bob: {}}
actions: [advance: {turn: 2, step: upkeep}]
expect: [unsupported: "what kind of spells the scenario's `spells_cast` stands for"]
---
title: Changing targets that were chosen for each opponent
players: {Alice: {}, Bob: {battlefield: [Forest]}, Cara: {battlefield: [Island]}}
actions: [cast: Blatant Thievery, {cast: Redirect, by: Bob, respond: true}]
expect: [unsupported: 115.7]
---
title: An effect counts the permanents of a player who has left, and who had borrowed one
players: {Alice: {battlefield: [Cavern-Hoard Dragon]}, Bob: {life: 2}, Cara: {battlefield: [Memnite]}}
actions: [{cast: Act of Aggression, by: Bob, targets: [Memnite]}, attack: [{card: Cavern-Hoard Dragon, defender: Bob}]]
expect: [unsupported: 800.4i]
