title: Reanimate goes by the card, whatever Clone enters as a copy of
cites: [608.2h]
players: {Alice: {battlefield: [Memnite], graveyard: [Clone]}, Bob: {}}
actions: [cast: Reanimate]
expect: [always: [{player: Alice, life: 16}]]
---
title: So does Phyrexian Delver
players: {Alice: {battlefield: [Memnite], graveyard: [Clone]}, Bob: {}}
actions: [cast: Phyrexian Delver]
expect: [always: [{player: Alice, life: 16}]]
---
title: '"Its mana value" is that of the card that was targeted'
players: {Alice: {battlefield: [Memnite], graveyard: [Clone]}, Bob: {}}
actions: [cast: Sister Hospitaller]
expect: [always: [{player: Alice, life: 24}]]
---
title: '"That creature" is the permanent, so Too Greedily, Too Deep counts an anthem'
cites: [400.7j]
players: {Alice: {battlefield: [Glorious Anthem], graveyard: [Grizzly Bears]}, Bob: {battlefield: [Colossal Dreadmaw]}}
actions: [cast: "Too Greedily, Too Deep"]
expect: [always: [{card: Colossal Dreadmaw, damage: 3}]]
---
title: Come Back Wrong doesn't return an animated land
cites: [400.7j]
players: {Alice: {}, Bob: {battlefield: [Mutavault]}}
actions: [{activate: Mutavault, line: 2, pay: free}, {cast: Come Back Wrong, by: Alice}]
expect: [always: [{card: Mutavault, zone: graveyard}]]
---
title: What Come Back Wrong returned is sacrificed even if it is no creature by then
cites: [603.7c]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions:
  - {cast: Come Back Wrong, by: Alice}
  - {cast: Imprisoned in the Moon, by: Alice, targets: [Grizzly Bears]}
  - advance: end
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: Necromantic Selection returns neither a crewed Vehicle nor a manifested land
players:
  Alice: {battlefield: [Smuggler's Copter, Grizzly Bears, {card: Forest, face_down: true}]}
  Bob: {}
actions: [activate: Smuggler's Copter, cast: Necromantic Selection]
expect:
  - always: [{card: Grizzly Bears}, {card: Smuggler's Copter, zone: graveyard}, {card: Forest, zone: graveyard}]
---
title: Heartless Conscription lets the cards be played
players: {Alice: {battlefield: [10 Swamp]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Heartless Conscription]
expect: [always: [can: {cast: Grizzly Bears, by: Alice}]]
---
title: Cryptic Pursuit exiles a manifested sorcery that dies, but not a manifested creature
cites: [400.7e, "708.9"]
players:
  Alice: {battlefield: [Cryptic Pursuit, {card: Lava Spike, face_down: true}, {card: Hill Giant, face_down: true}]}
  Bob: {}
actions: [{cast: Pyroclasm, by: Alice}]
expect: [always: [{card: Lava Spike, zone: exile}, {card: Hill Giant, zone: graveyard}]]
---
title: Oathkeeper doesn't return a Clone that was a Samurai
cites: [400.7e]
players:
  Alice: {battlefield: [{card: Clone, copy_of: Devoted Retainer, id: c}, {card: "Oathkeeper, Takeno's Daisho", attached_to: c}]}
  Bob: {}
actions: [{cast: Murder, targets: [c]}]
expect: [always: [{card: Clone, zone: graveyard}]]
---
title: Oathkeeper returns a Samurai card that died face down
players:
  Alice: {battlefield: [{card: Devoted Retainer, face_down: true, id: c}, {card: "Oathkeeper, Takeno's Daisho", attached_to: c}]}
  Bob: {}
actions: [{cast: Murder, targets: [c]}]
expect: [always: [{card: Devoted Retainer}]]
---
title: Myrkul copies the card, not the face-down creature that died
cites: [400.7e, "707.2"]
players: {Alice: {battlefield: ["Myrkul, Lord of Bones", {card: Hill Giant, face_down: true, id: c}]}, Bob: {}}
actions: [{cast: Murder, targets: [c]}]
expect: [sometimes: [{card: Hill Giant, token: true, is: [enchantment]}]]
---
title: Hauntwoods Shrieker can't turn up a manifested land
cites: ["708.12"]
players: {Alice: {battlefield: [Hauntwoods Shrieker, {card: Forest, face_down: true}]}, Bob: {}}
actions: [{activate: Hauntwoods Shrieker, pay: free}]
expect: [always: [{face_down: true, count: 1}]]
---
title: Hauntwoods Shrieker can turn up a manifested creature
cites: ["708.12"]
players: {Alice: {battlefield: [Hauntwoods Shrieker, {card: Hill Giant, face_down: true}]}, Bob: {}}
actions: [{activate: Hauntwoods Shrieker, pay: free}]
expect: [sometimes: [{card: Hill Giant, pt: 3/3}]]
---
title: Hauntwoods Shrieker finds out what was manifested from a shuffled library
players: {Alice: {battlefield: [Hauntwoods Shrieker], deck: "Hauntwoods Shrieker\nSoul Summons\n5 Hill Giant\n5 Forest"}, Bob: {}}
actions: [{cast: Soul Summons, pay: free}, {activate: Hauntwoods Shrieker, pay: free}]
expect: [sometimes: [{card: Hill Giant, pt: 3/3}], never: [{card: Forest}]]
---
title: Ghost Council stays in the graveyard if it is sacrificed to its own ability
players: {Alice: {battlefield: [Ghost Council of Orzhova]}, Bob: {}}
actions: [{activate: Ghost Council of Orzhova, pay: free}, advance: end]
expect: [always: [{card: Ghost Council of Orzhova, zone: graveyard}]]
---
title: Nantuko Husk's bonus doesn't follow it to the graveyard
players: {Alice: {battlefield: [Nantuko Husk]}, Bob: {}}
actions: [activate: Nantuko Husk]
expect: [always: [{card: Nantuko Husk, zone: graveyard, pt: 2/2}]]
---
title: The player whose creature entered is the one who loses life, though it has been stolen since
players: {Alice: {battlefield: [Suture Priest]}, Bob: {}}
actions: [{cast: Ambush Viper, by: Bob}, {cast: Act of Aggression, by: Alice, respond: {trigger: Suture Priest}}]
expect: [never: [{player: Alice, life: 19}], sometimes: [{player: Bob, life: 19}]]
---
title: Puppet Master sees that the card went to its owner's hand
players: {Alice: {battlefield: [Hill Giant, {card: Puppet Master, attached_to: Hill Giant}, 3 Island]}, Bob: {}}
actions: [cast: Murder]
expect: [sometimes: [{card: Puppet Master, zone: hand}]]
---
title: An Angel that couldn't enter gets no counters
players: {Alice: {graveyard: [Serra Angel], battlefield: [Grafdigger's Cage]}, Bob: {}}
actions: [cast: Defy Death]
expect: [always: [{card: Serra Angel, zone: graveyard, counters: {+1/+1: 0}}]]
---
title: Nor does one that was exiled instead
players: {Alice: {graveyard: [Serra Angel], battlefield: [Containment Priest]}, Bob: {}}
actions: [cast: Defy Death]
expect: [always: [{card: Serra Angel, zone: exile, counters: {+1/+1: 0}}]]
---
title: A creature that couldn't enter deals no damage
players: {Alice: {graveyard: [Hill Giant], battlefield: [Grafdigger's Cage]}, Bob: {battlefield: [Colossal Dreadmaw]}}
actions: [{cast: "Too Greedily, Too Deep", by: Alice}]
expect: [always: [{card: Colossal Dreadmaw, damage: 0}]]
---
title: Nor is it copied
players: {Alice: {graveyard: [Hill Giant], battlefield: [Grafdigger's Cage]}, Bob: {library: [Forest]}}
actions: [{cast: Coiling Rebirth, by: Alice, with: [gift]}]
expect: [always: [{card: Hill Giant, count: 0}]]
---
title: A delayed trigger doesn't find a creature that was exiled instead of entering
players: {Alice: {graveyard: [Hill Giant], battlefield: [Containment Priest]}, Bob: {}}
actions: [attack: [Containment Priest], cast: Cauldron Dance, advance: end]
expect: [always: [{card: Hill Giant, zone: exile}]]
---
title: A Bird token that doesn't come back draws no card
players: {Alice: {battlefield: [1/1 white Bird creature token], library: [Forest]}, Bob: {}}
actions: [cast: Splash Portal]
expect: [always: [{card: Forest, zone: library}]]
---
title: Reanimate costs life even if the card is exiled instead
players: {Alice: {graveyard: [Hill Giant], battlefield: [Containment Priest]}, Bob: {}}
actions: [cast: Reanimate]
expect: [always: [{player: Alice, life: 16}, {card: Hill Giant, zone: exile}]]
---
title: Zero Point Ballad doesn't return an animated land
players: {Alice: {battlefield: [Mutavault]}, Bob: {}}
actions: [{activate: Mutavault, line: 2, pay: free}, {cast: Zero Point Ballad, x: 6}]
expect: [always: [{card: Mutavault, zone: graveyard}]]
---
title: A land that couldn't enter can still be put into the hand
cards:
  - {name: Closed Border, type_line: Enchantment, oracle_text: "Lands can't enter the battlefield."}
players: {Alice: {battlefield: [Closed Border], library: [Forest]}, Bob: {}}
actions: [cast: Risen Reef]
expect: [always: [{card: Forest, zone: hand}]]
---
title: A card that couldn't be unearthed isn't exiled at the end step
cites: [603.7c]
players: {Alice: {battlefield: [Grafdigger's Cage], graveyard: [Dregscape Zombie]}, Bob: {}}
actions: [{activate: Dregscape Zombie, pay: free}, advance: end]
expect: [always: [{card: Dregscape Zombie, zone: graveyard}]]
---
title: Body Snatcher that targets itself is exiled, and isn't returned
cites: ["400.7"]
players: {Alice: {battlefield: [Body Snatcher]}, Bob: {}}
actions: [{cast: Shock, by: Bob, targets: [Body Snatcher]}]
expect: [always: [{card: Body Snatcher, zone: exile}, {triggered: Body Snatcher, count: 1}]]
---
title: Iname returns its other targets, but never itself
cites: ["400.7"]
players: {Alice: {battlefield: ["Iname, Life Aspect"], graveyard: [Kami of Old Stone]}, Bob: {}}
actions: [{cast: Murder, by: Bob}]
expect:
  - never: [{card: "Iname, Life Aspect", zone: hand}]
  - sometimes: [{card: Kami of Old Stone, zone: hand}]
---
title: A target card that the ability has exiled as itself is no longer the target
players: {Alice: {battlefield: [Greenwarden of Murasa], hand: [Murder], mana: BBB}, Bob: {}}
actions: [{cast: Murder, targets: [Greenwarden of Murasa]}]
expect: [always: [{card: Greenwarden of Murasa, zone: hand, count: 0}], sometimes: [{card: Murder, zone: hand}]]
---
title: A creature that one mode has destroyed isn't found by another that targeted it
cards:
  - {name: Twice Over, type_line: Sorcery, mana_cost: "{0}",
     oracle_text: "Choose two —\n• Destroy target creature.\n• Return target creature to its owner's hand."}
players: {Alice: {hand: [Twice Over]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Twice Over]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: Nor is it found by a pronoun for the second target
cards:
  - {name: Twice Over, type_line: Sorcery, mana_cost: "{0}",
     oracle_text: "Choose two —\n• Destroy target creature.\n
       • Exile target creature, then return it to the battlefield under its owner's control."}
players: {Alice: {hand: [Twice Over]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Twice Over]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: A creature that one mode has exiled and returned is a new object to another that targeted it
cards:
  - {name: Twice Over, type_line: Sorcery, mana_cost: "{0}",
     oracle_text: "Choose two —\n• Exile target creature, then return it to the battlefield under its owner's control.\n
       • Put a +1/+1 counter on target creature."}
players: {Alice: {hand: [Twice Over]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Twice Over]
expect: [always: [{card: Grizzly Bears, pt: 2/2}]]
---
title: A target that an earlier mode has destroyed is still read as it last was
cards:
  - {name: Twice Over, type_line: Sorcery, mana_cost: "{0}",
     oracle_text: "Choose two —\n• Destroy target creature.\n
       • Exile target creature. Its controller gains life equal to its power."}
players: {Alice: {hand: [Twice Over]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Twice Over]
expect: [always: [{card: Grizzly Bears, zone: graveyard}, {player: Bob, life: 22}]]
