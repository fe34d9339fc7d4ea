title: A card with devoid is colorless in every zone
players: {Alice: {battlefield: [Mist Intruder], hand: [Slip Through Space]}, Bob: {}}
expect: [always: [{card: Mist Intruder, colors: []}, {card: Slip Through Space, zone: hand, colors: []}]]
