# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Kaervek deals its damage for a spell that was countered in response
source: "Kaervek the Merciless, ruling of 2021-03-19"
cites: ["603.3"]
active: Bob
players:
  Alice:
    battlefield: [Kaervek the Merciless]
  Bob: {}
actions:
  - {cast: Hill Giant}
  - {cast: Counterspell, by: Alice, targets: [Hill Giant], respond: true}
expect:
  - always:
      - {card: Hill Giant, zone: graveyard}
      - {any: [{player: Bob, life: 16}, {player: Alice, life: 16}, {card: Kaervek the Merciless, zone: graveyard}]}
  - sometimes: [{player: Bob, life: 16}]
---
title: Drivnod doubles a trigger about artifacts when the artifact is a creature
source: "Drivnod, Carnage Dominus, ruling of 2023-02-04"
cites: ["603.2d"]
players:
  Alice:
    battlefield: ["Drivnod, Carnage Dominus", Disciple of the Vault, Ornithopter]
  Bob: {}
actions: [{cast: Shatter, targets: [Ornithopter]}]
expect:
  - always: [{triggered: Disciple of the Vault, count: 2}]
---
title: Proliferating with nothing to choose still counts as proliferating
source: "Grateful Apparition, ruling of 2023-02-04"
players:
  Alice:
    battlefield: [Grateful Apparition, Scheming Aspirant]
  Bob: {}
actions: [{attack: [Grateful Apparition]}]
expect:
  - always:
      - {player: Bob, life: 17}
      - {player: Alice, life: 22}
---
title: Bone Miser offers no way to discard
source: "Bone Miser, ruling of 2019-08-23"
cites: ["603.1"]
players:
  Alice:
    battlefield: [Bone Miser]
    hand: [Forest]
  Bob: {}
actions: [{cast: Mind Rot, targets: [Alice]}]
expect:
  - always:
      - {player: Alice, mana: BB}
      - {cannot: {activate: Bone Miser}}
---
title: Deadeye Navigator can pair again with the creature that it blinked
source: "Deadeye Navigator, ruling of 2017-03-14"
cites: ["702.95a"]
players:
  Alice:
    battlefield: [Deadeye Navigator]
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {activate: Grizzly Bears, pay: free}
expect:
  - always: [{triggered: Deadeye Navigator, count: 2}]
  - sometimes: [{can: {activate: Grizzly Bears, pay: free}}]
  - sometimes: [{cannot: {activate: Deadeye Navigator, pay: free}}]
---
title: Offspring makes no token for a creature that enters without abilities
source: "Iridescent Vinelasher, ruling of 2024-07-26"
cites: ["702.175a"]
players:
  Alice: {}
  Bob:
    battlefield: [Humility]
actions: [{cast: Iridescent Vinelasher, with: [offspring]}]
expect:
  - always: [{card: Iridescent Vinelasher, count: 1}]
---
title: Landfall sees a land that a spell puts onto the battlefield
source: "Evolution Sage, ruling of 2024-11-08"
cites: ["603.6a"]
players:
  Alice:
    battlefield: [Evolution Sage]
    library: [Forest]
  Bob: {}
actions: [{cast: Rampant Growth}]
choose: [Forest]
expect:
  - always: [{triggered: Evolution Sage, count: 1}]
---
title: The legend rule is no sacrifice for Korvold
source: "Korvold, Fae-Cursed King, ruling of 2019-10-04"
cites: ["704.5j"]
players:
  Alice:
    battlefield: ["Korvold, Fae-Cursed King", Jasmine Boreal]
    hand: [Jasmine Boreal]
  Bob: {}
actions: [{cast: Jasmine Boreal, pay: free}]
expect:
  - always:
      - {card: Jasmine Boreal, zone: graveyard}
      - {triggered: "Korvold, Fae-Cursed King", count: 0}
---
title: The Treasure from Fake Your Own Death goes to the dead creature's controller
source: "Fake Your Own Death, ruling of 2022-04-29"
cites: ["603.3a"]
players:
  Alice: {}
  Bob:
    battlefield: [{card: Grizzly Bears, owner: Carol}]
  Carol: {}
actions:
  - {cast: Fake Your Own Death, targets: [Grizzly Bears]}
  - {cast: Murder, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Treasure Token, of: Bob}
      - {card: Grizzly Bears, of: Carol, tapped: true}
