# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: A card cast with Silent-Blade Oni resolves for you, but goes to its owner's graveyard
source: "Silent-Blade Oni, ruling of 2012-06-01"
cites: ["608.2n", "110.2b"]
players:
  Alice: {battlefield: [Silent-Blade Oni]}
  Bob: {hand: [Grizzly Bears, Revitalize]}
actions:
  - {attack: [Silent-Blade Oni]}
expect:
  - sometimes: [{card: Grizzly Bears, of: Alice}]
  - sometimes: [{player: Alice, life: 23}, {card: Revitalize, zone: graveyard, of: Bob}]
  - never: [{any: [{card: Grizzly Bears, of: Bob}, {zone: graveyard, of: Alice}]}]
---
title: Oblivion Sower can take a land that was exiled by something else
source: "Oblivion Sower, ruling of 2015-08-25"
players:
  Alice: {}
  Bob: {exile: [Island], library: [4 Grizzly Bears]}
actions:
  - {cast: Oblivion Sower}
expect:
  - sometimes: [{card: Island, of: Alice}]
---
title: Weatherlight finds a legend, an artifact or a Saga, and nothing else
source: "Weatherlight, ruling of 2018-04-27"
cites: ["700.6"]
players:
  Alice:
    battlefield: [Weatherlight, Hill Giant]
    library: ['Isamaru, Hound of Konda', Ornithopter, History of Benalia, Grizzly Bears]
  Bob: {}
actions:
  - {activate: Weatherlight, ability: crew}
  - {attack: [Weatherlight]}
expect:
  - sometimes: [{card: 'Isamaru, Hound of Konda', zone: hand}]
  - sometimes: [{card: Ornithopter, zone: hand}]
  - sometimes: [{card: History of Benalia, zone: hand}]
  - never: [{card: Grizzly Bears, zone: hand}]
---
title: Primevals' Glorious Rebirth returns both copies of a legend, and both trigger
source: "Primevals' Glorious Rebirth, ruling of 2018-04-27"
cites: ["704.5j"]
players:
  Alice: {battlefield: ['Isamaru, Hound of Konda'], graveyard: [2 Pia Nalaar]}
  Bob: {}
actions:
  - {cast: Primevals' Glorious Rebirth}
expect:
  - always:
      - {card: Pia Nalaar, count: 1}
      - {card: Pia Nalaar, zone: graveyard, count: 1}
      - {card: Thopter Token, count: 2}
---
title: With Winds of Change each player draws as many cards as they shuffled away
source: "Winds of Change, ruling of 2007-09-16"
players:
  Alice: {hand: [Forest], library: [3 Forest]}
  Bob: {hand: [2 Island], library: [3 Island]}
actions:
  - {cast: Winds of Change}
expect:
  - always: [{zone: hand, of: Alice, count: 1}, {zone: hand, of: Bob, count: 2}]
---
title: The permanents chosen for Soul Shatter are sacrificed together
source: "Soul Shatter, ruling of 2020-09-25"
cites: ["101.4"]
players:
  Alice: {}
  Bob: {battlefield: [Blood Artist]}
  Carol: {battlefield: [Hill Giant, Grizzly Bears]}
actions:
  - {cast: Soul Shatter}
expect:
  - always: [{triggered: Blood Artist, count: 2}, {card: Hill Giant, zone: graveyard}, {card: Grizzly Bears}]
---
title: Land Tax can find a snow basic land
source: "Land Tax, ruling of 2006-10-15"
cites: ["205.4c"]
step: untap
players:
  Alice: {battlefield: [Land Tax], library: [Snow-Covered Forest]}
  Bob: {battlefield: [Island]}
actions:
  - {advance: upkeep}
expect:
  - sometimes: [{card: Snow-Covered Forest, zone: hand}]
---
title: Magus of the Wheel draws the game if both libraries are short
source: "Magus of the Wheel, ruling of 2018-03-16"
cites: ["104.4a", "704.5b"]
players:
  Alice: {battlefield: [Magus of the Wheel], library: [2 Forest]}
  Bob: {library: [6 Island]}
actions:
  - {activate: Magus of the Wheel, pay: free}
expect:
  - always: [{player: Alice, won: false, lost: true}, {player: Bob, won: false, lost: true}]
---
title: Cards scried to the same place go in any order
source: "Temple of Mystery, ruling of 2013-09-15"
cites: ["701.22a"]
players:
  Alice: {library: [Forest, Island, Swamp]}
  Bob: {}
actions:
  - {play: Temple of Mystery}
  - {cast: Magma Jet, targets: [Bob]}
expect:
  - sometimes: [{card: Island, zone: library, position: 1}, {card: Forest, zone: library, position: 2}]
  - outcomes: 6
---
title: Reckless Handling may discard the very artifact that it found, and then deals its damage
source: "Reckless Handling, ruling of 2023-05-12"
players:
  Alice: {hand: [Forest], library: [Sol Ring]}
  Bob: {}
actions:
  - {cast: Reckless Handling}
expect:
  - sometimes: [{card: Sol Ring, zone: graveyard}, {player: Bob, life: 18}]
  - never: [{card: Forest, zone: graveyard}, {player: Bob, life: 18}]
---
title: Scroll Rack takes what there is of a short library, and you don't lose
source: "Scroll Rack, ruling of 2004-10-04"
cites: ["121.5"]
players:
  Alice: {battlefield: [Scroll Rack], hand: [2 Forest], library: [Island]}
  Bob: {}
actions:
  - {activate: Scroll Rack, pay: free}
expect:
  - always: [{player: Alice, lost: false}]
  - sometimes: [{card: Island, zone: hand}, {card: Forest, zone: library, count: 2}]
---
title: Vraska's Fall poisons an opponent with nothing to sacrifice
source: "Vraska's Fall, ruling of 2023-02-04"
cites: ["609.3"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Vraska's Fall}
expect:
  - always: [{player: Bob, counters: {poison: 1}}]
---
title: Mantle of the Ancients still returns an Aura to its creature after leaving
source: "Mantle of the Ancients, ruling of 2021-07-23"
cites: ["608.2h"]
players:
  Alice: {battlefield: [Grizzly Bears], graveyard: [Holy Strength]}
  Bob: {}
actions:
  - {cast: Mantle of the Ancients, targets: [Grizzly Bears]}
  - {cast: Boomerang, targets: [Mantle of the Ancients], respond: {trigger: Mantle of the Ancients}}
expect:
  - sometimes: [{card: Holy Strength, attached_to: Grizzly Bears}, {card: Mantle of the Ancients, zone: hand}]
---
title: The search of Sterling Grove may find nothing
source: "Sterling Grove, ruling of 2004-10-04"
cites: ["701.23b"]
players:
  Alice: {battlefield: [Sterling Grove], library: [Pacifism, Forest]}
  Bob: {}
actions:
  - {activate: Sterling Grove, pay: free}
  - {cast: Reach Through Mists}
expect:
  - sometimes: [{card: Forest, zone: hand}]
  - sometimes: [{card: Pacifism, zone: hand}]
---
title: Reprieve returns a spell that can't be countered
source: "Reprieve, ruling of 2025-09-19"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Carnage Tyrant}
  - {cast: Reprieve, by: Bob, targets: [Carnage Tyrant], respond: true}
expect:
  - always: [{card: Carnage Tyrant, zone: hand}]
---
title: A creature blinked by Restoration Angel sheds its Aura, Equipment and counters
source: "Restoration Angel, ruling of 2021-03-19"
cites: ["400.7"]
players:
  Alice:
    battlefield:
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - {card: Bonesplitter, attached_to: Grizzly Bears}
  Bob: {}
actions:
  - {cast: Restoration Angel}
choose: [true]
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {card: Holy Strength, zone: graveyard}, {card: Bonesplitter}]
---
title: Cascade can cast Sejiri Shelter but can't play it as a land
source: "Sejiri Shelter // Sejiri Glacier, ruling of 2020-09-25"
cites: ["712.11b"]
players:
  Alice: {battlefield: [Grizzly Bears], library: [Sejiri Shelter]}
  Bob: {}
