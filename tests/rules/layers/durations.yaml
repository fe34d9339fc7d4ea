title: An effect until end of combat is over in the second main phase
players: {Alice: {battlefield: [Murk Dwellers]}, Bob: {}}
actions: [{attack: [Murk Dwellers]}, {advance: main2}]
expect: [always: [{player: Bob, life: 16}, {card: Murk Dwellers, pt: 2/2}]]
---
title: An effect until end of combat is over when another combat follows at once
cards:
  - {name: Again, type_line: Instant, mana_cost: "{R}",
     oracle_text: "Untap target creature. After this phase, there is an additional combat phase."}
players: {Alice: {battlefield: [Murk Dwellers]}, Bob: {}}
actions: [{attack: [Murk Dwellers]}, {advance: end of combat}, {cast: Again}, {attack: [Murk Dwellers]}]
expect: [always: [{player: Bob, life: 12}]]
---
title: An effect until the end of your next turn lasts through that turn
players: {Alice: {library: [Forest, Island, Swamp]}, Bob: {}}
actions: [{cast: Reckless Impulse}, {advance: {turn: 3, step: main2}}]
expect: [always: [{can: {play: Forest}}]]
---
title: An effect until the end of your next turn is over on the turn after
players: {Alice: {battlefield: [Treasure Nabber]}, Bob: {battlefield: [Sol Ring]}}
actions: [{activate: Sol Ring}, {advance: {turn: 4, step: upkeep}}]
expect: [always: [{card: Sol Ring, of: Bob}]]
---
title: An effect until your next upkeep ends though nothing happens in that step
players: {Alice: {battlefield: [Elkin Bottle], library: [Forest, Island]}, Bob: {}}
actions: [{activate: Elkin Bottle, pay: free}, {advance: {turn: 3, step: main1}}]
expect: [always: [{card: Forest, zone: exile}, {cannot: {play: Forest}}]]
---
title: An effect until your next turn ends even if you skip your untap step
cards: [{name: Stillness, type_line: Enchantment, oracle_text: Players skip their untap steps.}]
players: {Alice: {battlefield: [Stillness]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Mass Diminish, targets: [Bob]}, {advance: {turn: 3, step: upkeep}}]
expect: [always: [{card: Grizzly Bears, pt: 2/2}]]
---
title: An effect until the next turn of a player who has left ends when that turn would have begun
players: {Alice: {life: 2}, Bob: {battlefield: [Grizzly Bears]}, Cara: {}}
actions:
  - {cast: Mass Diminish, targets: [Bob]}
  - {cast: Shock, by: Bob, targets: [Alice]}
  - {advance: {turn: 4, step: upkeep}}
expect: [always: [{card: Grizzly Bears, pt: 2/2}]]
---
title: Control for as long as the source remains lasts while it does
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Sower of Temptation}]
expect: [sometimes: [{card: Grizzly Bears, of: Alice}]]
---
title: An effect never starts if its source left before it resolved
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions:
  - {cast: Sower of Temptation}
  - {cast: Shock, targets: [Sower of Temptation], respond: {trigger: Sower of Temptation}}
expect: [always: [{card: Grizzly Bears, of: Bob}, {can: {cast: Shock, targets: [Bob], pay: free}}]]
---
title: An effect ends for good when its source untaps, though the same spell taps it again
cards: [{name: Flick, type_line: Instant, mana_cost: "{U}", oracle_text: "Untap target creature, then tap it."}]
players: {Alice: {battlefield: [Rubinia Soulsinger]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{activate: Rubinia Soulsinger, targets: [Grizzly Bears]}, {cast: Flick, targets: [Rubinia Soulsinger]}]
expect: [always: [{card: Grizzly Bears, of: Bob}, {card: Rubinia Soulsinger, tapped: true}]]
---
title: An effect never starts if its source untapped and tapped again while it waited to resolve
cards: [{name: Flick, type_line: Instant, mana_cost: "{U}", oracle_text: "Untap target creature, then tap it."}]
players: {Alice: {battlefield: [Rubinia Soulsinger]}, Bob: {battlefield: [Grizzly Bears]}}
actions:
  - {activate: Rubinia Soulsinger, targets: [Grizzly Bears]}
  - {cast: Flick, targets: [Rubinia Soulsinger], respond: true}
expect: [always: [{card: Grizzly Bears, of: Bob}]]
---
title: An effect for as long as you control its source ends when a spell takes the source
players: {Alice: {battlefield: [Rubinia Soulsinger]}, Bob: {battlefield: [Grizzly Bears, Glorious Anthem]}}
actions:
  - {activate: Rubinia Soulsinger, targets: [Grizzly Bears]}
  - {cast: Dominate, by: Bob, x: 5, targets: [Rubinia Soulsinger]}
expect: [always: [{card: Grizzly Bears, of: Bob, pt: 3/3}]]
---
title: State-based actions are checked again once an effect has lapsed
players:
  Alice: {battlefield: [Rubinia Soulsinger]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {activate: Rubinia Soulsinger, targets: [Grizzly Bears]}
  - {cast: Glorious Anthem}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {cast: Dominate, by: Bob, x: 5, targets: [Rubinia Soulsinger]}
  - {pause: {after: 1}}
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: An effect doesn't start at all if its duration is already over
cards:
  - name: Leash
    type_line: Artifact
    oracle_text: "{0}: Gain control of target creature for as long as this artifact remains tapped."
players: {Alice: {battlefield: [Leash]}, Bob: {battlefield: [Grizzly Bears]}}
active: Bob
actions: [{activate: Leash}]
expect: [always: [{card: Grizzly Bears, of: Bob}, {can: {attack: [Grizzly Bears]}}]]
---
title: One effect lapsing ends another in the middle of a spell
cards:
  - {name: Purge, type_line: Sorcery, mana_cost: "{B}",
     oracle_text: Untap target Faerie. You gain 1 life for each creature you control.}
players: {Alice: {battlefield: [Rubinia Soulsinger]}, Bob: {battlefield: [Grizzly Bears, Willbreaker]}}
actions:
  - {activate: Rubinia Soulsinger, targets: [Willbreaker]}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {cast: Purge}
expect: [always: [{player: Alice, life: 21}, {card: Grizzly Bears, of: Bob}]]
---
title: An effect until your next end step ends though nothing happens in that step
cards: [{name: Spurt, type_line: Instant, mana_cost: "{G}",
  oracle_text: "Until your next end step, target creature gets +1/+1."}]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Spurt}, {advance: {turn: 2, step: main1}}]
