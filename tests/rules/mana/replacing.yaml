title: Changing colors leaves colorless mana alone
players: {Alice: {battlefield: [Hall of Gemstone, Karoo]}, Bob: {}}
actions: [advance: main1, activate: Karoo]
step: untap
choose: [green]
expect: [always: [{player: Alice, mana: CG}]]
---
title: The player chooses the color that replaces a land's mana
players: {Alice: {battlefield: [Pulse of Llanowar, Forest]}, Bob: {}}
actions: [activate: Forest]
choose: [blue]
expect: [always: [{player: Alice, mana: U}]]
