# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: A second Wound Reflection counts the life lost to the first
source: "Wound Reflection, ruling of 2020-08-07"
cites: ["608.2h"]
players:
  Alice: {battlefield: [2 Wound Reflection]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob]}
  - {advance: end}
expect:
  - always: [{player: Bob, life: 12}]
---
title: The trigger of Silverback Elder resolves though the creature spell is countered
source: "Silverback Elder, ruling of 2022-09-09"
cites: ["113.7a"]
players:
  Alice: {battlefield: [Silverback Elder], library: []}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Cancel, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - sometimes: [{player: Alice, life: 24}]
  - always: [{card: Grizzly Bears, zone: graveyard}, {triggered: Silverback Elder, count: 1}]
---
title: Retreat to Coralhelm ignores a creature that becomes a land
source: "Retreat to Coralhelm, ruling of 2024-11-08"
cites: ["603.6a"]
players:
  Alice: {battlefield: [Retreat to Coralhelm, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Song of the Dryads, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, is: land}, {triggered: Retreat to Coralhelm, count: 0}]
---
title: Zendikar Resurgent draws before the creature spell resolves
source: "Zendikar Resurgent, ruling of 2016-01-22"
cites: ["603.3"]
players:
  Alice: {battlefield: [Zendikar Resurgent], library: [Forest]}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {pause: Grizzly Bears}
expect:
  - always: [{card: Forest, zone: hand}, {card: Grizzly Bears, zone: stack}]
---
title: Sangromancer sees opposing creatures that die along with it
source: "Sangromancer, ruling of 2011-06-01"
cites: ["603.10a"]
players:
  Alice: {battlefield: [Sangromancer]}
  Bob: {battlefield: [2 Grizzly Bears]}
actions:
  - {cast: Wrath of God}
expect:
  - always: [{triggered: Sangromancer, count: 2}]
  - sometimes: [{player: Alice, life: 26}]
---
title: Vigor is shuffled away even if it had no abilities as it died
source: "Vigor, ruling of 2007-10-01"
cites: ["603.6c"]
players:
  Alice: {battlefield: [Vigor], library: []}
  Bob: {battlefield: [Humility]}
actions:
  - {cast: Murder, targets: [Vigor]}
expect:
  - always: [{card: Vigor, zone: library}]
---
title: Two of Murkfiend Liege untap a creature only once
source: "Murkfiend Liege, ruling of 2008-08-01"
cites: ["502.3"]
step: end
players:
  Alice: {battlefield: [2 Murkfiend Liege, {card: Pheres-Band Tromper, tapped: true}]}
  Bob: {}
actions:
  - {advance: {turn: 2, step: upkeep}}
expect:
  - always: [{card: Pheres-Band Tromper, tapped: false, counters: {+1/+1: 1}}]
---
title: Creatures given up to Torment of Hailfire die one at a time
source: "Torment of Hailfire, ruling of 2017-07-14"
cites: ["603.10a"]
players:
  Alice: {}
  Bob: {battlefield: [Zulaport Cutthroat, Grizzly Bears]}
actions:
  - {cast: Torment of Hailfire, x: 2}
expect:
  - sometimes:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Zulaport Cutthroat, zone: graveyard}
      - {player: Alice, life: 19}
  - sometimes:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Zulaport Cutthroat, zone: graveyard}
      - {player: Alice, life: 18}
---
title: An evoked Mulldrifter can draw first, and be saved before it is sacrificed
source: "Mulldrifter, ruling of 2021-03-19"
cites: ["702.74a", "603.3b"]
players:
  Alice: {library: [2 Forest]}
  Bob: {}
actions:
  - {cast: Mulldrifter, with: [evoke]}
  - {cast: Unsummon, targets: [Mulldrifter], respond: {trigger: Mulldrifter}}
expect:
  - sometimes: [{card: Mulldrifter, zone: hand}, {card: Forest, zone: hand, count: 2}]
