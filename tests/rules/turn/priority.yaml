title: There is no responding after more objects have resolved than the stack holds
players: {Alice: {}, Bob: {}}
actions: [{cast: Lava Spike, targets: [Bob]}, {cast: Shock, targets: [Bob], respond: true},
  {cast: Lightning Bolt, targets: [Bob], respond: true}, {cast: Chaplain's Blessing, respond: {after: 9}}]
expect: [illegal: 117.1]
---
title: Each count of resolutions starts from the action before it
players: {Alice: {}, Bob: {}}
actions: [{cast: Lava Spike, targets: [Bob]}, {cast: Shock, targets: [Bob], respond: true},
  {cast: Lightning Bolt, targets: [Bob], respond: {after: 1}}, pause: {after: 1}]
expect: [always: [{player: Bob, life: 15}, {card: Lava Spike, zone: stack}]]
---
title: A player orders their own simultaneous triggers
cards: [{name: Sip, type_line: Artifact, oracle_text: "At the beginning of your end step, you gain 2 life."},
  {name: Gulp, type_line: Artifact, oracle_text: "At the beginning of your end step, double your life total."}]
players: {Alice: {battlefield: [Sip, Gulp]}, Bob: {}}
actions: [advance: end]
choose: [Gulp]
expect: [always: [{player: Alice, life: 42}]]
---
title: The trigger that is responded to stays above its fellows, and resolves once
players: {Alice: {battlefield: [Soul Warden, Impact Tremors]}, Bob: {}}
actions: [cast: Ornithopter, {cast: Fog, respond: {trigger: Soul Warden}}, pause: {after: 3}]
expect: [never: [{player: Alice, life: 20}], sometimes: [{player: Bob, life: 19}]]
---
title: State-based actions are checked after an action, before anything resolves
players: {Alice: {life: 2, battlefield: [Greed], mana: B}, Bob: {}}
actions: [activate: Greed]
expect: [always: [{player: Alice, lost: true}, {zone: hand, count: 0}]]
---
title: An action listed in the untap step waits for the upkeep
players: {Alice: {}, Bob: {}}
step: untap
turn: 3
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{player: Bob, life: 18}, {zone: hand, count: 0}]]
---
title: There is no responding to a spell that never is on the stack
players: {Alice: {hand: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Fog, respond: Grizzly Bears}]
expect: [illegal: 117.1]
---
title: A trigger that is responded to is on the stack once, whatever then resolves
players: {Alice: {battlefield: [Soul Warden, Impact Tremors]}, Bob: {}}
actions: [cast: Ornithopter, {cast: Fog, respond: {trigger: Soul Warden}}, pause: {after: 2}]
choose: [Soul Warden]
expect: [always: [{player: Alice, life: 21}, {player: Bob, life: 20}]]
