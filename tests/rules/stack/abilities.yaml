title: A counter for triggered abilities stops a trigger
players: {Alice: {battlefield: [Soul Warden]}, Bob: {}}
actions: [{cast: Ornithopter}, {cast: Consign to Memory, by: Bob, with: [], respond: {trigger: Soul Warden}}]
expect: [always: [{player: Alice, life: 20}, {card: Ornithopter}]]
---
title: A loyalty ability sets off what watches loyalty abilities
players: {Alice: {battlefield: [Keral Keep Disciples, "Chandra, Novice Pyromancer"]}, Bob: {}}
actions: [{activate: "Chandra, Novice Pyromancer", line: 1}]
expect: [always: [{player: Bob, life: 19}]]
---
title: A discount on cycling helps only its controller
players: {Alice: {battlefield: [Fluctuator], hand: [Drifting Meadow]}, Bob: {hand: [Remote Isle]}}
actions: [{activate: Drifting Meadow, ability: cycling}]
expect: [always: [{card: Drifting Meadow, zone: graveyard}, {cannot: {activate: Remote Isle, ability: cycling}}]]
---
title: A discount on cycling covers landcycling
players: {Alice: {battlefield: [Fluctuator], hand: [Shoreline Ranger], library: [Island]}, Bob: {}}
actions: [{activate: Shoreline Ranger}]
expect: [always: [{card: Shoreline Ranger, zone: graveyard}]]
---
title: A discount on equip abilities makes a cheap one free
players: {Alice: {battlefield: [Bureau Headmaster, Bonesplitter]}, Bob: {}}
actions: [{activate: Bonesplitter}]
expect: [always: [{card: Bureau Headmaster, pt: 4/2}]]
---
title: Loyalty abilities can be allowed on another player's turn
players: {Alice: {}, Bob: {battlefield: ["Teferi, Master of Time"]}}
actions: [{activate: "Teferi, Master of Time", line: 2}]
expect: [always: [{card: "Teferi, Master of Time", counters: {loyalty: 4}}]]
---
title: A tax on a source's abilities reaches its mana ability while a spell is paid for
players: {Alice: {battlefield: [Gloom, Pale Font], hand: [Sol Ring]}, Bob: {}}
cards: [{name: Pale Font, type_line: Enchantment, mana_cost: "{W}", oracle_text: "{T}: Add {W}."}]
actions: [{cast: Sol Ring}]
expect: [illegal: true]
---
title: A taxed mana ability is paid for
players: {Alice: {battlefield: [Gloom, Pale Font], mana: BBB}, Bob: {}}
cards: [{name: Pale Font, type_line: Enchantment, mana_cost: "{W}", oracle_text: "{T}: Add {W}."}]
actions: [{activate: Pale Font}]
expect: [always: [{player: Alice, mana: W}]]
---
title: A tax on the abilities of a named source reaches its mana ability
players: {Alice: {battlefield: [Sol Ring], hand: [Bonesplitter]}, Bob: {battlefield: [Rig]}}
cards: [{name: Rig, type_line: Artifact, oracle_text: "Activated abilities cost {2} more to activate."}]
actions: [{cast: Bonesplitter}]
expect: [illegal: true]
