title: Only the player who was attacked in this combat has been attacked
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}, Cara: {}}
actions: [attack: [{card: Grizzly Bears, defender: Bob}], pause: true]
expect: [always: [can: {cast: Champion's Victory, by: Bob}, cannot: {cast: Champion's Victory, by: Cara}]]
---
title: An attack in an earlier combat doesn't count as being attacked
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Jace Beleren], hand: [Champion's Victory], mana: U}
actions:
  - attack: [{card: Grizzly Bears, defender: Bob}]
  - advance: {turn: 3, step: main1}
  - attack: [{card: Grizzly Bears, defender: Jace Beleren}]
  - pause: true
expect: [always: [cannot: {cast: Champion's Victory, pay: free}]]
---
title: Having attacked counts for that combat only
players: {Alice: {battlefield: [Kjeldoran Home Guard]}, Bob: {}}
actions: [attack: [Kjeldoran Home Guard], advance: {turn: 2, step: main2}]
expect: [always: [{card: Kjeldoran Home Guard, pt: 1/5}, {card: Deserter Token, count: 1}]]
---
title: The attackers' total power is counted for each combat anew
players: {Alice: {battlefield: [Gnoll Hunter, Craw Wurm]}, Bob: {}}
actions: [attack: [Gnoll Hunter, Craw Wurm], advance: {turn: 3, step: main1}, attack: [Gnoll Hunter]]
expect: [always: [{card: Gnoll Hunter, pt: 3/3}]]
---
title: A player who didn't attack attacked with no power
cards:
  - {name: Truce Bell, type_line: Artifact,
     oracle_text: "{T}: If you attacked with creatures with total power 2 or less this combat, you gain 1 life."}
players: {Alice: {battlefield: [Truce Bell]}, Bob: {}}
actions: [activate: Truce Bell]
expect: [always: [{player: Alice, life: 21}]]
