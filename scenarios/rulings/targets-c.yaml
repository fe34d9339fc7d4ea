# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Saheeli's Artistry can aim both modes at one artifact creature
source: "Saheeli's Artistry, ruling of 2016-09-20"
players:
  Alice: {battlefield: [Ornithopter]}
  Bob: {}
actions:
  - {cast: Saheeli's Artistry, targets: [Ornithopter, Ornithopter], modes: [1, 2]}
expect:
  - always: [{card: Ornithopter, count: 3}]
---
title: Blazing Sunsteel is the ability's source and the creature is the damage's
source: "Blazing Sunsteel, ruling of 2020-11-10"
players:
  Alice: {battlefield: [Colossal Dreadmaw, Blazing Sunsteel (on Colossal Dreadmaw)]}
  Bob: {battlefield: [Kor Firewalker, Mirran Crusader]}
actions:
  - {cast: Shock, targets: [Colossal Dreadmaw]}
expect:
  - always: [{card: Kor Firewalker}, {card: Mirran Crusader}]
  - sometimes: [{player: Alice, life: 20}, {player: Bob, life: 20..}, {card: Colossal Dreadmaw, damage: 2}]
  - sometimes: [{player: Alice, life: 18}]
---
title: Explosion still draws when its damage target is gone
source: "Expansion // Explosion, ruling of 2024-01-12"
players:
  Alice: {library: [3 Forest]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Explosion, targets: [Grizzly Bears, Alice], x: 2}
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob, respond: true}
expect:
  - always: [{card: Forest, zone: hand, count: 2}]
---
title: Spellskite redirects nothing once it has left
source: "Spellskite, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Spellskite]}
actions:
  - {cast: Shock, targets: [Bob]}
  - {activate: Spellskite, targets: [Shock], by: Bob, pay: free, respond: true}
  - {cast: Unsummon, targets: [Spellskite], respond: true}
expect:
  - always: [{player: Bob, life: 18}]
---
title: Cavalier of Dawn gives a Golem for an indestructible target, and none with no target
source: "Cavalier of Dawn, ruling of 2025-02-07"
players:
  Alice: {}
  Bob: {battlefield: [Darksteel Myr]}
actions:
  - {cast: Cavalier of Dawn}
expect:
  - sometimes: [{card: Darksteel Myr}, {card: Golem Token, of: Bob}]
  - sometimes: [{card: Golem Token, count: 0}]
  - never: [{card: Cavalier of Dawn}, {card: Golem Token, of: Alice}]
---
title: Essence Capture gives its counter though the spell can't be countered
source: "Essence Capture, ruling of 2019-01-25"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Carnage Tyrant}
  - {cast: Essence Capture, targets: [Carnage Tyrant, Grizzly Bears], by: Bob, respond: true}
expect:
  - always: [{card: Carnage Tyrant}, {card: Grizzly Bears, pt: 3/3}]
---
title: Not of This World can't counter a spell aimed only at its caster
source: "Not of This World, ruling of 2010-06-15"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Shock, targets: [Bob]}
  - {cast: Not of This World, targets: [Shock], by: Bob, respond: true}
expect:
  - illegal: true
---
title: Liliana can go up with no target
source: "Liliana, the Last Hope, ruling of 2016-07-13"
players:
  Alice: {battlefield: ['Liliana, the Last Hope']}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {activate: 'Liliana, the Last Hope', line: 1, targets: []}
expect:
  - always: [{card: 'Liliana, the Last Hope', counters: {loyalty: 4}}, {card: Grizzly Bears, pt: 2/2}]
---
title: Baral's Expertise gives no free spell if its only target is gone
source: "Baral's Expertise, ruling of 2017-02-09"
players:
  Alice: {hand: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Baral's Expertise, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob, respond: true}
expect:
  - always: [{card: Hill Giant, zone: hand}]
---
title: Fists of Flame draws nothing without its target
source: "Fists of Flame, ruling of 2019-06-14"
players:
  Alice: {battlefield: [Grizzly Bears], library: [Forest]}
  Bob: {}
actions:
  - {cast: Fists of Flame, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Forest, zone: library}]
