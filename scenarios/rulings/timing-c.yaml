# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Manabarbs's triggers resolve before the spell that the lands paid for
source: "Manabarbs, ruling of 2009-10-01"
players:
  Alice: {battlefield: [Manabarbs, 2 Plains], hand: [Revitalize], life: 2}
  Bob: {}
actions:
  - {cast: Revitalize}
expect:
  - always: [{player: Alice, lost: true}]
---
title: Vizier of the Menagerie lets a creature with flash be cast off the top on another's turn
source: "Vizier of the Menagerie, ruling of 2017-04-18"
active: Bob
players:
  Alice: {battlefield: [Vizier of the Menagerie], library: [Ambush Viper, Grizzly Bears], mana: GGGG}
  Bob: {}
actions:
  - {cast: Ambush Viper}
expect:
  - always: [{card: Ambush Viper}, {cannot: {cast: Grizzly Bears, by: Alice}}]
---
title: Ishkanah counts Spiders as its ability resolves
source: "Ishkanah, Grafwidow, ruling of 2016-07-13"
players:
  Alice: {battlefield: ['Ishkanah, Grafwidow', Giant Spider]}
  Bob: {}
actions:
  - {activate: 'Ishkanah, Grafwidow', line: 3, targets: [Bob], pay: free}
  - {cast: Unsummon, targets: ['Ishkanah, Grafwidow'], respond: true}
expect:
  - always: [{player: Bob, life: 19}]
---
title: A land played off the top with Oracle of Mul Daya uses a land play
source: "Oracle of Mul Daya, ruling of 2009-10-01"
players:
  Alice: {battlefield: [Oracle of Mul Daya], library: [Forest, Island, Swamp]}
  Bob: {}
actions:
  - {play: Forest}
  - {play: Island}
expect:
  - always: [{cannot: {play: Swamp}}]
---
title: Cruel Ultimatum can draw the game
source: "Cruel Ultimatum, ruling of 2017-03-14"
players:
  Alice: {library: [2 Forest]}
  Bob: {life: 5}
actions:
  - {cast: Cruel Ultimatum, targets: [Bob]}
expect:
  - always: [{player: Alice, lost: true}, {player: Bob, lost: true}]
---
title: Leonin Shikari allows equipping on another's turn
source: "Leonin Shikari, ruling of 2004-12-01"
active: Bob
players:
  Alice: {battlefield: [Leonin Shikari, Bonesplitter]}
  Bob: {}
actions:
  - {activate: Bonesplitter, ability: equip, targets: [Leonin Shikari], pay: free}
expect:
  - always: [{card: Leonin Shikari, pt: 4/2}]
---
title: A Clone of Geralf is gone before it can be sacrificed
source: "Geralf, Visionary Stitcher, ruling of 2021-11-19"
players:
  Alice: {battlefield: ['Geralf, Visionary Stitcher']}
  Bob: {}
actions:
  - {cast: Clone}
expect:
  - always:
      - {card: 'Geralf, Visionary Stitcher', count: 1}
      - {cannot: {activate: 'Geralf, Visionary Stitcher', line: 2, pay: free}}
---
title: A sorcery allowed by Vohar keeps its timing and cost
source: "Vohar, Vodalian Desecrator, ruling of 2022-09-09"
players:
  Alice: {battlefield: ['Vohar, Vodalian Desecrator'], graveyard: [Divination, Shock]}
  Bob: {}
actions:
  - {activate: 'Vohar, Vodalian Desecrator', line: 2, targets: [Divination], pay: free}
expect:
  - always: [{cannot: {cast: Divination}}]
---
title: Combustible Gearhulk mills and deals damage in one resolution
source: "Combustible Gearhulk, ruling of 2016-09-20"
players:
  Alice: {library: [Hill Giant, Forest, Fireball]}
  Bob: {}
actions:
  - {cast: Combustible Gearhulk}
expect:
  - always: [{any: [{player: Bob, life: 15}, {zone: hand, of: Alice, count: 3}]}]
  - sometimes: [{player: Bob, life: 15}]
  - never: [{player: Bob, life: 20}, {card: Hill Giant, zone: graveyard}]
---
title: Tree of Perdition exchanges nothing once it has left
source: "Tree of Perdition, ruling of 2016-07-13"
players:
  Alice: {battlefield: [Tree of Perdition]}
  Bob: {}
actions:
  - {activate: Tree of Perdition, targets: [Bob]}
  - {cast: Unsummon, targets: [Tree of Perdition], respond: true}
expect:
  - always: [{player: Bob, life: 20}]
---
title: Leonin Shikari moves Equipment in answer to a spell
source: "Leonin Shikari, ruling of 2004-12-01"
players:
  Alice: {battlefield: [Leonin Shikari, Grizzly Bears, Lightning Greaves (on Leonin Shikari)]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Grizzly Bears], by: Bob}
  - {activate: Lightning Greaves, ability: equip, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Grizzly Bears, damage: 0}]
---
title: Cards exiled by Fallen Shinobi keep their timing
source: "Fallen Shinobi, ruling of 2019-06-14"
players:
  Alice: {battlefield: [Fallen Shinobi]}
  Bob: {library: [Divination, Island, Forest]}
actions:
  - {attack: [Fallen Shinobi]}
  - {advance: end of combat}
expect:
  - always:
      - {card: Divination, zone: exile}
      - {cannot: {cast: Divination, by: Alice}}
      - {cannot: {play: Island, by: Alice}}
---
title: Ulvenwald Mysteries makes its Soldier before the Clue draws
source: "Ulvenwald Mysteries, ruling of 2025-01-24"
players:
  Alice: {battlefield: [Ulvenwald Mysteries, Clue Token], library: [Forest]}
  Bob: {}
