title: A multikicker cost is paid as often as it is listed
players: {Alice: {hand: [Everflowing Chalice], mana: GGGGG}, Bob: {}}
actions: [{cast: Everflowing Chalice, with: [multikicker, multikicker]}]
expect: [always: [{card: Everflowing Chalice, counters: {charge: 2}}, {player: Alice, mana: G}]]
---
title: The caster chooses how often to kick, short of what could be paid
players: {Alice: {hand: [Everflowing Chalice], mana: GGGGGGG}, Bob: {}}
actions: [{cast: Everflowing Chalice}]
choose: ["2"]
expect: [always: [{card: Everflowing Chalice, counters: {charge: 2}}]]
---
title: A repeatable cost can have an X
players: {Alice: {hand: [Surge], mana: RRRRR}, Bob: {}}
cards: [{name: Surge, type_line: Sorcery, mana_cost: "{R}", oracle_text: "Multikicker {X}\nYou gain 1 life."}]
actions: [{cast: Surge, x: 2, with: [multikicker, multikicker]}]
expect: [always: [{player: Alice, mana: ""}]]
---
title: A cost can be repeated only as far as the mana goes
players: {Alice: {hand: [Everflowing Chalice], mana: GGGG}, Bob: {}}
actions: [{cast: Everflowing Chalice}]
expect: [outcomes: 3, always: [{card: Everflowing Chalice, counters: {charge: ..2}}]]
