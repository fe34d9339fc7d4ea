# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Scalelord Reckoner destroys though the spell is countered first
source: "Scalelord Reckoner, ruling of 2017-08-25"
players:
  Alice: {battlefield: [Scalelord Reckoner]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Shock, targets: [Scalelord Reckoner], by: Bob}
  - {cast: Counterspell, targets: [Shock], respond: true}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}, {card: Scalelord Reckoner, damage: 0}]
---
title: Sunblast Angel destroys itself if it is tapped in response
source: "Sunblast Angel, ruling of 2011-01-01"
players:
  Alice: {battlefield: [Savannah Lions (tapped)]}
  Bob: {battlefield: [Grizzly Bears (tapped), Hill Giant]}
actions:
  - {cast: Sunblast Angel}
  - {cast: Pressure Point, targets: [Sunblast Angel], by: Bob, respond: {trigger: Sunblast Angel}}
expect:
  - always:
      - {card: Sunblast Angel, zone: graveyard}
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Savannah Lions, zone: graveyard}
      - {card: Hill Giant}
---
title: Hushbringer doesn't stop a dying creature's trigger on reaching the graveyard from anywhere
source: "Hushbringer, ruling of 2019-10-04"
players:
  Alice: {battlefield: [Hushbringer, Serra Avatar], library: [Forest]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Serra Avatar]}
expect:
  - always: [{card: Serra Avatar, zone: library}]
---
title: Demonic Ruckus draws nothing when its target is gone
source: "Demonic Ruckus, ruling of 2024-04-12"
players:
  Alice: {battlefield: [Grizzly Bears], library: [Forest]}
  Bob: {}
actions:
  - {cast: Demonic Ruckus, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Demonic Ruckus, zone: graveyard}, {card: Forest, zone: library}]
---
title: Galadhrim Brigade makes no squad under Humility
source: "Galadhrim Brigade, ruling of 2023-11-03"
players:
  Alice: {battlefield: [Humility], hand: [Galadhrim Brigade]}
  Bob: {}
actions:
  - {cast: Galadhrim Brigade, pay: free, with: [squad]}
expect:
  - always: [{card: Galadhrim Brigade, count: 1}]
---
title: Phasing with March of Swirling Mist sets off no entering or leaving
source: "March of Swirling Mist, ruling of 2022-02-18"
players:
  Alice: {battlefield: [Thragtusk, Soul Warden]}
  Bob: {}
actions:
  - {cast: March of Swirling Mist, targets: [Thragtusk], x: 1}
  - {advance: {turn: 3, step: upkeep}}
expect:
  - always: [{player: Alice, life: 20}, {card: Beast Token, count: 0}, {card: Thragtusk}]
---
title: Tovolar transforms older Werewolves too
source: "Tovolar, Dire Overlord // Tovolar, the Midnight Scourge, ruling of 2021-09-24"
step: untap
day_or_night: day
turn: 3
players:
  Alice: {battlefield: ['Tovolar, Dire Overlord', Gatstaf Shepherd, Young Wolf]}
  Bob: {}
actions:
  - {advance: upkeep}
expect:
  - sometimes: [{card: Gatstaf Howler}]
  - always: [{card: 'Tovolar, the Midnight Scourge'}]
---
title: Arcum Dagsson's sacrifice and search put their triggers on the stack together
source: "Arcum Dagsson, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Arcum Dagsson, Myr Sire], library: [Ichor Wellspring, Forest]}
  Bob: {}
actions:
  - {activate: Arcum Dagsson, targets: [Myr Sire]}
  - {pause: {after: 1}}
expect:
  - sometimes: [{card: Ichor Wellspring}, {zone: stack, count: 2}]
  - never: [{card: Phyrexian Myr Token}]
---
title: Two of Undead Alchemist make two Zombies from one milled creature
source: "Undead Alchemist, ruling of 2011-09-22"
players:
  Alice: {battlefield: [2 Undead Alchemist]}
  Bob: {library: [Grizzly Bears, Forest]}
actions:
  - {cast: Thought Scour, targets: [Bob]}
