title: A card that is listed nowhere is put into the hand and cast
players: {Alice: {}, Bob: {}}
actions: [cast: Memnite]
expect: [always: [{card: Memnite}]]
---
title: A keyword in `with` says which face an id means
players: {Alice: {graveyard: [{card: Baithook Angler, id: it}], mana: UU}, Bob: {}}
actions: [{cast: it, with: [disturb]}]
expect: [always: [{card: Hook-Haunt Drifter}], outcomes: 1]
---
title: Naming either half casts a fused spell once
players: {Alice: {hand: [Wear // Tear], mana: RRW}, Bob: {battlefield: [Memnite, Exploration]}}
actions: [{cast: Tear, with: [fuse]}]
expect: [always: [{zone: graveyard, of: Bob, count: 2}], outcomes: 1]
---
title: A permanent can't be cast
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Memnite]
expect: [illegal: 601.3]
---
title: An ability that a level gives is on the line that prints it
players: {Alice: {battlefield: [{card: Brimstone Mage, counters: {level: 1}}]}, Bob: {}}
actions: [{activate: Brimstone Mage, line: 4, targets: [Bob]}]
expect: [always: [{player: Bob, life: 19}]]
---
title: A basic land's ability is on the line of its reminder
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [{activate: Forest, line: 1}]
expect: [always: [{player: Alice, mana: G}]]
---
title: A cost means the ability that has exactly that cost
players: {Alice: {battlefield: [Mind Stone], mana: C}, Bob: {}}
actions: [{activate: Mind Stone, ability: "{T}"}]
expect: [always: [{player: Alice, mana: CC}]]
---
title: A part of a cost means the ability whose cost includes it
cards: [{name: Kit, type_line: Artifact, oracle_text: "{1}, {T}: You gain 1 life.\n{2}: You gain 5 life."}]
players: {Alice: {battlefield: [Kit], mana: CC}, Bob: {}}
actions: [{activate: Kit, ability: "{T}"}]
expect: [always: [{player: Alice, life: 21}]]
---
title: A keyword means its ability
players: {Alice: {battlefield: [{card: Brimstone Mage, counters: {level: 1}}], mana: RRRR}, Bob: {}}
actions: [{activate: Brimstone Mage, ability: level up}]
expect: [always: [{card: Brimstone Mage, counters: {level: 2}}]]
---
title: A claim can try a card that is listed nowhere
players: {Alice: {}, Bob: {}}
expect: [always: [can: {cast: Memnite}]]
---
title: A keyword that the permanent lacks means none of its abilities
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [{activate: Forest, ability: equip}]
expect: [illegal: 602.1]
---
title: An ability that is left open can be pinned
players: {Alice: {battlefield: [{card: Forest, id: near}, {card: Forest, id: far}]}, Bob: {}}
actions: [activate: Forest]
choose: [far]
expect: [always: [{card: far, tapped: true}]]
---
title: A keyword that turns the card over never means its front face
players: {Alice: {hand: [Baithook Angler], mana: UU}, Bob: {}}
expect: [always: [cannot: {cast: Baithook Angler, with: [disturb]}]]
