# Official rulings, model-labelled: a model wrote each scenario from the ruling.
title: With Legolas's Quick Reflexes on the stack, players can still make mana but not cast spells
source: "Legolas's Quick Reflexes, ruling of 2023-11-03"
cites: ["702.61b"]
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Mountain, Prodigal Pyromancer]}
actions:
  - {cast: Legolas's Quick Reflexes, targets: [Grizzly Bears]}
  - {pause: true}
expect:
  - always:
      - {can: {activate: Mountain, respond: true}}
      - {cannot: {cast: Shock, by: Bob, respond: true}}
      - {cannot: {activate: Prodigal Pyromancer, respond: true}}
---
title: An impending Overlord of the Balemurk is a creature spell, with a creature's timing
source: "Overlord of the Balemurk, ruling of 2024-09-20"
cites: ["702.176a"]
players:
  Alice: {hand: [2 Overlord of the Balemurk]}
  Bob: {}
actions:
  - {cast: Overlord of the Balemurk, with: [impending], pay: free}
  - {pause: true}
expect:
  - always:
      - {card: Overlord of the Balemurk, zone: stack, is: creature}
      - {cannot: {cast: Overlord of the Balemurk, with: [impending], pay: free, respond: true}}
---
title: Unwinding Clock untaps an artifact that stays tapped in its controller's untap step
source: "Unwinding Clock, ruling of 2011-06-01"
cites: ["502.3"]
step: end
players:
  Alice: {battlefield: [Unwinding Clock, {card: Basalt Monolith, tapped: true}]}
  Bob: {}
actions:
  - {advance: {turn: 2, step: upkeep}}
expect:
  - always: [{card: Basalt Monolith, tapped: false}]
---
title: Vedalken Orrery lets you cast a sorcery or a creature in an opponent's upkeep, but not play a land
source: "Vedalken Orrery, ruling of 2004-12-01"
cites: ["702.8a"]
active: Bob
step: upkeep
players:
  Alice: {battlefield: [Vedalken Orrery]}
  Bob: {}
expect:
  - always:
      - {can: {cast: Divination, by: Alice}}
      - {can: {cast: Grizzly Bears, by: Alice}}
      - {cannot: {play: Forest, by: Alice}}
---
title: Urban Evolution gives no land drop on an opponent's turn
source: "Urban Evolution, ruling of 2018-12-07"
cites: ["305.3"]
active: Bob
players:
  Alice: {battlefield: [Vedalken Orrery], library: [3 Forest]}
  Bob: {}
actions:
  - {cast: Urban Evolution, by: Alice}
expect:
  - always: [{card: Forest, zone: hand, count: 3}, {cannot: {play: Forest, by: Alice}}]
---
title: Together Forever can't be used on a creature that its first counter kills
source: "Together Forever, ruling of 2018-06-08"
cites: ["704.3"]
players:
  Alice: {battlefield: [Together Forever, Llanowar Elves]}
  Bob: {}
actions:
  - {cast: Scar, targets: [Llanowar Elves]}
  - {activate: Together Forever, targets: [Llanowar Elves], pay: free}
expect:
  - illegal: true
---
title: A suspended Resurgent Belief loses a counter each upkeep and is cast after the last
source: "Resurgent Belief, ruling of 2021-06-18"
cites: ["702.62a"]
players:
  Alice: {hand: [Resurgent Belief], graveyard: [Glorious Anthem]}
  Bob: {}
actions:
  - {special: suspend, card: Resurgent Belief, pay: free}
  - {advance: {turn: 5, step: upkeep}}
expect:
  - sometimes: [{card: Glorious Anthem}, {card: Resurgent Belief, zone: graveyard}]
  - always: [{triggered: Resurgent Belief, count: 3}]
---
title: Sundial of the Infinite can end the turn with an upkeep trigger still on the stack
source: "Sundial of the Infinite, ruling of 2011-09-22"
cites: ["503.1a"]
step: untap
players:
  Alice: {battlefield: [Sundial of the Infinite, Phyrexian Arena]}
  Bob: {}
actions:
  - {advance: upkeep}
  - {activate: Sundial of the Infinite, pay: free, respond: true}
expect:
  - always: [{triggered: Phyrexian Arena, count: 1}, {player: Alice, life: 20}]
---
title: The land from Rampant Growth doesn't use up the land drop
source: "Rampant Growth, ruling of 2004-10-04"
cites: ["305.4"]
players:
  Alice: {library: [Forest]}
  Bob: {}
actions:
  - {cast: Rampant Growth}
expect:
  - always: [{can: {play: Island}}]
  - sometimes: [{card: Forest, tapped: true}]
---
title: A borrowed creature that Teferi phases out returns to its owner in the borrower's next untap step
source: "Teferi, Master of Time, ruling of 2020-06-23"
cites: ["702.26a"]
active: Bob
players:
  Alice: {battlefield: [{card: 'Teferi, Master of Time', counters: {loyalty: 4}}, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Act of Treason, targets: [Grizzly Bears]}
  - {activate: 'Teferi, Master of Time', line: 3, targets: [Grizzly Bears]}
  - {advance: {turn: 3, step: upkeep}}
expect:
  - always: [{card: Grizzly Bears, of: Alice}]
---
title: You can flash back Momentary Blink on your turn before an opponent can exile it
source: "Momentary Blink, ruling of 2021-03-19"
cites: ["117.3b"]
players:
  Alice: {battlefield: [Soul Warden, Grizzly Bears], hand: [Momentary Blink]}
  Bob: {battlefield: [Tormod's Crypt]}
actions:
  - {cast: Momentary Blink, targets: [Soul Warden], pay: free}
  - {cast: Momentary Blink, with: [flashback], targets: [Grizzly Bears], pay: free}
  - {activate: Tormod's Crypt, targets: [Alice], respond: true}
expect:
  - always: [{player: Alice, life: 21}, {card: Momentary Blink, zone: exile}]
---
title: Lion Sash can be attached to another creature and unattached, as a sorcery only
source: "Lion Sash, ruling of 2022-02-18"
cites: ["702.151a"]
players:
  Alice: {battlefield: [Lion Sash, Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Lion Sash, ability: reconfigure, targets: [Grizzly Bears], pay: free}
  - {activate: Lion Sash, ability: reconfigure, targets: [], pay: free}
  - {advance: end}
expect:
  - always: [{card: Lion Sash, is: creature}, {cannot: {activate: Lion Sash, ability: reconfigure, pay: free}}]
---
title: Sword of Forge and Frontier on an opponent's turn lets you cast an exiled instant but not play a land
source: "Sword of Forge and Frontier, ruling of 2023-02-04"
cites: ["305.3"]
active: Bob
players:
  Alice: {battlefield: [{card: Sword of Forge and Frontier, attached_to: Ornithopter}], library: [Shock, Forest]}
  Bob: {battlefield: [Ornithopter]}
actions:
  - {attack: [Ornithopter]}
  - {advance: main2}
expect:
  - always:
      - {card: Forest, zone: exile}
      - {can: {cast: Shock, by: Alice, pay: free}}
      - {cannot: {play: Forest, by: Alice}}
---
title: Ramunap Excavator gives no extra land drop
source: "Ramunap Excavator, ruling of 2017-07-14"
cites: ["305.2"]
players:
  Alice: {battlefield: [Ramunap Excavator], graveyard: [Forest, Island]}
  Bob: {}
actions:
  - {play: Forest}
expect:
  - always: [{card: Forest}, {cannot: {play: Island}}]
---
title: The restriction of Teferi beats a permission to cast as though with flash
source: "Teferi, Time Raveler, ruling of 2024-01-12"
cites: ["101.2"]
players:
  Alice: {battlefield: ['Teferi, Time Raveler']}
  Bob: {battlefield: [Vedalken Orrery]}
expect:
  - always: [{cannot: {cast: Divination, by: Bob}}, {cannot: {cast: Shock, by: Bob}}]
---
title: Naming the land face doesn't stop Valakut Awakening from being cast
source: "Valakut Awakening // Valakut Stoneforge, ruling of 2020-09-25"
cites: ["712.19"]
players:
  Alice: {hand: [Valakut Awakening]}
  Bob: {battlefield: [{card: Meddling Mage, chosen: Valakut Stoneforge}]}
expect:
  - always: [{can: {cast: Valakut Awakening, pay: free}}]
---
title: After Silence an opponent can't suspend a card
source: "Silence, ruling of 2021-03-19"
cites: ["702.62c"]
players:
  Alice: {hand: [Rift Bolt]}
  Bob: {}
actions:
  - {cast: Silence, by: Bob}
  - {special: suspend, card: Rift Bolt, pay: free}
expect:
  - illegal: true
---
title: Valgavoth doesn't lift the timing of the cards that it exiles
source: "Valgavoth, Terror Eater, ruling of 2024-09-20"
cites: ["302.1"]
players:
  Alice: {battlefield: ['Valgavoth, Terror Eater']}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
  - {advance: end}
expect:
  - always: [{card: Grizzly Bears, zone: exile}, {cannot: {cast: Grizzly Bears, by: Alice}}]