expect:
  - always: [{card: Zombie Token, count: 2}, {card: Grizzly Bears, zone: exile}]
---
title: Curator's Ward on an opponent's legend draws for the Aura's controller
source: "Curator's Ward, ruling of 2018-04-27"
players:
  Alice: {battlefield: ['Curator''s Ward (on Isamaru, Hound of Konda)'], library: [3 Forest]}
  Bob: {battlefield: ['Isamaru, Hound of Konda'], library: [3 Island]}
actions:
  - {cast: Wrath of God}
expect:
  - always: [{card: Forest, zone: hand, count: 2}, {card: Island, zone: hand, count: 0}]
---
title: Two of Dictate of Erebos set each other off until one side is empty
source: "Dictate of Erebos, ruling of 2014-04-26"
players:
  Alice: {battlefield: [Dictate of Erebos, 2 Grizzly Bears]}
  Bob: {battlefield: [Dictate of Erebos, 3 Hill Giant]}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: [{card: Grizzly Bears, count: 0}, {card: Hill Giant, count: 1}]
---
title: Ancient Cellarspawn uses the mana value of a countered spell
source: "Ancient Cellarspawn, ruling of 2024-09-20"
players:
  Alice: {battlefield: [Ancient Cellarspawn], hand: [Treasure Cruise], graveyard: [7 Forest], mana: U}
  Bob: {}
actions:
  - {cast: Treasure Cruise}
  - {cast: Counterspell, targets: [Treasure Cruise], by: Bob, respond: true}
expect:
  - always: [{player: Bob, life: 13}]
