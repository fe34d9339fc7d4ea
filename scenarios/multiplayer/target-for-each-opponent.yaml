title: A target for one opponent is illegal once another opponent controls it
cites: ["608.2b"]
cards:
  - {name: Purge, mana_cost: "{B}", type_line: Sorcery, oracle_text: "For each opponent, destroy up to one target creature that player controls."}
players:
  Alice:
  Bob:
    battlefield: [Grizzly Bears]
  Carol:
    battlefield: [Hill Giant]
actions:
  - {cast: Purge, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Act of Aggression, by: Carol, targets: [Grizzly Bears], respond: true}
expect:
  - always: [{card: Grizzly Bears, of: Carol}, {card: Hill Giant, zone: graveyard}]