---
title: Grave Pact takes one creature for each that died
source: "Grave Pact, ruling of 2004-10-04"
cites: ["603.2c"]
players:
  Alice:
    battlefield: [Grave Pact, 2 Grizzly Bears]
  Bob:
    battlefield: [3 Craw Wurm]
actions: [{cast: Pyroclasm}]
expect:
  - always: [{card: Craw Wurm, count: 1}]
---
title: Enchantress's Presence draws while the enchantment is still a spell
source: "Enchantress's Presence, ruling of 2021-06-18"
cites: ["603.3"]
players:
  Alice:
    battlefield: [Enchantress's Presence]
  Bob: {}
actions:
  - {cast: Glorious Anthem}
  - {pause: Glorious Anthem}
expect:
  - always:
      - {zone: hand, of: Alice, count: 1}
      - {card: Glorious Anthem, zone: stack}
---
title: Extort resolves though its spell was countered
source: "Blind Obedience, ruling of 2024-01-12"
cites: ["702.101a"]
players:
  Alice:
    battlefield: [Blind Obedience, Plains]
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - sometimes:
      - {player: Bob, life: 19}
      - {player: Alice, life: 21}
      - {card: Grizzly Bears, zone: graveyard}
---
title: Taking away a spell's target isn't countering it for Baral
source: "Baral, Chief of Compliance, ruling of 2021-03-19"
cites: ["608.2b"]
players:
  Alice:
    battlefield: ["Baral, Chief of Compliance", Grizzly Bears]
  Bob: {}
actions:
  - {cast: Shock, by: Bob, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears], respond: true}
expect:
  - always:
      - {triggered: "Baral, Chief of Compliance", count: 0}
      - {card: Shock, zone: graveyard}
---
title: Apex Altisaur can fight one creature after another
source: "Apex Altisaur, ruling of 2019-08-23"
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears, Hill Giant]
actions: [{cast: Apex Altisaur}]
expect:
  - sometimes:
      - {card: Apex Altisaur, damage: 5}
      - {zone: graveyard, of: Bob, count: 2}
---
title: Decree of Pain shrinks creatures before its cycling draws
source: "Decree of Pain, ruling of 2022-12-08"
cites: ["603.3"]
players:
  Alice:
    hand: [Decree of Pain]
  Bob:
    battlefield: [Underworld Dreams, Grizzly Bears]
actions:
  - {activate: Decree of Pain, ability: cycling, pay: free}
  - {pause: {trigger: Underworld Dreams}}
expect:
  - always:
      - {card: Grizzly Bears, zone: graveyard}
      - {zone: hand, of: Alice, count: 1}
---
title: Harvester of Souls sees a creature die alongside it
source: "Harvester of Souls, ruling of 2021-03-19"
cites: ["603.10a"]
players:
  Alice:
    battlefield: [Harvester of Souls, Grizzly Bears]
  Bob: {}
actions: [{cast: Wrath of God}]
expect:
  - always: [{triggered: Harvester of Souls, count: 1}]
---
title: Archaeomancer returns the spell that reanimated it
source: "Archaeomancer, ruling of 2018-12-07"
cites: ["603.3d"]
players:
  Alice:
    graveyard: [Archaeomancer]
  Bob: {}
actions: [{cast: Zombify, targets: [Archaeomancer]}]
expect:
  - always: [{card: Zombify, zone: hand}]
---
title: An enchantment creature put onto the battlefield sets off constellation
source: "Doomwake Giant, ruling of 2014-04-26"
cites: ["603.6a"]
players:
  Alice:
    battlefield: [Doomwake Giant]
    graveyard: [Nyxborn Courser]
  Bob:
    battlefield: [Grizzly Bears]
actions: [{cast: Zombify, targets: [Nyxborn Courser]}]
expect:
  - always: [{card: Grizzly Bears, pt: 1/1}]
---
title: Two face-down creatures share no name for Guardian Project
source: "Guardian Project, ruling of 2019-01-25"
cites: ["201.2a"]
players:
  Alice:
    battlefield: [Guardian Project, {card: Exalted Angel, face_down: true}]
    hand: [Exalted Angel]
  Bob: {}
actions: [{cast: Exalted Angel, with: [morph], pay: free}]
expect:
  - always:
      - {zone: hand, of: Alice, count: 1}
      - {face_down: true, count: 2}
