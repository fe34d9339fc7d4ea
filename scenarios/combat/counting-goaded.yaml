title: A count of goaded creatures includes those that a static ability goads by their power
cites: ["701.15b"]
cards:
  - {name: Census, mana_cost: "{W}", type_line: Sorcery, oracle_text: You gain 1 life for each goaded creature you control.}
players:
  Alice:
    battlefield: [Memnite]
  Bob:
    battlefield: ["Baeloth Barrityl, Entertainer"]
actions:
  - cast: Census
expect:
  - always: [{player: Alice, life: 21}]
