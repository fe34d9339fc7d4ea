title: Protection stops an ability from a source with the quality
players: {Alice: {battlefield: [Prodigal Pyromancer, Prodigal Sorcerer]}, Bob: {battlefield: [Silver Knight]}}
expect:
  - always:
      - {cannot: {activate: Prodigal Pyromancer, targets: [Silver Knight]}}
      - {can: {activate: Prodigal Sorcerer, targets: [Silver Knight]}}
---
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
title: Losing hexproof and protection takes away their variants
cards:
  - name: Expose
    type_line: Instant
    mana_cost: "{U}"
    oracle_text: Creatures lose hexproof and protection until end of turn.
players: {Alice: {}, Bob: {battlefield: [Knight of Grace, White Knight]}}
actions: [cast: Expose, {cast: Murder, targets: [Knight of Grace]}, {cast: Murder, targets: [White Knight]}]
expect: [always: [{card: Knight of Grace, zone: graveyard}, {card: White Knight, zone: graveyard}]]
---
title: Losing protection takes away the kind that spares its Aura
cards: [{name: Expose, type_line: Instant, mana_cost: "{U}", oracle_text: Creatures lose protection until end of turn.}]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, {card: Black Ward, attached_to: Grizzly Bears}]}}
actions: [cast: Expose, cast: Murder]
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: Losing all landwalk takes away swampwalk
players: {Alice: {battlefield: [Hammerheim, Bog Wraith]}, Bob: {}}
actions: [{activate: Hammerheim, line: 2}]
expect: [always: [{card: Bog Wraith, lacks: [swampwalk]}]]
---
title: A creature with toxic 1 is a creature with toxic
players: {Alice: {battlefield: [Slaughter Singer, Crawling Chorus]}, Bob: {}}
actions: [attack: [Crawling Chorus]]
expect: [always: [{player: Bob, life: 18}]]
---
title: Protection from the chosen color shows as that color
players: {Alice: {battlefield: [{card: Voice of All, chosen: red}]}, Bob: {}}
expect: [always: [{card: Voice of All, has: [protection from red], lacks: [protection from blue]}]]
---
title: Hexproof from the chosen color shows as that color
cards:
  - name: Gecko
    type_line: Creature
    power: 1
    toughness: 1
    oracle_text: "As Gecko enters, choose a color.\nGecko has hexproof from the chosen color."
players: {Alice: {battlefield: [{card: Gecko, chosen: red}]}, Bob: {}}
expect: [always: [{card: Gecko, has: [hexproof from red], lacks: [hexproof from blue]}]]
---
title: An Aura that spares itself stays, while another of its color falls off
players: {Alice: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [cast: White Ward]
expect:
  - always:
      - {card: White Ward}
      - {card: Holy Strength, zone: graveyard}
      - {card: Grizzly Bears, has: [protection from white]}
---
title: The color of a granted protection is chosen on resolution
players: {Alice: {battlefield: [Mother of Runes]}, Bob: {}}
actions: [activate: Mother of Runes]
choose: [green]
expect: [always: [{card: Mother of Runes, has: [protection from green]}]]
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
