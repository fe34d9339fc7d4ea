title: A creature sent to the bottom of the library instead doesn't die
libraries: blank
players: {Alice: {battlefield: [Nissa's Chosen, Blood Artist], library: [Island]}, Bob: {}}
actions: [{cast: Murder, targets: [Nissa's Chosen]}]
expect: [always: [{card: Nissa's Chosen, zone: library, position: 2}, {triggered: Blood Artist, count: 0}]]
---
title: A creature bound for the bottom of the library goes on top instead
cards: [{name: Test Homer, type_line: Creature, power: 2, toughness: 2,
  oracle_text: "If this creature would leave the battlefield, put it on top of its owner's library instead."}]
libraries: blank
players: {Alice: {battlefield: [Test Homer], library: [Island]}, Bob: {}}
actions: [{cast: Banishing Stroke, targets: [Test Homer]}]
expect: [always: [{card: Test Homer, zone: library, position: 1}]]
---
title: Tokens that would be exiled instead of entering never enter
players: {Alice: {battlefield: [Soul Warden]}, Bob: {}}
actions: [cast: Hallowed Moonlight, cast: Raise the Alarm]
expect: [always: [{triggered: Soul Warden, count: 0}, {card: Soldier Token, count: 0}]]
---
title: A card exiled instead of entering isn't tapped and gets no counters
players: {Alice: {graveyard: [Spike Feeder]}, Bob: {battlefield: [Containment Priest, Kismet]}}
actions: [cast: Zombify]
expect: [outcomes: 1, always: [{card: Spike Feeder, zone: exile, tapped: false, counters: {+1/+1: 0}}]]
---
title: A card exiled instead of entering as a copy is itself
players: {Alice: {graveyard: [Clone]}, Bob: {battlefield: [Containment Priest]}}
actions: [cast: Zombify]
expect: [outcomes: 1, always: [{card: Clone, zone: exile}]]
---
title: A card exiled instead of entering keeps no type that it would have gained
players:
  Alice: {battlefield: [Master Biomancer], graveyard: [Grizzly Bears]}
  Bob: {battlefield: [Containment Priest]}
actions: [cast: Zombify]
expect: [outcomes: 1, always: [{card: Grizzly Bears, zone: exile, is_not: [Mutant]}]]
---
title: A card exiled instead of entering keeps no choice
players: {Alice: {graveyard: [Voice of All]}, Bob: {battlefield: [Containment Priest]}}
actions: [cast: Zombify]
expect: [outcomes: 1, always: [{card: Voice of All, zone: exile}]]
---
title: A card exiled instead of entering isn't affected as a permanent
players: {Alice: {battlefield: [Glorious Anthem]}, Bob: {battlefield: [Containment Priest], graveyard: [Grizzly Bears]}}
actions: [cast: Reanimate]
expect: [always: [{card: Grizzly Bears, zone: exile, of: Bob, pt: 2/2}]]
---
title: An Aura exiled instead of entering is attached to nothing
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "If an enchantment would enter and it wasn't cast, exile it instead."}]
players: {Alice: {battlefield: [Grizzly Bears], graveyard: [Holy Strength]}, Bob: {battlefield: [Test Gate]}}
actions: [cast: Replenish]
expect: [outcomes: 1, always: [{card: Holy Strength, zone: exile}], never: [{card: Holy Strength, zone: exile,
  attached_to: Grizzly Bears}]]
---
title: A card that can't enter has no effect on one that enters with it
cards: [{name: Test Raising, mana_cost: "{W}", type_line: Sorcery,
  oracle_text: "Return all permanent cards from your graveyard to the battlefield."}]
players: {Alice: {graveyard: [Imposing Sovereign, Sol Ring]}, Bob: {battlefield: [Grafdigger's Cage]}}
actions: [cast: Test Raising]
expect: [always: [{card: Imposing Sovereign, zone: graveyard, count: 1}, {card: Sol Ring}]]
---
title: A card exiled instead of entering transformed shows its front face
players: {Alice: {graveyard: [Tavern Ruffian]}, Bob: {battlefield: [Containment Priest]}}
actions: [cast: Zombify]
day_or_night: night
expect: [always: [{card: Tavern Ruffian, zone: exile, pt: 2/5}], never: [{card: Tavern Smasher, zone: exile}]]
---
title: Counters that a card would have entered with trigger nothing once it is exiled
cards: [{name: Test Watcher, type_line: Artifact,
  oracle_text: "Whenever one or more +1/+1 counters are put on a creature, you gain 1 life."}]
players: {Alice: {battlefield: [Test Watcher], graveyard: [Spike Feeder]}, Bob: {battlefield: [Containment Priest]}}
actions: [cast: Zombify]
expect: [always: [{triggered: Test Watcher, count: 0}]]
---
title: A card exiled instead of dying gets the counter there
cards: [{name: Test Pit, type_line: Artifact,
  oracle_text: "If a creature would die, exile it with a void counter on it instead."}]
players: {Alice: {battlefield: [Test Pit, Grizzly Bears]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{card: Grizzly Bears, zone: exile, counters: {void: 1}}]]
---
title: A creature card that can't enter doesn't count as a permanent afterwards
players: {Alice: {battlefield: [Grafdigger's Cage, Keldon Warlord], graveyard: [Spike Feeder]}, Bob: {}}
actions: [cast: Zombify]
expect: [always: [{card: Keldon Warlord, pt: 1/1}, {card: Spike Feeder, zone: graveyard, counters: {+1/+1: 0}}]]
---
title: A card exiled instead of entering doesn't count as a permanent afterwards
players: {Alice: {battlefield: [Containment Priest, Keldon Warlord], graveyard: [Spike Feeder]}, Bob: {}}
actions: [cast: Zombify]
expect: [always: [{card: Keldon Warlord, pt: 2/2}]]
---
title: A card exiled instead of entering face down is face up
players: {Alice: {battlefield: [Containment Priest], library: [Hill Giant]}, Bob: {}}
actions: [cast: Soul Summons]
expect: [always: [{card: Hill Giant, zone: exile, face_down: false}]]
---
title: A token that never enters gets no counters
cards: [{name: Test Watcher, type_line: Artifact,
  oracle_text: "Whenever one or more +1/+1 counters are put on a creature, you gain 1 life."}]
players: {Alice: {battlefield: [Test Watcher, Master Biomancer]}, Bob: {}}
actions: [cast: Hallowed Moonlight, cast: Sprout]
expect: [always: [{triggered: Test Watcher, count: 0}]]
