# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: The tenth poison counter ends the game though Fynn has left
source: "Fynn, the Fangbearer, ruling of 2021-02-05"
cites: ["704.5c"]
players:
  Alice:
    battlefield: ["Fynn, the Fangbearer"]
  Bob:
    counters: {poison: 8}
actions:
  - {attack: ["Fynn, the Fangbearer"]}
  - {advance: combat damage}
  - {cast: Unsummon, by: Bob, targets: ["Fynn, the Fangbearer"], respond: {trigger: "Fynn, the Fangbearer"}}
expect:
  - always:
      - {player: Bob, lost: true}
      - {card: "Fynn, the Fangbearer", zone: hand}
---
title: A decayed attacker is sacrificed even after losing its abilities
source: "Crowded Crypt, ruling of 2021-09-24"
cites: ["702.147a"]
active: Bob
step: main2
players:
  Alice:
    battlefield: [{card: Crowded Crypt, counters: {corpse: 1}}]
  Bob: {}
actions:
  - {activate: Crowded Crypt, line: 3, pay: free}
  - {advance: {turn: 2, step: main1}}
  - {attack: [Zombie Token]}
  - {cast: Turn to Frog, by: Alice, targets: [Zombie Token]}
expect:
  - always:
      - {player: Bob, life: 19}
      - {token: true, count: 0}
---
title: Attackers deal no second damage once Blade Historian dies to first strike
source: "Blade Historian, ruling of 2021-04-16"
cites: ["702.4c"]
players:
  Alice:
    battlefield: [Blade Historian, Grizzly Bears]
  Bob:
    battlefield: [Halberdier]
actions:
  - {attack: [Blade Historian, Grizzly Bears]}
  - {block: [{card: Halberdier, blocks: Blade Historian}]}
expect:
  - always:
      - {card: Blade Historian, zone: graveyard}
      - {player: Bob, life: 18}
---
title: Erebos doesn't rejoin combat when devotion comes back
source: "Erebos, God of the Dead, ruling of 2020-01-24"
cites: ["506.4"]
players:
  Alice:
    battlefield: ["Erebos, God of the Dead", Phyrexian Obliterator]
  Bob: {}
actions:
  - {attack: ["Erebos, God of the Dead"]}
  - {cast: Cloudshift, targets: [Phyrexian Obliterator]}
expect:
  - always:
      - {player: Bob, life: 20}
      - {card: "Erebos, God of the Dead", is: Creature}
---
title: A newly arrived Creeping Tar Pit can't attack or tap once animated
source: "Creeping Tar Pit, ruling of 2010-03-01"
cites: ["302.6"]
players:
  Alice:
    battlefield: [{card: Creeping Tar Pit, summoning_sick: true}]
  Bob: {}
actions: [{activate: Creeping Tar Pit, line: 3, pay: free}]
expect:
  - always:
      - {cannot: {attack: [Creeping Tar Pit]}}
      - {cannot: {activate: Creeping Tar Pit, line: 2}}
      - {card: Creeping Tar Pit, pt: 3/2}
---
title: Ink-Eyes can take a creature that died in the same combat damage step
source: "Ink-Eyes, Servant of Oni, ruling of 2005-02-01"
cites: ["603.3d"]
players:
  Alice:
    battlefield: ["Ink-Eyes, Servant of Oni", Hill Giant]
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {attack: ["Ink-Eyes, Servant of Oni", Hill Giant]}
  - {block: [{card: Grizzly Bears, blocks: Hill Giant}]}
expect:
  - sometimes: [{card: Grizzly Bears, of: Alice}]
---
title: Galadhrim Ambush counts its caster's attackers, whatever they attack
source: "Galadhrim Ambush, ruling of 2023-06-16"
players:
  Alice:
    battlefield: [Grizzly Bears, Hill Giant]
  Bob:
    battlefield: [Jace Beleren]
actions:
  - {attack: [{card: Grizzly Bears, defender: Bob}, {card: Hill Giant, defender: Jace Beleren}]}
  - {cast: Galadhrim Ambush}
expect:
  - always:
      - {card: Elf Warrior Token, count: 2}
      - {player: Bob, life: 20}
---
title: Decayed gives no haste
source: "Jadar, Ghoulcaller of Nephalia, ruling of 2021-09-24"
cites: ["302.6"]
players:
  Alice:
    battlefield:
      - {card: 2/2 black Zombie creature token with decayed, summoning_sick: true}
      - "Jadar, Ghoulcaller of Nephalia"
  Bob: {}
expect:
  - always:
      - {cannot: {attack: [Zombie Token]}}
      - {can: {attack: ["Jadar, Ghoulcaller of Nephalia"]}}
