title: What triggers in the untap step resolves in the upkeep, before the draw
cites: ["502.4", "503.1a"]
players:
  Alice: {battlefield: [Mesmeric Orb]}
  Bob: {battlefield: [{card: Memnite, tapped: true}], library: [Forest, Island]}
actions: [{advance: {turn: 2, step: main1}}]
expect:
  - always: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]