---
title: A counter gained from combat damage is too late for Bred for the Hunt
source: "Bred for the Hunt, ruling of 2013-04-15"
cites: ["603.2"]
players:
  Alice:
    battlefield: [Bred for the Hunt, Slith Predator, {card: Grizzly Bears, counters: {+1/+1: 1}}]
  Bob: {}
actions: [{attack: [Slith Predator, Grizzly Bears]}]
expect:
  - always:
      - {triggered: Bred for the Hunt, count: 1}
      - {card: Slith Predator, counters: {+1/+1: 1}}
---
title: Disciple of the Vault sees an artifact die alongside it
source: "Disciple of the Vault, ruling of 2020-08-07"
cites: ["603.10a"]
players:
  Alice:
    battlefield: [Disciple of the Vault, Ornithopter]
  Bob: {}
actions: [{cast: Wrath of God}]
expect:
  - always: [{triggered: Disciple of the Vault, count: 1}]
---
title: Two landfall abilities resolve in either order
source: "Khalni Heart Expedition, ruling of 2024-11-08"
cites: ["603.3b"]
players:
  Alice:
    battlefield: [{card: Khalni Heart Expedition, counters: {quest: 0}}, Evolution Sage]
  Bob: {}
actions: [{play: Forest}]
expect:
  - always:
      - {triggered: Khalni Heart Expedition, count: 1}
      - {triggered: Evolution Sage, count: 1}
  - sometimes: [{card: Khalni Heart Expedition, counters: {quest: 2}}]
---
title: Hornet Nest makes a token for each point of lethal damage
source: "Hornet Nest, ruling of 2014-07-18"
cites: ["603.2"]
players:
  Alice:
    battlefield: [Hornet Nest]
  Bob: {}
actions: [{cast: Flame Slash, targets: [Hornet Nest]}]
expect:
  - always:
      - {card: Insect Token, count: 4}
      - {card: Hornet Nest, zone: graveyard}
---
title: Arabella counts small creatures as her trigger resolves
source: "Arabella, Abandoned Doll, ruling of 2024-09-20"
cites: ["608.2h"]
players:
  Alice:
    battlefield: ["Arabella, Abandoned Doll", Grizzly Bears]
  Bob: {}
actions:
  - {attack: ["Arabella, Abandoned Doll"]}
  - {cast: Raise the Alarm, respond: true}
expect:
  - always:
      - {player: Alice, life: 24}
      - {player: Bob, life: 15}
---
title: Eternal Witness can return the spell that reanimated it
source: "Eternal Witness, ruling of 2021-03-19"
cites: ["603.3d"]
players:
  Alice:
    graveyard: [Eternal Witness]
  Bob: {}
actions: [{cast: Zombify, targets: [Eternal Witness]}]
expect:
  - sometimes: [{card: Zombify, zone: hand}]
---
title: Beastmaster Ascension triggers for each attacker
source: "Beastmaster Ascension, ruling of 2009-10-01"
cites: ["603.2c"]
players:
  Alice:
    battlefield: [Beastmaster Ascension, 2 Grizzly Bears]
  Bob: {}
actions: [{attack: [Grizzly Bears, Grizzly Bears]}]
expect:
  - always: [{triggered: Beastmaster Ascension, count: 2}]
---
title: Burgeoning sees a land played and not one put onto the battlefield
source: "Burgeoning, ruling of 2004-10-04"
cites: ["305.4"]
active: Bob
players:
  Alice:
    battlefield: [Burgeoning]
  Bob:
    library: [Forest]
actions:
  - {play: Island}
  - {cast: Rampant Growth}
expect:
  - always: [{triggered: Burgeoning, count: 1}]
---
title: Cloud of Faeries can untap an opponent's hexproof land
source: "Cloud of Faeries, ruling of 2022-12-08"
cites: ["115.10a"]
players:
  Alice: {}
  Bob:
    battlefield: [{card: Lotus Field, tapped: true}]
actions: [{cast: Cloud of Faeries}]
expect:
  - sometimes: [{card: Lotus Field, tapped: false}]
---
title: Emeria does nothing if a seventh Plains is lost in response
source: "Emeria, the Sky Ruin, ruling of 2009-10-01"
cites: ["603.4"]
active: Bob
step: end
players:
  Alice:
    battlefield: ["Emeria, the Sky Ruin", 7 Plains]
    graveyard: [Grizzly Bears]
  Bob: {}
