title: A shield that lets damage through is used up, though the rest could be prevented another way
cites: ["615.7"]
players:
  Alice:
    battlefield: [Child of Night, Hill Giant]
  Bob:
actions:
  - {cast: Healing Salve, by: Bob, modes: [2], targets: [Bob]}
  - attack: [Child of Night, Hill Giant]
  - {cast: Warning, by: Bob, targets: [Hill Giant]}
  - advance: main2
  - {cast: Shock, targets: [Bob]}
expect:
  - sometimes: [{player: Alice, life: 21}, {player: Bob, life: 17}]
  - never: [{player: Alice, life: 21}, {player: Bob, life: 19}]
