title: A token's quoted ability pays for a spell
cites: ["111.3"]
players: {Alice: {hand: [Sol Ring]}, Bob: {}}
actions: [{cast: Nest Invader}, {cast: Sol Ring}]
expect:
  - always: [{card: Sol Ring}, {card: Eldrazi Spawn Token, count: 0}]
---
title: A second Role from the same player replaces the first
cites: ["704.5y", "111.10k"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Monstrous Rage}, {cast: Monstrous Rage}]
expect:
  - always: [{is: Role, count: 1}, {card: Grizzly Bears, pt: 7/3, has: trample}]
---
title: An Incubator enters with counters and transforms into a creature
cites: ["701.53a", "111.10i"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Eyes of Gitaxias}, {activate: Incubator Token, pay: free}]
expect:
  - always: [{card: Phyrexian Token, pt: 3/3, is: [Artifact, Creature]}]
---
title: A Powerstone doesn't pay for a nonartifact spell
cites: ["111.10h"]
players: {Alice: {battlefield: [Forest], hand: [Grizzly Bears, Mind Stone]}, Bob: {}}
cards: [{name: Quarry, mana_cost: "{1}", type_line: Sorcery, oracle_text: Create a Powerstone token.}]
actions: [{cast: Quarry}]
expect:
  - always: [{can: {cast: Mind Stone}}, {cannot: {cast: Grizzly Bears}}]
---
title: The tokens of encore must attack, and are gone after the end step
cites: ["702.141a"]
players: {Alice: {graveyard: [Impulsive Pilferer]}, Bob: {}}
actions: [{activate: Impulsive Pilferer, pay: free}, {advance: cleanup}]
expect:
  - always: [{player: Bob, life: 19}, {card: Impulsive Pilferer, count: 0}, {card: Treasure Token}]