actions:
  - {advance: upkeep}
  - {cast: Boomerang, by: Bob, targets: [Plains], respond: true}
expect:
  - always:
      - {triggered: "Emeria, the Sky Ruin", count: 1}
      - {card: Grizzly Bears, zone: graveyard}
---
title: Haliya counts life gained even if it was lost again
source: "Haliya, Guided by Light, ruling of 2025-07-25"
players:
  Alice:
    battlefield: ["Haliya, Guided by Light"]
  Bob: {}
actions:
  - {cast: Sacred Nectar}
  - {cast: Lava Axe, targets: [Alice]}
  - {advance: end}
expect:
  - always:
      - {player: Alice, life: 19}
      - {zone: hand, of: Alice, count: 1}
---
title: Arixmethes wakes even if the spell is countered
source: "Arixmethes, Slumbering Isle, ruling of 2020-08-07"
cites: ["603.3"]
players:
  Alice:
    battlefield: [{card: "Arixmethes, Slumbering Isle", counters: {slumber: 1}}]
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - sometimes:
      - {card: "Arixmethes, Slumbering Isle", pt: 12/12, is_not: Land}
      - {card: Grizzly Bears, zone: graveyard}
---
title: A legendary artifact draws one card with Jhoira
source: "Jhoira, Weatherlight Captain, ruling of 2020-08-07"
cites: ["700.6"]
players:
  Alice:
    battlefield: ["Jhoira, Weatherlight Captain"]
  Bob: {}
actions: [{cast: Mox Amber}]
expect:
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: A spell at two warded creatures is countered unless both are paid
source: "Kappa Cannoneer, ruling of 2022-02-18"
cites: ["702.21a"]
players:
  Alice:
    mana: CCCC
  Bob:
    battlefield: [2 Kappa Cannoneer]
actions: [{cast: Frost Breath, targets: [Kappa Cannoneer, Kappa Cannoneer]}]
expect:
  - always:
      - {triggered: Kappa Cannoneer, count: 2}
      - {card: Kappa Cannoneer, tapped: false, count: 2}
---
title: A lone Izzet Boilerworks returns itself
source: "Izzet Boilerworks, ruling of 2013-04-15"
players:
  Alice: {}
  Bob: {}
actions: [{play: Izzet Boilerworks}]
expect:
  - always: [{card: Izzet Boilerworks, zone: hand}]
---
title: Juri grows from a sacrifice and offers none
source: "Juri, Master of the Revue, ruling of 2020-11-10"
cites: ["603.1"]
players:
  Alice:
    battlefield: ["Juri, Master of the Revue", Lotus Petal, Forest]
  Bob: {}
actions: [{activate: Lotus Petal}]
expect:
  - always:
      - {card: "Juri, Master of the Revue", pt: 2/2}
      - {cannot: {activate: "Juri, Master of the Revue"}}
---
title: Fractured Sanity mills before its cycling draws
source: "Fractured Sanity, ruling of 2021-06-18"
cites: ["603.3"]
players:
  Alice:
    hand: [Fractured Sanity]
  Bob:
    battlefield: [Underworld Dreams]
    library: [5 Forest]
actions:
  - {activate: Fractured Sanity, ability: cycling, pay: free}
  - {pause: {trigger: Underworld Dreams}}
expect:
  - always:
      - {zone: hand, of: Alice, count: 1}
      - {zone: graveyard, of: Bob, count: 4}
---
title: A player can respond to Bloated Contaminator's proliferate trigger
source: "Bloated Contaminator, ruling of 2023-02-04"
cites: ["603.3"]
players:
  Alice:
    battlefield: [{card: Bloated Contaminator, counters: {+1/+1: 1}}]
  Bob: {}
actions:
  - {attack: [Bloated Contaminator]}
  - {advance: combat damage}
  - {cast: Unsummon, by: Bob, targets: [Bloated Contaminator], respond: {trigger: Bloated Contaminator}}
expect:
  - always: [{card: Bloated Contaminator, zone: hand}]
  - sometimes: [{player: Bob, counters: {poison: 2}}]
---
title: Consuming Aberration mills for a spell that was countered
source: "Consuming Aberration, ruling of 2024-11-08"
cites: ["603.3"]
players:
  Alice:
    battlefield: [Consuming Aberration]
  Bob:
    graveyard: [Island]
    library: [Shock, Forest, Swamp]