---
title: Zacama untaps no lands when reanimated
source: "Zacama, Primal Calamity, ruling of 2018-01-19"
cites: ["603.4"]
players:
  Alice: {battlefield: [{card: Forest, tapped: true}], graveyard: ['Zacama, Primal Calamity']}
  Bob: {}
actions:
  - {cast: Zombify, targets: ['Zacama, Primal Calamity']}
expect:
  - always:
      - {card: 'Zacama, Primal Calamity'}
      - {card: Forest, tapped: true}
      - {triggered: 'Zacama, Primal Calamity', count: 0}
---
title: Sword of War and Peace counts hands as its trigger resolves
source: "Sword of War and Peace, ruling of 2011-06-01"
cites: ["608.2h"]
players:
  Alice: {battlefield: [Grizzly Bears, {card: Sword of War and Peace, attached_to: Grizzly Bears}], library: [2 Forest]}
  Bob: {hand: [Fog, Island]}
actions:
  - {attack: [Grizzly Bears]}
  - {advance: combat damage}
  - {cast: Fog, pay: free, respond: {trigger: Sword of War and Peace}}
  - {cast: Quick Study, respond: {trigger: Sword of War and Peace}}
expect:
  - always: [{player: Bob, life: 15}, {player: Alice, life: 22}]
---
title: Wolverine Riders uses the last toughness of an Elf that has left
source: "Wolverine Riders, ruling of 2021-02-05"
cites: ["608.2h"]
players:
  Alice: {battlefield: [Wolverine Riders]}
  Bob: {}
actions:
  - {cast: Llanowar Elves}
  - {cast: Giant Growth, targets: [Llanowar Elves], respond: {trigger: Wolverine Riders}}
  - {cast: Unsummon, targets: [Llanowar Elves], respond: {trigger: Wolverine Riders}}
expect:
  - always: [{player: Alice, life: 24}]
---
title: Pashalik Mons triggers for himself and each Goblin that dies with him
source: "Pashalik Mons, ruling of 2022-12-08"
cites: ["603.10a"]
players:
  Alice: {battlefield: [Pashalik Mons, Raging Goblin, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Wrath of God}
expect:
  - always: [{triggered: Pashalik Mons, count: 2}]
---
title: The Ozolith gets a dead creature's counters, and modular still gets them too
source: "The Ozolith, ruling of 2020-04-17"
cites: ["122.8"]
players:
  Alice: {battlefield: [The Ozolith, {card: Arcbound Worker, counters: {+1/+1: 2}}, Ornithopter]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Arcbound Worker]}
expect:
  - always: [{card: The Ozolith, counters: {+1/+1: 2}}]
  - sometimes: [{card: Ornithopter, counters: {+1/+1: 2}}]
  - never: [{card: Ornithopter, counters: {+1/+1: 1}}]
---
title: Orzhov Basilica returns itself if it is your only land
source: "Orzhov Basilica, ruling of 2013-04-15"
players:
  Alice: {}
  Bob: {}
actions:
  - {play: Orzhov Basilica}
expect:
  - always: [{card: Orzhov Basilica, zone: hand}]
---
title: Season of Growth draws even if the spell is countered
source: "Season of Growth, ruling of 2019-07-12"
cites: ["113.7a"]
players:
  Alice: {battlefield: [Season of Growth, Grizzly Bears], library: [Forest]}
  Bob: {}
actions:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Cancel, by: Bob, targets: [Giant Growth], respond: true}
expect:
  - always: [{card: Forest, zone: hand}, {card: Grizzly Bears, pt: 2/2}]
---
title: Retreat to Hagra and another landfall ability resolve in either order
source: "Retreat to Hagra, ruling of 2024-11-08"
cites: ["603.3b"]
players:
  Alice: {battlefield: [Retreat to Hagra, Jaddi Offshoot]}
  Bob: {}
