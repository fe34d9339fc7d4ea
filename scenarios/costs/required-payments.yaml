title: A Pact must be paid with mana that is already in the pool
cites: ["118.3c", "118.12"]
players:
  Alice:
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {cast: Slaughter Pact, targets: [Grizzly Bears]}
  - advance: {turn: 3, step: upkeep}
  - {cast: Dark Ritual, respond: true}
expect:
  - always: [{player: Alice, lost: false}]
