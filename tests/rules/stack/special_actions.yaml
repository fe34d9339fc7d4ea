title: Foretelling costs two mana
players: {Alice: {hand: [Demon Bolt], mana: RRR}, Bob: {}}
actions: [{special: foretell, card: Demon Bolt}]
expect: [always: [{player: Alice, mana: R}], cites: 116.2]
---
title: A player can't foretell a card in another player's hand
players: {Alice: {hand: [Demon Bolt], mana: RR}, Bob: {mana: RR}}
actions: [{special: foretell, card: Demon Bolt, by: Bob}]
expect: [illegal: 116.2]
---
title: A sorcery can't be suspended at the end step
step: end
players: {Alice: {hand: [Rift Bolt], mana: R}, Bob: {}}
actions: [{special: suspend, card: Rift Bolt}]
expect: [illegal: 116.2]
---
title: An open X for suspend is at least one
players: {Alice: {hand: [Benalish Commander], mana: WWWW}, Bob: {}}
actions: [{special: suspend, card: Benalish Commander}]
expect: [outcomes: 2, always: [{card: Benalish Commander, zone: exile, counters: {time: 1..2}}]]
---
title: A card can't be suspended for an X of zero
players: {Alice: {hand: [Benalish Commander], mana: WWWW}, Bob: {}}
actions: [{special: suspend, card: Benalish Commander, x: 0}]
expect: [illegal: 107.3d]
---
title: An instant can be suspended on another player's turn
players: {Alice: {}, Bob: {hand: [Later], mana: R}}
cards: [{name: Later, type_line: Instant, oracle_text: "Suspend 2—{R}\nDraw a card."}]
actions: [{special: suspend, card: Later}]
expect: [always: [{card: Later, zone: exile, counters: {time: 2}}]]
---
title: A player held to sorcery speed can't suspend an instant on another player's turn
players: {Alice: {battlefield: ["Teferi, Time Raveler"]}, Bob: {hand: [Later], mana: R}}
cards: [{name: Later, type_line: Instant, oracle_text: "Suspend 2—{R}\nDraw a card."}]
actions: [{special: suspend, card: Later}]
expect: [illegal: 702.62c]
---
title: A player foretells their own card, not another player's of that name
players: {Alice: {hand: [Demon Bolt], mana: RR}, Bob: {hand: [Demon Bolt], mana: RR}}
actions: [{special: foretell, card: Demon Bolt, by: Bob}]
expect: [illegal: 116.2]
