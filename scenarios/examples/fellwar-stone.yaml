title: What does Fellwar Stone make, facing a Forest, under Contamination?
cites: ["106.7", "106.12b"]
players:
  Alice: {battlefield: [Fellwar Stone, Contamination]}
  Bob: {battlefield: [Forest]}
actions:
  - activate: Fellwar Stone
expect:
  - always: [{player: Alice, mana: "{B}"}]