actions:
  - {cast: Grizzly Bears}
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears], respond: true}
expect:
  - always:
      - {card: Consuming Aberration, pt: 4/4}
      - {card: Swamp, zone: library}
---
title: Elenda's tokens go by her last power on the battlefield
source: "Elenda, the Dusk Rose, ruling of 2018-01-19"
cites: ["608.2h"]
players:
  Alice:
    battlefield: ["Elenda, the Dusk Rose"]
  Bob: {}
actions:
  - {cast: Giant Growth, targets: ["Elenda, the Dusk Rose"]}
  - {cast: Murder, targets: ["Elenda, the Dusk Rose"]}
expect:
  - always: [{card: Vampire Token, count: 4}]
---
title: The old monarch still draws if the crown moves in response
source: "Court of Ambition, ruling of 2020-11-10"
step: main2
players:
  Alice:
    battlefield: [Court of Ambition]
    monarch: true
  Bob:
    battlefield: [Vedalken Orrery]
actions:
  - {advance: end}
  - {cast: Palace Sentinels, by: Bob, respond: true}
expect:
  - always:
      - {zone: hand, of: Alice, count: 1}
      - {zone: hand, of: Bob, count: 0}
---
title: Alandra counts a first card drawn before she arrived
source: "Alandra, Sky Dreamer, ruling of 2022-12-02"
cites: ["603.2"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Reach Through Mists}
  - {cast: "Alandra, Sky Dreamer"}
  - {cast: Divination}
expect:
  - always: [{card: Drake Token, count: 1}]
---
title: Ward still counters after Bronze Guardian has left
source: "Bronze Guardian, ruling of 2021-04-16"
cites: ["113.7a"]
players:
  Alice: {}
  Bob:
    battlefield: [Bronze Guardian, Sol Ring]
actions:
  - {cast: Shatter, targets: [Sol Ring]}
  - {cast: Unsummon, by: Bob, targets: [Bronze Guardian], respond: true}
expect:
  - always:
      - {card: Sol Ring}
      - {card: Bronze Guardian, zone: hand}
---
title: An amassed Army enters as a 0/0 before its counters
source: "Dreadhorde Invasion, ruling of 2023-06-16"
cites: ["701.47a"]
active: Bob
step: end
players:
  Alice:
    battlefield: [Dreadhorde Invasion, Mentor of the Meek, Hardened Scales, Branching Evolution]
  Bob: {}
actions: [{advance: upkeep}]
expect:
  - always:
      - {triggered: Mentor of the Meek, count: 1}
      - {is: Army, power: 3..}
---
title: Athreos enters as a creature only with enough devotion, its own included
source: "Athreos, God of Passage, ruling of 2020-01-24"
cites: ["603.6a"]
players:
  Alice:
    battlefield: [Soul Warden, Phyrexian Obliterator]
  Bob: {}
actions:
  - {cast: "Athreos, God of Passage"}
  - {cast: Unsummon, targets: [Phyrexian Obliterator]}
  - {cast: Flicker of Fate, targets: ["Athreos, God of Passage"]}
expect:
  - always:
      - {player: Alice, life: 21}
      - {card: "Athreos, God of Passage", is_not: Creature}
---
title: The second Endless Ranks counts the first one's Zombies
source: "Endless Ranks of the Dead, ruling of 2011-09-22"
cites: ["608.2h"]
active: Bob
step: end
players:
  Alice:
    battlefield: [2 Endless Ranks of the Dead, 3 Walking Corpse]
  Bob: {}
actions: [{advance: upkeep}]
expect:
  - always: [{card: Zombie Token, count: 3}]
---
title: Arcane Denial lets its victim draw none, one or two
source: "Arcane Denial, ruling of 2007-09-16"
cites: ["603.7"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Grizzly Bears}
  - {cast: Arcane Denial, by: Bob, targets: [Grizzly Bears], respond: true}
  - {advance: upkeep}
expect:
  - always:
      - {zone: hand, of: Bob, count: 1}
      - {zone: hand, of: Alice, count: 0..2}
  - outcomes: 3
---
title: Impact Tremors sees each creature that enters with it
source: "Impact Tremors, ruling of 2024-11-08"
cites: ["603.6a"]
cards:
  - name: Regrow
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Return all permanent cards from your graveyard to the battlefield.
players:
  Alice:
    graveyard: [Impact Tremors, 2 Grizzly Bears]
  Bob: {}
