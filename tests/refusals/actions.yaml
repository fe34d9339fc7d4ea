title: A flip that nobody wins, while something waits for a win
cards:
  - {name: Toss, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Flip a coin. If it comes up heads, you gain 1 life."}
players: {Alice: {battlefield: [Chance Encounter]}, Bob: {}}
actions: [cast: Toss]
expect: [unsupported: 705.2]
---
title: The result of a die that the ability did not roll
cards: [{name: Throw, mana_cost: "{0}", type_line: Instant, oracle_text: You gain life equal to the result.}]
players: {Alice: {}, Bob: {}}
actions: [cast: Throw]
expect: [unsupported: 706.4]
---
title: A fight among more than two creatures
cards:
  - {name: Brawl, mana_cost: "{0}", type_line: Instant,
      oracle_text: Choose three target creatures. Those creatures fight each other.}
players: {Alice: {battlefield: [3 Memnite]}, Bob: {}}
actions: [cast: Brawl]
expect: [unsupported: 701.14a]
---
title: Teammates' life totals set to different numbers
format: two-headed giant
players: {Alice: {}, Bob: {}, Cara: {}, Dan: {}}
actions: [cast: Biorhythm]
expect: [unsupported: 810.9d]
