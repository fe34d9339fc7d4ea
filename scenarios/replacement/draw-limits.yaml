title: A player who can draw only one card each turn can't choose to draw two
cites: ["121.2b"]
cards:
  - {name: Offer, mana_cost: "{U}", type_line: Sorcery, oracle_text: You may draw two cards.}
players:
  Alice:
    battlefield: [Spirit of the Labyrinth]
  Bob:
actions:
  - cast: Offer
expect:
  - always: [{zone: hand, count: 0}]
