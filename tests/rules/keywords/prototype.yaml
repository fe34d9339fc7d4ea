title: A prototyped spell has the smaller cost and mana value
players: {Alice: {hand: [Cradle Clearcutter], mana: GGGG}, Bob: {}}
actions: [{cast: Cradle Clearcutter, with: [prototype]}]
expect: [always: [{card: Cradle Clearcutter, pt: 1/3, mana_value: 3, colors: [G]}, {player: Alice, mana: G}]]
