# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: A copy of Fling made by Mirrorpool uses the same sacrifice
source: "Mirrorpool, ruling of 2016-01-22"
players:
  Alice: {battlefield: [Mirrorpool, Hill Giant]}
  Bob: {}
actions:
  - {cast: Fling, targets: [Bob]}
  - {activate: Mirrorpool, line: 3, targets: [Fling], pay: free, respond: true}
expect:
  - sometimes: [{player: Bob, life: 14}]
  - always: [{any: [{player: Bob, life: 14}, {player: Alice, life: 17}]}]
---
title: Ondu Spiritdancer copies what the entering enchantment copies
source: "Ondu Spiritdancer, ruling of 2023-07-28"
players:
  Alice: {battlefield: [Ondu Spiritdancer]}
  Bob: {battlefield: [Glorious Anthem]}
actions:
  - {cast: Copy Enchantment}
expect:
  - sometimes: [{card: Glorious Anthem, of: Alice, count: 2}, {card: Ondu Spiritdancer, pt: 5/5}]
  - never: [{card: Copy Enchantment, token: true}, {card: Glorious Anthem, of: Alice}]
---
title: Kindred Charge copies a Clone as what it copies
source: "Kindred Charge, ruling of 2017-08-25"
players:
  Alice: {battlefield: [{card: Clone, copy_of: Grizzly Bears}]}
  Bob: {}
actions:
  - {cast: Kindred Charge}
expect:
  - sometimes: [{card: Grizzly Bears, count: 2}, {card: Grizzly Bears, token: true, has: [haste]}]
  - never: [{card: Clone}]
---
title: Mirrorpool copies an animated land as a plain land
source: "Mirrorpool, ruling of 2016-01-22"
players:
  Alice: {battlefield: [Mirrorpool, Mutavault]}
  Bob: {}
actions:
  - {activate: Mutavault, line: 2, pay: free}
  - {activate: Mirrorpool, line: 4, targets: [Mutavault], pay: free}
expect:
  - always: [{card: Mutavault, token: true, is_not: [creature]}]
---
title: Splinter Twin on a token copies the token as it was made
source: "Splinter Twin, ruling of 2010-06-15"
players:
  Alice:
    battlefield: [{card: 1/1 white Spirit creature token with flying, id: first, counters: {+1/+1: 1}}, Splinter Twin (on first)]
  Bob: {}
actions:
  - {activate: first}
expect:
  - always: [{card: Spirit Token, pt: 1/1, has: [flying, haste], colors: [W], count: 1}]
---
title: Kiki-Jiki copies a Clone as what it copies
source: "Kiki-Jiki, Mirror Breaker, ruling of 2021-03-19"
players:
  Alice: {battlefield: ['Kiki-Jiki, Mirror Breaker', {card: Clone, copy_of: Hill Giant, id: twin}]}
  Bob: {}
actions:
  - {activate: 'Kiki-Jiki, Mirror Breaker', targets: [twin]}
expect:
  - always: [{card: Hill Giant, pt: 3/3, token: true, has: [haste]}]
