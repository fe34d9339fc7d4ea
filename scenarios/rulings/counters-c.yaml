# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Cayth proliferates an opponent and their permanent, but no exiled card
source: "Cayth, Famed Mechanist, ruling of 2024-06-07"
players:
  Alice: {battlefield: ['Cayth, Famed Mechanist']}
  Bob:
    battlefield: [Grizzly Bears (1 +1/+1 counter)]
    exile: [{card: Rift Bolt, counters: {time: 1}}]
    counters: {poison: 1}
actions:
  - {activate: 'Cayth, Famed Mechanist', line: 3, pay: free, modes: [2]}
expect:
  - sometimes: [{card: Grizzly Bears, pt: 4/4}, {player: Bob, counters: {poison: 2}}]
  - always: [{card: Rift Bolt, zone: exile, counters: {time: 1}}]
---
title: Oran-Rief goes by color as it resolves
source: "Oran-Rief, the Vastwood, ruling of 2009-10-01"
players:
  Alice: {battlefield: ['Oran-Rief, the Vastwood']}
  Bob: {}
actions:
  - {cast: Hill Giant}
  - {cast: Grizzly Bears}
  - {cast: Lifelace, targets: [Hill Giant]}
  - {cast: Deathlace, targets: [Grizzly Bears]}
  - {activate: 'Oran-Rief, the Vastwood', line: 3}
expect:
  - always: [{card: Hill Giant, pt: 4/4}, {card: Grizzly Bears, pt: 2/2}]
---
title: Valgavoth's Onslaught puts X counters on each of the X creatures
source: "Valgavoth's Onslaught, ruling of 2024-09-20"
players:
  Alice: {library: [4 Forest]}
  Bob: {}
actions:
  - {cast: Valgavoth's Onslaught, x: 2}
expect:
  - always: [{pt: 4/4, face_down: true, count: 2}]
---
title: Essence Channeler passes on both kinds of counter that it died with
source: "Essence Channeler, ruling of 2024-07-26"
players:
  Alice: {battlefield: [Essence Channeler (1 +1/+1 counter), Colossal Dreadmaw]}
  Bob: {}
actions:
  - {cast: Splendid Agony, targets: [Essence Channeler]}
expect:
  - always: [{card: Colossal Dreadmaw, pt: 5/5}, {card: Essence Channeler, zone: graveyard}]
---
title: Emiel the Blessed's payment and counters are one resolution
source: "Emiel the Blessed, ruling of 2020-06-23"
players:
  Alice: {battlefield: [Emiel the Blessed], mana: G}
  Bob: {}
actions:
  - {cast: Pearled Unicorn}
expect:
  - sometimes: [{card: Pearled Unicorn, pt: 4/4}, {player: Alice, mana: ''}]
  - never: [{card: Pearled Unicorn, pt: 3/3}]
---
title: Oviya gives counters to what is an artifact only on the battlefield
source: "Oviya, Automech Artisan, ruling of 2025-02-07"
players:
  Alice: {battlefield: ['Oviya, Automech Artisan', Mycosynth Lattice], hand: [Grizzly Bears]}
  Bob: {}
actions:
  - {activate: 'Oviya, Automech Artisan', line: 2, pay: free}
expect:
  - sometimes: [{card: Grizzly Bears, pt: 4/4}]
  - never: [{card: Grizzly Bears, pt: 2/2}]
---
title: Heroes' Bane with negative power gets no counters
source: "Heroes' Bane, ruling of 2024-11-08"
players:
  Alice: {battlefield: [Heroes' Bane (4 +1/+1 counters)]}
  Bob: {}
actions:
  - {cast: Shrink, targets: [Heroes' Bane]}
  - {activate: Heroes' Bane, pay: free}
expect:
  - always: [{card: Heroes' Bane, pt: -1/4, counters: {+1/+1: 4}}]
---
title: Xenagos keeps counters while it isn't a creature
source: "Xenagos, God of Revels, ruling of 2020-11-10"
players:
  Alice: {battlefield: ['Xenagos, God of Revels', Boggart Ram-Gang, Burning-Tree Emissary]}
  Bob: {}
actions:
  - {cast: Battlegrowth, targets: ['Xenagos, God of Revels']}
  - {cast: Unsummon, targets: [Boggart Ram-Gang]}
expect:
  - always: [{card: 'Xenagos, God of Revels', is_not: [creature], counters: {+1/+1: 1}}]
---
title: Ezuri may proliferate different things each time
source: "Ezuri, Stalker of Spheres, ruling of 2023-02-04"
libraries: blank
players:
  Alice: {battlefield: [Grizzly Bears (1 +1/+1 counter), 3 Forest]}
  Bob: {battlefield: [Hill Giant (1 -1/-1 counter)]}
actions:
  - {cast: 'Ezuri, Stalker of Spheres'}
expect:
  - sometimes: [{card: Grizzly Bears, pt: 4/4}, {card: Hill Giant, pt: 1/1}]
  - sometimes: [{card: Grizzly Bears, pt: 5/5}, {card: Hill Giant, pt: 2/2}]
---
title: Wedding Announcement doesn't transform from proliferating
source: "Wedding Announcement // Wedding Festivity, ruling of 2021-11-19"
players:
  Alice: {battlefield: [{card: Wedding Announcement, counters: {invitation: 2}}]}
  Bob: {}
actions:
  - {cast: Steady Progress}
expect:
  - sometimes: [{card: Wedding Announcement, counters: {invitation: 3}}]
  - never: [{card: Wedding Festivity}]
---
title: Ajani gives both counters to a planeswalker that is a creature
source: "Ajani, the Greathearted, ruling of 2019-05-03"
players:
  Alice: {battlefield: ['Ajani, the Greathearted', Gideon Blackblade]}
  Bob: {}
actions:
  - {activate: 'Ajani, the Greathearted', line: 3}
expect:
  - always: [{card: Gideon Blackblade, counters: {loyalty: 5, +1/+1: 1}}]