---
title: Bident of Thassa can't make a player pay to attack
source: "Bident of Thassa, ruling of 2018-03-16"
cites: ["508.1d"]
active: Bob
players:
  Alice:
    battlefield: [Bident of Thassa, Ghostly Prison]
  Bob:
    battlefield: [Grizzly Bears, 2 Forest]
actions:
  - {activate: Bident of Thassa, line: 2, pay: free}
  - {advance: main2}
expect:
  - sometimes:
      - {player: Alice, life: 20}
      - {card: Grizzly Bears, tapped: false}
---
title: An Inkmoth Nexus held since the turn began can attack at once
source: "Inkmoth Nexus, ruling of 2011-06-01"
cites: ["302.6"]
players:
  Alice:
    battlefield: [Inkmoth Nexus]
  Bob: {}
actions:
  - {activate: Inkmoth Nexus, line: 2, pay: free}
  - {attack: [Inkmoth Nexus]}
expect:
  - always: [{player: Bob, life: 20, counters: {poison: 1}}]
---
title: Access Tunnel's evasion survives a later pump
source: "Access Tunnel, ruling of 2021-04-16"
cites: ["608.2b"]
players:
  Alice:
    battlefield: [Access Tunnel, Grizzly Bears]
  Bob:
    battlefield: [Hill Giant]
actions:
  - {activate: Access Tunnel, line: 2, targets: [Grizzly Bears], pay: free}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, blocks: Grizzly Bears}]}
expect:
  - illegal: true
---
title: A goaded creature needn't pay to attack
source: "Bloodthirsty Blade, ruling of 2023-06-30"
cites: ["508.1d"]
active: Bob
players:
  Alice:
    battlefield: [{card: Bloodthirsty Blade, attached_to: Grizzly Bears}, Ghostly Prison]
  Bob:
    battlefield: [Grizzly Bears, 2 Forest]
actions: [{advance: main2}]
expect:
  - sometimes: [{player: Alice, life: 20}]
---
title: Argentum Armor destroys a would-be blocker before blocks
source: "Argentum Armor, ruling of 2011-01-01"
cites: ["508.2"]
players:
  Alice:
    battlefield: [Grizzly Bears, {card: Argentum Armor, attached_to: Grizzly Bears}]
  Bob:
    battlefield: [Hill Giant]
actions:
  - {attack: [Grizzly Bears]}
  - {block: [{card: Hill Giant, blocks: Grizzly Bears}]}
choose: [Hill Giant]
expect:
  - illegal: true
---
title: Trample need assign only two damage to Fog Bank
source: "Fog Bank, ruling of 2024-11-08"
cites: ["702.19b"]
players:
  Alice:
    battlefield: [Colossal Dreadmaw]
  Bob:
    battlefield: [Fog Bank]
actions:
  - {attack: [Colossal Dreadmaw]}
  - {block: [{card: Fog Bank, blocks: Colossal Dreadmaw}]}
expect:
  - sometimes: [{player: Bob, life: 16}]
  - always:
      - {player: Bob, life: 16..}
      - {card: Fog Bank, damage: 0}
---
title: Exalted doesn't trigger for the last attacker left of two
source: "Ignoble Hierarch, ruling of 2021-06-18"
cites: ["506.5"]
players:
  Alice:
    battlefield: [Ignoble Hierarch, Grizzly Bears, Memnite]
  Bob: {}
actions:
  - {attack: [Grizzly Bears, Memnite]}
  - {cast: Unsummon, targets: [Memnite]}
expect:
  - always:
      - {player: Bob, life: 18}
      - {triggered: Ignoble Hierarch, count: 0}
---
title: A second lifelink from Heliod gains nothing more
source: "Heliod, Sun-Crowned, ruling of 2020-01-24"
cites: ["702.15f"]
players:
  Alice:
    battlefield: ["Heliod, Sun-Crowned", Child of Night]
  Bob: {}
actions:
  - {activate: "Heliod, Sun-Crowned", targets: [Child of Night], pay: free}
  - {attack: [Child of Night]}
expect:
  - always:
      - {player: Alice, life: 22}
      - {triggered: "Heliod, Sun-Crowned", count: 1}
---
title: Aetherize at end of combat returns a creature whose planeswalker has died
source: "Aetherize, ruling of 2017-11-17"
cites: ["506.4c"]
players:
  Alice:
    battlefield: [Hill Giant]
  Bob:
    battlefield: [Jace Beleren]
actions:
  - {attack: [{card: Hill Giant, defender: Jace Beleren}]}
  - {advance: end of combat}
  - {cast: Aetherize, by: Bob}
expect:
  - always:
      - {card: Hill Giant, zone: hand}
      - {card: Jace Beleren, zone: graveyard}
