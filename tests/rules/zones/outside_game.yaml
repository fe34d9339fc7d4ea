title: A wish finds nothing, since nothing is outside the game
players: {Alice: {exile: [Forest], graveyard: [Grizzly Bears]}, Bob: {}}
actions: [cast: Living Wish]
expect: [always: [{zone: hand, count: 0}, {card: Living Wish, zone: exile}]]
