# No official ruling on this card is in the data, so these follow from the Comprehensive Rules alone.
title: Each Dionus grants its own instance of the trigger, for its controller's turn only
cites: ["113.2c"]
vary: {copies: 1..2, active: [Alice, Bob]}
players: {Alice: {battlefield: [Mirror Gallery, "$copies Dionus, Elvish Archdruid", Llanowar Elves]}, Bob: {}}
active: $active
actions: [activate: Llanowar Elves]
expect:
  - always:
      - {card: Llanowar Elves, tapped: "$(active == 'Bob')", counters: {+1/+1: "$(copies if active == 'Alice' else 0)"}}
---
title: An Elf that is tapped a second time in a turn stays tapped
vary: {elf: [Llanowar Elves, Elvish Mystic, Boreal Druid]}
players: {Alice: {battlefield: ["Dionus, Elvish Archdruid", $elf]}, Bob: {}}
actions: [activate: $elf, activate: $elf]
expect:
  - always: [{card: $elf, tapped: true, counters: {+1/+1: 1}}]
