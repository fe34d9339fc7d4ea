title: Waterbending taps creatures for generic mana
players: {Alice: {battlefield: [Flexible Waterbender, Ornithopter], mana: U}, Bob: {}}
actions: [{activate: Flexible Waterbender}]
expect: [always: [{card: Flexible Waterbender, pt: 5/2, tapped: true}, {player: Alice, mana: ""}]]
---
title: A ward cost can be paid by waterbending
players: {Alice: {battlefield: [Ornithopter], mana: UUU}, Bob: {battlefield: [The Unagi of Kyoshi Island]}}
actions: [{cast: Shock, targets: [The Unagi of Kyoshi Island]}]
expect:
  - outcomes: 2
  - sometimes: [{card: The Unagi of Kyoshi Island, damage: 2}, {card: Ornithopter, tapped: true}]
---
title: Mana taken as paid still counts as spent
players: {Alice: {}, Bob: {battlefield: [Craw Wurm]}}
actions: [{cast: Radiant Flames}]
expect: [outcomes: 3, sometimes: [{card: Craw Wurm, damage: 3}], never: [{card: Craw Wurm, damage: 0}]]
---
title: Mana taken as paid is priced with its taxes, and costs no life
players: {Alice: {battlefield: ["Thalia, Guardian of Thraben"]}, Bob: {}}
cards: [{name: Prism, type_line: Artifact, mana_cost: "{W/P}", oracle_text: Sunburst}]
actions: [{cast: Prism}]
expect: [always: [{player: Alice, life: 20}], sometimes: [{card: Prism, counters: {charge: 2}}]]
---
title: Only black mana pays for an X that asks for it
players: {Alice: {hand: [Consume Spirit], mana: BBRR}, Bob: {}}
expect: [always: [{can: {cast: Consume Spirit, x: 1}}, {cannot: {cast: Consume Spirit, x: 2}}]]
---
title: Mana for costs with X pays for nothing else
players: {Alice: {battlefield: [Rosheen Meanderer], hand: [Endless One, Juggernaut]}, Bob: {}}
expect: [always: [{can: {cast: Endless One, x: 4}}, {cannot: {cast: Juggernaut}}]]
---
title: Mana for cumulative upkeep pays it
step: untap
players: {Alice: {battlefield: [{card: Snowfall, counters: {age: 1}}, Island]}, Bob: {}}
actions: [{advance: draw}]
expect: [sometimes: [{card: Snowfall, counters: {age: 2}}]]
---
title: A monocolored hybrid symbol can be paid with two of any mana
players: {Alice: {hand: [Flame Javelin], mana: RRGGG}, Bob: {}}
actions: [{cast: Flame Javelin, targets: [Bob]}]
expect: [always: [{player: Bob, life: 16}], sometimes: [{player: Alice, mana: G}], never: [{player: Alice, mana: GGG}]]
---
title: The caster chooses to pay a Phyrexian symbol with life
players: {Alice: {hand: [Gut Shot], mana: R}, Bob: {}}
actions: [{cast: Gut Shot, targets: [Bob]}]
choose: [life]
expect: [always: [{player: Alice, life: 18, mana: R}]]
---
title: A permanent can add a life cost to spells that target it
players: {Alice: {}, Bob: {battlefield: [Terror of the Peaks]}}
actions: [{cast: Shock, targets: [Terror of the Peaks]}, {cast: Shock, targets: [Bob]}]
expect: [always: [{player: Alice, life: 17}]]
---
title: An X paid on resolution is chosen then
players: {Alice: {battlefield: [Hero of Leina Tower], mana: GG}, Bob: {}}
actions: [{cast: Jump}]
expect:
  - outcomes: 3
  - sometimes: [{card: Hero of Leina Tower, pt: 3/3}, {player: Alice, mana: ""}]
---
title: A payment with X in it uses the spell's X
players: {Alice: {mana: GGGG}, Bob: {}}
cards: [{name: Again, type_line: Sorcery, mana_cost: "{X}", oracle_text: "You may pay {X}{G}. If you do, scry 1."}]
actions: [{cast: Again, x: 2, pay: free}]
choose: ["yes"]
expect: [always: [{player: Alice, mana: G}]]
---
title: A creature that entered with an X chooses a new one for its trigger
players: {Alice: {mana: G}, Bob: {}}
cards:
  - name: Sprout
    type_line: Creature
    mana_cost: "{X}"
    power: 1
    toughness: 1
    oracle_text: Whenever you gain life, you may pay {X}. If you do, put X +1/+1 counters on this creature.
actions: [{cast: Sprout, x: 5, pay: free}, {cast: Sacred Nectar}]
expect: [outcomes: 2, always: [{card: Sprout, power: 1..2}]]
---
title: A cost that sacrifices two things takes both
players: {Alice: {battlefield: [Magus of the Order, Grizzly Bears], mana: G, library: [Forest]}, Bob: {}}
actions: [{activate: Magus of the Order}]
expect: [always: [{card: Magus of the Order, zone: graveyard}, {card: Grizzly Bears, zone: graveyard}]]
