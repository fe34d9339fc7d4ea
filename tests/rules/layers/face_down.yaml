title: A spell turns a face-down creature up, and its own replacement applies
players: {Alice: {}, Bob: {battlefield: [{card: Hooded Hydra, face_down: true}]}}
actions: [{cast: Break Open}]
expect: [always: [{card: Hooded Hydra, pt: 5/5, face_down: false}], cites: "708.8"]
---
title: A manifested instant stays face down
players: {Alice: {}, Bob: {battlefield: [{card: Shock, face_down: true}]}}
actions: [{cast: Break Open}]
expect: [always: [{face_down: true, pt: 2/2}]]
---
title: A listed creature with no morph was manifested, and turns up for its mana cost
players: {Alice: {battlefield: [{card: Hill Giant, face_down: true}], mana: RRRR}, Bob: {}}
actions: [{special: turn face up, card: Hill Giant}]
expect: [always: [{card: Hill Giant, pt: 3/3}, {player: Alice, mana: ""}]]
---
title: A card cast with disguise costs three and has ward
players: {Alice: {hand: [Riftburst Hellion], mana: GGG}, Bob: {}}
actions: [{cast: Riftburst Hellion}]
expect: [always: [{face_down: true, pt: 2/2, has: [ward]}]]
---
title: A player chooses to cast a morph face down
players: {Alice: {}, Bob: {}}
actions: [{cast: Wall of Deceit}]
choose: [face down]
expect: [outcomes: 1, always: [{face_down: true}]]
---
title: A card cast without paying its mana cost can't be cast face down
players: {Alice: {battlefield: [Omniscience], hand: [Wall of Deceit]}, Bob: {}}
actions: [{cast: Wall of Deceit}]
expect: [outcomes: 1, always: [{card: Wall of Deceit, face_down: false}]]
---
title: A card that an effect lets you cast for free can't be cast face down
players: {Alice: {library: [Wall of Deceit], mana: GGG}, Bob: {}}
actions: [{cast: Bloodbraid Elf}]
expect: [never: [{face_down: true}], sometimes: [{card: Wall of Deceit}]]
---
title: A card is manifested from the hand
players: {Alice: {battlefield: [Scroll of Fate], hand: [Shock]}, Bob: {}}
actions: [{activate: Scroll of Fate}]
expect: [always: [{face_down: true, pt: 2/2, of: Alice}]]
---
title: Counters go on the card that was manifested
players: {Alice: {library: [Forest]}, Bob: {}}
actions: [{cast: Formless Nurturing}]
expect: [always: [{face_down: true, pt: 3/3}]]
---
title: A card manifested from another player's library enters under the manifesting player's control
cards: [{name: Filch, type_line: Sorcery, mana_cost: "{U}",
  oracle_text: Manifest the top card of target opponent's library.}]
players: {Alice: {}, Bob: {library: [Forest]}}
actions: [{cast: Filch}]
expect: [always: [{face_down: true, of: Alice}]]
---
title: Manifesting dread puts the chosen card onto the battlefield and the other into the graveyard
players: {Alice: {library: [Forest, Island]}, Bob: {}}
actions: [{cast: Manifest Dread}]
choose: [Forest]
expect: [always: [{face_down: true}, {card: Island, zone: graveyard}]]
---
title: Manifesting dread after a shuffle can find any two cards
players: {Alice: {library: [Forest, Island, Swamp]}, Bob: {}}
cards: [{name: Stir, type_line: Sorcery, mana_cost: "{U}", oracle_text: Shuffle your library.}]
actions: [{cast: Stir}, {cast: Manifest Dread}]
expect: [always: [{face_down: true}], sometimes: [{card: Swamp, zone: graveyard}]]
---
title: A creature returns to the battlefield face down
players: {Alice: {battlefield: [Ashcloud Phoenix]}, Bob: {}}
actions: [{cast: Shock, targets: [Ashcloud Phoenix]}]
expect: [always: [{face_down: true, pt: 2/2}]]
---
title: A card that would be manifested and is exiled instead is face up
players: {Alice: {library: [Forest], battlefield: [Containment Priest]}, Bob: {}}
actions: [{cast: Soul Summons}]
expect: [always: [{card: Forest, zone: exile, is: [land]}]]
---
title: Creatures are turned face down, except a double-faced one
players: {Alice: {}, Bob: {battlefield: [Hill Giant, Ulvenwald Captive]}}
actions: [{cast: Ixidron}]
expect: [always: [{card: Ixidron, pt: 1/1}, {card: Ulvenwald Captive, face_down: false}], cites: 708.2a]
---
title: A permanent gets a new timestamp when it turns face up
cards: [{name: Sky Lord, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "All creatures have flying.\nMorph {0}"}]
timestamps: listed
players: {Alice: {battlefield: [{card: Sky Lord, face_down: true}, Gravity Sphere]}, Bob: {}}
actions: [{special: turn face up, card: Sky Lord}]
expect: [always: [{card: Sky Lord, has: [flying]}]]
---
title: A permanent that can't be turned face up stays face down
cards: [{name: Veil, type_line: Enchantment, oracle_text: Permanents your opponents control can't be turned face up.}]
players: {Alice: {battlefield: [{card: Wall of Deceit, face_down: true}], mana: U}, Bob: {battlefield: [Veil]}}
actions: [{special: turn face up, card: Wall of Deceit}]
expect: [illegal: true]
---
title: A morph cost can have an X
players: {Alice: {battlefield: [{card: Warbreak Trumpeter, face_down: true}], mana: RRRRR}, Bob: {}}
actions: [{special: turn face up, card: Warbreak Trumpeter, x: 2}]
expect: [always: [{card: Goblin Token, count: 2}, {player: Alice, mana: ""}]]
---
title: A card can't be cast face down for another alternative cost
players: {Alice: {battlefield: [Fist of Suns], hand: [Wall of Deceit], mana: WUBRG}, Bob: {}}
actions: [{cast: Wall of Deceit}]
expect: [never: [{face_down: true}, {player: Alice, mana: ""}], sometimes: [{player: Alice, mana: ""}]]
---
title: A permanent gets a new timestamp when it turns face down
cards:
  - name: Landform
    type_line: Enchantment
    oracle_text: >-
      All creatures have "This creature's power and toughness are each equal to the number of lands you control."
timestamps: listed
players: {Alice: {battlefield: [Wall of Deceit, Landform, Godhead of Awe, 3 Forest]}, Bob: {}}
actions: [{activate: Wall of Deceit, pay: free}]
expect: [always: [{face_down: true, pt: 3/3}]]
---
title: Grafdigger's Cage stops a land from being manifested
cites: [701.40a, 701.40f]
players:
  Alice:
    battlefield: [Grafdigger's Cage]
    library: [Forest, Island]
  Bob: {}
actions:
- {cast: Soul Summons}
expect:
- always:
  - {card: Forest, zone: library}
  - {face_down: true, count: 0}
---
title: Soulless Jailer sees a sorcery that is put face down from a graveyard as a permanent card
cites: ["708.3", 701.40f]
cards: [{name: Test Rite, type_line: Sorcery, mana_cost: "{B}", oracle_text: "Manifest target card from your graveyard."}]
players: {Alice: {battlefield: [Soulless Jailer], graveyard: [Lava Spike]}, Bob: {}}
actions: [cast: Test Rite]
expect: [always: [{card: Lava Spike, zone: graveyard, face_down: false, is: Sorcery}]]
---
title: Grafdigger's Cage lets a card be manifested from a hand
players: {Alice: {battlefield: [Grafdigger's Cage, Scroll of Fate], hand: [Forest]}, Bob: {}}
actions: [activate: Scroll of Fate]
expect: [always: [{face_down: true, count: 1}]]
---
title: Under Weathered Runestone, manifest dread puts both cards into the graveyard
cites: [701.62a, 701.40f]
players: {Alice: {battlefield: [Weathered Runestone], library: [Forest, Island, Swamp]}, Bob: {}}
actions: [cast: Manifest Dread]
expect: [always: [{card: Forest, zone: graveyard}, {card: Island, zone: graveyard}, {face_down: true, count: 0}]]
---
title: Grafdigger's Cage stops an unknown card from being cloaked
players: {Alice: {battlefield: [Grafdigger's Cage]}, Bob: {}}
actions: [cast: Cryptic Coat]
expect: [always: [{face_down: true, count: 0}]]
---
title: Two cards from a library are manifested one at a time
cites: [701.40e]
cards: [{name: Test Bell, type_line: Artifact, oracle_text: "Whenever one or more creatures you control enter, you gain 1 life."}]
players: {Alice: {battlefield: [Test Bell], library: [Forest, Island]}, Bob: {}}
actions: [cast: Ethereal Ambush]
expect: [always: [{player: Alice, life: 22}, {face_down: true, count: 2}]]
---
title: A trigger on a face-down permanent being turned face up
cites: [708.8]
players: {Alice: {battlefield: [Sumala Sentry, Grizzly Bears (face down)]}, Bob: {battlefield: [Hill Giant (face down)]}}
actions:
  - {special: turn face up, card: Grizzly Bears, pay: free}
  - {special: turn face up, card: Hill Giant, pay: free}
expect: [always: [{card: Grizzly Bears, pt: 3/3}, {card: Sumala Sentry, pt: 2/4}, {card: Hill Giant, pt: 3/3}]]
---
title: A card that enters face down as a Forest is only that
cites: [708.2]
players: {Alice: {battlefield: ["Yedora, Grave Gardener", Grizzly Bears], hand: [Llanowar Elves]}, Bob: {}}
actions: [{cast: Shock, targets: [Grizzly Bears]}, cast: Llanowar Elves]
expect: [always: [{face_down: true, tapped: true, is: [land, Forest], is_not: [creature], colors: []}]]
---
title: What was listed for a face-down permanent ends when it is turned face up
cites: [708.8]
players: {Alice: {battlefield: ["Yedora, Grave Gardener", Battering Craghorn]}, Bob: {}}
actions:
  - {cast: Shock, targets: [Battering Craghorn]}
  - {special: turn face up, card: Battering Craghorn, pay: free}
expect: [always: [{card: Battering Craghorn, pt: 3/1, is_not: [land]}]]
---
title: What is listed for a face-down permanent is copied
cites: [708.2]
players:
  Alice: {battlefield: [{card: "Tezzeret, Cruel Machinist", counters: {loyalty: 7}}], hand: [Shock]}
  Bob: {}
actions: [{activate: "Tezzeret, Cruel Machinist", line: 3}, cast: Cackling Counterpart]
expect: [always: [{pt: 5/5, is: [artifact, creature], count: 2}, {face_down: true, count: 1}]]
---
title: Cards from another player's library enter face down as artifact creatures
cites: [708.2]
players: {Alice: {battlefield: [Cybership, Craw Wurm]}, Bob: {library: [Shock, Forest, Island]}}
actions: [activate: Cybership, attack: [Cybership]]
expect: [always: [{face_down: true, of: Alice, pt: 2/2, is: [artifact, Cyberman], count: 2}]]