actions:
  - {play: Forest}
  - {pause: {trigger: Retreat to Hagra}}
expect:
  - sometimes: [{player: Alice, life: 21}]
  - sometimes: [{player: Alice, life: 20}]
---
title: Pollywog Prodigy evolves for a creature that enters with enough counters
source: "Pollywog Prodigy, ruling of 2024-07-26"
cites: ["702.100a"]
players:
  Alice: {battlefield: [Pollywog Prodigy]}
  Bob: {}
actions:
  - {cast: Endless One, x: 2}
expect:
  - always: [{card: Pollywog Prodigy, pt: 2/4}]
---
title: Vaultborn Tyrant pays out even if the creature has shrunk since it entered
source: "Vaultborn Tyrant, ruling of 2024-04-12"
cites: ["603.2"]
players:
  Alice: {battlefield: [Vaultborn Tyrant], library: [Forest]}
  Bob: {}
actions:
  - {cast: Craw Wurm}
  - {cast: Hydrosurge, targets: [Craw Wurm], respond: {trigger: Vaultborn Tyrant}}
expect:
  - always: [{player: Alice, life: 23}, {card: Forest, zone: hand}]
---
title: Nezahal draws before the opponent's spell resolves
source: "Nezahal, Primal Tide, ruling of 2018-01-19"
cites: ["603.3"]
players:
  Alice: {}
  Bob: {battlefield: ['Nezahal, Primal Tide'], library: [Island]}
actions:
  - {cast: Shock, targets: [Bob]}
  - {pause: Shock}
expect:
  - always: [{card: Island, zone: hand}, {player: Bob, life: 20}]
---
title: Railway Brawler reads the creature's power as the trigger resolves
source: "Railway Brawler, ruling of 2024-04-12"
cites: ["608.2h"]
players:
  Alice: {battlefield: [Railway Brawler]}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: {trigger: Railway Brawler}}
expect:
  - always: [{card: Grizzly Bears, counters: {+1/+1: 5}}]
---
title: Razorkin Needlehead ignores a card that is put into a hand without being drawn
source: "Razorkin Needlehead, ruling of 2024-09-20"
cites: ["121.5"]
players:
  Alice: {library: [Forest]}
  Bob: {battlefield: [Razorkin Needlehead]}
actions:
  - {cast: Demonic Tutor}
expect:
  - always: [{card: Forest, zone: hand}, {player: Alice, life: 20}]
