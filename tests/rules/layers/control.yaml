title: Two creatures change sides
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Switcheroo}]
expect: [always: [{card: Grizzly Bears, of: Bob}, {card: Hill Giant, of: Alice}]]
---
title: A creature that was given away and taken back this turn can't attack
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Hill Giant]}}
actions: [{cast: Switcheroo}, {cast: Switcheroo}]
expect: [always: [{card: Grizzly Bears, of: Alice}, {cannot: {attack: [Grizzly Bears]}}]]
---
title: No exchange is made with nothing to exchange for
cards:
  - name: Trader
    type_line: Artifact
    oracle_text: "{0}: You may exchange control of this artifact and target creature. If you do, you gain 3 life."
players: {Alice: {battlefield: [Trader]}, Bob: {battlefield: [Hill Giant]}}
actions: [{activate: Trader}, {cast: Shatter, respond: true}]
expect: [always: [{card: Hill Giant, of: Bob}, {player: Alice, life: 20}]]
