# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: Bontu's Monument drains a team for 2 and gains 1
source: "Bontu's Monument, ruling of 2017-04-18"
format: two-headed giant
players:
  Alice: {battlefield: [Bontu's Monument]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {cast: Grizzly Bears}
expect:
  - always: [{player: Alice, life: 31}, {player: Carol, life: 28}]
---
title: Guttersnipe deals 4 to a team
source: "Guttersnipe, ruling of 2024-11-08"
format: two-headed giant
players:
  Alice: {battlefield: [Guttersnipe]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {cast: Reach Through Mists}
expect:
  - always: [{player: Carol, life: 26}, {player: Alice, life: 30}]
---
title: Vindictive Vampire costs a team 2 life
source: "Vindictive Vampire, ruling of 2019-01-25"
format: two-headed giant
players:
  Alice: {battlefield: [Vindictive Vampire, Grizzly Bears]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  - always: [{player: Alice, life: 31}, {player: Carol, life: 28}]
---
title: Hooded Blightfang drains a team for 2
source: "Hooded Blightfang, ruling of 2020-06-23"
format: two-headed giant
players:
  Alice: {battlefield: [Hooded Blightfang]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {attack: [{card: Hooded Blightfang, defender: Carol}]}
  - {pause: {after: 1}}
expect:
  - always: [{player: Alice, life: 31}, {player: Carol, life: 28}]
---
title: The card under Cast Out returns when its owner leaves the game
source: "Cast Out, ruling of 2017-04-18"
players:
  Alice: {life: 2}
  Bob: {battlefield: [Grizzly Bears]}
  Carol: {}
actions:
  - {cast: Cast Out}
  - {cast: Shock, targets: [Alice], by: Bob}
expect:
  - always: [{card: Grizzly Bears, of: Bob}, {player: Alice, lost: true}]
---
title: Thieving Amalgam gains life when a borrowed creature dies as its owner loses
source: "Thieving Amalgam, ruling of 2019-08-23"
players:
  Alice: {battlefield: [Thieving Amalgam, {card: Grizzly Bears, owner: Bob}]}
  Bob: {life: 2}
  Carol: {}
actions:
  - {cast: Earthquake, x: 2}
expect:
  - always: [{player: Alice, life: 20}, {player: Carol, life: 18}, {player: Bob, lost: true}]
---
title: Desert can hit an attacker in other players' combat
source: "Desert, ruling of 2004-10-04"
players:
  Alice: {battlefield: [Savannah Lions]}
  Bob: {}
  Carol: {battlefield: [Desert]}
actions:
  - {attack: [{card: Savannah Lions, defender: Bob}]}
  - {advance: end of combat}
  - {activate: Desert, line: 2, targets: [Savannah Lions]}
expect:
  - always: [{card: Savannah Lions, zone: graveyard}, {player: Bob, life: 18}]
---
title: Vizkopa Guildmage costs a team twice the life gained
source: "Vizkopa Guildmage, ruling of 2017-11-17"
format: two-headed giant
players:
  Alice: {battlefield: [Vizkopa Guildmage]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {activate: Vizkopa Guildmage, line: 2, pay: free}
  - {cast: Revitalize}
expect:
  - always: [{player: Alice, life: 33}, {player: Carol, life: 24}]
---
title: Speaker of the Heavens goes by a team's starting life
source: "Speaker of the Heavens, ruling of 2020-06-23"
format: two-headed giant
players:
  Alice: {battlefield: [Speaker of the Heavens], life: 36}
  Bob: {}
  Carol: {}
  Dave: {}
expect:
  - always: [{cannot: {activate: Speaker of the Heavens}}]
---
title: Leyline of Hope doesn't add to a teammate's life gain
source: "Leyline of Hope, ruling of 2024-09-20"
format: two-headed giant
players:
  Alice: {battlefield: [Leyline of Hope]}
  Bob: {}
  Carol: {}
  Dave: {}
actions:
  - {cast: Revitalize, by: Bob}
expect:
  - always: [{player: Alice, life: 33}]
---
title: Skullwinder may choose an opponent with an empty graveyard
source: "Skullwinder, ruling of 2022-06-10"
players:
  Alice: {graveyard: [Forest]}
  Bob: {graveyard: [Island]}
  Carol: {}
actions:
  - {cast: Skullwinder}
expect:
  - sometimes: [{card: Forest, zone: hand}, {card: Island, zone: graveyard}]
  - sometimes: [{card: Island, zone: hand}]
