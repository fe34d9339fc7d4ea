title: Blocking one member of a band blocks them all
cites: [702.22h]
players:
  Alice: {battlefield: [Benalish Hero, Grizzly Bears]}
  Bob: {battlefield: [Wall of Wood]}
actions:
  - attack: [Benalish Hero, Grizzly Bears]
  - block: [{card: Wall of Wood, blocks: Benalish Hero}]
expect:
  - outcomes: 2
  - sometimes: [{player: Bob, life: 18}]
  - sometimes: [{player: Bob, life: 20}, {card: Wall of Wood, zone: graveyard}]
---
title: A player whom the scenario leaves out still makes the blocks that are required
cites: [802.4, 509.1c]
players:
  Alice: {battlefield: [Prized Unicorn, Hill Giant]}
  Bob: {battlefield: [Wall of Stone]}
  Carol: {battlefield: [Wall of Wood]}
actions:
  - attack: [{card: Hill Giant, defender: Bob}, {card: Prized Unicorn, defender: Carol}]
  - block: [{card: Wall of Stone, blocks: Hill Giant}]
expect:
  - outcomes: 1
  - always:
      - {card: Wall of Wood, damage: 2}
      - {card: Wall of Stone, damage: 3}
---
title: A token that enters blocking makes its attacker blocked
cites: [509.4]
players:
  Alice: {battlefield: [Hill Giant]}
  Bob:
actions:
  - attack: [Hill Giant]
  - advance: declare blockers
  - {cast: Flash Foliage, by: Bob, targets: [Hill Giant]}
expect:
  - always:
      - {player: Bob, life: 20}
      - {card: Hill Giant, damage: 1}
---
title: Hexproof from a color stops only that color
cites: [702.11d]
players:
  Alice:
  Bob: {battlefield: [Sporeweb Weaver]}
expect:
  - always:
      - {cannot: {cast: Unsummon, targets: [Sporeweb Weaver]}}
      - {can: {cast: Unsummon, by: Bob, targets: [Sporeweb Weaver]}}
      - {can: {cast: Shock, targets: [Sporeweb Weaver]}}
---
title: Moving an Equipment makes it become unattached
cites: [701.3d]
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Grafted Wargear, attached_to: Grizzly Bears}]}
  Bob:
actions:
  - {activate: Grafted Wargear, targets: [Hill Giant]}
expect:
  - always:
      - {card: Grizzly Bears, zone: graveyard}
      - {card: Hill Giant, pt: 6/5}
---
title: A spell cast for its sneak cost enters attacking
cites: [702.190b]
cards:
  - {name: Test Ninja, mana_cost: "{5}", type_line: Creature — Ninja, oracle_text: "Sneak {0}", power: 3, toughness: 3}
players:
  Alice: {battlefield: [Ornithopter], hand: [Test Ninja]}
  Bob:
actions:
  - attack: [Ornithopter]
  - advance: declare blockers
  - cast: Test Ninja
expect:
  - always:
      - {player: Bob, life: 17}
      - {card: Ornithopter, zone: hand}
---
title: Equal amounts of infect and toxic both give poison
cites: [702.90b, 702.164c]
players:
  Alice: {battlefield: [Crawling Chorus]}
  Bob:
actions:
  - {cast: Tainted Strike, targets: [Crawling Chorus]}
  - {cast: Befuddle, targets: [Crawling Chorus]}
  - {cast: Giant Growth, targets: [Crawling Chorus]}
  - attack: [Crawling Chorus]
expect:
  - always:
      - {player: Bob, life: 20, counters: {poison: 2}}
