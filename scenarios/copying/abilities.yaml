title: An ability that has been countered can still be copied by a trigger on its activation
cites: ["707.10", "608.2h"]
players:
  Alice:
    battlefield: [Prodigal Sorcerer, {card: Illusionist's Bracers, attached_to: Prodigal Sorcerer}]
  Bob:
actions:
  - {activate: Prodigal Sorcerer, targets: [Bob]}
  - {cast: Squelch, by: Bob, respond: true}
expect:
  - sometimes: [{player: Bob, life: 19}]
  - never: [{player: Bob, life: 18}]
