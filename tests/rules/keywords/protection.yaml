title: Protection stops an ability from a source with the quality
players: {Alice: {battlefield: [Prodigal Pyromancer, Prodigal Sorcerer]}, Bob: {battlefield: [Silver Knight]}}
expect:
  - always:
      - {cannot: {activate: Prodigal Pyromancer, targets: [Silver Knight]}}
      - {can: {activate: Prodigal Sorcerer, targets: [Silver Knight]}}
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
