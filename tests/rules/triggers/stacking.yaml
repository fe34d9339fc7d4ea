title: The other player's trigger goes on the stack too, above the active player's
players: {Alice: {life: 1, battlefield: [Soul Warden]}, Bob: {battlefield: [Suture Priest]}}
actions: [cast: Memnite]
expect: [sometimes: [{player: Alice, lost: true, life: 0}], outcomes: 2, cites: 603.2]
---
title: Both players' triggers are on the stack before those that they set off
players: {Alice: {battlefield: [Watcher]}, Bob: {battlefield: [Sentry]}}
cards: [{name: Watcher, type_line: Artifact,
  oracle_text: "At the beginning of each end step, tap target artifact an opponent controls."},
  {name: Sentry, type_line: Artifact,
  oracle_text: "At the beginning of each end step, you gain 1 life.\nWhenever this artifact becomes the target of a
  spell or ability, double your life total."}]
actions: [advance: end]
expect: [always: [{player: Bob, life: 41}]]
---
title: A modal trigger has its mode chosen
players: {Alice: {}, Bob: {}}
actions: [cast: Inquisitor Exarch]
expect: [outcomes: 2, sometimes: [{player: Bob, life: 18}], sometimes: [{player: Alice, life: 22}]]
---
title: A trigger with no legal target is removed
players: {Alice: {}, Bob: {}}
actions: [cast: Ravenous Chupacabra]
expect: [cites: 603.3d]
---
title: A triggered ability can be responded to as such
players: {Alice: {}, Bob: {}}
actions: [cast: Venerable Monk, {cast: Stifle, respond: {trigger: Venerable Monk}}]
expect: [always: [{player: Alice, life: 20}, {card: Venerable Monk}]]
---
title: A trigger set off by one's own trigger goes above the other player's
cards: [{name: Watcher, type_line: Artifact,
  oracle_text: "At the beginning of each end step, tap target artifact you control.\nWhenever this artifact becomes
  the target of a spell or ability, double your life total."}, {name: Sentry, type_line: Artifact, oracle_text: "At
  the beginning of each end step, each opponent loses 1 life."}]
players: {Alice: {battlefield: [Watcher]}, Bob: {battlefield: [Sentry]}}
actions: [advance: end]
expect: [always: [{player: Alice, life: 39}]]
---
title: An account says that an ability triggered
players: {Alice: {}, Bob: {}}
actions: [cast: Venerable Monk]
expect: [cites: 603.2]
