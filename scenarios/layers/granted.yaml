title: A granted ability that sets power and toughness overrides an earlier effect
cites: ["604.3a", "613.4b"]
players:
  Alice:
    battlefield: [{card: Chimeric Mass, counters: {charge: 2}}]
  Bob:
actions:
  - {cast: Ensoul Artifact, targets: [Chimeric Mass]}
  - {activate: Chimeric Mass, line: 2, pay: free}
expect:
  - always: [{card: Chimeric Mass, pt: 2/2}]