---
title: Elementalist's Palette triggers once for a cost with two X
source: "Elementalist's Palette, ruling of 2021-04-16"
players:
  Alice: {battlefield: [Elementalist's Palette]}
  Bob: {}
actions:
  - {cast: Walking Ballista, x: 1}
expect:
  - always: [{card: Elementalist's Palette, counters: {charge: 2}}]
---
title: Dollmaker's Shop triggers for each player attacked
source: "Dollmaker's Shop // Porcelain Gallery, ruling of 2024-09-20"
players:
  Alice: {battlefield: [Dollmaker's Shop, Grizzly Bears, Hill Giant, Savannah Lions]}
  Bob: {}
  Carol: {}
actions:
  - {attack: [{card: Grizzly Bears, defender: Bob}, {card: Hill Giant, defender: Carol}, {card: Savannah Lions, defender: Carol}]}
expect:
  - always: [{card: Toy Token, count: 2}]
---
title: Species Specialist sees the creatures that die with it
source: "Species Specialist, ruling of 2020-04-17"
players:
  Alice: {battlefield: [{card: Species Specialist, chosen: Bear}], library: [3 Forest]}
  Bob: {battlefield: [2 Grizzly Bears]}
actions:
  - {cast: Wrath of God}
expect:
  - always: [{triggered: Species Specialist, count: 2}]
  - sometimes: [{card: Forest, zone: hand, count: 2}]
---
title: Two of Arcbond bounce damage until a creature dies
source: "Arcbond, ruling of 2014-11-24"
players:
  Alice: {battlefield: [Wall of Stone]}
  Bob: {battlefield: [Wall of Wood]}
actions:
  - {cast: Arcbond, targets: [Wall of Stone]}
  - {cast: Arcbond, targets: [Wall of Wood]}
  - {cast: Gut Shot, targets: [Wall of Wood]}
expect:
  - always:
      - {card: Wall of Wood, zone: graveyard}
      - {card: Wall of Stone, damage: 3}
      - {player: Alice, life: 14}
      - {player: Bob, life: 14}
---
title: Galadriel remembers its modes when control changes
source: "Galadriel, Light of Valinor, ruling of 2023-11-03"
players:
  Alice: {battlefield: ['Galadriel, Light of Valinor'], library: [3 Forest]}
  Bob: {library: [3 Island]}
actions:
  - {cast: Raise the Alarm}
  - {cast: Act of Aggression, targets: ['Galadriel, Light of Valinor'], by: Bob}
  - {cast: Ambush Viper, by: Bob}
expect:
  - never: [{card: Forest, zone: hand}, {card: Island, zone: hand}]
  - sometimes: [{card: Island, zone: hand}]
---
title: The Ur-Dragon counts a Dragon that left after attacking
source: "The Ur-Dragon, ruling of 2017-08-25"
players:
  Alice: {battlefield: [The Ur-Dragon, Shivan Dragon], library: [3 Shock]}
  Bob: {}
actions:
  - {attack: [The Ur-Dragon, Shivan Dragon]}
  - {cast: Murder, targets: [Shivan Dragon], by: Bob, respond: true}
expect:
  - always: [{card: Shock, zone: hand, count: 2}]
---
title: Cindervines deals its damage though the spell is countered
source: "Cindervines, ruling of 2019-01-25"
players:
  Alice: {battlefield: [Cindervines]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Alice], by: Bob}
  - {cast: Counterspell, targets: [Shock], respond: true}
expect:
  - always: [{player: Alice, life: 20}, {player: Bob, life: 19}]
---
title: Yarok doubles the trigger of a creature that enters with it
source: "Yarok, the Desecrated, ruling of 2019-07-12"
players:
  Alice: {graveyard: ['Yarok, the Desecrated', Lone Missionary]}
  Bob: {}
actions:
  - {cast: Living Death}
expect:
  - always: [{player: Alice, life: 28}]
---
title: Howling Mine uses its last status once it has left
source: "Howling Mine, ruling of 2004-10-04"
step: upkeep
turn: 3
players:
  Alice: {battlefield: [Howling Mine], library: [3 Forest]}
  Bob: {}
actions:
  - {advance: draw}
  - {cast: Twiddle, targets: [Howling Mine], by: Bob, respond: true}
  - {cast: Disenchant, targets: [Howling Mine], by: Bob, respond: {after: 1}}
expect:
  - sometimes: [{card: Forest, zone: hand, count: 1}]
  - sometimes: [{card: Forest, zone: hand, count: 2}]
---
title: Gadrak counts deaths from before it entered
source: "Gadrak, the Crown-Scourge, ruling of 2020-06-23"
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant, 1/1 white Spirit creature token with flying]}
actions:
  - {cast: Wrath of God}
  - {cast: 'Gadrak, the Crown-Scourge'}
  - {advance: end}
expect:
  - always: [{card: Treasure Token, count: 2}]
---
title: Glorious Sunrise's third mode looks at power as it resolves
source: "Glorious Sunrise, ruling of 2021-11-19"
players:
  Alice: {battlefield: [Glorious Sunrise, Grizzly Bears], library: [Forest]}
  Bob: {}
actions:
  - {advance: beginning of combat}
  - {cast: Giant Growth, targets: [Grizzly Bears], respond: true}
expect:
  - sometimes: [{card: Forest, zone: hand}]
---
title: Setessan Champion draws though it has left
source: "Setessan Champion, ruling of 2020-01-24"
players:
  Alice: {battlefield: [Setessan Champion], library: [Forest]}
  Bob: {}
actions:
  - {cast: Glorious Anthem}
  - {cast: Unsummon, targets: [Setessan Champion], by: Bob, respond: {trigger: Setessan Champion}}
expect:
  - always: [{card: Forest, zone: hand}, {card: Setessan Champion, zone: hand}]
---
title: A delayed trigger countered by Ertai Resurrected doesn't come back
source: "Ertai Resurrected, ruling of 2022-09-09"
libraries: blank
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Otherworldly Journey, targets: [Grizzly Bears]}
  - {advance: end}
  - {cast: Ertai Resurrected, by: Bob, respond: true}
  - {advance: {turn: 2, step: end}}
expect:
  - sometimes: [{card: Grizzly Bears, zone: exile}, {zone: hand, of: Alice, count: 1}]
  - never: [{card: Grizzly Bears}, {zone: hand, of: Alice, count: 1}]
---
title: The ability from Requiem Monolith triggers on lethal damage
source: "Requiem Monolith, ruling of 2025-07-25"
players:
  Alice: {battlefield: [Requiem Monolith]}
  Bob: {battlefield: [Grizzly Bears], library: [5 Island]}
actions:
  - {activate: Requiem Monolith, targets: [Grizzly Bears]}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
expect:
  - sometimes: [{player: Bob, life: 17}, {card: Island, zone: hand, count: 3}]
  - always: [{any: [{player: Bob, life: 17}, {player: Bob, life: 16}]}]
---
title: A miracle sets off Possibility Storm
source: "Possibility Storm, ruling of 2013-04-15"
players:
  Alice: {battlefield: [Possibility Storm, Jayemdae Tome], library: [Thunderous Wrath, Shock, Forest, Island], mana: R}
  Bob: {}
actions:
  - {activate: Jayemdae Tome, pay: free}
expect:
  - never: [{player: Bob, life: 15}]
  - sometimes: [{player: Bob, life: 18}]
---
title: Howling Mine doesn't trigger while tapped, even if it is untapped later
source: "Howling Mine, ruling of 2004-10-04"
step: upkeep
turn: 3
players:
  Alice: {battlefield: [Howling Mine (tapped)], library: [3 Forest]}
  Bob: {}
actions:
  - {advance: draw}
  - {cast: Twiddle, targets: [Howling Mine]}
expect:
  - always: [{card: Forest, zone: hand, count: 1}, {triggered: Howling Mine, count: 0}]
---
title: Spirit Link triggers on noncombat damage
source: "Spirit Link, ruling of 2022-12-08"
players:
  Alice: {battlefield: [Spirit Link (on Prodigal Sorcerer)]}
  Bob: {battlefield: [Prodigal Sorcerer]}
actions:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
expect:
  - always: [{player: Alice, life: 21}, {player: Bob, life: 19}]
---
title: The Scorpion God draws one card for a creature with two counters
source: "The Scorpion God, ruling of 2017-07-14"
players:
  Alice: {battlefield: [The Scorpion God], library: [3 Forest]}
  Bob: {battlefield: [Hill Giant (2 -1/-1 counters)]}
actions:
  - {cast: Shock, targets: [Hill Giant]}
expect:
  - always: [{card: Forest, zone: hand, count: 1}]
---
title: Maelstrom Nexus gives a second cascade
source: "Maelstrom Nexus, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Maelstrom Nexus], library: [Grizzly Bears, Savannah Lions, Forest]}
  Bob: {}
actions:
  - {cast: Bloodbraid Elf}
expect:
  - sometimes: [{card: Grizzly Bears}, {card: Savannah Lions}, {card: Bloodbraid Elf}]
---
title: Ill-Tempered Loner deals damage back though it dies
source: "Ill-Tempered Loner // Howlpack Avenger, ruling of 2021-11-19"
players:
  Alice: {battlefield: [Ill-Tempered Loner]}
  Bob: {}
actions:
  - {cast: Lava Axe, targets: [Bob]}
  - {cast: Flame Slash, targets: [Ill-Tempered Loner]}
expect:
  - always: [{card: Ill-Tempered Loner, zone: graveyard}, {any: [{player: Alice, life: 16}, {player: Bob, life: 11}]}]
---
title: Slaughter Pact asks for nothing if its target is gone
source: "Slaughter Pact, ruling of 2021-03-19"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Slaughter Pact, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], by: Bob, respond: true}
  - {advance: {turn: 3, step: draw}}
