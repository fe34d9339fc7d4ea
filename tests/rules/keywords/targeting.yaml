title: Hexproof stops only opponents
players: {Alice: {}, Bob: {battlefield: [Gladecover Scout]}}
actions: [{cast: Shock, by: Bob, targets: [Gladecover Scout], respond: true}]
expect: [always: [{card: Gladecover Scout, zone: graveyard}]]
---
title: An opponent's spell can't target a creature with hexproof
players: {Alice: {}, Bob: {battlefield: [Gladecover Scout]}}
actions: [{cast: Shock, targets: [Gladecover Scout]}]
expect: [illegal: true]
---
title: An effect that ignores hexproof also ignores hexproof from a color
players: {Alice: {battlefield: [Glaring Spotlight]}, Bob: {battlefield: [Knight of Grace]}}
actions: [cast: Murder]
expect: [always: [{card: Knight of Grace, zone: graveyard}]]
---
title: Hexproof from abilities doesn't stop spells
players: {Alice: {battlefield: [Prodigal Sorcerer], hand: [Shock], mana: R}, Bob: {battlefield: [Volatile Stormdrake]}}
expect:
  - always:
      - {cannot: {activate: Prodigal Sorcerer, targets: [Volatile Stormdrake]}}
      - {can: {cast: Shock, targets: [Volatile Stormdrake]}}
---
title: A creature with hexproof is left out of an opponent's choice of targets
players: {Alice: {}, Bob: {battlefield: [Gladecover Scout, Grizzly Bears]}}
actions: [cast: Murder]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
