title: The player chooses the color of any-color mana
players: {Alice: {battlefield: [Birds of Paradise]}, Bob: {}}
actions: [activate: Birds of Paradise]
choose: [blue]
expect: [always: [{player: Alice, mana: U}], cites: 106.4]
---
title: Two mana of different colors come in ten pairs
players: {Alice: {battlefield: [Firemind Vessel]}, Bob: {}}
actions: [activate: Firemind Vessel]
expect: [outcomes: 10, sometimes: [{player: Alice, mana: WU}], never: [{player: Alice, mana: WW}]]
---
title: A filter land makes one of its three pairs
players: {Alice: {battlefield: [Rugged Prairie], mana: R}, Bob: {}}
actions: [{activate: Rugged Prairie, line: 2}]
expect: [outcomes: 3, sometimes: [{player: Alice, mana: RW}], sometimes: [{player: Alice, mana: WW}]]
---
title: The player chooses a filter land's pair
players: {Alice: {battlefield: [Rugged Prairie], mana: R}, Bob: {}}
actions: [{activate: Rugged Prairie, line: 2}]
choose: [2 white]
expect: [always: [{player: Alice, mana: WW}]]
---
title: Extra mana is of a type that the land produced
players: {Alice: {battlefield: [Gruul Turf, Heartbeat of Spring]}, Bob: {}}
actions: [activate: Gruul Turf]
expect: [outcomes: 2, sometimes: [{player: Alice, mana: RRG}], sometimes: [{player: Alice, mana: RGG}]]
---
title: Each player adds mana to their own pool
cards: [{name: Test Rite, mana_cost: "{G}", type_line: Sorcery, oracle_text: "Each player adds {R}{G}."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Test Rite]
expect: [always: [{player: Alice, mana: RG}, {player: Bob, mana: RG}]]
---
title: Mana for each of several players is made at once
cards: [{name: Test Rite, mana_cost: "{G}", type_line: Sorcery, oracle_text: "Each player draws a card and adds {G}."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Test Rite]
expect: [always: [{player: Alice, mana: G}, {player: Bob, mana: G}]]
