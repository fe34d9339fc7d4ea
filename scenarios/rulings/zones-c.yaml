# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Compulsive Research lets two lands be discarded, but never one nonland
source: "Compulsive Research, ruling of 2017-03-14"
players:
  Alice: {library: [2 Forest, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Compulsive Research, targets: [Alice]}
expect:
  - sometimes: [{card: Forest, zone: graveyard, count: 2}]
  - sometimes: [{card: Forest, zone: graveyard, count: 1}, {card: Grizzly Bears, zone: hand}]
  - sometimes: [{card: Forest, zone: graveyard, count: 1}, {card: Grizzly Bears, zone: graveyard}]
  - never: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: graveyard, count: 0}]
---
title: Pitiless Carnage can sacrifice nothing
source: "Pitiless Carnage, ruling of 2024-04-12"
players:
  Alice: {battlefield: [Grizzly Bears], library: [2 Forest]}
  Bob: {}
actions:
  - {cast: Pitiless Carnage}
expect:
  - sometimes: [{card: Grizzly Bears}, {zone: hand, of: Alice, count: 0}]
  - never: [{card: Grizzly Bears}, {card: Forest, zone: hand}]
---
title: Expedition Map can find a nonbasic land
source: "Expedition Map, ruling of 2009-10-01"
players:
  Alice: {battlefield: [Expedition Map], library: [Taiga, Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Expedition Map, pay: free}
expect:
  - sometimes: [{card: Taiga, zone: hand}]
  - never: [{card: Grizzly Bears, zone: hand}]
---
title: What Plargg and Nassari doesn't cast stays in exile
source: "Plargg and Nassari, ruling of 2023-05-12"
step: untap
players:
  Alice: {battlefield: [Plargg and Nassari], library: [Forest, Grizzly Bears, Plains]}
  Bob: {library: [Island, Hill Giant, Swamp]}
actions:
  - {advance: upkeep}
expect:
  - always:
      - {card: Forest, zone: exile}
      - {card: Island, zone: exile}
      - {any: [{card: Grizzly Bears, zone: exile}, {card: Hill Giant, zone: exile}]}
  - sometimes: [{card: Hill Giant, of: Alice}]
  - sometimes: [{card: Grizzly Bears, of: Alice}]
---
title: Portent on a short library makes nobody lose
source: "Portent, ruling of 2004-10-04"
players:
  Alice: {}
  Bob: {library: [Forest, Island]}
actions:
  - {cast: Portent, targets: [Bob]}
expect:
  - always: [{player: Bob, lost: false}, {zone: library, of: Bob, count: 2}]
---
title: Temple Garden is a Forest card but not a basic one
source: "Temple Garden, ruling of 2025-11-17"
players:
  Alice: {library: [Temple Garden, Island]}
  Bob: {}
actions:
  - {cast: Rampant Growth}
  - {cast: Nature's Lore}
expect:
  - sometimes: [{card: Temple Garden}]
  - never: [{card: Temple Garden}, {card: Island}, {card: Nature's Lore, zone: hand}]
---
title: Necromancy loses a creature with protection from black at once
source: "Necromancy, ruling of 2008-04-01"
players:
  Alice: {graveyard: [White Knight]}
  Bob: {}
actions:
  - {cast: Necromancy}
expect:
  - always:
      - {card: White Knight, zone: graveyard}
      - {card: Necromancy, zone: graveyard}
      - {triggered: Necromancy, count: 2}
---
title: All Is Dust takes colored tokens and leaves colorless ones
source: "All Is Dust, ruling of 2010-06-15"
players:
  Alice: {battlefield: [1/1 white Spirit creature token with flying, Treasure Token]}
  Bob: {battlefield: [Grizzly Bears, Ornithopter]}
actions:
  - {cast: All Is Dust}
expect:
  - always:
      - {card: Spirit Token, count: 0}
      - {card: Treasure Token}
      - {card: Ornithopter}
      - {card: Grizzly Bears, zone: graveyard}
---
title: Goblin Recruiter finds a kindred Goblin but not a Goblin by name
source: "Goblin Recruiter, ruling of 2008-04-01"
players:
  Alice: {library: [Forest, Goblin Grenade, Tarfire]}
  Bob: {}
actions:
  - {cast: Goblin Recruiter}
  - {cast: Reach Through Mists}
choose: [Tarfire]
expect:
  - always: [{card: Tarfire, zone: hand}]
---
title: The emblem of Chandra outlasts a wipe of every permanent
source: "Chandra, Awakened Inferno, ruling of 2019-07-12"
players:
  Alice: {battlefield: ['Chandra, Awakened Inferno']}
  Bob: {}
actions:
  - {activate: 'Chandra, Awakened Inferno', line: 2}
  - {cast: Apocalypse}
  - {advance: {turn: 2, step: draw}}
expect:
  - always: [{player: Bob, life: 19}, {card: 'Chandra, Awakened Inferno', zone: exile}]
---
title: Volatile Fault gives a search and a Treasure though the land survives
source: "Volatile Fault, ruling of 2023-11-10"
players:
  Alice: {battlefield: [Volatile Fault]}
  Bob: {battlefield: [Darksteel Citadel], library: [Island]}
actions:
  - {activate: Volatile Fault, line: 2, targets: [Darksteel Citadel], pay: free}
expect:
  - always: [{card: Darksteel Citadel}, {card: Treasure Token, of: Alice}]
  - sometimes: [{card: Island, of: Bob}]
---
title: Llanowar Scout puts in a land on another's turn
source: "Llanowar Scout, ruling of 2018-04-27"
active: Bob
players:
  Alice: {battlefield: [Llanowar Scout], hand: [Forest]}
  Bob: {}
actions:
  - {activate: Llanowar Scout}
expect:
  - sometimes: [{card: Forest, of: Alice}]
---
title: A second Ashaya from Nissa meets the legend rule
source: "Nissa, Vastwood Seer // Nissa, Sage Animist, ruling of 2015-06-22"
players:
  Alice: {battlefield: [{card: 'Nissa, Sage Animist', counters: {loyalty: 5}}, Blood Artist]}
  Bob: {}
actions:
  - {activate: 'Nissa, Sage Animist', line: 2}
  - {advance: {turn: 3, step: main1}}
  - {activate: 'Nissa, Sage Animist', line: 2}
expect:
  - always: [{pt: 4/4, token: true, count: 1}, {triggered: Blood Artist, count: 1}]
---
title: All-Fates Scroll counts each land name once
source: "All-Fates Scroll, ruling of 2025-07-25"
players:
  Alice: {battlefield: [All-Fates Scroll, 2 Forest, Snow-Covered Forest, Island], library: [5 Plains]}
  Bob: {}
actions:
  - {activate: All-Fates Scroll, line: 2, pay: free}
expect:
  - always: [{card: Plains, zone: hand, count: 3}]
---
title: Fungal Rebirth gives both the card and the Saprolings
source: "Fungal Rebirth, ruling of 2020-06-23"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Fungal Rebirth, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {card: Saproling Token, count: 2}]
---
title: The search from Pattern of Rebirth is optional
source: "Pattern of Rebirth, ruling of 2004-10-04"
players:
  Alice: {battlefield: [Grizzly Bears, Pattern of Rebirth (on Grizzly Bears)], library: [Hill Giant]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - sometimes: [{card: Hill Giant}]
  - sometimes: [{card: Hill Giant, zone: library}]
---
title: Faith's Reward returns neither a discarded card nor a borrowed creature
source: "Faith's Reward, ruling of 2012-07-01"
players:
  Alice: {battlefield: [Grizzly Bears, {card: Hill Giant, owner: Bob}], hand: [Savannah Lions]}
  Bob: {}
actions:
  - {cast: One with Nothing}
  - {cast: Wrath of God}
  - {cast: Faith's Reward}
expect:
  - always:
      - {card: Grizzly Bears}
      - {card: Savannah Lions, zone: graveyard}
      - {card: Hill Giant, zone: graveyard, of: Bob}
---
title: Elixir of Immortality goes straight from the battlefield to the library
source: "Elixir of Immortality, ruling of 2011-09-22"
players:
  Alice: {battlefield: [Elixir of Immortality, Disciple of the Vault], graveyard: [Grizzly Bears], library: [Forest]}
  Bob: {}
actions:
  - {activate: Elixir of Immortality, pay: free}
expect:
  - always:
      - {card: Elixir of Immortality, zone: library}
      - {card: Grizzly Bears, zone: library}
      - {player: Alice, life: 25}
      - {triggered: Disciple of the Vault, count: 0}
---
title: Grapple with the Past can return a card that it milled, or an older one
source: "Grapple with the Past, ruling of 2016-07-13"
players:
  Alice: {graveyard: [Grizzly Bears], library: [Forest, 2 Shock]}
  Bob: {}
actions:
  - {cast: Grapple with the Past}
expect:
  - sometimes: [{card: Forest, zone: hand}]
  - sometimes: [{card: Grizzly Bears, zone: hand}]
  - never: [{card: Shock, zone: hand}]
---
title: Cards that Harnfel exiles stay there
source: "Birgi, God of Storytelling // Harnfel, Horn of Bounty, ruling of 2021-02-05"
players:
  Alice: {battlefield: ['Harnfel, Horn of Bounty'], hand: [Grizzly Bears], library: [Forest, Island, 3 Swamp]}
  Bob: {}
actions:
  - {activate: 'Harnfel, Horn of Bounty'}
  - {advance: {turn: 3, step: main1}}
expect:
  - always: [{card: Forest, zone: exile}, {card: Island, zone: exile}, {cannot: {play: Forest}}]
---
title: Charmbreaker Devils can return an instant cast in response
source: "Charmbreaker Devils, ruling of 2017-11-17"
step: untap
players:
  Alice: {battlefield: [Charmbreaker Devils]}
  Bob: {}
actions:
  - {advance: upkeep}
  - {cast: Shock, targets: [Bob], respond: true}
expect:
  - always: [{card: Shock, zone: hand}]
---
title: A spell cast with Mindleech Mass goes to its owner's graveyard
source: "Mindleech Mass, ruling of 2024-01-12"
players:
  Alice: {battlefield: [Mindleech Mass]}
  Bob: {hand: [Revitalize, Grizzly Bears]}
actions:
  - {attack: [Mindleech Mass]}
expect:
  - sometimes: [{card: Grizzly Bears, of: Alice}]
  - sometimes: [{player: Alice, life: 23}, {card: Revitalize, zone: graveyard, of: Bob}]
  - never: [{card: Revitalize, zone: graveyard, of: Alice}]
---
title: Settle the Wreckage lets fewer lands be found
source: "Settle the Wreckage, ruling of 2017-09-29"
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant], library: [3 Forest]}
  Bob: {}
actions:
  - {attack: [Grizzly Bears, Hill Giant]}
  - {cast: Settle the Wreckage, targets: [Alice], by: Bob}
expect:
  - sometimes: [{card: Forest, count: 1}]
  - sometimes: [{card: Forest, count: 2}]
  - never: [{card: Forest, count: 3}]
---
title: The emblem of Tamiyo has both abilities
source: "Tamiyo, the Moon Sage, ruling of 2012-05-01"
players:
  Alice: {battlefield: [{card: 'Tamiyo, the Moon Sage', counters: {loyalty: 9}}], hand: [9 Forest]}
  Bob: {}
actions:
  - {activate: 'Tamiyo, the Moon Sage', line: 3}
  - {cast: Shock, targets: [Bob]}
  - {advance: {turn: 2, step: upkeep}}
expect:
  - always: [{card: Forest, zone: hand, count: 9}]
  - sometimes: [{card: Shock, zone: hand}]
---
title: A token exiled by Fiend Hunter doesn't return
source: "Fiend Hunter, ruling of 2018-12-07"
players:
  Alice: {}
  Bob: {battlefield: [1/1 white Spirit creature token with flying]}
actions:
  - {cast: Fiend Hunter}
  - {cast: Unsummon, targets: [Fiend Hunter]}
expect:
  - sometimes: [{card: Spirit Token, count: 0}, {card: Fiend Hunter, zone: hand}]
---
title: With Living Death a sacrificed creature doesn't see the others enter
source: "Living Death, ruling of 2018-03-16"
players:
  Alice: {battlefield: [Soul Warden], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Blood Artist], graveyard: [Hill Giant]}
actions:
  - {cast: Living Death}
expect:
  - always:
      - {card: Grizzly Bears}
      - {card: Hill Giant}
      - {triggered: Soul Warden, count: 0}
      - {triggered: Blood Artist, count: 2}
---
title: Islandcycling Monstrosity of the Lake searches and doesn't draw
source: "Monstrosity of the Lake, ruling of 2023-06-16"
players:
  Alice: {hand: [Monstrosity of the Lake], library: [Grizzly Bears, Tropical Island]}
  Bob: {}
actions:
  - {activate: Monstrosity of the Lake, line: 2, pay: free}
expect:
  - sometimes: [{card: Tropical Island, zone: hand}]
  - never: [{card: Grizzly Bears, zone: hand}]
---
title: Sun Titan can return a land
source: "Sun Titan, ruling of 2010-08-15"
players:
  Alice: {graveyard: [Forest, Hill Giant]}
  Bob: {}
actions:
  - {cast: Sun Titan}
expect:
  - sometimes: [{card: Forest}]
  - never: [{card: Hill Giant}]
---
title: Garruk draws nothing for a negative power
source: "Garruk, Primal Hunter, ruling of 2011-09-22"
players:
  Alice:
    battlefield: [{card: 'Garruk, Primal Hunter', counters: {loyalty: 4}}, Grizzly Bears]
    hand: [Island]
    library: [Forest]
  Bob: {}
actions:
  - {cast: Shrink, targets: [Grizzly Bears]}
  - {activate: 'Garruk, Primal Hunter', line: 2}
expect:
  - always: [{card: Island, zone: hand}, {card: Forest, zone: library}]
---
title: Scrap Mastery doesn't return what a replacement effect exiled
source: "Scrap Mastery, ruling of 2014-11-07"
players:
  Alice: {battlefield: [Sol Ring], graveyard: [Ornithopter]}
  Bob: {battlefield: [Leyline of the Void]}
actions:
  - {cast: Scrap Mastery}
expect:
  - always: [{card: Ornithopter}, {card: Sol Ring, zone: exile}]
---
title: An Aura returned by Faith's Reward can't go on a creature that returns with it
source: "Faith's Reward, ruling of 2012-07-01"
players:
  Alice: {battlefield: [Grizzly Bears, Holy Strength (on Grizzly Bears)]}
  Bob: {}
actions:
  - {cast: Wrath of God}
  - {cast: Faith's Reward}
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {card: Holy Strength, zone: graveyard}]