---
title: A token from Splinter Twin isn't kicked
source: "Splinter Twin, ruling of 2010-06-15"
players:
  Alice: {battlefield: [Splinter Twin (on Grizzly Bears), Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Kavu Titan, with: [kicker]}
  - {cast: Mass Hysteria}
  - {cast: Aura Finesse, targets: [Splinter Twin, Kavu Titan]}
  - {activate: Kavu Titan}
expect:
  - always: [{card: Kavu Titan, pt: 2/2, token: true}, {card: Kavu Titan, pt: 5/5, token: false}]
---
title: Kindred Charge copies a token as it was made
source: "Kindred Charge, ruling of 2017-08-25"
players:
  Alice: {battlefield: [{card: 1/1 white Spirit creature token with flying, counters: {+1/+1: 2}}]}
  Bob: {}
actions:
  - {cast: Kindred Charge}
expect:
  - sometimes: [{card: Spirit Token, pt: 1/1, has: [flying, haste]}]
  - always: [{card: Spirit Token, pt: 3/3, count: 1}]
---
title: Narset's Reversal keeps the X of the spell that it returns
source: "Narset's Reversal, ruling of 2019-05-03"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Blaze, targets: [Bob], x: 4}
  - {cast: Narset's Reversal, targets: [Blaze], by: Bob, respond: true}
expect:
  - always: [{card: Blaze, zone: hand}, {any: [{player: Alice, life: 16}, {player: Bob, life: 16}]}]
---
title: Copies of a prototyped Skitterbeam Battalion are small and red
source: "Skitterbeam Battalion, ruling of 2022-10-14"
players:
  Alice: {hand: [Skitterbeam Battalion], mana: RRRRR}
  Bob: {}
actions:
  - {cast: Skitterbeam Battalion}
expect:
  - always: [{card: Skitterbeam Battalion, pt: 2/2, colors: [R], mana_value: 5, count: 3}]
---
title: A Clone of a creature that Ixidron turned down is a blank 2/2
source: "Ixidron, ruling of 2018-04-27"
players:
  Alice: {}
  Bob: {battlefield: [Serra Angel]}
actions:
  - {cast: Ixidron}
  - {cast: Clone}
expect:
  - sometimes: [{of: Alice, pt: 2/2, face_down: false}]
  - never: [{card: Serra Angel}]
---
title: Fractured Identity copies no counters, status or effects
source: "Fractured Identity, ruling of 2017-08-25"
players:
  Alice: {}
  Bob: {battlefield: ['Grizzly Bears (tapped, 1 +1/+1 counter)']}
  Carol: {}
actions:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Fractured Identity, targets: [Grizzly Bears]}
expect:
  - always:
      - {card: Grizzly Bears, of: Alice, pt: 2/2, tapped: false}
      - {card: Grizzly Bears, of: Carol, pt: 2/2}
      - {card: Grizzly Bears, of: Bob, count: 0}
---
title: A copy of an Assassin from Vraska the Unseen is as deadly
source: "Vraska the Unseen, ruling of 2012-10-01"
players:
  Alice: {battlefield: [{card: Vraska the Unseen, counters: {loyalty: 7}}, Mass Hysteria]}
  Bob: {}
actions:
  - {activate: Vraska the Unseen, line: 3}
  - {cast: Clone}
  - {attack: [Assassin Token]}
expect:
  - always: [{player: Bob, lost: true}]
---
title: A copy returned by Narset's Reversal is gone
source: "Narset's Reversal, ruling of 2019-05-03"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob]}
  - {cast: Twincast, targets: [Shock], respond: true}
  - {cast: Narset's Reversal, respond: {after: 1}}
expect:
  - never: [{card: Shock, zone: hand, count: 2}]
  - sometimes: [{card: Shock, zone: hand, count: 0}, {player: Bob, life: 16}]
---
title: Omni-Changeling may copy nothing and die
source: "Omni-Changeling, ruling of 2025-11-17"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Omni-Changeling}
expect:
  - sometimes: [{card: Omni-Changeling, zone: graveyard}]
  - sometimes: [{card: Grizzly Bears, of: Alice, is: [Goblin]}]
---
title: Nightmare Shepherd copies a dead Clone as what it was
source: "Nightmare Shepherd, ruling of 2020-01-24"
players:
  Alice: {battlefield: [Nightmare Shepherd, {card: Clone, copy_of: Serra Angel}]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Serra Angel]}
expect:
  - sometimes: [{card: Serra Angel, pt: 1/1, token: true, is: [Nightmare, Angel]}, {card: Clone, zone: exile}]
---
title: The copy from Mercurial Spelldancer keeps or changes its target
source: "Mercurial Spelldancer, ruling of 2023-02-04"
players:
  Alice: {battlefield: [{card: Mercurial Spelldancer, counters: {oil: 2}}]}
  Bob: {}
