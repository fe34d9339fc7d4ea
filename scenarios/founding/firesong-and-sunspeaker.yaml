title: A spell causes life gain by instruction, by a replaced instruction, or through lifelink
source: "Firesong and Sunspeaker, ruling of 2018-04-27"
vary:
  row:
    - {with: [], actions: [cast: Sacred Nectar]}
    - {with: [Boon Reflection], actions: [cast: Sacred Nectar]}
    - {with: [Words of Worship], actions: [{activate: Words of Worship, pay: free}, {cast: Niveous Wisps, targets: [Firesong and Sunspeaker]}]}
    - {with: [Vampire Nighthawk], actions: [{cast: Justice Strike, by: Bob, targets: [Vampire Nighthawk]}]}
players: {Alice: {battlefield: [Firesong and Sunspeaker, $row.with]}, Bob: {}}
actions: $row.actions
expect:
  - always: [{triggered: Firesong and Sunspeaker, count: 1}]
---
title: Life from a white card's triggered ability isn't caused by a spell
source: "Firesong and Sunspeaker, ruling of 2018-04-27"
vary: {card: [Renewed Faith, Sudden Solace]}
cards:
  - name: Sudden Solace
    mana_cost: "{W}"
    type_line: Sorcery
    oracle_text: "Draw a card.\nCycling {1}\nWhen you cycle this card, you gain 4 life."
players: {Alice: {battlefield: [Firesong and Sunspeaker], hand: [$card]}, Bob: {}}
actions: [{activate: $card, ability: cycling, pay: free}]
expect:
  - always: [{triggered: Firesong and Sunspeaker, count: 0}]
  - sometimes: [{player: Alice, life: 21..}]
---
title: A red and white spell that both deals damage and gives life triggers it twice
source: "Firesong and Sunspeaker, ruling of 2018-04-27"
vary: {spell: [Lightning Helix, "Warleader's Helix"], target: [Bob, Grizzly Bears]}
players: {Alice: {battlefield: [Firesong and Sunspeaker]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: $spell, targets: [$target]}]
expect:
  - always: [{triggered: Firesong and Sunspeaker, count: 2}]
---
title: It triggers once for each time that a red and white spell says to deal damage
source: "Firesong and Sunspeaker, ruling of 2018-04-27"
vary:
  victims: 1..2
  row:
    - {deals: 1, text: Twin Verdict deals 1 damage to each creature your opponents control.}
    - deals: 2
      text: Twin Verdict deals 1 damage to each creature your opponents control. Twin Verdict deals 2 damage to each opponent.
cards: [{name: Twin Verdict, mana_cost: "{R}{W}", type_line: Sorcery, oracle_text: $row.text}]
players: {Alice: {battlefield: [Firesong and Sunspeaker]}, Bob: {battlefield: [$victims Grizzly Bears]}}
actions: [cast: Twin Verdict]
expect:
  - always: [{triggered: Firesong and Sunspeaker, count: $row.deals}]
---
title: Your own lifelink damage to you leaves your life where it was
source: "Firesong and Sunspeaker, ruling of 2018-04-27"
vary: {life: [1, 3, 20], spell: [Shock, Lava Axe]}
players: {Alice: {life: $life, battlefield: [Firesong and Sunspeaker]}, Bob: {}}
actions: [{cast: $spell, targets: [Alice]}]
expect:
  - always: [{player: Alice, life: $life, lost: false}]
---
title: It doesn't matter who controls the white spell
source: "Firesong and Sunspeaker, ruling of 2018-04-27"
vary: {caster: [Alice, Bob], spell: ["Heroes' Reunion", Rest for the Weary]}
players: {Alice: {battlefield: [Firesong and Sunspeaker]}, Bob: {}}
actions: [{cast: $spell, by: $caster, targets: [Alice]}]
expect:
  - always: [{triggered: Firesong and Sunspeaker, count: 1}]
---
title: Life for each of several things is gained all at once
source: "Firesong and Sunspeaker, ruling of 2018-04-27"
vary: {bears: 0..3}
players: {Alice: {battlefield: [Firesong and Sunspeaker, $bears Grizzly Bears]}, Bob: {}}
actions: [cast: Peach Garden Oath]
expect:
  - always: [{triggered: Firesong and Sunspeaker, count: 1}]
  - sometimes: [{player: Alice, life: $(22 + 2 * bears)}]
---
title: The trigger can't be aimed at a planeswalker or a battle
source: "Firesong and Sunspeaker, ruling of 2023-04-14"
vary:
  row: [{card: Jace Beleren, counter: loyalty}, {card: Siege of Nowhere, counter: defense}]
cards: [{name: Siege of Nowhere, mana_cost: "{2}", type_line: "Battle — Siege", oracle_text: "", defense: 3}]
players: {Alice: {battlefield: [Firesong and Sunspeaker]}, Bob: {battlefield: [$row.card]}}
actions: [cast: Sacred Nectar]
expect:
  - outcomes: 3
  - always: [{card: $row.card, counters: {$row.counter: 3}}]
