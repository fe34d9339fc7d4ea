title: A trigger whose source has left counts the Equipment that was attached to it
cites: ["608.2h"]
step: untap
players:
  Alice:
    battlefield: [{card: "Kemba, Kha Regent", id: regent}, {card: Bonesplitter, attached_to: regent}]
  Bob:
actions:
  - advance: upkeep
  - {cast: Murder, by: Bob, targets: [regent], respond: true}
expect:
  - always: [{card: Cat Token, count: 1}]
