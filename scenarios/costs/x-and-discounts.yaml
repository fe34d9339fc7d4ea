title: An open X can be as great as a discount for its target allows
cites: ["601.2f"]
cards:
  - {name: Zap, mana_cost: "{X}{R}", type_line: Instant, oracle_text: "This spell costs {2} less to cast if it targets a tapped creature.\nZap deals X damage to target creature."}
players:
  Alice:
    mana: "{R}"
    hand: [Zap]
  Bob:
    battlefield: [{card: Grizzly Bears, tapped: true}]
actions:
  - cast: Zap
expect:
  - sometimes: [{card: Grizzly Bears, zone: graveyard}]
  - outcomes: 3
