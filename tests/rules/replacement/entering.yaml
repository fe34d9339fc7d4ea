title: A land that enters tapped can enter untapped by the order of effects
players: {Alice: {battlefield: [Horizon Explorer]}, Bob: {}}
actions: [play: Gruul Guildgate]
expect: [outcomes: 2, sometimes: [{card: Gruul Guildgate, tapped: false}]]
---
title: Counters from two effects are put on as one, and a type is added
players: {Alice: {battlefield: [Master Biomancer, Hardened Scales]}, Bob: {}}
actions: [cast: Spike Feeder]
expect: [always: [{card: Spike Feeder, counters: {+1/+1: 5}, is: [Mutant]}]]
---
title: The opponent who pays tribute puts the counters
players: {Alice: {battlefield: ["Vorinclex, Monstrous Raider"]}, Bob: {}}
actions: [cast: Snake of the Golden Grove]
expect: [outcomes: 2, sometimes: [{card: Snake of the Golden Grove, counters: {+1/+1: 1}}],
  never: [{card: Snake of the Golden Grove, counters: {+1/+1: 2..}}]]
---
title: A card that is entering can't be exiled by another that enters with it
players: {Alice: {battlefield: [Glorious Anthem], graveyard: [Sutured Ghoul, Grizzly Bears]}, Bob: {}}
actions: [cast: Rise of the Dark Realms]
expect: [outcomes: 1, always: [{card: Grizzly Bears}, {card: Sutured Ghoul, pt: 1/1}]]
---
title: A card that is entering can be copied by another that enters with it
players: {Alice: {graveyard: [Body Double, Grizzly Bears]}, Bob: {}}
actions: [cast: Rise of the Dark Realms]
expect: [sometimes: [{card: Grizzly Bears, count: 2}]]
---
title: A card can't reveal itself to its own amplify
players: {Alice: {battlefield: [Elvish Piper], mana: G, hand: [Glowering Rogon]}, Bob: {}}
actions: [activate: Elvish Piper]
expect: [sometimes: [{card: Glowering Rogon}], never: [{card: Glowering Rogon, counters: {+1/+1: 1}}]]
---
title: A battle enters with its defense
players: {Alice: {}, Bob: {}}
actions: [cast: Test Siege]
cards: [{name: Test Siege, mana_cost: "{2}", type_line: Battle — Siege, defense: 3}]
expect: [always: [{card: Test Siege, counters: {defense: 3}}]]
---
title: A cast trigger can make the creature enter tapped
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "Whenever you cast a creature spell, that creature enters tapped."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [always: [{card: Grizzly Bears, tapped: true}]]
---
title: What an effect says of its own permanent's entering applies first
cards: [{name: Test Raising, mana_cost: "{B}", type_line: Sorcery,
  oracle_text: "Return target creature card from your graveyard to the battlefield. It enters tapped."}]
players: {Alice: {battlefield: ["Archelos, Lagoon Mystic"], graveyard: [Grizzly Bears]}, Bob: {}}
actions: [cast: Test Raising]
expect: [always: [{card: Grizzly Bears, tapped: false}]]
---
title: How a returned creature enters can depend on the triggering event
cards: [{name: Test Altar, type_line: Artifact,
  oracle_text: "Whenever you gain life, return target creature card from your graveyard to the battlefield. It enters
  with that many +1/+1 counters on it."}]
players: {Alice: {battlefield: [Test Altar], graveyard: [Grizzly Bears]}, Bob: {}}
actions: [cast: Sacred Nectar]
expect: [always: [{card: Grizzly Bears, pt: 6/6}]]
---
title: A land can't reveal itself as it enters
cards: [{name: Test Field, type_line: Land — Plains,
  oracle_text: "As this land enters, you may reveal a Plains card from your hand. If you don't, this land enters
  tapped."}]
players: {Alice: {hand: [Test Field]}, Bob: {}}
actions: [play: Test Field]
expect: [always: [{card: Test Field, tapped: true}]]
---
title: A cast trigger on entering does nothing once the spell is countered
cards: [{name: Test Gate, type_line: Artifact,
  oracle_text: "Whenever you cast a creature spell, that creature enters tapped."}]
players: {Alice: {battlefield: [Test Gate]}, Bob: {}}
actions: [{cast: Grizzly Bears, by: Alice}, {cast: Counterspell, by: Bob, respond: true}]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
