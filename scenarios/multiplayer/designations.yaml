title: A player who leaves takes their cards along and gives back what they took
cites: [800.4a, 800.4k]
players:
  Alice: {battlefield: [Hill Giant]}
  Bob:
    life: 3
    battlefield: [Grizzly Bears, {card: Control Magic, attached_to: Hill Giant}]
  Carol:
actions:
  - {cast: Lightning Bolt, targets: [Bob]}
  - advance: main1
expect:
  - always:
      - {card: Hill Giant, of: Alice}
      - {zone: battlefield, count: 1}
      - {zone: hand, of: Carol, count: 1}
---
title: Combat damage takes the crown, and the new monarch draws
cites: [725.2]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {monarch: true}
actions:
  - attack: [Grizzly Bears]
  - advance: end
expect:
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: The city's blessing stays after the tenth permanent is gone
cites: [702.131b]
players:
  Alice: {battlefield: [Skymarcher Aspirant, 8 Plains]}
  Bob:
actions:
  - cast: Grizzly Bears
  - {cast: Murder, targets: [Grizzly Bears]}
expect:
  - always: [{card: Skymarcher Aspirant, has: flying}]
---
title: Speed goes up once in each of its player's turns
cites: [702.179d, 704.5z]
cards:
  - name: Speedometer
    mana_cost: "{1}"
    type_line: Artifact
    oracle_text: "Start your engines!\n{T}: You gain life equal to your speed."
players:
  Alice: {battlefield: [Speedometer]}
  Bob:
actions:
  - {cast: Shock, targets: [Bob]}
  - {cast: Shock, targets: [Bob]}
  - activate: Speedometer
expect:
  - always: [{player: Alice, life: 22}]
---
title: The Ring-bearer is legendary and can't be blocked by a bigger creature
cites: [701.54c]
cards:
  - {name: Whisper, mana_cost: "{1}", type_line: Sorcery, oracle_text: The Ring tempts you.}
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant, Runeclaw Bear]}
actions:
  - cast: Whisper
  - attack: [Grizzly Bears]
  - advance: {turn: 1, step: declare attackers}
expect:
  - always:
      - {card: Grizzly Bears, is: legendary}
      - {cannot: {block: [{card: Hill Giant, blocks: Grizzly Bears}]}}
      - {can: {block: [{card: Runeclaw Bear, blocks: Grizzly Bears}]}}
---
title: A tied vote goes to the option that says so
cites: [701.38a]
players:
  Alice:
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - cast: Tyrant's Choice
expect:
  - outcomes: 2
  - sometimes: [{player: Bob, life: 16}, {card: Grizzly Bears}]
  - sometimes: [{player: Bob, life: 20}, {card: Grizzly Bears, zone: graveyard}]
---
title: A card exiled by a leaving player's permanent comes back only if that needs no trigger of theirs
cites: [800.4a, 800.4d]
players:
  Alice: {life: 3}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {battlefield: [Hill Giant]}
actions:
  - cast: Oblivion Ring
  - cast: Banishing Light
  - {cast: Lightning Bolt, by: Bob, targets: [Alice]}
expect:
  - always: [{zone: battlefield, count: 1}, {zone: exile, count: 1}]
