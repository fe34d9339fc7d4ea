title: An ability can discount itself
players: {Alice: {battlefield: [Waterbending Scroll, {card: Island, count: 2, tapped: true}], mana: UUUUU}, Bob: {}}
actions: [{activate: Waterbending Scroll}]
expect: [always: [{player: Alice, mana: U}]]
---
title: An ability can tax itself
players: {Alice: {battlefield: ["Loreseeker's Stone"], hand: [Forest], mana: UUUUU}, Bob: {}}
actions: [{activate: "Loreseeker's Stone"}]
expect: [always: [{player: Alice, mana: U}]]
---
title: Life can buy a discount of colored mana
players: {Alice: {battlefield: [Defiler of Vigor], hand: [Grizzly Bears], mana: GG}, Bob: {}}
actions: [{cast: Grizzly Bears, with: [life]}]
expect: [always: [{player: Alice, life: 18, mana: G}]]
---
title: A colored discount that the cost lacks comes off the generic part only if it isn't limited to color
players: {Alice: {battlefield: [Edgewalker], hand: [Venerable Monk], mana: WWW}, Bob: {}}
actions: [{cast: Venerable Monk}]
expect: [always: [{player: Alice, mana: W}]]
---
title: Life can stand in for black mana
players: {Alice: {battlefield: ["K'rrik, Son of Yawgmoth"], hand: [Duskwielder]}, Bob: {}}
actions: [{cast: Duskwielder}]
expect: [always: [{player: Alice, life: 18}, {card: Duskwielder}]]
---
title: Flash for the next sorcery is used up by it
step: end
players: {Alice: {hand: [Divination]}, Bob: {}}
actions: [{cast: Quicken}, {cast: Sacred Nectar}]
expect: [always: [{player: Alice, life: 24}, {cannot: {cast: Divination, pay: free}}]]
---
title: The next spell can't be countered
players: {Alice: {}, Bob: {}}
actions: [{cast: Insist}, {cast: Grizzly Bears}, {cast: Counterspell, by: Bob, respond: true}]
expect: [always: [{card: Grizzly Bears}]]
---
title: Strive costs more for each target beyond the first, and a discount can count targeted creatures
players:
  Alice: {battlefield: [Battlefield Thaumaturge], hand: [Fireball], mana: RRRR}
  Bob: {battlefield: [Craw Wurm, Hill Giant]}
actions: [{cast: Fireball, x: 2, targets: [Craw Wurm, Hill Giant]}]
expect: [always: [{player: Alice, mana: RR}, {card: Craw Wurm, damage: 1}]]
---
title: Mana taken as paid includes a tax when colors are counted
players: {Alice: {battlefield: ["Thalia, Guardian of Thraben"]}, Bob: {battlefield: [Colossal Dreadmaw]}}
actions: [{cast: Radiant Flames}]
expect: [outcomes: 4, sometimes: [{card: Colossal Dreadmaw, damage: 4}]]
---
title: A discount limited to colored mana doesn't waste one that comes off the generic part
players: {Alice: {battlefield: [Edgewalker, Rig], hand: [Venerable Monk], mana: WWW}, Bob: {}}
cards: [{name: Rig, type_line: Artifact, oracle_text: "Spells you cast cost {B} less to cast."}]
actions: [{cast: Venerable Monk}]
expect: [always: [{player: Alice, mana: WW}]]
