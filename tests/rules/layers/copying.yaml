title: A permanent that becomes a copy and keeps the ability can do so again
players: {Alice: {battlefield: [{card: Unstable Shapeshifter, id: shifter}]}, Bob: {}}
actions: [{cast: Grizzly Bears}, {cast: Hill Giant}]
expect: [always: [{card: shifter, pt: 3/3, colors: [R]}], cites: "707.4"]
---
title: A copy with a name of its own doesn't have the original's
players: {Alice: {battlefield: ["Isamaru, Hound of Konda"]}, Bob: {}}
actions: [{cast: "Chameleon, Master of Disguise"}]
expect:
  - sometimes: [{card: "Chameleon, Master of Disguise", pt: 2/2, is: [Dog]}]
  - never: [{zone: graveyard}]
  - cites: "707.5"
---
title: A copy that is only an enchantment has no creature types
players: {Alice: {battlefield: ["Myrkul, Lord of Bones", Grizzly Bears]}, Bob: {}}
actions: [{cast: Shock, targets: [Grizzly Bears]}]
choose: ["yes"]
expect: [always: [{token: true, is: [enchantment], is_not: [creature, Bear]}]]
---
title: A copy can gain a color and stop being legendary
players: {Alice: {battlefield: [Ratadrabik of Urborg, "Isamaru, Hound of Konda"]}, Bob: {}}
actions: [{cast: Shock, targets: ["Isamaru, Hound of Konda"]}]
expect: [always: [{token: true, colors: [W, B], is: [Dog, Zombie], is_not: [legendary]}]]
---
title: An embalmed token has no mana cost
players: {Alice: {graveyard: [Sacred Cat]}, Bob: {}}
actions: [{activate: Sacred Cat, pay: free}]
expect: [always: [{token: true, mana_value: 0, colors: [W]}]]
---
title: A copy with a set size doesn't have the size that an X gave the original token
players: {Alice: {battlefield: [Glorious Anthem]}, Bob: {}}
actions: [{cast: Slime Molding, x: 4}, {cast: Croaking Counterpart}]
expect: [always: [{is: [Frog], pt: 2/2}]]
---
title: A copy with a set creature type doesn't copy changeling
players: {Alice: {battlefield: [Woodland Changeling]}, Bob: {}}
actions: [{cast: Croaking Copy}]
cards:
  - {name: Croaking Copy, type_line: Sorcery, mana_cost: "{G}",
     oracle_text: "Create a token that's a copy of target creature, except it's a 1/1 green Frog."}
expect: [always: [{token: true, is: [Frog], is_not: [Shapeshifter], lacks: [changeling]}]]
---
title: A copy that loses a keyword has neither it nor its triggered ability
cards:
  - {name: Dull Copy, type_line: Sorcery, mana_cost: "{U}",
     oracle_text: "Create a token that's a copy of target creature, except it has flying and loses prowess."}
players: {Alice: {}, Bob: {battlefield: [Monastery Swiftspear]}}
actions: [{cast: Dull Copy}, {cast: Shock, targets: [Bob]}]
expect: [always: [{token: true, pt: 1/2, lacks: [prowess]}]]
---
title: A copy that is also a Forest taps for green
cards:
  - name: Wooded Copy
    type_line: Sorcery
    mana_cost: "{G}"
    oracle_text: Create a token that's a copy of target land, except it's a Forest in addition to its other types.
players: {Alice: {battlefield: [Island]}, Bob: {}}
actions: [{cast: Wooded Copy}]
expect: [always: [{token: true, could_produce: [U, G]}]]
---
title: A permanent can enter as a copy for one turn
players: {Alice: {hand: [{card: Cursed Mirror, id: mirror}]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Cursed Mirror, pay: free}]
expect: [sometimes: [{card: mirror, pt: 2/2, has: [haste]}]]
---
title: A creature that is gone can't become a copy, so nothing follows from it
players: {Alice: {battlefield: ["Gogo, Mysterious Mime", Grizzly Bears]}, Bob: {}}
actions: [{advance: beginning of combat}, {cast: Shock, targets: ["Gogo, Mysterious Mime"], respond: true}]
expect: [always: [{card: Grizzly Bears, pt: 2/2}]]
---
title: A permanent that becomes a copy has made no choice for the abilities that it copies
players:
  Alice: {battlefield: [{card: Voice of All, chosen: red, id: mine}]}
  Bob: {battlefield: [{card: Voice of All, chosen: green, id: theirs}]}