expect: [always: [{card: Grizzly Bears, pt: 2/2}]]
---
title: An effect lapses when an ability takes its source, and the creature that goes back dies of its damage
cards: [{name: Snatcher, type_line: Artifact, oracle_text: "{0}: Gain control of target creature."}]
players: {Alice: {battlefield: [Rubinia Soulsinger, Glorious Anthem]}, Bob: {battlefield: [Grizzly Bears, Snatcher]}}
actions:
  - {activate: Rubinia Soulsinger, targets: [Grizzly Bears]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {activate: Snatcher, targets: [Rubinia Soulsinger]}
expect: [always: [{card: Grizzly Bears, zone: graveyard}]]
---
title: A duration that ended while its ability waited can begin again as it resolves
cards:
  - {name: Flick, type_line: Instant, mana_cost: "{U}", oracle_text: "Untap target artifact, then tap it."}
  - name: Leash
    type_line: Artifact
    oracle_text: "{T}: Tap this artifact. Gain control of target creature for as long as this artifact remains tapped."
players: {Alice: {battlefield: [Leash]}, Bob: {battlefield: [Grizzly Bears]}}
actions:
  - {activate: Leash}
  - {cast: Flick, respond: true}
  - {cast: Burst of Energy, targets: [Leash], respond: {after: 1}}
expect: [always: [{card: Grizzly Bears, of: Alice}]]
---
title: An effect never starts if its source changed hands and came back while it waited to resolve
cards: [{name: Snatcher, type_line: Artifact, oracle_text: "{0}: Gain control of target creature."}]
players: {Alice: {battlefield: [Rubinia Soulsinger, Snatcher]}, Bob: {battlefield: [Grizzly Bears, Snatcher]}}
actions:
  - {activate: Rubinia Soulsinger, targets: [Grizzly Bears]}
  - {activate: Snatcher, by: Bob, targets: [Rubinia Soulsinger], respond: true}
  - {activate: Snatcher, by: Alice, targets: [Rubinia Soulsinger], respond: {after: 1}}
expect: [always: [{card: Grizzly Bears, of: Bob}, {card: Rubinia Soulsinger, of: Alice}]]
---
title: Control for as long as a creature is enchanted ends with the Aura, and doesn't resume
players:
  Alice: {battlefield: [Rootwater Matriarch]}
  Bob: {battlefield: [Grizzly Bears, {card: Flight, attached_to: Grizzly Bears}]}
actions:
  - {activate: Rootwater Matriarch, targets: [Grizzly Bears]}
  - {cast: Demystify}
  - {cast: Holy Strength, targets: [Grizzly Bears]}
expect: [always: [{card: Grizzly Bears, of: Bob}]]
---
title: An effect that waits for the turn of a player who has left ends there after an extra turn too
cards:
  - {name: Gift, mana_cost: "{0}", type_line: Instant, oracle_text: "Until your next turn, target creature gets +1/+1."}
players: {Alice: {battlefield: [Memnite]}, Bob: {life: 2}, Cara: {}}
actions: [{cast: Gift, by: Bob}, {cast: Shock, targets: [Bob]}, cast: Time Walk, advance: {turn: 3, step: upkeep}]
expect: [always: [{card: Memnite, pt: 1/1}]]
