title: Fading and vanishing permanents enter with their counters
players: {Alice: {}, Bob: {}}
actions: [cast: Blastoderm, cast: Calciderm]
expect: [always: [{card: Blastoderm, counters: {fade: 3}}, {card: Calciderm, counters: {time: 4}}]]
---
title: Vanishing without a number still counts down
step: untap
players: {Alice: {battlefield: [{card: Tidewalker, counters: {time: 2}}]}, Bob: {}}
actions: [advance: upkeep]
expect: [always: [{card: Tidewalker, pt: 1/1}]]
---
title: Graft may move a counter to a creature that enters
players: {Alice: {battlefield: [{card: Llanowar Reborn, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [sometimes: [{card: Grizzly Bears, pt: 3/3}, {card: Llanowar Reborn, counters: {+1/+1: 0}}], outcomes: 2]
---
title: Bloodthirst needs damage, and loss of life won't do
players: {Alice: {}, Bob: {}}
actions: [{cast: Bump in the Night}, cast: Duskhunter Bat, {cast: Shock, targets: [Bob]}, cast: Gorehorn Minotaurs]
expect: [always: [{card: Duskhunter Bat, pt: 1/1}, {card: Gorehorn Minotaurs, pt: 5/5}]]
---
title: Amplify counts revealed cards that share a creature type
players: {Alice: {hand: [Blastoderm, Grizzly Bears]}, Bob: {}}
actions: [cast: Glowering Rogon]
expect: [sometimes: [{card: Glowering Rogon, pt: 5/5}], outcomes: 2]
---
title: A card with amplify that enters from the hand can't reveal itself
players: {Alice: {battlefield: [Elvish Piper], hand: [Glowering Rogon], mana: G}, Bob: {}}
actions: [activate: Elvish Piper]
expect: [sometimes: [{card: Glowering Rogon, pt: 4/4}], never: [{card: Glowering Rogon, pt: 5/5}]]
---
title: Tribute is paid in counters, or else the ability triggers
players: {Alice: {}, Bob: {}}
actions: [cast: Pharagax Giant]
expect:
  - sometimes: [{card: Pharagax Giant, pt: 5/5}, {player: Bob, life: 20}]
  - sometimes: [{card: Pharagax Giant, pt: 3/3}, {player: Bob, life: 15}]
  - outcomes: 2
---
title: Tribute can't be paid where counters are forbidden
players: {Alice: {battlefield: [Solemnity]}, Bob: {}}
actions: [cast: Pharagax Giant]
expect: [always: [{card: Pharagax Giant, pt: 3/3}, {player: Bob, life: 15}]]
---
title: Riot gives a counter or haste
players: {Alice: {}, Bob: {}}
actions: [cast: Zhur-Taa Goblin]
expect:
  - sometimes: [{card: Zhur-Taa Goblin, pt: 3/3, lacks: [haste]}]
  - sometimes: [{card: Zhur-Taa Goblin, pt: 2/2, has: [haste]}]
  - outcomes: 2
---
title: Riot gives haste where counters are forbidden
players: {Alice: {battlefield: [Solemnity]}, Bob: {}}
actions: [cast: Zhur-Taa Goblin]
expect: [always: [{card: Zhur-Taa Goblin, pt: 2/2, has: [haste]}]]
---
title: Unleash offers a counter
players: {Alice: {}, Bob: {}}
actions: [cast: Rakdos Cackler]
expect: [sometimes: [{card: Rakdos Cackler, pt: 2/2}], outcomes: 2]
---
title: A creature with unleash can't block while it has a counter
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Rakdos Cackler, counters: {+1/+1: 1}}, Thrill-Kill Assassin]}
actions: [attack: [Grizzly Bears], pause: true]
expect:
  - always:
      - {cannot: {block: [{card: Rakdos Cackler, blocks: Grizzly Bears}]}}
      - {can: {block: [{card: Thrill-Kill Assassin, blocks: Grizzly Bears}]}}
---
title: Ravenous gives X counters, and a card only from five up
players: {Alice: {library: [Island, Forest]}, Bob: {}}
actions: [{cast: Tervigon, x: 5}, {cast: Tyrant Guard, x: 4}]
expect:
  - always:
      - {card: Tervigon, pt: 5/5}
      - {card: Tyrant Guard, pt: 7/7}
      - {card: Island, zone: hand}
      - {card: Forest, zone: library}
---
title: Outlast taps the creature for a counter
players: {Alice: {battlefield: [Disowned Ancestor], mana: BB}, Bob: {}}
actions: [activate: Disowned Ancestor]
expect: [always: [{card: Disowned Ancestor, pt: 1/5, tapped: true}]]
---
title: Reinforce X discards the card for X counters
players: {Alice: {battlefield: [Grizzly Bears], hand: [Wren's Run Hydra], mana: GGGG}, Bob: {}}
actions: [{activate: Wren's Run Hydra, x: 2}]
expect: [always: [{card: Grizzly Bears, pt: 4/4}, {card: Wren's Run Hydra, zone: graveyard}]]
---
title: A creature remembers how many it devoured
players: {Alice: {battlefield: [2 Grizzly Bears]}, Bob: {}}
actions: [cast: Marrow Chomper]
expect: [sometimes: [{card: Marrow Chomper, pt: 7/7}, {player: Alice, life: 24}], outcomes: 3]
---
title: What two instances of devour eat is added up
cards:
  - name: Glutton
    type_line: Creature
    mana_cost: "{G}"
    power: 1
    toughness: 1
    oracle_text: "Devour 1\nDevour 3\nWhen Glutton enters, you gain 1 life for each creature it devoured."
players: {Alice: {battlefield: [2 Grizzly Bears]}, Bob: {}}
actions: [cast: Glutton]
expect:
  - sometimes: [{card: Glutton, pt: 5/5}, {player: Alice, life: 22}]
  - never: [{card: Grizzly Bears, count: 0}, not: [{player: Alice, life: 22}]]