---
title: Cruel Ultimatum does nothing if the opponent gains hexproof
source: "Cruel Ultimatum, ruling of 2024-04-12"
players:
  Alice: {graveyard: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Cruel Ultimatum, targets: [Bob]}
  - {cast: Lazotep Plating, by: Bob, respond: true}
expect:
  - always:
      - {player: Alice, life: 20}
      - {player: Bob, life: 20}
      - {card: Grizzly Bears}
      - {card: Hill Giant, zone: graveyard}
---
title: Act of Treason can target your own untapped creature
source: "Act of Treason, ruling of 2019-07-12"
players:
  Alice: {battlefield: [Grizzly Bears (sick)]}
  Bob: {}
actions:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
expect:
  - always: [{player: Bob, life: 18}]
---
title: Fear of Missing Out gives no extra combat if its target is gone
source: "Fear of Missing Out, ruling of 2024-09-20"
players:
  Alice: {battlefield: [Fear of Missing Out, Grizzly Bears], graveyard: [Forest, Shock, Divination, Hill Giant]}
  Bob: {}
actions:
  - {attack: [Fear of Missing Out]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob, respond: true}
  - {advance: end of combat}
  - {cast: Vitalize}
choose: [Grizzly Bears]
expect:
  - always: [{cannot: {attack: [Fear of Missing Out]}}]
---
title: Settle the Wreckage exiles attackers with hexproof
source: "Settle the Wreckage, ruling of 2017-09-29"
players:
  Alice: {battlefield: [Gladecover Scout], library: [Island]}
  Bob: {}
actions:
  - {attack: [Gladecover Scout]}
  - {cast: Settle the Wreckage, targets: [Alice], by: Bob}
expect:
  - always: [{card: Gladecover Scout, zone: exile}]
---
title: Tear Asunder can target a creature only if kicked
source: "Tear Asunder, ruling of 2022-09-09"
players:
  Alice: {hand: [Tear Asunder]}
  Bob: {battlefield: [Grizzly Bears]}
expect:
  - always:
      - {can: {cast: Tear Asunder, targets: [Grizzly Bears], pay: free, with: [kicker]}}
      - {cannot: {cast: Tear Asunder, targets: [Grizzly Bears], pay: free, with: []}}
---
title: Mental Misstep counts X on the stack
source: "Mental Misstep, ruling of 2011-06-01"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Endless One, x: 1}
  - {cast: Mental Misstep, targets: [Endless One], by: Bob, respond: true}
expect:
  - always: [{card: Endless One, zone: graveyard}]
---
title: Heartless Act fails if its target gets a counter
source: "Heartless Act, ruling of 2025-10-02"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Heartless Act, targets: [Grizzly Bears], modes: [1]}
  - {cast: Battlegrowth, targets: [Grizzly Bears], by: Bob, respond: true}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}]
---
title: Harrier Strix can target a tapped permanent
source: "Harrier Strix, ruling of 2024-04-12"
players:
  Alice: {}
  Bob: {battlefield: [Forest (tapped)]}
actions:
  - {cast: Harrier Strix}
expect:
  - sometimes: [{card: Harrier Strix, tapped: false}]
---
title: Essence Capture gives its counter though the spell is gone
source: "Essence Capture, ruling of 2019-01-25"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Hill Giant}
  - {cast: Essence Capture, targets: [Hill Giant, Grizzly Bears], by: Bob, respond: true}
  - {cast: Counterspell, targets: [Hill Giant], by: Bob, respond: true}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}]
---
title: Karn's Temporal Sundering isn't exiled if both targets are illegal
source: "Karn's Temporal Sundering, ruling of 2018-04-27"
players:
  Alice: {battlefield: ['Isamaru, Hound of Konda']}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Karn's Temporal Sundering, targets: [Bob, Grizzly Bears]}
  - {cast: Veil of Summer, by: Bob, respond: true}
expect:
  - always: [{card: Karn's Temporal Sundering, zone: graveyard}, {card: Grizzly Bears}]