expect:
  - always: [{player: Alice, lost: false}]
---
title: Treasure Nabber takes the artifact tapped
source: "Treasure Nabber, ruling of 2018-07-13"
players:
  Alice: {battlefield: [Treasure Nabber]}
  Bob: {battlefield: [Sol Ring]}
actions:
  - {activate: Sol Ring, by: Bob}
expect:
  - always: [{card: Sol Ring, of: Alice, tapped: true}]
---
title: Shabraz gains life though it has left
source: "Shabraz, the Skyshark, ruling of 2020-04-17"
players:
  Alice: {battlefield: ['Shabraz, the Skyshark']}
  Bob: {}
actions:
  - {cast: Reach Through Mists}
  - {cast: Unsummon, targets: ['Shabraz, the Skyshark'], by: Bob, respond: {trigger: 'Shabraz, the Skyshark'}}
expect:
  - always: [{player: Alice, life: 21}, {card: 'Shabraz, the Skyshark', zone: hand}]
---
title: Niv-Mizzet with Curiosity can go on until a player loses
source: "Niv-Mizzet, the Firemind, ruling of 2018-03-16"
players:
  Alice: {battlefield: ['Niv-Mizzet, the Firemind', 'Curiosity (on Niv-Mizzet, the Firemind)'], library: [5 Forest]}
  Bob: {life: 3}
