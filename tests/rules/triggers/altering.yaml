title: An effect on all of an Ally's triggers adds one to an event's trigger
cards: [{name: Friend, type_line: Creature — Ally, power: 1, toughness: 1,
  oracle_text: "Whenever this creature attacks, you gain 1 life."}]
players: {Alice: {battlefield: [Friend, "Katara, the Fearless"]}, Bob: {}}
actions: [attack: [Friend]]
expect: [always: [{player: Alice, life: 22}]]
---
title: A creature's attack also causes a trigger on its player attacking
players: {Alice: {battlefield: ["Isshin, Two Heavens as One", Phyrexian Ironworks]}, Bob: {}}
actions: [attack: ["Isshin, Two Heavens as One"]]
expect: [always: [{player: Alice, counters: {energy: 2}}]]
---
title: A death causes a trigger on a card reaching a graveyard from anywhere
players: {Alice: {battlefield: [Teysa Karlov, Vulturous Zombie]}, Bob: {battlefield: [Memnite]}}
actions: [attack: [Teysa Karlov], block: [{card: Memnite, blocks: Teysa Karlov}]]
expect: [always: [{card: Vulturous Zombie, pt: 5/5}]]
---
title: A trigger on reaching a graveyard from anywhere isn't stopped by an effect that left with the card
players: {Alice: {battlefield: [Vulturous Zombie]}, Bob: {battlefield: [Hushbringer, Memnite]}}
actions: [cast: Pyroclasm]
expect: [always: [{card: Vulturous Zombie, pt: 5/5}]]
---
title: It is stopped by an effect that stays
players: {Alice: {battlefield: [Vulturous Zombie, Hushbringer]}, Bob: {battlefield: [Memnite]}}
actions: [{cast: Shock, targets: [Memnite]}]
expect: [always: [{card: Vulturous Zombie, pt: 3/3}]]
---
title: But a card's own trigger on reaching a graveyard from anywhere is not
players: {Alice: {battlefield: [Serra Avatar, Hushbringer], library: []}, Bob: {}}
actions: [{cast: Murder, targets: [Serra Avatar]}]
expect: [always: [{card: Serra Avatar, zone: library}]]
---
title: An effect on all of an Ally's triggers adds one to a trigger on playing a land
cards: [{name: Friend, type_line: Creature — Ally, power: 1, toughness: 1,
  oracle_text: "Whenever you play a land, you gain 1 life."}]
players: {Alice: {battlefield: [Friend, "Katara, the Fearless"], hand: [Forest]}, Bob: {}}
actions: [play: Forest]
expect: [always: [{player: Alice, life: 22}]]