actions: [{cast: Regrow}]
expect:
  - always: [{player: Bob, life: 18}]
---
title: Ivy Lane Denizen can target itself
source: "Ivy Lane Denizen, ruling of 2020-11-10"
players:
  Alice:
    battlefield: [Ivy Lane Denizen]
  Bob: {}
actions: [{cast: Grizzly Bears}]
expect:
  - sometimes: [{card: Ivy Lane Denizen, pt: 3/4}]
---
title: Inexorable Tide proliferates before the spell resolves
source: "Inexorable Tide, ruling of 2011-01-01"
cites: ["603.3"]
players:
  Alice:
    battlefield: [Inexorable Tide, {card: Grizzly Bears, counters: {+1/+1: 1}}]
  Bob: {}
actions: [{cast: Lightning Bolt, targets: [Grizzly Bears]}]
expect:
  - sometimes: [{card: Grizzly Bears, pt: 4/4, damage: 3}]
---
title: Diregraf Colossus doesn't see itself being cast
source: "Diregraf Colossus, ruling of 2016-04-08"
cites: ["113.6"]
players:
  Alice: {}
  Bob: {}
actions: [{cast: Diregraf Colossus}]
expect:
  - always:
      - {card: Diregraf Colossus}
      - {token: true, count: 0}
---
title: Bastion of Remembrance is too late for a player at no life
source: "Bastion of Remembrance, ruling of 2020-04-17"
cites: ["704.3"]
players:
  Alice:
    battlefield: [Bastion of Remembrance, Grizzly Bears]
    life: 2
  Bob:
    life: 3
actions: [{cast: Earthquake, x: 2}]
expect:
  - always:
      - {player: Alice, lost: true}
      - {player: Bob, life: 1, won: true}
---
title: Generous Plunderer targets only once the Treasure is made
source: "Generous Plunderer, ruling of 2024-04-12"
cites: ["603.12"]
active: Bob
step: end
players:
  Alice:
    battlefield: [Generous Plunderer]
  Bob:
    battlefield: [Leyline of Sanctity]
actions: [{advance: upkeep}]
expect:
  - sometimes: [{card: Treasure Token, of: Alice}]
  - never: [{card: Treasure Token, of: Bob}]
---
title: Glint-Horn Buccaneer can't discard at will outside an attack
source: "Glint-Horn Buccaneer, ruling of 2019-07-12"
cites: ["603.1"]
players:
  Alice:
    battlefield: [Glint-Horn Buccaneer]
    hand: [Forest]
  Bob: {}
expect:
  - always: [{cannot: {activate: Glint-Horn Buccaneer, pay: free}}]
---
title: Lifelink triggers Archangel of Thune once for each source
source: "Archangel of Thune, ruling of 2020-08-07"
cites: ["702.15e"]
players:
  Alice:
    battlefield: [Archangel of Thune, {card: Craw Wurm, id: wurm}, {card: Lifelink, attached_to: wurm}]
  Bob:
    battlefield: [2 Memnite]
actions:
  - {attack: [Archangel of Thune, wurm]}
  - {block: [{card: Memnite, blocks: wurm}, {card: Memnite, blocks: wurm}]}
expect:
  - always:
      - {triggered: Archangel of Thune, count: 2}
      - {player: Alice, life: 29}
---
title: Fathom Mage triggers for each of several counters
source: "Fathom Mage, ruling of 2013-01-24"
cites: ["603.2c"]
players:
  Alice:
    battlefield: [Fathom Mage]
  Bob: {}
actions: [{cast: Inscription of Abundance, with: [], modes: [1], targets: [Fathom Mage]}]
expect:
  - always: [{triggered: Fathom Mage, count: 2}]
---
title: Chasm Skulker triggers for each card of a draw
source: "Chasm Skulker, ruling of 2014-07-18"
cites: ["121.2"]
players:
  Alice:
    battlefield: [Chasm Skulker]
  Bob: {}
actions: [{cast: Divination}]
expect:
  - always:
      - {triggered: Chasm Skulker, count: 2}
      - {card: Chasm Skulker, pt: 3/3}
---
title: Flumph triggers once for two sources of combat damage
source: "Flumph, ruling of 2021-07-23"
cites: ["603.2c"]
active: Bob
players:
  Alice:
    battlefield: [{card: Flumph, id: wall}, High Ground]
  Bob:
    battlefield: [2 Memnite]
