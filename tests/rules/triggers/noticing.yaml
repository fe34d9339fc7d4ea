title: A shared upkeep triggers an ability for each teammate only if it speaks of that player
cards: [{name: Lamp, type_line: Artifact, oracle_text: "At the beginning of each upkeep, you gain 1 life."}]
format: two-headed giant
players: {Alice: {battlefield: [Copper Tablet, Lamp]}, Bob: {}, Cara: {}, Dan: {}}
actions: [advance: {turn: 2, step: upkeep}]
expect: [always: [{player: Alice, life: 31}, {player: Cara, life: 28}, {triggered: Copper Tablet, count: 2}]]
---
title: An attack with several creatures triggers once
players: {Alice: {battlefield: [Military Intelligence, Memnite, Grizzly Bears]}, Bob: {}}
actions: [attack: [Memnite, Grizzly Bears]]
expect: [always: [{zone: hand, count: 1}]]
---
title: A trigger on phasing out looks back in time
players: {Alice: {battlefield: [Teferi's Imp], hand: [Forest]}, Bob: {}}
actions: [cast: Reality Ripple]
expect: [always: [{card: Forest, zone: graveyard}]]
---
title: A spell's own trigger has its own target
cards: [{name: Spark, mana_cost: "{0}", type_line: Sorcery,
  oracle_text: "When you cast this spell, target player loses 1 life.\nTarget player gains 5 life."}]
players: {Alice: {}, Bob: {}}
actions: [{cast: Spark, targets: [Alice]}]
expect: [outcomes: 2, sometimes: [{player: Alice, life: 25}, {player: Bob, life: 19}],
  sometimes: [{player: Alice, life: 24}, {player: Bob, life: 20}]]
---
title: A spell's own trigger divides its own damage
cards: [{name: Spray, mana_cost: "{0}", type_line: Sorcery,
  oracle_text: "When you cast this spell, it deals 2 damage divided as you choose among one or two targets.\nSpray
  deals 3 damage divided as you choose among one, two, or three targets."}]
players: {Alice: {}, Bob: {}}
actions: [{cast: Spray, targets: [Bob]}]
expect: [outcomes: 3, sometimes: [{player: Alice, life: 20}, {player: Bob, life: 15}]]
---
title: A trigger knows the spell that caused its event
players: {Alice: {}, Bob: {hand: [Psychic Purge]}}
actions: [{cast: Mind Rot, targets: [Bob]}]
expect: [always: [{player: Alice, life: 15}]]
---
title: A trigger on a sacrifice finds the card
players: {Alice: {battlefield: [It That Betrays]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Cruel Edict]
expect: [always: [{card: Grizzly Bears, of: Alice}]]
---
title: A trigger on a death finds its own card
players: {Alice: {battlefield: [Endless Cockroaches]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{card: Endless Cockroaches, zone: hand}]]
---
title: A trigger knows which mana was produced
players: {Alice: {battlefield: [Heartbeat of Spring, Island]}, Bob: {}}
actions: [activate: Island]
expect: [always: [{player: Alice, mana: UU}]]
