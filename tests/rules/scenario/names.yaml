title: An action can target a face-down permanent by its card, and a claim can't
players: {Alice: {}, Bob: {battlefield: [2 Grinning Demon (face down)]}}
actions: [{cast: Shock, targets: [Grinning Demon]}]
expect: [always: [{card: Grinning Demon, zone: graveyard, count: 1}, {card: Grinning Demon, count: 0}, {face_down: true}]]
---
title: A face-down permanent attacks and blocks under the name of its card
players: {Alice: {battlefield: [Grinning Demon (face down)]}, Bob: {battlefield: [Exalted Angel (face down)]}}
actions: [attack: [Grinning Demon], block: [{card: Exalted Angel, blocks: Grinning Demon}]]
expect: [always: [{zone: graveyard, count: 2}]]
---
title: A name means the permanent that has it rather than a face-down one
players: {Alice: {}, Bob: {battlefield: [Grinning Demon (face down), Grinning Demon]}}
actions: [{cast: Shock, targets: [Grinning Demon]}]
expect: [always: [{card: Grinning Demon, damage: 2}, {face_down: true, damage: 0}]]
---
title: A copy and a transformed permanent can be targeted by their cards' names
players: {Alice: {}, Bob: {battlefield: [{card: Clone, copy_of: Grizzly Bears}, Insectile Aberration]}}
actions: [{cast: Shock, targets: [Clone]}, {cast: Shock, targets: [Delver of Secrets]}]
expect: [always: [{zone: graveyard, of: Bob, count: 2}]]
---
title: Activating by a card's name doesn't mean the abilities of what it copies
players: {Alice: {battlefield: [{card: Clone, copy_of: Llanowar Elves}]}, Bob: {}}
expect: [always: [cannot: {activate: Clone}, can: {activate: Llanowar Elves}]]
---
title: Triggers are counted under the current name
players: {Alice: {battlefield: [{card: Clone, copy_of: Soul Warden}]}, Bob: {}}
actions: [cast: Memnite]
expect: [always: [{triggered: Clone, count: 0}, {triggered: Soul Warden, count: 1}]]
---
title: An attack can say whose creature is meant
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Memnite]}}
expect: [always: [can: {attack: [Memnite], by: Alice}, cannot: {attack: [Memnite], by: Bob}]]
---
title: An ability can be picked by a keyword that labels it
players: {Alice: {battlefield: [Afterburner Expert]}, Bob: {}}
actions: [{activate: Afterburner Expert, ability: exhaust, pay: free}]
expect: [always: [{card: Afterburner Expert, counters: {+1+1: 2}}]]
---
title: A card can be listed face down in exile
cites: [406.3]
players: {Alice: {exile: [Shock (face down)]}, Bob: {}}
expect: [always: [{zone: exile, count: 1}, {zone: exile, is: instant, count: 0}]]
---
title: Modes can't be given for a spell that has none
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock, targets: [Bob], modes: [2]}]
expect: [illegal: 700.2]
---
title: An empty list of modes chooses none
players: {Alice: {}, Bob: {}}
actions: [{cast: Boros Charm, modes: []}]
expect: [illegal: 700.2]
---
title: X can't be given for a special action that has none
players: {Alice: {hand: [Behold the Multiverse], battlefield: [Grinning Demon (face down)]}, Bob: {}}
expect:
  - always:
      - can: {special: foretell, card: Behold the Multiverse, pay: free}
      - cannot: {special: foretell, card: Behold the Multiverse, pay: free, x: 2}
      - can: {special: turn face up, card: Grinning Demon, pay: free}
      - cannot: {special: turn face up, card: Grinning Demon, pay: free, x: 2}
