title: A duration that ended before its ability resolved doesn't start again
cites: ["611.2b"]
players:
  Alice:
    battlefield: [Rubinia Soulsinger]
  Bob:
    battlefield: [Grizzly Bears]
actions:
  - {activate: Rubinia Soulsinger, line: 2, targets: [Grizzly Bears]}
  - {cast: Pressure Point, by: Bob, targets: [Rubinia Soulsinger], respond: true}
  - {cast: Vitalize, respond: true}
expect:
  - always: [{card: Grizzly Bears, of: Bob}, {card: Rubinia Soulsinger, tapped: true}]
