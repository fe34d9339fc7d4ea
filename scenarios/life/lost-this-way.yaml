title: Life paid as a cost isn't life lost this way
cites: ["608.2c"]
cards:
  - {name: Drain, mana_cost: "{B/P}", type_line: Sorcery, oracle_text: "Each opponent loses 1 life. You gain life equal to the life lost this way."}
players:
  Alice:
    hand: [Drain]
  Bob:
actions:
  - cast: Drain
expect:
  - always: [{player: Alice, life: 19}]