actions:
  - {attack: [Memnite, Memnite]}
  - {block: [{card: wall, blocks: Memnite}, {card: wall, blocks: Memnite}]}
expect:
  - always:
      - {card: Flumph, damage: 2}
      - {triggered: Flumph, count: 1}
---
title: Untapping a Mystic Sanctuary that entered tapped triggers nothing
source: "Castle Vantress, ruling of 2019-10-04"
cites: ["603.6a"]
players:
  Alice:
    graveyard: [Shock]
  Bob: {}
actions:
  - {play: Mystic Sanctuary}
  - {cast: Burst of Energy, targets: [Mystic Sanctuary]}
expect:
  - always:
      - {card: Mystic Sanctuary, tapped: false}
      - {triggered: Mystic Sanctuary, count: 0}
---
title: Entity Tracker sees each enchantment that enters with it
source: "Entity Tracker, ruling of 2024-09-20"
cites: ["603.6a"]
cards:
  - name: Regrow
    mana_cost: "{G}"
    type_line: Sorcery
    oracle_text: Return all permanent cards from your graveyard to the battlefield.
players:
  Alice:
    graveyard: [Entity Tracker, 2 Glorious Anthem]
  Bob: {}
actions: [{cast: Regrow}]
expect:
  - always: [{zone: hand, of: Alice, count: 2}]
---
title: K'rrik grows from a black spell that was countered
source: "K'rrik, Son of Yawgmoth, ruling of 2019-08-23"
cites: ["603.3"]
players:
  Alice:
    battlefield: ["K'rrik, Son of Yawgmoth"]
  Bob: {}
actions:
  - {cast: Walking Corpse}
  - {cast: Counterspell, by: Bob, targets: [Walking Corpse], respond: true}
expect:
  - always: [{card: "K'rrik, Son of Yawgmoth", pt: 3/3}]
---
title: A second Ghirapur Orrery finds the hand already refilled
source: "Ghirapur Orrery, ruling of 2016-09-20"
cites: ["603.4"]
step: end
players:
  Alice:
    battlefield: [2 Ghirapur Orrery]
  Bob: {}
actions: [{advance: upkeep}]
expect:
  - always:
      - {triggered: Ghirapur Orrery, count: 2}
      - {zone: hand, of: Bob, count: 3}
---
title: Elvish Warmaster makes one token for several Elves
source: "Elvish Warmaster, ruling of 2021-02-05"
cites: ["603.2c"]
players:
  Alice:
    battlefield: [Elvish Warmaster]
  Bob: {}
actions: [{cast: Gilt-Leaf Ambush}]
expect:
  - always: [{card: Elf Warrior Token, count: 3}]
---
title: An evoked Endurance can be saved after its own trigger has resolved
source: "Endurance, ruling of 2021-06-18"
cites: ["702.74a"]
players:
  Alice:
    hand: [Endurance, Grizzly Bears]
  Bob:
    graveyard: [Shock]
actions:
  - {cast: Endurance, with: [evoke]}
  - {cast: Unsummon, targets: [Endurance], respond: {trigger: Endurance}}
expect:
  - sometimes:
      - {card: Endurance, zone: hand}
      - {card: Shock, zone: library}
---
title: Keen Sense triggers once for two noncombat damage
source: "Keen Sense, ruling of 2018-03-16"
cites: ["603.2c"]
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Keen Sense, attached_to: Grizzly Bears}]
  Bob: {}
actions: [{cast: Soul's Fire, targets: [Grizzly Bears, Bob]}]
expect:
  - always:
      - {player: Bob, life: 18}
      - {triggered: Keen Sense, count: 1}
---
title: Curiosity ignores damage to a planeswalker
source: "Curiosity, ruling of 2023-09-01"
cites: ["603.2"]
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Curiosity, attached_to: Grizzly Bears}]
  Bob:
    battlefield: [Jace Beleren]
actions: [{attack: [{card: Grizzly Bears, defender: Jace Beleren}]}]
expect:
  - always:
      - {triggered: Curiosity, count: 0}
      - {card: Jace Beleren, counters: {loyalty: 1}}
---
title: Brash Taunter passes on more damage than its toughness
source: "Brash Taunter, ruling of 2020-06-23"
players:
  Alice:
    battlefield: [Brash Taunter]
  Bob: {}