actions:
  - {attack: [Mercurial Spelldancer]}
  - {advance: main2}
  - {cast: Shock, targets: [Bob]}
expect:
  - sometimes: [{player: Bob, life: 14}]
  - sometimes: [{player: Bob, life: 16}, {player: Alice, life: 18}]
---
title: Second Harvest copies noncreature tokens
source: "Second Harvest, ruling of 2025-01-24"
players:
  Alice: {battlefield: [Treasure Token, Clue Token]}
  Bob: {battlefield: [Food Token]}
actions:
  - {cast: Second Harvest}
expect:
  - always: [{card: Treasure Token, count: 2}, {card: Clue Token, count: 2}, {card: Food Token, count: 1}]
---
title: Progenitor Mimic can't copy what enters with it
source: "Progenitor Mimic, ruling of 2013-04-15"
players:
  Alice: {graveyard: [Progenitor Mimic, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Living Death}
expect:
  - always: [{card: Grizzly Bears, count: 1}, {card: Progenitor Mimic, zone: graveyard}]
---
title: The token of Giant Adephage has no counters or bonuses
source: "Giant Adephage, ruling of 2013-01-24"
players:
  Alice: {battlefield: [Giant Adephage (1 +1/+1 counter)]}
  Bob: {}
actions:
  - {cast: Giant Growth, targets: [Giant Adephage]}
  - {attack: [Giant Adephage]}
expect:
  - always: [{card: Giant Adephage, pt: 7/7, token: true, count: 1}, {player: Bob, life: 9}]
---
title: A copy from Reverberate works for its own controller
source: "Reverberate, ruling of 2010-08-15"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Revitalize}
  - {cast: Reverberate, targets: [Revitalize], by: Bob, respond: true}
expect:
  - always: [{player: Alice, life: 23}, {player: Bob, life: 23}]
---
title: Kindred Charge copies no status, counter or Aura
source: "Kindred Charge, ruling of 2017-08-25"
players:
  Alice: {battlefield: ['Grizzly Bears (tapped, 1 +1/+1 counter)', Holy Strength (on Grizzly Bears)]}
  Bob: {}
actions:
  - {cast: Kindred Charge}
expect:
  - sometimes: [{card: Grizzly Bears, pt: 2/2, token: true, tapped: false}]
  - never: [{card: Grizzly Bears, token: true, power: 3..}]
---
title: The token of Biowaste Blob has no counters
source: "Biowaste Blob, ruling of 2020-11-10"
format: commander
step: untap
players:
  Alice: {battlefield: ['Biowaste Blob (commander, 2 +1/+1 counters)']}
  Bob: {}
actions:
  - {advance: upkeep}
expect:
  - always: [{card: Biowaste Blob, pt: 2/2, token: true}, {card: Biowaste Blob, pt: 4/4}]