actions: [{cast: Mirrorform, targets: [theirs]}]
expect: [always: [{can: {cast: Shock, targets: [mine], pay: free}}]]
---
title: A Clone that is listed as a copy has the original's values
players: {Alice: {battlefield: [{card: Clone, copy_of: Hill Giant, id: clone}]}, Bob: {}}
expect: [always: [{card: clone, pt: 3/3}]]
---
title: A listed copy of a planeswalker has its printed loyalty
players: {Alice: {battlefield: [{card: Clever Impersonator, copy_of: Jace Beleren}]}, Bob: {}}
expect: [always: [{card: Jace Beleren, counters: {loyalty: 3}}]]
---
title: A token copy of a double-faced permanent keeps its exceptions when it transforms
players: {Alice: {}, Bob: {battlefield: [Ulvenwald Captive]}}
actions: [{cast: Croaking Counterpart}, {activate: Ulvenwald Captive, by: Alice, ability: "{5}{G}{G}", pay: free}]
expect: [always: [{card: Ulvenwald Abomination, token: true, pt: 1/1}]]
---
title: A copy's static ability has the copy's own timestamp
timestamps: listed
players: {Alice: {battlefield: [Grizzly Bears, Levitation, Gravity Sphere]}, Bob: {}}
actions: [{cast: Copy Enchantment}]
choose: [Levitation]
expect: [always: [{card: Grizzly Bears, has: [flying]}]]
---
title: Entering as a copy comes before the original's own entering effects
players: {Alice: {battlefield: [Essence of the Wild]}, Bob: {}}
actions: [{cast: Rusted Sentinel}]
expect: [outcomes: 1, always: [{card: Essence of the Wild, tapped: false, count: 2}]]
---
title: A card whose entering is replaced after it chose what to copy is itself in exile
players: {Alice: {graveyard: [Clone], battlefield: [Containment Priest]}, Bob: {}}
actions: [{cast: Zombify}]
expect: [always: [{card: Clone, zone: exile}]]
---
title: A listed copy has the exceptions of its own ability
players:
  Alice: {battlefield: ["Isamaru, Hound of Konda", {card: Spark Double, copy_of: "Isamaru, Hound of Konda"}]}
  Bob: {battlefield: [{card: Phyrexian Metamorph, copy_of: Hill Giant}]}
expect: [always: [{card: "Isamaru, Hound of Konda", count: 2}, {card: Hill Giant, is: [artifact]}]]
---
title: A listed copy that doesn't copy color keeps its own
players: {Alice: {battlefield: [{card: Vesuvan Doppelganger, copy_of: Hill Giant}]}, Bob: {}}
expect: [always: [{card: Hill Giant, colors: [U], pt: 3/3}]]
---
title: What a listed permanent chose to copy can be given as its choice
players: {Alice: {battlefield: [{card: Clone, chosen: Hill Giant, id: clone}]}, Bob: {battlefield: [Hill Giant]}}
expect: [always: [{card: clone, pt: 3/3}]]
---
title: A listed copy that is given as a choice has its exceptions
players: {Alice: {battlefield: [{card: Phyrexian Metamorph, chosen: Hill Giant}]}, Bob: {battlefield: [Hill Giant]}}
expect: [always: [{card: Hill Giant, of: Alice, is: [artifact]}]]
---
title: A permanent that entered as a copy for one turn is itself on the next
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Cursed Mirror}, {advance: {turn: 2, step: upkeep}}]
expect: [always: [{card: Cursed Mirror, is_not: [creature]}]]
