title: A flipped permanent has its lower half, and keeps its cost and color
players: {Alice: {battlefield: [Akki Lavarunner]}, Bob: {}}
actions: [attack: [Akki Lavarunner]]
expect:
  - always:
      - {card: "Tok-Tok, Volcano Born", pt: 2/2, mana_value: 4, colors: [R], lacks: [haste]}
      - {card: Akki Lavarunner, count: 0}
  - cites: 710.2