---
title: The copy from Battlemage's Bracers may keep its target or take a new one
source: "Battlemage's Bracers, ruling of 2021-04-16"
players:
  Alice: {battlefield: [Prodigal Sorcerer, Battlemage's Bracers (on Prodigal Sorcerer), Mountain]}
  Bob: {}
actions:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
expect:
  - sometimes: [{player: Bob, life: 18}]
  - sometimes: [{player: Bob, life: 19}, {player: Alice, life: 19}]
  - never: [{player: Bob, life: 20}]
---
title: Vesuva has the copied land's entering abilities
source: "Vesuva, ruling of 2021-03-19"
players:
  Alice: {hand: [Vesuva]}
  Bob: {battlefield: [Gemstone Mine, Radiant Fountain]}
actions:
  - {play: Vesuva}
expect:
  - sometimes: [{card: Gemstone Mine, of: Alice, counters: {mining: 3}, tapped: true}]
  - sometimes: [{player: Alice, life: 22}]
---
title: Each copy from Repeated Reverberation may have its own target
source: "Repeated Reverberation, ruling of 2019-07-12"
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Repeated Reverberation}
  - {cast: Shock, targets: [Bob]}
expect:
  - sometimes: [{player: Bob, life: 14}]
  - sometimes: [{player: Bob, life: 16}, {player: Alice, life: 18}]
  - sometimes: [{player: Bob, life: 18}, {player: Alice, life: 16}]
  - never: [{player: Bob, life: 20}]
---
title: A token from Impostor Syndrome has the entering abilities
source: "Impostor Syndrome, ruling of 2025-09-19"
players:
  Alice: {battlefield: [Impostor Syndrome, Triskelion (1 +1/+1 counter), Lone Missionary]}
  Bob: {}
actions:
  - {attack: [Triskelion, Lone Missionary]}
expect:
  - always: [{card: Triskelion, pt: 4/4, token: true}, {player: Alice, life: 24}]
---
title: Clone may copy nothing
source: "Clone, ruling of 2025-10-02"
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Clone}
expect:
  - sometimes: [{card: Clone, zone: graveyard}]
  - sometimes: [{card: Grizzly Bears, of: Alice}]
---
title: Croaking Counterpart copies a Clone as what it copies
source: "Croaking Counterpart, ruling of 2021-09-24"
players:
  Alice: {battlefield: [{card: Clone, copy_of: Serra Angel}]}
  Bob: {}
actions:
  - {cast: Croaking Counterpart, targets: [Serra Angel]}
expect:
  - always: [{card: Serra Angel, pt: 1/1, token: true, colors: [G], is: [Frog], is_not: [Angel], has: [flying]}]
---
title: Molten Duplication copies a Vehicle without its crewing
source: "Molten Duplication, ruling of 2024-04-12"
players:
  Alice: {battlefield: [Smuggler's Copter (1 +1/+1 counter), Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Smuggler's Copter, ability: crew}
  - {cast: Molten Duplication, targets: [Smuggler's Copter]}
expect:
  - always: [{card: Smuggler's Copter, token: true, is_not: [creature], counters: {+1/+1: 0}}]
---
title: Estrid's Invocation copies what the chosen enchantment copies
source: "Estrid's Invocation, ruling of 2018-07-13"
players:
  Alice: {battlefield: [{card: Copy Enchantment, copy_of: Glorious Anthem}, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Estrid's Invocation}
expect:
  - sometimes: [{card: Glorious Anthem, count: 2}, {card: Grizzly Bears, pt: 4/4}]
  - never: [{card: Copy Enchantment}]
---
title: Tokens from Hate Mirage have the entering abilities
source: "Hate Mirage, ruling of 2019-08-23"
players:
  Alice: {}
  Bob: {battlefield: [Triskelion, Lone Missionary]}
actions:
  - {cast: Hate Mirage, targets: [Triskelion, Lone Missionary]}
expect:
  - always: [{card: Triskelion, of: Alice, pt: 4/4}, {player: Alice, life: 24}]
---
title: Swarm Intelligence copies a spell that was countered
source: "Swarm Intelligence, ruling of 2017-07-14"
players:
  Alice: {battlefield: [Swarm Intelligence]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob]}
  - {cast: Counterspell, targets: [Shock], by: Bob, respond: true}
expect:
  - sometimes: [{player: Bob, life: 18}]
  - never: [{player: Bob, life: 16}]
---
title: Molten Duplication copies a Clone as what it copies
source: "Molten Duplication, ruling of 2024-04-12"
players:
  Alice: {battlefield: [{card: Clone, copy_of: Serra Angel}]}
  Bob: {}
actions:
  - {cast: Molten Duplication, targets: [Serra Angel]}
expect:
  - always: [{card: Serra Angel, pt: 4/4, token: true, is: [artifact, Angel], has: [haste]}]
