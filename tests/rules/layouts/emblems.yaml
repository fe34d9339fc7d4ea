title: An emblem's effect is later than one that was there before it
players:
  Alice:
    battlefield: [{card: "Elspeth, Sun's Champion", id: Elspeth, counters: {loyalty: 7}}, Grizzly Bears, Gravity Sphere]
  Bob: {}
actions: [{activate: Elspeth, line: 3}]
expect: [always: [{card: Grizzly Bears, pt: 4/4, has: [flying]}], cites: 114.2]
