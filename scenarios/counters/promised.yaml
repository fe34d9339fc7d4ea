title: The counters that a trigger promises a creature spell are counted as the trigger resolves
cites: ["608.2h"]
players:
  Alice:
    battlefield: [{card: Communal Brewing, counters: {ingredient: 2}}]
  Bob:
actions:
  - cast: Grizzly Bears
  - {cast: Steady Progress, respond: Grizzly Bears}
expect:
  - always: [{card: Grizzly Bears, pt: 4/4}]
  - sometimes: [{card: Communal Brewing, counters: {ingredient: 3}}]