actions:
  - {activate: 'Niv-Mizzet, the Firemind', line: 3}
expect:
  - sometimes: [{player: Bob, lost: true}, {card: Forest, zone: hand, count: 3}]
---
title: Caldera Pyremaw deals its last power once it has left
source: "Caldera Pyremaw, ruling of 2025-04-04"
players:
  Alice: {battlefield: [Caldera Pyremaw (2 +1/+1 counters)]}
  Bob: {}
actions:
  - {cast: Reach Through Mists}
  - {cast: Unsummon, targets: [Caldera Pyremaw], by: Bob, respond: true}
expect:
  - always: [{player: Bob, life: 15}]
---
title: Sneak Attack doesn't sacrifice a creature that has come back
source: "Sneak Attack, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Sneak Attack], hand: [Hill Giant]}
  Bob: {}
actions:
  - {activate: Sneak Attack, pay: free}
  - {cast: Cloudshift, targets: [Hill Giant]}
  - {advance: end}
expect:
  - always: [{card: Hill Giant}]
---
title: Interplanar Beacon gains life though the planeswalker is countered
source: "Interplanar Beacon, ruling of 2019-05-03"
players:
  Alice: {battlefield: [Interplanar Beacon]}
  Bob: {}
actions:
  - {cast: Jace Beleren}
  - {cast: Counterspell, targets: [Jace Beleren], by: Bob, respond: true}
expect:
  - always: [{player: Alice, life: 21}, {card: Jace Beleren, zone: graveyard}]
---
title: Octavia triggers once for a copied card that is cast
source: "Octavia, Living Thesis, ruling of 2021-04-16"
players:
  Alice: {battlefield: ['Octavia, Living Thesis'], hand: [Shock]}
  Bob: {}
actions:
  - {cast: Isochron Scepter}
  - {activate: Isochron Scepter, pay: free}
expect:
  - sometimes: [{triggered: 'Octavia, Living Thesis', count: 1}]
  - never: [{triggered: 'Octavia, Living Thesis', count: 2}]
---
title: Ancestral Statue alone has to return itself
source: "Ancestral Statue, ruling of 2015-02-25"
players:
  Alice: {battlefield: [Forest]}
  Bob: {}
actions:
  - {cast: Ancestral Statue}
expect:
  - always: [{card: Ancestral Statue, zone: hand}]
---
title: Tiamat searches when cast from the command zone
source: "Tiamat, ruling of 2021-07-23"
format: commander
players:
  Alice: {command: [Tiamat (commander)], library: [Shivan Dragon, Forest]}
  Bob: {}
actions:
  - {cast: Tiamat, pay: free}
expect:
  - sometimes: [{card: Shivan Dragon, zone: hand}]
---
title: Rampant Rejuvenator searches by its last power
source: "Rampant Rejuvenator, ruling of 2022-02-18"
players:
  Alice: {battlefield: [Rampant Rejuvenator (2 +1/+1 counters)], library: [6 Forest]}
  Bob: {}
actions:
  - {cast: Giant Growth, targets: [Rampant Rejuvenator]}
  - {cast: Murder, targets: [Rampant Rejuvenator]}
expect:
  - sometimes: [{card: Forest, count: 5}]
  - never: [{card: Forest, count: 6}]
