title: The active player discards down to seven cards in the cleanup step
players: {Alice: {hand: [8 Forest]}, Bob: {hand: [8 Island]}}
actions: [advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Forest, zone: hand, count: 7}, {card: Island, zone: hand, count: 8}]]
