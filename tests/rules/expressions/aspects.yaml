title: Colors are counted once each
players: {Alice: {battlefield: [Watchwolf, {card: Civic Saber, attached_to: Watchwolf}]}, Bob: {}}
expect: [always: [{card: Watchwolf, pt: 5/3}]]
---
title: Two creatures share a permanent type
players: {Alice: {battlefield: [Cloudstone Curio, Hill Giant, Forest]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [outcomes: 2, sometimes: [{card: Hill Giant, zone: hand}]]
---
title: A land that shares a land type can't be found
players: {Alice: {battlefield: [Hiveheart Shaman, Taiga], library: [Forest, Island]}, Bob: {}}
actions: [attack: [Hiveheart Shaman]]
expect: [never: [{card: Forest}], sometimes: [{card: Island}]]
---
title: Equal powers count once
players: {Alice: {battlefield: [Memnite, Llanowar Elves, Hill Giant], library: [4 Forest]}, Bob: {}}
actions: [cast: Golden Ratio]
expect: [always: [{card: Forest, zone: hand, count: 2}]]
---
title: Zero is even and one is odd
players: {Alice: {hand: [Memnite, Sol Ring]}, Bob: {battlefield: [Void Winnower]}}
expect: [always: [{cannot: {cast: Memnite}}, {can: {cast: Sol Ring, pay: free}}]]
---
title: A keyword or a mana ability is an ability
players: {Alice: {battlefield: [Muraganda Petroglyphs, Memnite, Ornithopter, Dryad Arbor]}, Bob: {}}
expect: [always: [{card: Memnite, pt: 3/3}, {card: Ornithopter, pt: 0/2}, {card: Dryad Arbor, pt: 1/1}]]
---
title: A spell with X in its cost is noticed
players: {Alice: {battlefield: [Elementalist's Palette]}, Bob: {}}
actions: [{cast: Endless One, x: 1}]
expect: [always: [{card: Elementalist's Palette, counters: {charge: 2}}]]
---
title: A Rogue is an outlaw, and so is a changeling
players: {Alice: {}, Bob: {battlefield: [Bane Alley Blackguard, Universal Automaton, Memnite]}}
actions: [cast: Shoot the Sheriff]
expect: [outcomes: 1, always: [{card: Memnite, zone: graveyard}]]
---
title: The least of no numbers is zero
cards:
  - {name: Ebb, mana_cost: "{0}", type_line: Instant,
      oracle_text: "You gain life equal to 1 plus the least power among creatures you control."}
players: {Alice: {}, Bob: {}}
actions: [cast: Ebb]
expect: [always: [{player: Alice, life: 21}]]
---
title: A changeling is an outlaw even where no other card has those types
players: {Alice: {}, Bob: {battlefield: [Universal Automaton]}}
actions: [cast: Shoot the Sheriff]
expect: [illegal: 601.2c]
