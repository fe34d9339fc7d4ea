# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Thrill of Possibility takes exactly one card, and can't be cast with none to discard
source: "Thrill of Possibility, ruling of 2023-02-04"
cites: ["601.2h"]
players:
  Alice: {hand: [Thrill of Possibility, 2 Forest], library: [2 Island]}
  Bob: {hand: [Thrill of Possibility]}
actions:
  - {cast: Thrill of Possibility, by: Alice, pay: free}
expect:
  - always: [{card: Forest, zone: graveyard, count: 1}, {cannot: {cast: Thrill of Possibility, by: Bob, pay: free}}]
---
title: Cost increases apply to the escape cost from Underworld Breach
source: "Underworld Breach, ruling of 2020-01-24"
cites: ["601.2f"]
players:
  Alice: {battlefield: [Underworld Breach, Sphere of Resistance], graveyard: [Shock, 3 Forest], mana: RRR}
  Bob: {}
actions:
  - {cast: Shock, with: [escape], targets: [Bob]}
expect:
  - always: [{player: Alice, mana: R}, {player: Bob, life: 18}, {card: Forest, zone: exile, count: 3}]
---
title: Oswald Fiddlebender counts X as 0 in the sacrificed artifact's cost
source: "Oswald Fiddlebender, ruling of 2021-07-23"
cites: ["202.3e"]
players:
  Alice:
    battlefield: [Oswald Fiddlebender, {card: Astral Cornucopia, counters: {charge: 1}}]
    library: [Sol Ring, Hedron Archive]
  Bob: {}
actions:
  - {activate: Oswald Fiddlebender, pay: free}
expect:
  - sometimes: [{card: Sol Ring}]
  - never: [{card: Hedron Archive}]
---
title: Ugin reduces a cost after increases, and leaves mana value alone
source: "Ugin, the Ineffable, ruling of 2019-05-03"
cites: ["601.2f", "202.3"]
players:
  Alice: {battlefield: ['Ugin, the Ineffable', Sphere of Resistance], hand: [Sol Ring], mana: C}
  Bob: {}
actions:
  - {cast: Sol Ring}
  - {pause: true}
expect:
  - always: [{player: Alice, mana: C}, {card: Sol Ring, zone: stack, mana_value: 1}]
---
title: The Phyrexian symbol of Noxious Revival is paid for in either way as it is cast
source: "Noxious Revival, ruling of 2011-06-01"
cites: ["601.2b"]
players:
  Alice: {hand: [Noxious Revival], graveyard: [Grizzly Bears], mana: G}
  Bob: {}
actions:
  - {cast: Noxious Revival, targets: [Grizzly Bears]}
  - {pause: true}
expect:
  - sometimes: [{player: Alice, life: 18, mana: G}]
  - sometimes: [{player: Alice, life: 20, mana: ''}]
  - outcomes: 2
---
title: Yuriko counts X as 0 in the revealed card
source: "Yuriko, the Tiger's Shadow, ruling of 2020-11-10"
cites: ["202.3e"]
players:
  Alice: {battlefield: ['Yuriko, the Tiger''s Shadow'], library: [Blaze]}
  Bob: {}
actions:
  - {attack: ['Yuriko, the Tiger''s Shadow']}
expect:
  - always: [{player: Bob, life: 18}, {card: Blaze, zone: hand}]
---
title: Increases and reductions apply to the escape cost of Uro
source: "Uro, Titan of Nature's Wrath, ruling of 2020-01-24"
cites: ["601.2f"]
libraries: blank
players:
  Alice:
    battlefield: [Helm of Awakening, Sphere of Resistance, Lodestone Golem]
    graveyard: ['Uro, Titan of Nature''s Wrath', 5 Forest]
    mana: GGGUU
  Bob: {}
actions:
  - {cast: 'Uro, Titan of Nature''s Wrath', with: [escape]}
expect:
  - always: [{card: 'Uro, Titan of Nature''s Wrath', mana_value: 3}, {player: Alice, mana: ''}]
---
title: The Meathook Massacre triggers with an X of 0 when it wasn't cast
source: "The Meathook Massacre, ruling of 2021-09-24"
cites: ["107.3m"]
players:
  Alice: {graveyard: [The Meathook Massacre]}
  Bob: {battlefield: [Llanowar Elves]}