---
title: Life gained for each of several things triggers Marauding Blight-Priest once
source: "Marauding Blight-Priest, ruling of 2020-09-25"
cites: ["119.9"]
players:
  Alice: {battlefield: [Marauding Blight-Priest, 2 Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Congregate, targets: [Alice]}
expect:
  - always: [{player: Alice, life: 26}, {player: Bob, life: 19}]
---
title: Neheb adds no mana if he has left before the second main phase
source: "Neheb, the Eternal, ruling of 2017-07-14"
cites: ["603.2"]
players:
  Alice: {battlefield: ['Neheb, the Eternal']}
  Bob: {}
actions:
  - {attack: ['Neheb, the Eternal']}
  - {advance: end of combat}
  - {cast: Unsummon, targets: ['Neheb, the Eternal']}
  - {advance: main2}
expect:
  - always: [{player: Bob, life: 16}, {player: Alice, mana: ''}, {triggered: 'Neheb, the Eternal', count: 0}]
---
title: Nowhere to Run stops ward on a creature without hexproof
source: "Nowhere to Run, ruling of 2024-09-20"
cites: ["702.21a"]
players:
  Alice: {battlefield: [Nowhere to Run]}
  Bob: {battlefield: [Tomakul Honor Guard]}
actions:
  - {cast: Shock, targets: [Tomakul Honor Guard]}
expect:
  - always: [{card: Tomakul Honor Guard, zone: graveyard}, {triggered: Tomakul Honor Guard, count: 0}]
---
title: Moldervine Reclamation sees creatures that die as it leaves
source: "Moldervine Reclamation, ruling of 2019-07-12"
cites: ["603.10a"]
players:
  Alice: {battlefield: [Moldervine Reclamation, 2 Grizzly Bears], library: [3 Forest]}
  Bob: {}
actions:
  - {cast: Planar Cleansing}
expect:
  - always: [{player: Alice, life: 22}, {zone: hand, of: Alice, count: 2}]
---
title: Sidisi exploits only if a creature is sacrificed to the exploit ability
source: "Sidisi, Undead Vizier, ruling of 2015-02-25"
cites: ["702.110b"]
players:
  Alice: {battlefield: [Grizzly Bears], library: [Forest]}
  Bob: {}
actions:
  - {cast: 'Sidisi, Undead Vizier'}
expect:
  - sometimes: [{card: Grizzly Bears, zone: graveyard}, {card: Forest, zone: hand}]
  - never: [{card: Grizzly Bears}, {card: 'Sidisi, Undead Vizier'}, {card: Forest, zone: hand}]
---
title: Satyr Enchanter draws even if the enchantment is countered
source: "Satyr Enchanter, ruling of 2018-07-13"
cites: ["113.7a"]
players:
  Alice: {battlefield: [Satyr Enchanter], library: [Forest]}
  Bob: {}
actions:
  - {cast: Glorious Anthem}
  - {cast: Cancel, by: Bob, targets: [Glorious Anthem], respond: true}
expect:
  - always: [{card: Forest, zone: hand}, {card: Glorious Anthem, zone: graveyard}]
---
title: Syr Konrad triggers once for each creature that dies with him
source: "Syr Konrad, the Grim, ruling of 2019-10-04"
cites: ["603.10a"]
players:
  Alice: {battlefield: ['Syr Konrad, the Grim', 2 Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Wrath of God}
expect:
  - always: [{player: Bob, life: 18}]
---
title: The prowess of Monastery Mentor ignores artifact creatures and lands
source: "Monastery Mentor, ruling of 2014-11-24"
cites: ["702.108a"]
players:
  Alice: {battlefield: [Monastery Mentor]}
  Bob: {}
actions:
  - {cast: Ornithopter}
  - {play: Forest}
  - {cast: Sol Ring}
expect:
  - always: [{card: Monastery Mentor, pt: 3/3}, {card: Monk Token, count: 1}]
---
title: A chapter of The Eldest Reborn resolves after the Saga has left
source: "The Eldest Reborn, ruling of 2018-04-27"
cites: ["113.7a"]
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: The Eldest Reborn}
  - {cast: Boomerang, targets: [The Eldest Reborn], respond: {trigger: The Eldest Reborn}}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: The Eldest Reborn, zone: hand}]
---
title: Mycosynth Wellspring triggers on dying while its enters trigger is still waiting
source: "Mycosynth Wellspring, ruling of 2011-06-01"
players:
  Alice: {library: [2 Forest]}
  Bob: {}
actions:
  - {cast: Mycosynth Wellspring}
  - {cast: Shatter, targets: [Mycosynth Wellspring], respond: {trigger: Mycosynth Wellspring}}
expect:
  - always: [{triggered: Mycosynth Wellspring, count: 2}]
  - sometimes: [{card: Forest, zone: hand, count: 2}]
---
title: Life gained during the end step is too late for Valkyrie Harbinger
source: "Valkyrie Harbinger, ruling of 2021-02-05"
cites: ["603.4"]
players:
  Alice: {battlefield: [Valkyrie Harbinger]}
  Bob: {}
