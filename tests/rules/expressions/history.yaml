title: Life lost last turn is remembered for one turn
players: {Alice: {battlefield: [Paladin of Atonement]}, Bob: {}}
actions: [{cast: Shock, targets: [Alice]}, advance: {turn: 3, step: draw}]
expect: [always: [{card: Paladin of Atonement, pt: 2/2}]]
---
title: A look back sees what died as it was, token or not and whose
players: {Alice: {battlefield: [Memnite, 1/1 white Spirit creature token]}, Bob: {battlefield: [Ornithopter]}}
actions: [cast: Wrath of God, cast: Caller of the Claw]
expect: [always: [{card: Bear Token, count: 1}]]
---
title: A look back sees that a card was a card
players: {Alice: {battlefield: [Enterprising Scallywag, Memnite]}, Bob: {}}
actions: [{cast: Murder, targets: [Memnite]}, advance: end]
expect: [always: [{card: Treasure Token, count: 1}]]
---
title: A look back sees status, counters and being a commander
format: commander
cards:
  - {name: Wake, mana_cost: "{0}", type_line: Instant,
      oracle_text: "If a tapped creature died this turn, you gain 1 life.\nIf a modified creature died this turn, you
      gain 2 life.\nIf a commander died this turn, you gain 4 life."}
players: {Alice: {battlefield: [{card: Jasmine Boreal, commander: true, tapped: true, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [cast: Murder, cast: Wake]
expect: [always: [{player: Alice, life: 47}]]
---
title: A look back sees the X of a spell in its mana value
players: {Alice: {battlefield: ["Rhino, Barreling Brute"], library: [Forest]}, Bob: {}}
actions: [{cast: Blaze, x: 3, targets: [Bob]}, attack: ["Rhino, Barreling Brute"]]
expect: [always: [{card: Forest, zone: hand}]]
---
title: A look back sees where a spell was cast from
players: {Alice: {battlefield: [Inventive Wingsmith]}, Bob: {}}
actions: [cast: Memnite, advance: end]
expect: [always: [{card: Inventive Wingsmith, lacks: [flying]}]]
---
title: A land that the scenario says was played counts as played
players: {Alice: {this_turn: {lands_played: 1}, battlefield: [River of Tears]}, Bob: {}}
actions: [activate: River of Tears]
expect: [always: [{player: Alice, mana: B}]]
---
title: A trigger's condition counts the event that triggers it
cards:
  - {name: Tally, type_line: Artifact,
      oracle_text: "Whenever you gain life, if you gained 7 or more life this turn, draw a card."}
players: {Alice: {battlefield: [Tally], library: [Forest]}, Bob: {}}
actions: [cast: Angel's Mercy]
expect: [always: [{card: Forest, zone: hand}]]
---
title: A trigger's condition sees who took part in the event that triggers it
cards:
  - {name: Tally, type_line: Artifact,
      oracle_text: "Whenever a creature attacks, if you attacked with two or more creatures this turn, you gain 1
      life."}
players: {Alice: {battlefield: [Tally, 2 Memnite]}, Bob: {}}
actions: [attack: [Memnite, Memnite]]
expect: [always: [{player: Alice, life: 22}]]
---
title: Only a creature that dealt damage can be avenged
players: {Alice: {battlefield: [Prodigal Sorcerer, Memnite]}, Bob: {}}
actions: [{activate: Prodigal Sorcerer, targets: [Bob]}, cast: Avenging Arrow]
expect: [outcomes: 1, always: [{card: Prodigal Sorcerer, zone: graveyard}]]
---
title: An attacker that has died still attacked this turn
players: {Alice: {battlefield: [Memnite, 6 Island], hand: [Rowdy Research]}, Bob: {battlefield: [Hill Giant]}}
actions: [attack: [Memnite], block: [{card: Hill Giant, blocks: Memnite}], advance: main2]
expect: [always: [{can: {cast: Rowdy Research}}]]
---
title: A look back sees who controlled a creature then
cards:
  - {name: Greet, mana_cost: "{0}", type_line: Instant,
      oracle_text: "If a creature entered the battlefield under your control this turn, you gain 1 life."}
players: {Alice: {}, Bob: {}}
actions: [cast: Memnite, {cast: Word of Seizing, by: Bob}, cast: Greet]
expect: [always: [{player: Alice, life: 21}]]
---
title: A look back sees what kind of ability was activated
cards:
  - {name: Cheer, mana_cost: "{0}", type_line: Instant,
      oracle_text: "If you've activated a loyalty ability this turn, you gain 1 life."}
players: {Alice: {battlefield: [Jace Beleren]}, Bob: {}}
actions: [{activate: Jace Beleren, line: 1}, cast: Cheer]
expect: [always: [{player: Alice, life: 21}]]
---
title: A trigger's condition sees the source of the damage that triggers it
cards:
  - {name: Raider, type_line: Creature, power: 1, toughness: 1,
      oracle_text: "Whenever this creature deals damage to a player, if it dealt combat damage to a player this turn,
      you gain 1 life."}
players: {Alice: {battlefield: [Raider]}, Bob: {}}
actions: [attack: [Raider]]
expect: [always: [{player: Alice, life: 21}]]
---
title: A spell that was cast face down is remembered as face down
players: {Alice: {battlefield: ["Kadena, Slinking Sorcerer"], hand: [2 Grinning Demon], library: [3 Forest]}, Bob: {}}
actions: [{cast: Grinning Demon, with: [morph]}]
expect: [always: [cannot: {cast: Grinning Demon}]]
---
title: An entering permanent doesn't count its own spell among the other spells
players: {Alice: {hand: [Ornithopter, Storm Entity], mana: RR}, Bob: {}}
actions: [cast: Ornithopter, cast: Storm Entity]
expect: [always: [{card: Storm Entity, pt: 2/2}]]
---
title: An enters trigger doesn't count its permanent's own spell among the other spells
cards:
  - {name: Tallier, type_line: Artifact, mana_cost: "{0}",
     oracle_text: "When this artifact enters, you gain 1 life for each other artifact spell you've cast this turn."}
players: {Alice: {hand: [Ornithopter, Tallier]}, Bob: {}}
actions: [cast: Ornithopter, cast: Tallier]
expect: [always: [{player: Alice, life: 21}]]
---
title: A permanent that has left and come back counts the spell that it once was
players: {Alice: {hand: [Storm Entity, Cloudshift], mana: RRW}, Bob: {}}
actions: [cast: Storm Entity, {cast: Cloudshift, targets: [Storm Entity]}]
expect: [always: [{card: Storm Entity, pt: 3/3}]]
---
title: An entering permanent's own spell isn't another spell
players: {Alice: {hand: [Hotheaded Giant], mana: RRRR}, Bob: {}}
actions: [cast: Hotheaded Giant]
expect: [always: [{card: Hotheaded Giant, pt: 2/2}]]
---
title: A land that the scenario says was played has entered
players:
  Alice: {this_turn: {lands_played: 1}}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {cast: Searing Blaze, targets: [Bob, Hill Giant]}
expect:
  - always: [{player: Bob, life: 17}, {card: Hill Giant, zone: graveyard}]
---
title: An opponent's played land didn't enter under your control
active: Bob
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {this_turn: {lands_played: 1}}
actions:
  - {cast: Groundswell, targets: [Grizzly Bears], by: Alice}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}]
---
title: A given land and one played since are two that entered
players:
  Alice: {battlefield: [Exploration], hand: [Forest], this_turn: {lands_played: 1}}
  Bob: {hand: [Lavaball Trap], mana: RRRRR, battlefield: [2 Island (tapped)]}
actions:
  - {play: Forest}
expect:
  - always: [{can: {cast: Lavaball Trap, by: Bob}}]
---
title: Marked damage was dealt this turn
players:
  Alice: {battlefield: [Grizzly Bears (1 damage), Hill Giant], hand: [Fatal Blow], mana: B}
  Bob: {}
expect:
  - always: [{can: {cast: Fatal Blow, targets: [Grizzly Bears]}}, {cannot: {cast: Fatal Blow, targets: [Hill Giant]}}]
---
title: Marked damage is forgotten with the turn
players:
  Alice: {battlefield: [Grizzly Bears (1 damage), Swamp], hand: [Fatal Blow]}
  Bob: {}
actions:
  - {advance: {turn: 2, step: upkeep}}
expect:
  - always: [{cannot: {cast: Fatal Blow, targets: [Grizzly Bears]}}]
---
title: Marked damage is from no listed source
players:
  Alice: {battlefield: [Sengir Vampire]}
  Bob: {battlefield: [Hill Giant (1 damage)]}
actions:
  - {cast: Murder, targets: [Hill Giant]}
expect:
  - always: [{card: Sengir Vampire, pt: 4/4}, {card: Hill Giant, zone: graveyard}]