actions:
  - {activate: Clue Token, pay: free}
  - {pause: {after: 1}}
expect:
  - always: [{card: Human Soldier Token}, {card: Forest, zone: library}]
---
title: Two of Song of Creation and a Dryad allow four lands
source: "Song of Creation, ruling of 2020-04-17"
players:
  Alice: {battlefield: [2 Song of Creation, Dryad of the Ilysian Grove], hand: [2 Forest], this_turn: {lands_played: 3}}
  Bob: {}
actions:
  - {play: Forest}
expect:
  - always: [{cannot: {play: Forest}}]
---
title: Lurrus of the Dream-Den lets a permanent be recast before anyone responds
source: "Lurrus of the Dream-Den, ruling of 2020-04-17"
players:
  Alice: {battlefield: [Lurrus of the Dream-Den, Mishra's Bauble]}
  Bob: {}
actions:
  - {cast: Disenchant, targets: [Mishra's Bauble]}
  - {cast: Mishra's Bauble}
  - {pause: true}
expect:
  - always: [{card: Mishra's Bauble, zone: stack}]
---
title: Dosan the Falling Leaf doesn't stop abilities
source: "Dosan the Falling Leaf, ruling of 2004-12-01"
players:
  Alice: {battlefield: [Dosan the Falling Leaf]}
  Bob: {battlefield: [Prodigal Sorcerer, Mountain], hand: [Shock]}
expect:
  - always:
      - {can: {activate: Prodigal Sorcerer, targets: [Alice], by: Bob}}
      - {cannot: {cast: Shock, targets: [Alice], by: Bob}}
---
title: Sanctum of Calm Waters draws and discards in one resolution
source: "Sanctum of Calm Waters, ruling of 2020-06-23"
step: draw
players:
  Alice: {battlefield: [Sanctum of Calm Waters, Honden of Cleansing Fire], library: [3 Forest]}
  Bob: {}
actions:
  - {advance: main1}
  - {pause: {after: 1}}
expect:
  - sometimes: [{card: Forest, zone: hand, count: 1}, {card: Forest, zone: graveyard, count: 1}]
  - never: [{card: Forest, zone: hand, count: 2}]
---
title: Mishra's Factory animated on the turn it was played can't tap
source: "Mishra's Factory, ruling of 2022-12-08"
players:
  Alice: {hand: [Mishra's Factory]}
  Bob: {}
actions:
  - {play: Mishra's Factory}
  - {activate: Mishra's Factory, line: 2, pay: free}
expect:
  - always:
      - {cannot: {activate: Mishra's Factory, line: 1}}
      - {cannot: {activate: Mishra's Factory, line: 3, targets: [Mishra's Factory]}}
      - {cannot: {attack: [Mishra's Factory]}}
---
title: Bespoke Battlewagon is summoning sick only as a creature
source: "Bespoke Battlewagon, ruling of 2024-06-07"
players:
  Alice: {battlefield: [Bespoke Battlewagon (sick), Colossal Dreadmaw]}
  Bob: {}
actions:
  - {activate: Bespoke Battlewagon, line: 1}
  - {cast: Burst of Energy, targets: [Bespoke Battlewagon]}
  - {activate: Bespoke Battlewagon, ability: crew}
expect:
  - always: [{cannot: {activate: Bespoke Battlewagon, line: 1}}, {player: Alice, counters: {energy: 2}}]
---
title: Forsaken Miner pays and returns in one resolution
source: "Forsaken Miner, ruling of 2024-04-12"
players:
  Alice: {battlefield: [Swamp], graveyard: [Forsaken Miner]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob]}
expect:
  - sometimes: [{card: Forsaken Miner}, {card: Swamp, tapped: true}]
  - never: [{card: Forsaken Miner, zone: graveyard}, {card: Swamp, tapped: true}]
---
title: Orochi Soul-Reaver doesn't enter if it leaves the hand first
source: "Orochi Soul-Reaver, ruling of 2024-04-12"
players:
  Alice: {battlefield: [Grizzly Bears], hand: [Orochi Soul-Reaver]}
  Bob: {}
actions:
  - {attack: [Grizzly Bears]}
  - {advance: declare blockers}
  - {activate: Orochi Soul-Reaver, ability: ninjutsu, pay: free}
  - {cast: Funeral Charm, targets: [Alice], by: Bob, respond: true, modes: [1]}
expect:
  - sometimes: [{card: Orochi Soul-Reaver, zone: graveyard}, {card: Grizzly Bears, zone: hand}, {player: Bob, life: 20}]
  - never: [{card: Orochi Soul-Reaver}, {card: Grizzly Bears, zone: hand}]
---
title: Thrull Parasite is too late to stop a loyalty cost
source: "Thrull Parasite, ruling of 2013-01-24"
players:
  Alice: {battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}], library: [Forest]}
  Bob: {battlefield: [Thrull Parasite]}
actions:
  - {activate: Jace Beleren, line: 2, targets: [Alice]}
  - {pause: true}
expect:
  - always:
      - {card: Jace Beleren, zone: graveyard}
      - {cannot: {activate: Thrull Parasite, targets: [Jace Beleren], by: Bob}}
---
title: Ayli exiles though the life total drops in response
source: "Ayli, Eternal Pilgrim, ruling of 2024-11-08"
players:
  Alice: {battlefield: ['Ayli, Eternal Pilgrim', Grizzly Bears], life: 30}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {activate: 'Ayli, Eternal Pilgrim', line: 3, targets: [Hill Giant], pay: free}
  - {cast: Shock, targets: [Alice], by: Bob, respond: true}
expect:
  - always: [{card: Hill Giant, zone: exile}]