actions:
  - {advance: end}
  - {cast: Angel's Mercy, respond: true}
expect:
  - always: [{triggered: Valkyrie Harbinger, count: 0}, {card: Angel Token, count: 0}, {player: Alice, life: 27}]
---
title: Thickest in the Thicket works out X once, as its trigger resolves
source: "Thickest in the Thicket, ruling of 2024-07-26"
cites: ["608.2h"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Thickest in the Thicket}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: {trigger: Thickest in the Thicket}}
expect:
  - always: [{card: Grizzly Bears, counters: {+1/+1: 5}, pt: 10/10}]
---
title: The Locust God makes no Insect for a card that isn't drawn
source: "The Locust God, ruling of 2017-07-14"
cites: ["121.5"]
players:
  Alice: {battlefield: [The Locust God], library: [Forest]}
  Bob: {}
actions:
  - {cast: Demonic Tutor}
expect:
  - always: [{card: Forest, zone: hand}, {card: Insect Token, count: 0}]
---
title: Mindcrank sees both damage and life that is paid
source: "Mindcrank, ruling of 2017-11-17"
cites: ["119.4", "120.3a"]
players:
  Alice: {library: [6 Forest]}
  Bob: {battlefield: [Mindcrank]}
actions:
  - {cast: Shock, targets: [Alice]}
  - {cast: Toxic Deluge, x: 3}
expect:
  - always: [{player: Alice, life: 15}, {card: Forest, zone: graveyard, count: 5}]
---
title: Luminous Broodmoth triggers for a token, which doesn't come back
source: "Luminous Broodmoth, ruling of 2020-04-17"
cites: ["111.8"]
players:
  Alice: {battlefield: [Luminous Broodmoth, {card: Grizzly Bears, token: true}]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: [{triggered: Luminous Broodmoth, count: 1}, {card: Grizzly Bears, count: 0}]
---
title: Retreat to Kazandu ignores a creature that is turned into a land
source: "Retreat to Kazandu, ruling of 2024-11-08"
cites: ["603.6a"]
players:
  Alice: {battlefield: [Retreat to Kazandu, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: 'Ashaya, Soul of the Wild'}
expect:
  - always: [{card: Grizzly Bears, is: land}, {triggered: Retreat to Kazandu, count: 1}]
---
title: Runaway Steam-Kin checks its counters both on triggering and on resolving
source: "Runaway Steam-Kin, ruling of 2018-10-05"
cites: ["603.4"]
players:
  Alice: {battlefield: [{card: Runaway Steam-Kin, counters: {+1/+1: 2}}]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob]}
  - {cast: Battlegrowth, targets: [Runaway Steam-Kin], respond: true}
  - {cast: Lightning Bolt, targets: [Bob]}
expect:
  - always: [{card: Runaway Steam-Kin, counters: {+1/+1: 3}}, {triggered: Runaway Steam-Kin, count: 1}]
---
title: Wavebreak Hippocamp triggers once in each opponent's turn
source: "Wavebreak Hippocamp, ruling of 2020-01-24"
active: Bob
players:
  Alice: {battlefield: [Wavebreak Hippocamp]}
  Bob: {}
  Carol: {}
actions:
  - {cast: Fog, by: Alice}
  - {cast: Fog, by: Alice}
  - {advance: {turn: 2, step: upkeep}}
  - {cast: Fog, by: Alice}
expect:
  - always: [{triggered: Wavebreak Hippocamp, count: 2}]
---
title: Sythis doesn't trigger on being cast herself
source: "Sythis, Harvest's Hand, ruling of 2021-06-18"
cites: ["113.6"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: 'Sythis, Harvest''s Hand'}
expect:
  - always: [{card: 'Sythis, Harvest''s Hand'}, {player: Alice, life: 20}]
---
title: Two of Starfield Vocalist make three triggers, not four
source: "Starfield Vocalist, ruling of 2025-07-25"
cites: ["603.2d"]
players:
  Alice: {battlefield: [2 Starfield Vocalist]}
  Bob: {}
actions:
  - {cast: Lone Missionary}
expect:
  - always: [{player: Alice, life: 32}]
---
title: Mentor of the Meek still draws for a creature that has grown since it entered
source: "Mentor of the Meek, ruling of 2025-01-24"
cites: ["603.2"]
players:
  Alice: {battlefield: [Mentor of the Meek], library: [Forest], mana: W}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: {trigger: Mentor of the Meek}}
