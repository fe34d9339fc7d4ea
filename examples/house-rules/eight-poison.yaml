# judgecall check eight-poison.yaml --rules eight-poison.lp
title: The eighth poison counter is fatal
players:
  Alice: {battlefield: [Glistener Elf]}
  Bob: {counters: {poison: 7}}
actions: [attack: Glistener Elf, advance: main2]
expect: [always: [{player: Bob, lost: true}]]
