title: A reduction that stops at one mana comes off an X that only black mana can pay, and the rest stays black
cites: ["118.7a"]
players:
  Alice: {battlefield: [Crypt Rats, Training Grounds], mana: BG}
  Bob: {}
actions: [{activate: Crypt Rats, x: 2}]
expect:
  - always: [{player: Bob, life: 18}, {player: Alice, mana: G}]
