title: It is day as soon as a permanent with daybound enters
cites: ["702.145d"]
cards:
  - {name: Dawn Call, mana_cost: "{B}", type_line: Sorcery, oracle_text: "Return target creature card from your graveyard to the battlefield. If it's day, you gain 1 life."}
players:
  Alice:
    graveyard: [Tavern Ruffian]
  Bob:
actions:
  - cast: Dawn Call
expect:
  - always: [{player: Alice, life: 21}]
