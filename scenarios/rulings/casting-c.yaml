# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Mesmeric Glare goes on its adventure though the spell can't be countered
source: "Hypnotic Sprite // Mesmeric Glare, ruling of 2019-10-04"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {hand: [Hypnotic Sprite]}
actions:
  - {cast: Abrupt Decay, targets: [Grizzly Bears]}
  - {cast: Mesmeric Glare, targets: [Abrupt Decay], by: Bob, pay: free, respond: true}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Hypnotic Sprite, zone: exile}]
---
title: In Search of Greatness casts a one-drop when it is alone
source: "In Search of Greatness, ruling of 2021-02-05"
step: untap
players:
  Alice: {battlefield: [In Search of Greatness], hand: [Llanowar Elves, Grizzly Bears, Ornithopter], library: [Forest]}
  Bob: {}
actions:
  - {advance: upkeep}
expect:
  - sometimes: [{card: Llanowar Elves}]
  - never: [{any: [{card: Grizzly Bears}, {card: Ornithopter}]}]
---
title: Aurora Phoenix can't cascade into an Adventure that costs too much
source: "Aurora Phoenix, ruling of 2021-03-19"
players:
  Alice: {library: [Beanstalk Giant, Flaxen Intruder, Forest]}
  Bob: {}
actions:
  - {cast: Aurora Phoenix}
expect:
  - sometimes: [{card: Flaxen Intruder}]
  - never: [{card: Bear Token}]
  - never: [{card: Beanstalk Giant, zone: exile}]
---
title: Bond of Discipline needs no creatures on the other side
source: "Bond of Discipline, ruling of 2019-05-03"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Bond of Discipline}
expect:
  - always: [{card: Grizzly Bears, has: [lifelink], tapped: false}]
---
title: Boarding Party can cascade into a cheap Adventure
source: "Boarding Party, ruling of 2021-03-19"
players:
  Alice: {library: [Bonecrusher Giant, Forest]}
  Bob: {}
actions:
  - {cast: Boarding Party}
expect:
  - sometimes: [{player: Bob, life: 18}, {card: Bonecrusher Giant, zone: exile}]
  - sometimes: [{card: Bonecrusher Giant}]
---
title: Grolnok plays cards that an earlier one exiled
source: "Grolnok, the Omnivore, ruling of 2021-11-19"
players:
  Alice: {battlefield: ['Grolnok, the Omnivore'], exile: [{card: Forest, counters: {croak: 1}}, Island]}
  Bob: {exile: [{card: Swamp, counters: {croak: 1}}]}
expect:
  - always: [{can: {play: Forest}}, {cannot: {play: Island}}, {cannot: {play: Swamp, by: Alice}}]
---
title: Fevered Suspicion casts the cards in either order
source: "Fevered Suspicion, ruling of 2021-07-23"
players:
  Alice: {}
  Bob: {library: [Grizzly Bears, Forest]}
  Carol: {library: [Counterspell, Forest]}
actions:
  - {cast: Fevered Suspicion}
expect:
  - sometimes: [{card: Grizzly Bears, zone: graveyard}, {card: Counterspell, zone: graveyard}]
  - sometimes: [{card: Grizzly Bears, of: Alice}]
---
title: Kellan goes by the half of a split card that was cast
source: "Kellan, the Kid, ruling of 2024-04-12"
players:
  Alice: {battlefield: ['Kellan, the Kid'], graveyard: [Fire/Ice], hand: [Grizzly Bears, Hill Giant]}
  Bob: {}
actions:
  - {cast: Snapcaster Mage}
  - {cast: Fire, targets: [Bob], pay: free}
expect:
  - sometimes: [{card: Grizzly Bears}]
  - never: [{card: Hill Giant}]
---
title: An enchantment that escaped by The Master of Keys can escape again
source: "The Master of Keys, ruling of 2024-09-20"
players:
  Alice: {battlefield: [The Master of Keys], graveyard: [Seal of Fire, 6 Forest], mana: RR}
  Bob: {}
actions:
  - {cast: Seal of Fire}
  - {activate: Seal of Fire, targets: [Bob]}
  - {cast: Seal of Fire}
expect:
  - always: [{card: Seal of Fire}, {card: Forest, zone: exile, count: 6}, {player: Bob, life: 18}]
---
title: Thryx protects a spell that is already on the stack
source: "Thryx, the Sudden Storm, ruling of 2020-01-24"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Colossal Dreadmaw}
  - {cast: Counterspell, targets: [Colossal Dreadmaw], by: Bob, respond: true}
  - {cast: 'Thryx, the Sudden Storm', respond: true}
expect:
  - always: [{card: Colossal Dreadmaw}, {card: 'Thryx, the Sudden Storm'}]
---
title: A card discovered with Hidden Cataract has X of 0
source: "Hidden Cataract, ruling of 2023-11-10"
players:
  Alice: {battlefield: [Hidden Cataract, 3 Mountain], library: [Blaze, Forest]}
  Bob: {}
actions:
  - {activate: Hidden Cataract, line: 3, pay: free}
expect:
  - always: [{player: Alice, life: 20}, {player: Bob, life: 20}]
  - sometimes: [{card: Blaze, zone: graveyard}]
  - sometimes: [{card: Blaze, zone: hand}]
---
title: Rishkar's Expertise gives its free spell though it draws nothing
source: "Rishkar's Expertise, ruling of 2017-02-09"
players:
  Alice: {battlefield: [Ornithopter], hand: [Serra Angel], library: [Forest]}
  Bob: {}
actions:
  - {cast: Rishkar's Expertise}
expect:
  - always: [{card: Forest, zone: library}]
  - sometimes: [{card: Serra Angel}]
---
title: Jeska's Will allows both modes with another player's commander
source: "Jeska's Will, ruling of 2026-03-20"
format: commander
players:
  Alice: {battlefield: [{card: 'Isamaru, Hound of Konda', owner: Bob, commander: true}], library: [4 Forest]}
  Bob: {hand: [Island]}
actions:
  - {cast: Jeska's Will, targets: [Bob], modes: [1, 2]}
expect:
  - always: [{player: Alice, mana: R}, {card: Forest, zone: exile, count: 3}]
---
title: Haakon can't be cast from exile, even with permission
source: "Haakon, Stromgald Scourge, ruling of 2006-07-15"
players:
  Alice: {library: ['Haakon, Stromgald Scourge', Forest, Island]}
  Bob: {}
actions:
  - {cast: Reckless Impulse}
expect:
  - always: [{card: 'Haakon, Stromgald Scourge', zone: exile}, {cannot: {cast: 'Haakon, Stromgald Scourge', pay: free}}]
