title: Sunburst gives a creature a +1/+1 counter for each color spent
players: {Alice: {mana: RGG, hand: [Suntouched Myr]}, Bob: {}}
actions: [cast: Suntouched Myr]
expect: [always: [{card: Suntouched Myr, pt: 2/2}]]
---
title: Sunburst ignores effects that make the artifact a creature
players: {Alice: {battlefield: [March of the Machines], mana: RG, hand: [Pentad Prism]}, Bob: {}}
actions: [cast: Pentad Prism]
expect: [always: [{card: Pentad Prism, counters: {charge: 2, +1/+1: 0}}]]
---
title: Mana taken as paid could have been of any types
players: {Alice: {}, Bob: {}}
actions: [cast: Pentad Prism]
expect: [outcomes: 3, sometimes: [{card: Pentad Prism, counters: {charge: 0}}], never: [{card: Pentad Prism,
  counters: {charge: 3..}}]]
---
title: The types of mana taken as paid can be pinned
players: {Alice: {}, Bob: {}}
actions: [cast: Henge Walker]
choose: [3 red]
expect: [always: [{card: Henge Walker, pt: 3/3}]]
---
title: Three colorless mana aren't three of one color
players: {Alice: {mana: CCC, hand: [Henge Walker]}, Bob: {}}
actions: [cast: Henge Walker]
expect: [always: [{card: Henge Walker, pt: 2/2}]]
---
title: Mana taken as paid counts as spent
players: {Alice: {}, Bob: {}}
actions: [{cast: Sol Ring, by: Alice}, {cast: Nix, by: Bob, respond: true}]
expect: [always: [{card: Sol Ring}]]
---
title: A spell that cost nothing had no mana spent on it
players: {Alice: {}, Bob: {}}
actions: [{cast: Ornithopter, by: Alice}, {cast: Nix, by: Bob, respond: true}]
expect: [always: [{card: Ornithopter, zone: graveyard}]]
---
title: An enters trigger knows how much mana came from Treasures
players: {Alice: {battlefield: [Treasure Token], mana: CCCCCCC, hand: [Marut]}, Bob: {}}
actions: [cast: Marut]
expect: [always: [{card: Treasure Token, count: 1}, {triggered: Marut, count: 1}]]
---
title: An enters trigger knows which color was spent
players: {Alice: {mana: RG, hand: [Tin Street Hooligan]}, Bob: {battlefield: [Sol Ring]}}
actions: [cast: Tin Street Hooligan]
expect: [always: [{card: Sol Ring, zone: graveyard}]]
---
title: Another permanent sees how much mana came from artifacts
players: {Alice: {battlefield: [Coin of Mastery, Mox Emerald, Forest], hand: [Grizzly Bears]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [always: [{card: Grizzly Bears, pt: 3/3}]]
---
title: A payment on resolution owes nothing from a cost taken as paid
cards: [{name: Test Toll, mana_cost: "{G}", type_line: Sorcery,
  oracle_text: "You may pay {R}. If you do, you gain life equal to the amount of mana spent to cast this spell."}]
players: {Alice: {mana: R}, Bob: {}}
actions: [cast: Test Toll]
expect: [sometimes: [{player: Alice, life: 21, mana: ""}]]
---
title: Mana taken as paid is expended
players: {Alice: {battlefield: [Bark-Knuckle Boxer]}, Bob: {}}
actions: [cast: Hill Giant]
expect: [always: [{card: Bark-Knuckle Boxer, has: [indestructible]}]]
---
title: With Lux Artillery, an artifact creature paid for with two colors enters with two counters
cites: [702.44a, 400.7a]
players: {Alice: {battlefield: [Lux Artillery], hand: [Bronze Sable], mana: RG}, Bob: {}}
actions: [cast: Bronze Sable]
expect: [always: [{card: Bronze Sable, pt: 4/3}]]
---
title: Solar Array gives sunburst to the next artifact spell
cites: [702.44a, 400.7a]
players: {Alice: {battlefield: [Solar Array], hand: [Mind Stone], mana: G}, Bob: {}}
actions: [activate: Solar Array, cast: Mind Stone]
expect: [sometimes: [{card: Mind Stone, counters: {charge: 2}}], never: [{card: Mind Stone, counters: {charge: 0}}]]
---
title: A Clone of a creature with sunburst counts the colors that were spent on the Clone
cites: [702.44a, "707.2"]
players: {Alice: {hand: [Clone], mana: UURG}, Bob: {battlefield: [{card: Skyreach Manta, counters: {+1/+1: 1}}]}}
actions: [cast: Clone]
expect: [sometimes: [{card: Skyreach Manta, of: Alice, pt: 3/3}]]
