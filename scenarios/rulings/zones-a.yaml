# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: A creature blinked by Airbender Ascension loses its Aura, Equipment and counters
source: "Airbender Ascension, ruling of 2025-10-02"
cites: ["400.7"]
step: main2
players:
  Alice:
    battlefield:
      - {card: Airbender Ascension, counters: {quest: 4}}
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - {card: Bonesplitter, attached_to: Grizzly Bears}
  Bob: {}
actions: [{advance: end}]
choose: [Grizzly Bears]
expect:
  - always:
      - {card: Grizzly Bears, pt: 2/2}
      - {card: Holy Strength, zone: graveyard}
      - {card: Bonesplitter}
---
title: Conjurer's Closet keeps a creature that was borrowed for the turn
source: "Conjurer's Closet, ruling of 2020-08-07"
cites: ["514.2"]
players:
  Alice:
    battlefield: [Conjurer's Closet]
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - {advance: cleanup}
choose: [yes]
expect:
  - always: [{card: Grizzly Bears, of: Alice}]
---
title: An Aura blinked by Brago can come back on an opposing hexproof creature
source: "Brago, King Eternal, ruling of 2020-11-10"
cites: ["303.4f"]
players:
  Alice:
    battlefield: ["Brago, King Eternal", {card: Holy Strength, attached_to: "Brago, King Eternal"}]
  Bob:
    battlefield: [Gladecover Scout]
actions: [{attack: ["Brago, King Eternal"]}]
expect:
  - sometimes: [{card: Holy Strength, attached_to: Gladecover Scout}]
---
title: Command Beacon fetches one of two partners
source: "Command Beacon, ruling of 2016-11-08"
format: commander
players:
  Alice:
    battlefield: [Command Beacon]
    command: [{card: Tymna the Weaver, commander: true}, {card: "Kediss, Emberclaw Familiar", commander: true}]
  Bob: {}
actions: [{activate: Command Beacon, line: 2}]
expect:
  - never: [{zone: hand, of: Alice, count: 2}]
  - sometimes: [{card: Tymna the Weaver, zone: hand}]
  - sometimes: [{card: "Kediss, Emberclaw Familiar", zone: hand}]
---
title: A countered Black Sun's Zenith stays in the graveyard
source: "Black Sun's Zenith, ruling of 2011-06-01"
cites: ["701.6a"]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {cast: Black Sun's Zenith, x: 1}
  - {cast: Counterspell, by: Bob, targets: [Black Sun's Zenith], respond: true}
expect:
  - always:
      - {card: Black Sun's Zenith, zone: graveyard}
      - {card: Grizzly Bears, pt: 2/2}
---
title: Eureka Moment puts in a land on an opponent's turn
source: "Eureka Moment, ruling of 2021-04-16"
cites: ["305.4"]
active: Bob
players:
  Alice:
    library: [2 Forest]
  Bob: {}
actions: [{cast: Eureka Moment, by: Alice}]
expect:
  - sometimes: [{card: Forest, count: 1}]
---
title: A creature that Charming Prince exiles returns bare
source: "Charming Prince, ruling of 2019-10-04"
cites: ["400.7"]
players:
  Alice:
    battlefield:
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
      - {card: Holy Strength, attached_to: Grizzly Bears}
      - {card: Bonesplitter, attached_to: Grizzly Bears}
  Bob: {}
actions:
  - {cast: Charming Prince}
  - {advance: end}
choose: [mode 3]
expect:
  - always:
      - {card: Grizzly Bears, pt: 2/2}
      - {card: Holy Strength, zone: graveyard}
      - {card: Bonesplitter}
---
title: Arboreal Grazer adds a land after the turn's land drop
source: "Arboreal Grazer, ruling of 2019-05-03"
cites: ["305.4"]
players:
  Alice:
    hand: [Forest]
    this_turn: {lands_played: 1}
  Bob: {}
actions: [{cast: Arboreal Grazer}]
expect:
  - sometimes: [{card: Forest, tapped: true}]
---
title: The caster of Bribery controls the creature's enters trigger
source: "Bribery, ruling of 2004-10-04"
cites: ["603.3a"]
players:
  Alice: {}
  Bob:
    library: [Lone Missionary]
actions: [{cast: Bribery, targets: [Bob]}]
choose: [Lone Missionary]
expect:
  - always:
      - {card: Lone Missionary, of: Alice}
      - {player: Alice, life: 24}
      - {player: Bob, life: 20}
---
title: Animate Dead ends up on the creature that it returned
source: "Animate Dead, ruling of 2016-06-08"
cites: ["303.4a"]
players:
  Alice: {}
  Bob:
    graveyard: [Hill Giant]
actions: [{cast: Animate Dead, targets: [Hill Giant]}]
expect:
  - always:
      - {card: Hill Giant, of: Alice, pt: 2/3}
      - {card: Animate Dead, attached_to: Hill Giant}
---
title: Clifftop Lookout only reorders a library with no land
source: "Clifftop Lookout, ruling of 2024-07-26"
players:
  Alice:
    library: [Grizzly Bears, Shock]
  Bob: {}
actions: [{cast: Clifftop Lookout}]
expect:
  - always:
      - {zone: library, of: Alice, count: 2}
      - {of: Alice, count: 1}
---
title: Dawn is exiled when it is returned from the stack
source: "Dusk, ruling of 2017-04-18"
cites: ["702.127a"]
players:
  Alice:
    graveyard: [Dusk // Dawn]
  Bob: {}
actions:
  - {cast: Dawn, pay: free}
  - {cast: Remand, by: Bob, targets: [Dawn], respond: true}
expect:
  - always:
      - {zone: exile, of: Alice, count: 1}
      - {zone: hand, of: Alice, count: 0}
---
title: An Aura from Genesis Hydra ignores hexproof but not protection
source: "Genesis Hydra, ruling of 2017-11-17"
cites: ["303.4f"]
players:
  Alice:
    library: [Holy Strength]
  Bob:
    battlefield: [Gladecover Scout, Black Knight]
actions: [{cast: Genesis Hydra, x: 1}]
expect:
  - sometimes: [{card: Holy Strength, attached_to: Gladecover Scout}]
  - never: [{card: Holy Strength, attached_to: Black Knight}]
  - never: [{card: Holy Strength, zone: graveyard}]
---
title: Gift of Immortality stays in the graveyard if its creature has left again
source: "Gift of Immortality, ruling of 2013-09-15"
cites: ["303.4i"]
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Gift of Immortality, attached_to: Grizzly Bears}]
  Bob: {}
actions:
  - {cast: Murder, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - {advance: end}
expect:
  - always:
      - {card: Gift of Immortality, zone: graveyard}
      - {card: Grizzly Bears, zone: hand}
---
title: Hedge Shredder can't choose to mill two from a library of one
source: "Hedge Shredder, ruling of 2024-09-20"
cites: ["701.17b"]
players:
  Alice:
    battlefield: [Hedge Shredder, Grizzly Bears]
    library: [Shock]
  Bob: {}
actions:
  - {activate: Hedge Shredder, ability: crew}
  - {attack: [Hedge Shredder]}
expect:
  - always: [{card: Shock, zone: library}]
---
title: Oketra stays in exile if she is moved there before her trigger resolves
source: "God-Eternal Oketra, ruling of 2019-05-03"
cites: ["400.7"]
players:
  Alice:
    battlefield: [God-Eternal Oketra]
  Bob: {}
actions:
  - {cast: Murder, targets: [God-Eternal Oketra]}
  - {cast: Cremate, by: Bob, targets: [God-Eternal Oketra], respond: {trigger: God-Eternal Oketra}}
expect:
  - always: [{card: God-Eternal Oketra, zone: exile}]
---
title: Insidious Fungus adds a land after the turn's land drop
source: "Insidious Fungus, ruling of 2024-09-20"
cites: ["305.4"]
players:
  Alice:
    battlefield: [Insidious Fungus]
    hand: [Forest]
    this_turn: {lands_played: 1}
  Bob: {}
actions: [{activate: Insidious Fungus, modes: [3], pay: free}]
expect:
  - sometimes: [{card: Forest, tapped: true}]
---
title: A creature phases in with its counters, untaps and can attack
source: "Clever Concealment, ruling of 2023-02-04"
cites: ["702.26a"]
active: Bob
step: end
players:
  Alice:
    battlefield: [{card: Grizzly Bears, tapped: true, summoning_sick: true, counters: {+1/+1: 1}}]
  Bob: {}
actions:
  - {cast: Clever Concealment, by: Alice, targets: [Grizzly Bears]}
  - {advance: {turn: 2, step: main1}}
  - {attack: [Grizzly Bears]}
expect:
  - always: [{player: Bob, life: 17}]
---
title: A creature freed by one mode of Austere Command dies to a later one
source: "Austere Command, ruling of 2020-11-10"
cites: ["610.3"]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {cast: Banishing Light}
  - {cast: Austere Command, modes: [2, 3]}
expect:
  - always: [{card: Grizzly Bears, zone: graveyard}]
---
title: Farseek finds a nonbasic land that is also a Forest
source: "Farseek, ruling of 2021-03-19"
players:
  Alice:
    library: [Bayou, Forest]
  Bob: {}
actions: [{cast: Farseek}]
expect:
  - sometimes: [{card: Bayou, tapped: true}]
  - never: [{card: Forest}]
---
title: A card exiled by Expressive Iteration can't be played on a later turn
source: "Expressive Iteration, ruling of 2026-03-20"
cites: ["611.2a"]
players:
  Alice:
    library: [3 Memnite, 2 Forest]
  Bob: {}
actions:
  - {cast: Expressive Iteration}
  - {advance: {turn: 3, step: main1}}
  - {cast: Memnite}
expect:
  - always: [{card: Memnite, zone: exile, count: 1}]
---
title: Growth Spiral doesn't use up the land drop
source: "Growth Spiral, ruling of 2019-01-25"
cites: ["305.4"]
players:
  Alice:
    hand: [2 Forest]
  Bob: {}
actions:
  - {cast: Growth Spiral}
  - {play: Forest}
expect:
  - sometimes: [{card: Forest, count: 2}]
---
title: A token doesn't come back from Flicker of Fate
source: "Flicker of Fate, ruling of 2020-01-24"
cites: ["111.8"]
players:
  Alice:
    battlefield: [{card: Grizzly Bears, token: true}]
  Bob: {}
actions: [{cast: Flicker of Fate, targets: [Grizzly Bears]}]
expect:
  - always:
      - {card: Grizzly Bears, count: 0}
      - {zone: exile, count: 0}
---
title: A countered Beacon of Immortality stays in the graveyard
source: "Beacon of Immortality, ruling of 2007-07-15"
cites: ["701.6a"]
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Beacon of Immortality, targets: [Alice]}
  - {cast: Counterspell, by: Bob, targets: [Beacon of Immortality], respond: true}
expect:
  - always:
      - {card: Beacon of Immortality, zone: graveyard}
      - {player: Alice, life: 20}
---
title: Cultivate's only find goes onto the battlefield
source: "Cultivate, ruling of 2010-08-15"
players:
  Alice:
    library: [Forest]
  Bob: {}
actions: [{cast: Cultivate}]
expect:
  - sometimes: [{card: Forest, tapped: true}]
  - never: [{card: Forest, zone: hand}]
---
title: Fact or Fiction's piles may be five and none
source: "Fact or Fiction, ruling of 2022-12-08"
cites: ["700.3d"]
players:
  Alice:
    library: [5 Forest]
  Bob: {}
actions: [{cast: Fact or Fiction}]
expect:
  - sometimes: [{card: Forest, zone: hand, count: 5}]
  - sometimes: [{card: Forest, zone: graveyard, count: 5}]
---
title: Eye of Ugin finds a card that Mycosynth Lattice made colourless
source: "Eye of Ugin, ruling of 2010-03-01"
cites: ["613.1e"]
players:
  Alice:
    battlefield: [Eye of Ugin, Mycosynth Lattice]
    library: [Grizzly Bears]
  Bob: {}
actions: [{activate: Eye of Ugin, pay: free}]
expect:
  - sometimes: [{card: Grizzly Bears, zone: hand}]
---
title: A creature freed from Banishing Light returns bare
source: "Banishing Light, ruling of 2021-03-19"
cites: ["400.7"]
players:
  Alice: {}
  Bob:
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1}}, {card: Holy Strength, attached_to: Grizzly Bears}]
actions:
  - {cast: Banishing Light}
  - {cast: Disenchant, targets: [Banishing Light]}
choose: [Grizzly Bears]
expect:
  - always:
      - {card: Grizzly Bears, pt: 2/2}
      - {card: Holy Strength, zone: graveyard}
---
title: Fertilid's target shuffles even after finding nothing
source: "Fertilid, ruling of 2020-11-10"
cites: ["701.23b"]
players:
  Alice:
    battlefield: [{card: Fertilid, counters: {+1/+1: 2}}]
  Bob:
    library: [Shock, Forest]
actions:
  - {activate: Fertilid, targets: [Bob], pay: free}
  - {cast: Reach Through Mists, by: Bob}
expect:
  - sometimes: [{card: Forest, zone: hand}]
---
title: Daretti may discard and draw nothing
source: "Daretti, Scrap Savant, ruling of 2014-11-07"
players:
  Alice:
    battlefield: ["Daretti, Scrap Savant"]
    hand: [Forest]
    library: [Island]
  Bob: {}
actions: [{activate: "Daretti, Scrap Savant", ability: "+2"}]
expect:
  - sometimes:
      - {card: Forest, zone: hand}
      - {card: Island, zone: library}
  - never:
      - {card: Forest, zone: hand}
      - {card: Island, zone: hand}
---
title: Eladamri's Call may fail to find
source: "Eladamri's Call, ruling of 2004-10-04"
cites: ["701.23b"]
players:
  Alice:
    library: [Grizzly Bears]
  Bob: {}
actions: [{cast: Eladamri's Call}]
expect:
  - sometimes: [{card: Grizzly Bears, zone: library}]
  - sometimes: [{card: Grizzly Bears, zone: hand}]
---
title: Jace's Archivist can draw the game
source: "Jace's Archivist, ruling of 2011-09-22"
cites: ["104.4a"]
players:
  Alice:
    battlefield: [Jace's Archivist]
    hand: [Forest]
    library: []
  Bob:
    library: []
actions: [{activate: Jace's Archivist, pay: free}]
expect:
  - always:
      - {player: Alice, won: false, lost: true}
      - {player: Bob, won: false, lost: true}
---
title: Dance of the Dead falls off a creature with protection from black, which is then sacrificed
source: "Dance of the Dead, ruling of 2008-04-01"
cites: ["704.5m"]
players:
  Alice:
    battlefield: [Soul Warden]
    graveyard: [White Knight]
  Bob: {}
actions: [{cast: Dance of the Dead, targets: [White Knight]}]
expect:
  - always:
      - {player: Alice, life: 21}
      - {card: White Knight, zone: graveyard}
      - {card: Dance of the Dead, zone: graveyard}
---
title: Force of Despair destroys a land that entered this turn and was animated later
source: "Force of Despair, ruling of 2019-06-14"
players:
  Alice:
    battlefield: [Grizzly Bears]
  Bob: {}
actions:
  - {play: Mutavault}
  - {activate: Mutavault, line: 2, pay: free}
  - {cast: Force of Despair, by: Bob}
expect:
  - always:
      - {card: Mutavault, zone: graveyard}
      - {card: Grizzly Bears}
---
title: A flashed-back Cackling Counterpart is exiled when its target is gone
source: "Cackling Counterpart, ruling of 2024-11-08"
cites: ["702.34a"]
players:
  Alice:
    battlefield: [Grizzly Bears]
    graveyard: [Cackling Counterpart]
  Bob: {}
actions:
  - {cast: Cackling Counterpart, with: [flashback], targets: [Grizzly Bears], pay: free}
  - {cast: Unsummon, targets: [Grizzly Bears], respond: true}
expect:
  - always:
      - {card: Cackling Counterpart, zone: exile}
      - {token: true, count: 0}
---
title: Grasp of Fate exiles nothing if it has already left
source: "Grasp of Fate, ruling of 2015-11-04"
cites: ["610.3b"]
players:
  Alice: {}
  Bob:
    battlefield: [Grizzly Bears, Soul Warden]
actions:
  - {cast: Grasp of Fate}
  - {cast: Disenchant, by: Bob, targets: [Grasp of Fate], respond: {trigger: Grasp of Fate}}
expect:
  - always:
      - {card: Grizzly Bears}
      - {card: Soul Warden}
      - {player: Bob, life: 20}
---
title: Jin-Gitaxias takes no cards before the opponent's own cleanup step
source: "Jin-Gitaxias, Core Augur, ruling of 2017-11-17"
cites: ["514.1"]
step: end
libraries: blank
players:
  Alice:
    battlefield: ["Jin-Gitaxias, Core Augur"]
  Bob:
    hand: [2 Forest]
actions: [{advance: {turn: 2, step: end}}]
expect:
  - always: [{card: Forest, zone: hand, count: 2}]
---
title: Goblin Matron's search may come up empty
source: "Goblin Matron, ruling of 2004-10-04"
cites: ["701.23b"]
players:
  Alice:
    library: [Goblin Piker]
  Bob: {}
actions: [{cast: Goblin Matron}]
choose: [yes]
expect:
  - sometimes: [{card: Goblin Piker, zone: library}]
---
title: Demonic Tutor can find a card put into the library in response
source: "Demonic Tutor, ruling of 2004-10-04"
cites: ["608.2d"]
players:
  Alice:
    battlefield: [Grizzly Bears]
    library: [Forest]
  Bob: {}
actions:
  - {cast: Demonic Tutor}
  - {cast: Griptide, targets: [Grizzly Bears], respond: true}
expect:
  - sometimes: [{card: Grizzly Bears, zone: hand}]
