title: One or more colors can be any of 31 sets
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Prismatic Lace]
expect: [outcomes: 31, sometimes: [{card: Memnite, colors: [R, G]}]]
---
title: A spell affects the color that was chosen
players: {Alice: {battlefield: [Hill Giant, Grizzly Bears]}, Bob: {}}
actions: [{cast: Sudden Demise, x: 1}]
choose: [red]
expect: [always: [{card: Hill Giant, damage: 1}, {card: Grizzly Bears, damage: 0}]]
---
title: A second choice in one spell replaces the first
players:
  Alice: {}
  Bob: {battlefield: [{card: Memnite, tapped: true}]}
  Cara: {battlefield: [{card: Sol Ring, tapped: true}]}
actions: [cast: Intellectual Offering]
expect: [outcomes: 4, never: [{card: Memnite, tapped: false}, {card: Sol Ring, tapped: false}]]
---
title: A permanent's new choice replaces its old one
cards:
  - {name: Dial, type_line: Artifact, oracle_text: "{0}: Choose a color.\nCreatures of the chosen color get +1/+1."}
players: {Alice: {battlefield: [Dial, Hill Giant, Grizzly Bears]}, Bob: {}}
actions: [activate: Dial, activate: Dial]
choose: [red, green]
expect: [always: [{card: Hill Giant, pt: 3/3}, {card: Grizzly Bears, pt: 3/3}]]
---
title: Any card's name can be chosen, in the scenario or not
players: {Alice: {}, Bob: {battlefield: [Mogg Fanatic]}}
actions: [cast: Pithing Needle]
expect: [sometimes: [{cannot: {activate: Mogg Fanatic}}], sometimes: [{can: {activate: Mogg Fanatic}}]]
---
title: A creature card's name is not a land's
players: {Alice: {}, Bob: {graveyard: [Memnite, Forest], library: []}}
actions: [cast: Infinite Obliteration]
expect: [sometimes: [{card: Memnite, zone: exile}], never: [{card: Forest, zone: exile}]]
---
title: The name of a creature that is not in the scenario can be chosen
players: {Alice: {}, Bob: {graveyard: [Memnite], library: []}}
actions: [cast: Infinite Obliteration]
choose: [another]
expect: [always: [{card: Memnite, zone: graveyard}]]
---
title: A nonland card's name is not a land's
players: {Alice: {}, Bob: {battlefield: [Sol Ring, Mishra's Factory]}}
actions: [cast: Phyrexian Revoker]
expect: [sometimes: [{cannot: {activate: Sol Ring}}], always: [{can: {activate: Mishra's Factory, line: 1}}]]
---
title: A number in a range is chosen
players: {Alice: {battlefield: [Memnite, Hill Giant]}, Bob: {}}
actions: [cast: Expel the Interlopers]
expect: [outcomes: 3, sometimes: [{card: Memnite}, {card: Hill Giant, zone: graveyard}]]
---
title: A permanent keeps the number that was chosen for it
players: {Alice: {hand: [Sol Ring, Mind Stone]}, Bob: {}}
actions: [cast: Sanctum Prelate]
choose: [1]
expect: [always: [{cannot: {cast: Sol Ring, pay: free}}, {can: {cast: Mind Stone, pay: free}}]]
---
title: There are five basic land types to choose from
players: {Alice: {battlefield: [Wastes]}, Bob: {}}
actions: [cast: Shimmering Mirage]
expect: [outcomes: 5, sometimes: [{card: Wastes, is: [Swamp]}]]
---
title: A permanent type is a card type
players: {Alice: {}, Bob: {hand: [Forest]}}
actions: [cast: Fertile Imagination]
choose: [land]
expect: [always: [{card: Saproling Token, count: 2}]]
---
title: The board can give a chosen card type
players: {Alice: {battlefield: [{card: "Umori, the Collector", chosen: artifact}], hand: [Sol Ring]}, Bob: {}}
expect: [always: [{can: {cast: Sol Ring}}]]
---
title: The excepted color can't be chosen
players: {Alice: {}, Bob: {}}
actions: [play: Thriving Isle]
expect: [sometimes: [{card: Thriving Isle, could_produce: [U, R]}], never: [{card: Thriving Isle, could_produce: [U]}]]
---
title: A creature type that nothing has can be chosen
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Engineered Plague]
expect: [sometimes: [{card: Grizzly Bears, pt: 2/2}], sometimes: [{card: Grizzly Bears, pt: 1/1}]]
---
title: A granted ability reads the choice of the permanent that grants it
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Flickering Ward, cast: Pyroclasm]
choose: [red]
expect: [always: [{card: Memnite, damage: 0}]]
---
title: A number that was never chosen matches nothing
cards:
  - {name: Totem, type_line: Artifact, oracle_text: "Creatures with mana value equal to the chosen number get +1/+1."}
players: {Alice: {battlefield: [Totem, Memnite]}, Bob: {}}
expect: [always: [{card: Memnite, pt: 1/1}]]
---
title: A number that was never chosen is zero in a calculation
cards:
  - {name: Blob, type_line: Creature, power: "*", toughness: "*",
      oracle_text: "Blob's power and toughness are each equal to 1 plus the chosen number."}
players: {Alice: {hand: [Blob]}, Bob: {}}
expect: [always: [{card: Blob, zone: hand, pt: 1/1}]]
---
title: A chosen basic land type replaces an earlier one and gives its mana
players: {Alice: {battlefield: [Wastes]}, Bob: {}}
actions: [cast: Shimmering Mirage, cast: Shimmering Mirage]
choose: [Island, Swamp]
expect: [always: [{card: Wastes, is_not: [Island], could_produce: [B]}]]