---
title: Nether Traitor doesn't see a creature that dies with it
source: "Nether Traitor, ruling of 2021-03-19"
players:
  Alice: {battlefield: [Nether Traitor, Grizzly Bears, Swamp]}
  Bob: {}
actions:
  - {cast: Wrath of God}
expect:
  - always: [{card: Nether Traitor, zone: graveyard}, {triggered: Nether Traitor, count: 0}]
---
title: Moldgraf Monstrosity returns two creatures though it has been exiled already
source: "Moldgraf Monstrosity, ruling of 2011-09-22"
players:
  Alice: {battlefield: [Moldgraf Monstrosity], graveyard: [Grizzly Bears, Hill Giant]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Moldgraf Monstrosity]}
  - {cast: Cremate, targets: [Moldgraf Monstrosity], by: Bob, respond: {trigger: Moldgraf Monstrosity}}
expect:
  - always: [{card: Grizzly Bears}, {card: Hill Giant}, {card: Moldgraf Monstrosity, zone: exile}]
---
title: Horn of Greed ignores a land that is put onto the battlefield
source: "Horn of Greed, ruling of 2004-10-04"
players:
  Alice: {battlefield: [Horn of Greed], hand: [Island], library: [Forest, 2 Grizzly Bears]}
  Bob: {}
actions:
  - {play: Island}
  - {cast: Rampant Growth}
expect:
  - always: [{triggered: Horn of Greed, count: 1}]
---
title: Crested Sunmare doesn't trigger for life gained in the end step
source: "Crested Sunmare, ruling of 2017-07-14"
players:
  Alice: {battlefield: [Crested Sunmare]}
  Bob: {}
actions:
  - {advance: end}
  - {cast: Revitalize}
expect:
  - always: [{card: Horse Token, count: 0}]
---
title: A fourth trigger of Galadriel does nothing
source: "Galadriel, Light of Valinor, ruling of 2023-11-03"
players:
  Alice: {battlefield: ['Galadriel, Light of Valinor'], library: [3 Forest]}
  Bob: {}
