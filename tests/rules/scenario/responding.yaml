title: A spell cast with madness can be countered
cites: [702.35a]
players: {Alice: {battlefield: [Putrid Imp, 3 Forest], hand: [Arrogant Wurm]}, Bob: {}}
actions:
  - {activate: Putrid Imp}
  - {cast: Counterspell, by: Bob, targets: [Arrogant Wurm], respond: Arrogant Wurm}
expect: [always: [{card: Arrogant Wurm, zone: graveyard}, {card: Counterspell, zone: graveyard}, {card: Forest, tapped: true, count: 3}]]
---
title: The same name still reaches the madness trigger
cites: [702.35a]
players: {Alice: {battlefield: [Putrid Imp, 3 Forest], hand: [Arrogant Wurm]}, Bob: {}}
actions:
  - {activate: Putrid Imp}
  - {cast: Stifle, by: Bob, targets: [Arrogant Wurm], respond: Arrogant Wurm}
expect: [always: [{card: Arrogant Wurm, zone: exile}]]
---
title: A spell cast with miracle can be countered
cites: [702.94a]
players: {Alice: {battlefield: [Mountain], library: [Thunderous Wrath, Forest]}, Bob: {}}
actions:
  - {cast: Reach Through Mists}
  - {cast: Counterspell, by: Bob, targets: [Thunderous Wrath], respond: Thunderous Wrath}
expect: [always: [{card: Thunderous Wrath, zone: graveyard}, {player: Bob, life: 20}]]
---
title: A suspended spell can be countered, after both its triggers
cites: [702.62a]
step: untap
players: {Alice: {exile: [{card: Rift Bolt, counters: {time: 1}}]}, Bob: {}}
actions: [advance: upkeep, {cast: Counterspell, by: Bob, targets: [Rift Bolt], respond: Rift Bolt}]
expect: [always: [{card: Rift Bolt, zone: graveyard}, {player: Bob, life: 20}]]
---
title: A spell under its own cast trigger is answered before or after that resolves
players: {Alice: {library: [5 Forest]}, Bob: {}}
actions: [{cast: "Kozilek, Butcher of Truth"}, pause: "Kozilek, Butcher of Truth"]
expect: [outcomes: 2, sometimes: [{zone: hand, count: 4}], sometimes: [{zone: hand, count: 0}]]
---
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
title: The trigger that is responded to stays above its fellows, and resolves once
players: {Alice: {battlefield: [Soul Warden, Impact Tremors]}, Bob: {}}
actions: [cast: Ornithopter, {cast: Fog, respond: {trigger: Soul Warden}}, pause: {after: 3}]
expect: [never: [{player: Alice, life: 20}], sometimes: [{player: Bob, life: 19}]]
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
