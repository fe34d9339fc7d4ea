title: Unread lines do nothing where they can't function
cites: ["113.6"]
cards:
  - {name: Idol, type_line: Artifact, oracle_wording: true,
     oracle_text: "Creatures you control juggle."}
  - {name: Lever, type_line: Artifact, oracle_wording: true,
     oracle_text: "{T}, Juggle a ball: Draw a card."}
  - {name: Bell, type_line: Artifact, oracle_wording: true,
     oracle_text: "Whenever you cast a spell, juggle this card from your graveyard."}
  - {name: Trick, mana_cost: "{0}", type_line: Sorcery, oracle_wording: true,
     oracle_text: "Juggle three balls.\nFlashback—Juggle a ball."}
players:
  Alice: {battlefield: [Lever (tapped), Bell], hand: [Idol], graveyard: [Trick], library: [Idol, Bell]}
  Bob: {}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Bob, life: 18}, cannot: {activate: Lever}]]