expect:
  - sometimes: [{card: Forest, zone: hand}, {card: Grizzly Bears, pt: 5/5}]
---
title: Teshar ignores a legendary land being played
source: "Teshar, Ancestor's Apostle, ruling of 2018-04-27"
cites: ["305.1"]
players:
  Alice: {battlefield: ['Teshar, Ancestor''s Apostle'], graveyard: [Grizzly Bears]}
  Bob: {}
actions:
  - {play: Karakas}
expect:
  - always: [{triggered: 'Teshar, Ancestor''s Apostle', count: 0}, {card: Grizzly Bears, zone: graveyard}]
---
title: Scurry Oak doesn't trigger for a creature that is no bigger
source: "Scurry Oak, ruling of 2021-06-18"
cites: ["702.100a"]
players:
  Alice: {battlefield: [Scurry Oak]}
  Bob: {}
actions:
  - {cast: Llanowar Elves}
expect:
  - always: [{triggered: Scurry Oak, count: 0}]
---
title: Soul's Attendant sees a creature that enters along with her
source: "Soul's Attendant, ruling of 2010-06-15"
cites: ["603.6a"]
players:
  Alice: {graveyard: [Soul's Attendant, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Rise of the Dark Realms}
expect:
  - always: [{triggered: Soul's Attendant, count: 1}]
---
title: Simic Growth Chamber returns itself if it is your only land
source: "Simic Growth Chamber, ruling of 2013-04-15"
players:
  Alice: {}
  Bob: {}
actions:
  - {play: Simic Growth Chamber}
expect:
  - always: [{card: Simic Growth Chamber, zone: hand}]
---
title: Scourge of Fleets counts Islands as its trigger resolves
source: "Scourge of Fleets, ruling of 2014-04-26"
cites: ["608.2h"]
players:
  Alice: {battlefield: [2 Island]}
  Bob: {battlefield: [Grizzly Bears, Llanowar Elves]}
actions:
  - {cast: Scourge of Fleets}
  - {cast: Boomerang, by: Bob, targets: [Island], respond: {trigger: Scourge of Fleets}}
expect:
  - always: [{card: Grizzly Bears}, {card: Llanowar Elves, zone: hand}]
---
title: A trigger of Mesmeric Orb from the untap step waits, and goes on the stack with the upkeep's
source: "Mesmeric Orb, ruling of 2020-08-07"
cites: ["502.4", "503.1a"]
step: end
players:
  Alice: {battlefield: [Mesmeric Orb]}
  Bob: {battlefield: [{card: Forest, tapped: true}, Phyrexian Arena], library: [Island, Swamp]}
actions:
  - {advance: {turn: 2, step: upkeep}}
expect:
  - always: [{card: Island, zone: graveyard}, {card: Swamp, zone: hand}]
---
title: Runic Armasaur ignores a Vehicle being crewed
source: "Runic Armasaur, ruling of 2018-07-13"
players:
  Alice: {battlefield: [Sky Skiff, Grizzly Bears]}
  Bob: {battlefield: [Runic Armasaur]}
actions:
  - {activate: Sky Skiff, ability: crew}
expect:
  - always: [{card: Sky Skiff, is: creature}, {triggered: Runic Armasaur, count: 0}]
---
title: The gift of Starfall Invocation is given before the creatures are destroyed
source: "Starfall Invocation, ruling of 2024-07-26"
cites: ["702.174j"]
players:
  Alice: {battlefield: [Notion Thief], library: [Forest]}
  Bob: {}
actions:
  - {cast: Starfall Invocation, with: [gift]}
expect:
  - always: [{card: Forest, zone: hand}, {zone: hand, of: Bob, count: 0}]
---
title: Worldspine Wurm can be exiled before it is shuffled away
source: "Worldspine Wurm, ruling of 2012-10-01"
cites: ["603.3"]
players:
  Alice: {library: [Worldspine Wurm]}
  Bob: {battlefield: [Tormod's Crypt]}
actions:
  - {cast: Tome Scour, targets: [Alice]}
  - {activate: Tormod's Crypt, targets: [Alice], respond: {trigger: Worldspine Wurm}}
expect:
  - always: [{card: Worldspine Wurm, zone: exile}]
---
title: Primeval Bounty makes its Beast even if the creature spell is countered
source: "Primeval Bounty, ruling of 2024-11-08"
cites: ["113.7a"]
players:
  Alice: {battlefield: [Primeval Bounty]}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Cancel, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Beast Token, count: 1}, {card: Grizzly Bears, zone: graveyard}]
---
title: Reconnaissance Mission offers one card for each creature that connects
source: "Reconnaissance Mission, ruling of 2020-04-17"
cites: ["603.2c"]
players:
  Alice: {battlefield: [Reconnaissance Mission, Grizzly Bears, Hill Giant], library: [5 Forest]}
  Bob: {}
actions:
  - {attack: [Grizzly Bears, Hill Giant]}
expect:
  - sometimes: [{zone: hand, count: 2}]
  - never: [{zone: hand, count: 3..}]
---
title: Regal Behemoth doesn't make the monarch become the monarch again
source: "Regal Behemoth, ruling of 2016-08-23"
players:
  Alice: {battlefield: [Custodi Lich], monarch: true}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Regal Behemoth}
expect:
  - always: [{triggered: Custodi Lich, count: 0}, {card: Grizzly Bears}]
---
title: Oketra's Monument makes its Warrior even if the creature spell is countered
source: "Oketra's Monument, ruling of 2017-04-18"
cites: ["113.7a"]
players:
  Alice: {battlefield: [Oketra's Monument]}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Cancel, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Warrior Token, count: 1}, {card: Grizzly Bears, zone: graveyard}]
---
title: Rottenmouth Viper uses the counters that it last had if it has left
source: "Rottenmouth Viper, ruling of 2024-07-26"
cites: ["608.2h"]
players:
  Alice: {battlefield: [{card: Rottenmouth Viper, counters: {blight: 2}}]}
  Bob: {}
actions:
  - {attack: [Rottenmouth Viper]}
  - {cast: Unsummon, targets: [Rottenmouth Viper], respond: {trigger: Rottenmouth Viper}}
expect:
  - always: [{player: Bob, life: 12}]
---
title: Psychic Corrosion ignores a card that is put into your hand without being drawn
source: "Psychic Corrosion, ruling of 2018-07-13"
cites: ["121.5"]
players:
  Alice: {battlefield: [Psychic Corrosion], graveyard: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Raise Dead, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, zone: hand}, {triggered: Psychic Corrosion, count: 0}]
---
title: Ominous Seas gets no counter for a card that isn't drawn
source: "Ominous Seas, ruling of 2020-04-17"
cites: ["121.5"]
players:
  Alice: {battlefield: [Ominous Seas], library: [Forest]}
  Bob: {}
actions:
  - {cast: Demonic Tutor}
expect:
  - always: [{card: Forest, zone: hand}, {card: Ominous Seas, counters: {foreshadow: 0}}]
---
title: The Soldiers of Martial Coup enter before the other creatures are destroyed
source: "Martial Coup, ruling of 2009-02-01"
cites: ["608.2c"]
players:
  Alice: {}
  Bob: {battlefield: [Soul Warden]}
actions:
  - {cast: Martial Coup, x: 5}
expect:
  - always: [{player: Bob, life: 25}, {card: Soul Warden, zone: graveyard}, {card: Soldier Token, count: 5}]