actions:
  - {cast: Replenish}
expect:
  - always: [{triggered: The Meathook Massacre, count: 1}, {card: Llanowar Elves, pt: 1/1}]
---
title: A cascaded Vandalblast can't be overloaded
source: "Vandalblast, ruling of 2024-01-12"
cites: ["118.9a"]
players:
  Alice: {library: [Vandalblast], mana: RRRRR}
  Bob: {battlefield: [Sol Ring, Ornithopter]}
actions:
  - {cast: Bloodbraid Elf}
expect:
  - sometimes: [{card: Sol Ring, zone: graveyard}]
  - never: [{card: Sol Ring, zone: graveyard}, {card: Ornithopter, zone: graveyard}]
---
title: Pearl Medallion reduces an X that only one color may pay
source: "Pearl Medallion, ruling of 2004-10-04"
cites: ["601.2f"]
cards: [{name: Pale Drain, mana_cost: '{X}{W}', type_line: Sorcery, oracle_text: 'Spend only black mana on X.

      You gain X life.'}]
players:
  Alice: {battlefield: [Pearl Medallion], hand: [Pale Drain], mana: WB}
  Bob: {}
actions:
  - {cast: Pale Drain, x: 2}
expect:
  - always: [{player: Alice, life: 22, mana: ''}]
---
title: Morophon reduces two hybrid symbols if they are paid with different colors
source: "Morophon, the Boundless, ruling of 2019-06-14"
cites: ["601.2b", "601.2f"]
players:
  Alice: {battlefield: [{card: 'Morophon, the Boundless', chosen: Goblin}], hand: [Boggart Ram-Gang], mana: R}
  Bob: {}
actions:
  - {cast: Boggart Ram-Gang}
expect:
  - always: [{card: Boggart Ram-Gang}, {player: Alice, mana: ''}]
---
title: One with the Machine counts X as 0 on the battlefield
source: "One with the Machine, ruling of 2018-07-13"
cites: ["202.3e"]
players:
  Alice: {library: [4 Forest]}
  Bob: {}
actions:
  - {cast: Chimeric Mass, x: 3}
  - {cast: Sol Ring}
  - {cast: One with the Machine}
expect:
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: A milled Otherworldly Gaze can be cast with flashback
source: "Otherworldly Gaze, ruling of 2021-09-24"
cites: ["702.34a"]
players:
  Alice: {library: [Otherworldly Gaze]}
  Bob: {}
actions:
  - {cast: Tome Scour, targets: [Alice]}
  - {cast: Otherworldly Gaze, with: [flashback], pay: free}
expect:
  - always: [{card: Otherworldly Gaze, zone: exile}, {card: Otherworldly Gaze, zone: graveyard, count: 0}]
---
title: A player who could pay for Mana Tithe may decline
source: "Mana Tithe, ruling of 2004-10-04"
cites: ["118.12a"]
players:
  Alice: {mana: G}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Mana Tithe, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - sometimes: [{card: Grizzly Bears, zone: graveyard}, {player: Alice, mana: G}]
  - sometimes: [{card: Grizzly Bears}, {player: Alice, mana: ''}]
---
title: A creature that Ygra makes a Food can be sacrificed as one
source: "Ygra, Eater of All, ruling of 2024-11-08"
cites: ["205.3g"]
players:
  Alice: {battlefield: ['Ygra, Eater of All', Maraleaf Rider, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {activate: Maraleaf Rider, line: 1, targets: [Hill Giant]}
expect:
  - sometimes: [{card: Grizzly Bears, zone: graveyard}, {card: 'Ygra, Eater of All', counters: {+1/+1: 2}}]
---
title: Marauding Raptor doesn't make itself cheaper
source: "Marauding Raptor, ruling of 2019-07-12"
cites: ["113.6"]
players:
  Alice: {hand: [Marauding Raptor], mana: R}
  Bob: {}
expect:
  - always: [{cannot: {cast: Marauding Raptor}}]
---
title: Two of One with the Multiverse give two free spells and no third
source: "One with the Multiverse, ruling of 2022-10-14"
cites: ["118.9"]
players:
  Alice: {battlefield: [2 One with the Multiverse], hand: [Grizzly Bears, Hill Giant, Craw Wurm], library: []}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Hill Giant}
expect:
  - always: [{card: Grizzly Bears}, {card: Hill Giant}, {cannot: {cast: Craw Wurm}}]
---
title: Otawara is discarded as the cost of its channel ability
source: "Otawara, Soaring City, ruling of 2022-02-18"
cites: ["602.2b"]
players:
  Alice: {hand: ['Otawara, Soaring City']}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {activate: 'Otawara, Soaring City', line: 2, targets: [Grizzly Bears], pay: free}
  - {pause: true}
expect:
  - always: [{card: 'Otawara, Soaring City', zone: graveyard}, {card: Grizzly Bears}]
---
title: With Omniscience you may still pay a kicker, and must pay other additional costs
source: "Omniscience, ruling of 2018-07-13"
cites: ["118.9d"]
players:
  Alice: {battlefield: [Omniscience], hand: [Burst Lightning], mana: CCCC}
  Bob: {battlefield: [Omniscience], hand: [Thrill of Possibility]}
actions:
  - {cast: Burst Lightning, with: [alternative, kicker], targets: [Bob]}
expect:
  - always: [{player: Bob, life: 16}, {player: Alice, mana: ''}, {cannot: {cast: Thrill of Possibility}}]
---
title: Sokenzan stays discarded when its channel ability is countered
source: "Sokenzan, Crucible of Defiance, ruling of 2022-02-18"
cites: ["602.2b"]
players:
  Alice: {hand: ['Sokenzan, Crucible of Defiance']}
  Bob: {}
actions:
  - {activate: 'Sokenzan, Crucible of Defiance', line: 2, pay: free}
  - {cast: Stifle, by: Bob, respond: true}
expect:
  - always: [{card: 'Sokenzan, Crucible of Defiance', zone: graveyard}, {card: Spirit Token, count: 0}]
---
title: Skyclave Apparition counts X as 0 in a creature's mana value
source: "Skyclave Apparition, ruling of 2020-09-25"
cites: ["202.3e"]
players:
  Alice: {}
  Bob: {battlefield: [{card: Voracious Hydra, counters: {+1/+1: 5}}]}
actions:
  - {cast: Skyclave Apparition}
  - {cast: Unsummon, targets: [Skyclave Apparition]}
expect:
  - sometimes: [{card: Voracious Hydra, zone: exile}, {card: Illusion Token, of: Bob, pt: 2/2}]
---
title: Tribute Mage counts X as 0 in the library
source: "Tribute Mage, ruling of 2019-06-14"
cites: ["202.3e"]
players:
  Alice: {library: [Walking Ballista, Mind Stone]}
  Bob: {}
actions:
  - {cast: Tribute Mage}
expect:
  - sometimes: [{card: Mind Stone, zone: hand}]
  - never: [{card: Walking Ballista, zone: hand}]
---
title: A spell cast free with The Key to the Vault can be kicked
source: "The Key to the Vault, ruling of 2024-04-12"
cites: ["118.9d"]
players:
  Alice:
    battlefield: [Llanowar Elves, {card: The Key to the Vault, attached_to: Llanowar Elves}, 4 Wastes]
    library: [Burst Lightning]
  Bob: {}
actions:
  - {attack: [Llanowar Elves]}
expect:
  - sometimes: [{player: Bob, life: 15}, {card: Wastes, tapped: true, count: 4}]
  - never: [{player: Bob, life: 15}, {card: Wastes, tapped: false}]
---
title: The modes of Smuggler's Surprise don't change its mana value
source: "Smuggler's Surprise, ruling of 2024-04-12"
cites: ["202.3", "702.172a"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Smuggler's Surprise, modes: [1, 3]}
  - {pause: true}
expect:
  - always: [{card: Smuggler's Surprise, zone: stack, mana_value: 1}]
---
title: Mystic Remora costs 1 for each age counter, the new one included
source: "Mystic Remora, ruling of 2025-10-02"
cites: ["702.24a"]
step: untap
players:
  Alice: {battlefield: [{card: Mystic Remora, counters: {age: 1}}, 3 Island]}
  Bob: {}
actions:
  - {advance: upkeep}
expect:
  - sometimes: [{card: Mystic Remora, counters: {age: 2}}, {card: Island, tapped: true, count: 2}]
  - sometimes: [{card: Mystic Remora, zone: graveyard}]
  - outcomes: 2
---
title: The land returned for Mina and Denn is gone before anyone can respond
source: "Mina and Denn, Wildborn, ruling of 2016-01-22"
cites: ["602.2b"]
players:
  Alice: {battlefield: ['Mina and Denn, Wildborn', Forest]}
  Bob: {}
actions:
  - {activate: 'Mina and Denn, Wildborn', targets: ['Mina and Denn, Wildborn'], pay: free}
  - {pause: true}
expect:
  - always: [{card: Forest, zone: hand}, {card: 'Mina and Denn, Wildborn', lacks: trample}]
---
title: A reduction applies to the escape cost of Woe Strider, and its mana value stays 3
source: "Woe Strider, ruling of 2020-01-24"
cites: ["601.2f"]
players:
  Alice: {battlefield: [Jet Medallion], graveyard: [Woe Strider, 4 Forest], mana: BBBB}
  Bob: {}
actions:
  - {cast: Woe Strider, with: [escape]}
expect:
  - always: [{card: Woe Strider, mana_value: 3, pt: 5/4}, {player: Alice, mana: ''}]
---
title: A card with no mana cost can't be flashed back with Past in Flames
source: "Past in Flames, ruling of 2021-03-19"
cites: ["118.6"]
players:
  Alice: {graveyard: [Ancestral Vision, Shock]}
  Bob: {}
actions:
  - {cast: Past in Flames}
expect:
  - always: [{can: {cast: Shock, pay: free}}, {cannot: {cast: Ancestral Vision, pay: free}}]
---
title: Tamiyo's Journal can sacrifice a Clue that isn't a token
source: "Tamiyo's Journal, ruling of 2016-04-08"
cites: ["205.3g"]
players:
  Alice: {battlefield: [Tamiyo's Journal, 2 Clue Token, Wrench], library: [Forest]}
  Bob: {}
actions:
  - {activate: Tamiyo's Journal, line: 2}
expect:
  - always: [{card: Wrench, zone: graveyard}, {card: Forest, zone: hand}]
---
title: Spellseeker can find a spell with X in its cost
source: "Spellseeker, ruling of 2018-06-08"
cites: ["202.3e"]
players:
  Alice: {library: [Blaze]}
  Bob: {}
actions:
  - {cast: Spellseeker}
expect:
  - sometimes: [{card: Blaze, zone: hand}]
---
title: Stormcatch Mentor reduces a kicker, and leaves mana value alone
source: "Stormcatch Mentor, ruling of 2024-07-26"
cites: ["601.2f"]
players:
  Alice: {battlefield: [Stormcatch Mentor], hand: [Burst Lightning], mana: RRRR}
  Bob: {}
actions:
  - {cast: Burst Lightning, with: [kicker], targets: [Bob]}
  - {pause: true}
expect:
  - always: [{player: Alice, mana: ''}, {card: Burst Lightning, zone: stack, mana_value: 1}]
---
title: Nadir Kraken can be paid for only once for each card drawn
source: "Nadir Kraken, ruling of 2020-01-24"
players:
  Alice: {battlefield: [Nadir Kraken], mana: UUU}
  Bob: {}
actions:
  - {cast: Reach Through Mists}
expect:
  - sometimes: [{card: Tentacle Token, count: 1}, {player: Alice, mana: UU}]
  - outcomes: 2
---
title: Cascade from Wild-Magic Sorcerer can't cast an Adventure that costs as much as the spell or more
source: "Wild-Magic Sorcerer, ruling of 2021-07-23"
cites: ["702.85a"]
players:
  Alice: {battlefield: [Wild-Magic Sorcerer], library: [Hill Giant, Forest, Flaxen Intruder]}
  Bob: {}
actions:
  - {cast: Reckless Impulse}
  - {cast: Hill Giant, pay: free}
expect:
  - sometimes: [{card: Flaxen Intruder}]
  - never: [{card: Bear Token}]