actions: [{cast: Lightning Bolt, targets: [Brash Taunter]}]
expect:
  - always: [{player: Bob, life: 17}]
---
title: A countered delayed trigger doesn't come back
source: "Disallow, ruling of 2017-02-09"
cites: ["603.7b"]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {cast: Otherworldly Journey, targets: [Grizzly Bears]}
  - {advance: end}
  - {cast: Disallow, respond: true}
  - {advance: {turn: 2, step: end}}
expect:
  - always: [{card: Grizzly Bears, zone: exile}]
---
title: Hero's Blade ignores a God that enters without enough devotion
source: "Hero's Blade, ruling of 2014-11-24"
cites: ["603.6a"]
players:
  Alice:
    battlefield: [Hero's Blade]
  Bob: {}
actions: [{cast: "Erebos, God of the Dead"}]
expect:
  - always: [{triggered: Hero's Blade, count: 0}]
---
title: A creature with shroud can be spared from Archfiend of Depravity
source: "Archfiend of Depravity, ruling of 2014-11-24"
cites: ["115.10a"]
active: Bob
step: main2
players:
  Alice:
    battlefield: [Archfiend of Depravity]
  Bob:
    battlefield: [Elvish Lookout, 2 Grizzly Bears]
actions: [{advance: end}]
expect:
  - sometimes:
      - {card: Elvish Lookout}
      - {card: Grizzly Bears, count: 1}
  - sometimes: [{of: Bob, count: 0}]
  - never: [{of: Bob, count: 3}]
---
title: Defense of the Heart still searches after it has left
source: "Defense of the Heart, ruling of 2023-09-01"
cites: ["609.3"]
active: Bob
step: end
players:
  Alice:
    battlefield: [Defense of the Heart]
    library: [Craw Wurm]
  Bob:
    battlefield: [3 Memnite]
actions:
  - {advance: upkeep}
  - {cast: Disenchant, by: Bob, targets: [Defense of the Heart], respond: true}
expect:
  - sometimes: [{card: Craw Wurm}]
---
title: Goldspan Dragon makes its Treasure though the spell is countered
source: "Goldspan Dragon, ruling of 2021-02-05"
cites: ["603.3"]
players:
  Alice:
    battlefield: [Goldspan Dragon]
  Bob: {}
actions:
  - {cast: Murder, by: Bob, targets: [Goldspan Dragon]}
  - {cast: Counterspell, targets: [Murder], respond: true}
expect:
  - always:
      - {card: Treasure Token, count: 1}
      - {card: Goldspan Dragon}
---
title: Assemble the Legion uses its last counters once it has left
source: "Assemble the Legion, ruling of 2024-01-12"
cites: ["608.2h"]
active: Bob
step: end
players:
  Alice:
    battlefield: [{card: Assemble the Legion, counters: {muster: 2}}]
  Bob: {}
actions:
  - {advance: upkeep}
  - {cast: Disenchant, by: Bob, targets: [Assemble the Legion], respond: true}
expect:
  - always: [{card: Soldier Token, count: 2}]
---
title: Nothing fights if Kogla has left
source: "Kogla, the Titan Ape, ruling of 2020-04-17"
cites: ["701.14b"]
players:
  Alice: {}
  Bob:
    battlefield: [Craw Wurm]
actions:
  - {cast: "Kogla, the Titan Ape"}
  - {cast: Unsummon, by: Bob, targets: ["Kogla, the Titan Ape"], respond: {trigger: "Kogla, the Titan Ape"}}
expect:
  - always: [{card: Craw Wurm, damage: 0}]
---
title: City of Brass hurts before the spell that it paid for resolves
source: "City of Brass, ruling of 2004-10-04"
cites: ["603.3"]
players:
  Alice:
    battlefield: [City of Brass]
    life: 1
    hand: [Chaplain's Blessing]
  Bob: {}
actions: [{cast: Chaplain's Blessing}]
expect:
  - always: [{player: Alice, lost: true}]
---
title: Deathreap Ritual draws one card for two deaths
source: "Deathreap Ritual, ruling of 2020-08-07"
cites: ["603.4"]
players:
  Alice:
    battlefield: [Deathreap Ritual, 2 Grizzly Bears]
  Bob: {}
actions:
  - {cast: Pyroclasm}
  - {advance: end}
expect:
  - always: [{zone: hand, of: Alice, count: ..1}]
  - sometimes: [{zone: hand, of: Alice, count: 1}]