actions:
  - {cast: Captain's Call}
  - {cast: Grizzly Bears}
expect:
  - always: [{card: Grizzly Bears, pt: 2/2}, {card: Forest, zone: hand, count: 1}, {player: Alice, mana: GGG}]
---
title: Sword of the Meek must already be in the graveyard
source: "Sword of the Meek, ruling of 2020-08-07"
players:
  Alice: {battlefield: [Sword of the Meek]}
  Bob: {}
actions:
  - {cast: Llanowar Elves}
  - {cast: Disenchant, targets: [Sword of the Meek]}
expect:
  - always: [{card: Sword of the Meek, zone: graveyard}, {triggered: Sword of the Meek, count: 0}]
---
title: Borrowed Equipment on Armory Automaton still works for its controller
source: "Armory Automaton, ruling of 2016-11-08"
players:
  Alice: {battlefield: [Armory Automaton], library: [3 Forest]}
  Bob: {battlefield: [Skullclamp], library: [3 Island]}
actions:
  - {attack: [Armory Automaton]}
  - {advance: main2}
  - {cast: Murder, targets: [Armory Automaton]}
expect:
  - always: [{card: Forest, zone: hand, count: 0}]
  - sometimes: [{card: Island, zone: hand, count: 2}]
---
title: Earth King's Lieutenant and an Ally that enter together each get a counter
source: "Earth King's Lieutenant, ruling of 2025-10-02"
players:
  Alice: {graveyard: [Earth King's Lieutenant, Expedition Envoy]}
  Bob: {}
actions:
  - {cast: Living Death}
expect:
  - always: [{card: Earth King's Lieutenant, pt: 2/2}, {card: Expedition Envoy, pt: 3/2}]
---
title: Veinwitch Coven triggers once for life gained for each of something
source: "Veinwitch Coven, ruling of 2021-04-16"
players:
  Alice: {battlefield: [Veinwitch Coven, 2 Grizzly Bears], graveyard: [Hill Giant]}
  Bob: {}
actions:
  - {cast: Congregate, targets: [Alice]}
expect:
  - always: [{player: Alice, life: 26}, {triggered: Veinwitch Coven, count: 1}]
---
title: Eminence does nothing if Edgar Markov moves to the command zone in response
source: "Edgar Markov, ruling of 2017-08-25"
format: commander
players:
  Alice: {battlefield: [Edgar Markov (commander)]}
  Bob: {}
actions:
  - {cast: Vampire Nighthawk}
  - {cast: Murder, targets: [Edgar Markov], by: Bob, respond: true}
expect:
  - always: [{card: Vampire Token, count: 0}]
  - sometimes: [{card: Edgar Markov, zone: command}]
---
title: Kor Spiritdancer triggers for an Aura on another creature
source: "Kor Spiritdancer, ruling of 2010-06-15"
players:
  Alice: {battlefield: [Kor Spiritdancer], library: [Forest]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Pacifism, targets: [Grizzly Bears]}
expect:
  - sometimes: [{card: Forest, zone: hand}]
  - always: [{card: Kor Spiritdancer, pt: 0/2}]
---
title: Path of Discovery adds to a creature's own exploring
source: "Path of Discovery, ruling of 2018-01-19"
players:
  Alice: {battlefield: [Path of Discovery], library: [Forest, Island, Swamp]}
  Bob: {}
actions:
  - {cast: Merfolk Branchwalker}
expect:
  - always: [{card: Forest, zone: hand}, {card: Island, zone: hand}, {card: Swamp, zone: library}]
---
title: Two of Yarok make three triggers
source: "Yarok, the Desecrated, ruling of 2019-07-12"
players:
  Alice: {battlefield: ['2 Yarok, the Desecrated', Mirror Gallery]}
  Bob: {}
actions:
  - {cast: Lone Missionary}
expect:
  - always: [{player: Alice, life: 32}]
---
title: Glimmerpost counts an opponent's Locus
source: "Glimmerpost, ruling of 2011-01-01"
players:
  Alice: {hand: [Glimmerpost]}
  Bob: {battlefield: [Cloudpost]}
actions:
  - {play: Glimmerpost}
expect:
  - always: [{player: Alice, life: 22}]
---
title: Oloro triggers once for each creature with lifelink
source: "Oloro, Ageless Ascetic, ruling of 2013-10-17"
players:
  Alice: {battlefield: ['Oloro, Ageless Ascetic', Vampire Nighthawk, Rhox War Monk]}
  Bob: {battlefield: [2 Ornithopter]}
actions:
  - {attack: [Vampire Nighthawk, Rhox War Monk]}
  - {block: [{card: Ornithopter, blocks: Rhox War Monk}, {card: Ornithopter, blocks: Rhox War Monk}]}
expect:
  - always: [{triggered: 'Oloro, Ageless Ascetic', count: 2}, {player: Alice, life: 25}]
---
title: Mobilizer Mech triggers again when crewed as a creature
source: "Mobilizer Mech, ruling of 2022-02-18"
players:
  Alice: {battlefield: [Mobilizer Mech, 2 Hill Giant, Smuggler's Copter]}
  Bob: {}
actions:
  - {activate: Mobilizer Mech, ability: crew}
  - {activate: Mobilizer Mech, ability: crew}
expect:
  - always: [{triggered: Mobilizer Mech, count: 2}]
---
title: Prowess from Bria resolves after it has left
source: "Bria, Riptide Rogue, ruling of 2024-07-26"
players:
  Alice: {battlefield: ['Bria, Riptide Rogue', Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Reach Through Mists}
  - {cast: Unsummon, targets: ['Bria, Riptide Rogue'], by: Bob, respond: true}
expect:
  - always: [{card: Grizzly Bears, pt: 3/3}]
---
title: Raid Bombardment triggers for each small attacker
source: "Raid Bombardment, ruling of 2018-12-07"
players:
  Alice: {battlefield: [Raid Bombardment, 2 Ornithopter, Hill Giant]}
  Bob: {}
actions:
  - {attack: [Ornithopter, Ornithopter, Hill Giant]}
expect:
  - always: [{triggered: Raid Bombardment, count: 2}, {player: Bob, life: 15}]
---
title: The card exiled by Flickerwisp returns without it
source: "Flickerwisp, ruling of 2021-03-19"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Flickerwisp}
  - {cast: Shock, targets: [Flickerwisp]}
  - {advance: end}
expect:
  - always: [{card: Grizzly Bears, of: Bob}, {card: Flickerwisp, zone: graveyard}]
---
title: Equipment that Armory Automaton picks up while attacking misses its attack trigger
source: "Armory Automaton, ruling of 2016-11-08"
players:
  Alice: {battlefield: [Armory Automaton, Sword of the Animist], library: [Forest]}
  Bob: {}
actions:
  - {attack: [Armory Automaton]}
expect:
  - always: [{triggered: Sword of the Animist, count: 0}]
  - sometimes: [{player: Bob, life: 17}]
---
title: Reki draws for a legendary artifact
source: "Reki, the History of Kamigawa, ruling of 2005-06-01"
players:
  Alice: {battlefield: ['Reki, the History of Kamigawa'], library: [2 Forest]}
  Bob: {}
actions:
  - {cast: Mox Amber}
  - {cast: Sol Ring}
expect:
  - always: [{card: Forest, zone: hand, count: 1}]
---
title: Katara doubles an Ally's prowess
source: "Katara, the Fearless, ruling of 2025-10-02"
players:
  Alice: {battlefield: ['Katara, the Fearless', Monastery Swiftspear]}
  Bob: {}
actions:
  - {cast: Shields of Velis Vel, targets: [Alice]}
  - {cast: Shock, targets: [Bob]}
expect:
  - always: [{card: Monastery Swiftspear, power: 4}]
---
title: Cliffhaven Vampire triggers once for a trampler with lifelink
source: "Cliffhaven Vampire, ruling of 2016-01-22"
players:
  Alice: {battlefield: [Cliffhaven Vampire, Colossal Dreadmaw, Lifelink (on Colossal Dreadmaw)]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: [Colossal Dreadmaw]}
  - {block: [{card: Grizzly Bears, blocks: Colossal Dreadmaw}]}
expect:
  - always: [{triggered: Cliffhaven Vampire, count: 1}, {player: Alice, life: 26}]
---
title: Blazing Sunsteel passes on all the damage, past toughness
source: "Blazing Sunsteel, ruling of 2020-11-10"
players:
  Alice: {battlefield: [Llanowar Elves, Blazing Sunsteel (on Llanowar Elves)]}
  Bob: {}
actions:
  - {cast: Lightning Bolt, targets: [Llanowar Elves]}
expect:
  - always: [{any: [{player: Alice, life: 17}, {player: Bob, life: 17}]}]
---
title: The last mode of Season of the Bold targets when a spell is cast
source: "Season of the Bold, ruling of 2024-07-26"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Season of the Bold, modes: [3]}
  - {cast: Ambush Viper, by: Bob}
  - {cast: Reach Through Mists}
expect:
  - sometimes: [{card: Ambush Viper, zone: graveyard}]
---
title: Efficient Construction makes its Thopter though the spell is countered
source: "Efficient Construction, ruling of 2017-02-09"
players:
  Alice: {battlefield: [Efficient Construction]}
  Bob: {}
actions:
  - {cast: Sol Ring}
  - {cast: Counterspell, targets: [Sol Ring], by: Bob, respond: true}
expect:
  - always: [{card: Thopter Token}, {card: Sol Ring, zone: graveyard}]
---
title: Cordial Vampire triggers for each creature that dies with it
source: "Cordial Vampire, ruling of 2019-06-14"
players:
  Alice: {battlefield: [Cordial Vampire, Grizzly Bears, Sengir Vampire]}
  Bob: {}
actions:
  - {cast: Pyroclasm}
expect:
  - always: [{card: Sengir Vampire, pt: 6/6}]