actions:
  - {cast: Bloodbraid Elf}
expect:
  - sometimes: [{card: Sejiri Shelter, zone: graveyard}]
  - never: [{card: Sejiri Glacier}]
---
title: The card scried with Temple of Malice can stay on top or go to the bottom
source: "Temple of Malice, ruling of 2013-09-15"
cites: ["701.22a"]
players:
  Alice: {library: [Forest, Island]}
  Bob: {}
actions:
  - {play: Temple of Malice}
expect:
  - sometimes: [{card: Forest, zone: library, position: 1}]
  - sometimes: [{card: Forest, zone: library, position: 2}]
  - outcomes: 2
---
title: Venser can return a spell that can't be countered
source: "Venser, Shaper Savant, ruling of 2021-03-19"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Carnage Tyrant}
  - {cast: 'Venser, Shaper Savant', by: Bob, respond: true}
expect:
  - sometimes: [{card: Carnage Tyrant, zone: hand}, {card: 'Venser, Shaper Savant'}]
---
title: A scry happens in the order written, before the draw for one spell, after it for another
source: "Temple of Abandon, ruling of 2013-09-15"
cites: ["608.2c"]
players:
  Alice: {library: [Forest, Island]}
  Bob: {library: [Swamp, Plains]}
actions:
  - {cast: Serum Visions}
  - {cast: Opt, by: Bob}
expect:
  - always: [{card: Forest, zone: hand}]
  - sometimes: [{card: Plains, zone: hand}]
---
title: The search of Survival of the Fittest may find nothing
source: "Survival of the Fittest, ruling of 2004-10-04"
cites: ["701.23b"]
players:
  Alice: {battlefield: [Survival of the Fittest], hand: [Grizzly Bears], library: [Hill Giant]}
  Bob: {}
actions:
  - {activate: Survival of the Fittest, pay: free}
expect:
  - sometimes: [{card: Hill Giant, zone: library}]
  - sometimes: [{card: Hill Giant, zone: hand}]
---
title: Nature's Lore can find a nonbasic Forest
source: "Nature's Lore, ruling of 2022-12-08"
cites: ["205.3i"]
players:
  Alice: {library: [Taiga]}
  Bob: {}
actions:
  - {cast: Nature's Lore}
expect:
  - sometimes: [{card: Taiga, tapped: false}]
---
title: A scry can split its cards between top and bottom
source: "Temple of Deceit, ruling of 2013-09-15"
cites: ["701.22a"]
players:
  Alice: {library: [Forest, Island, Swamp]}
  Bob: {}
actions:
  - {cast: Magma Jet, targets: [Bob]}
expect:
  - sometimes: [{card: Island, zone: library, position: 1}, {card: Forest, zone: library, position: 3}]
---
title: Metamorphosis Fanatic is drawn whether or not its miracle is used
source: "Metamorphosis Fanatic, ruling of 2024-09-20"
cites: ["702.94a"]
players:
  Alice: {battlefield: [Ominous Seas], library: [Metamorphosis Fanatic]}
  Bob: {}
actions:
  - {cast: Reach Through Mists}
expect:
  - always: [{card: Metamorphosis Fanatic, zone: hand}, {card: Ominous Seas, counters: {foreshadow: 1}}]
