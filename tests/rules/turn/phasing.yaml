title: A permanent that can't phase out stays, whatever tries to phase it out
players: {Alice: {battlefield: [Spatial Binding, Breezekeeper]}, Bob: {}}
actions: [{activate: Spatial Binding, targets: [Breezekeeper]}, {cast: Reality Ripple, targets: [Breezekeeper]},
  advance: {turn: 3, step: upkeep}]
expect: [always: [{card: Breezekeeper}]]
---
title: An Aura stays when the permanent that it enchants can't phase out
players: {Alice: {battlefield: [Spatial Binding, Grizzly Bears, {card: Flight, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [{activate: Spatial Binding, targets: [Grizzly Bears]}, {cast: Reality Ripple, targets: [Grizzly Bears]}]
expect: [always: [{card: Grizzly Bears, has: [flying]}]]
---
title: An Aura stays when the permanent with phasing that it enchants can't phase out
players: {Alice: {battlefield: [Spatial Binding, Merfolk Raiders, {card: Flight, attached_to: Merfolk Raiders}]},
  Bob: {}}
actions: [{activate: Spatial Binding, targets: [Merfolk Raiders]}, advance: {turn: 3, step: upkeep}]
expect: [always: [{card: Merfolk Raiders, has: [flying]}]]
---
title: An opponent's Aura phases in with its host, not in its own controller's turn
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}}
actions: [{cast: Reality Ripple, targets: [Grizzly Bears]}, advance: {turn: 3, step: upkeep}]
expect: [always: [{card: Pacifism, attached_to: Grizzly Bears}], cites: 702.26b, cites: 702.26c]
---
title: A creature that phases out leaves combat, and isn't attacking when it is back
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [attack: [Grizzly Bears], {cast: Reality Ripple, targets: [Grizzly Bears]}, advance: {turn: 3, step: upkeep}]
expect: [always: [{player: Bob, life: 20}, {card: Grizzly Bears, attacking: false}]]
---
title: A blocker that has phased out absorbs no damage from an attacker with trample
players: {Alice: {battlefield: [Colossal Dreadmaw]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [attack: [Colossal Dreadmaw], block: [{card: Grizzly Bears, blocks: Colossal Dreadmaw}],
  {cast: Reality Ripple, targets: [Grizzly Bears]}]
expect: [always: [{player: Bob, life: 14}, {card: Colossal Dreadmaw, damage: 0}]]
---
title: An ability uses the last known power of a source that has phased out
players: {Alice: {battlefield: [Spikeshot Goblin], mana: R}, Bob: {}}
actions: [{activate: Spikeshot Goblin, targets: [Bob]},
  {cast: Reality Ripple, targets: [Spikeshot Goblin], respond: true}]
expect: [always: [{player: Bob, life: 19}]]
---
title: A creature phases in once, and can attack in that turn
cards: [{name: Ghost, type_line: Creature, power: 1, toughness: 1,
  oracle_text: "Whenever this creature phases in, you gain 1 life."}]
players: {Alice: {battlefield: [{card: Ghost, summoning_sick: true}]}, Bob: {}}
actions: [{cast: Reality Ripple, targets: [Ghost]}, advance: {turn: 3, step: main1}, attack: [Ghost],
  advance: {turn: 5, step: upkeep}]
expect: [always: [{player: Alice, life: 21}, {player: Bob, life: 19}]]
---
title: A phased-out token is not the same outcome as one that is gone
cards: [{name: Fade, mana_cost: "{0}", type_line: Instant,
  oracle_text: "Choose one —\n• Target artifact phases out.\n• Exile target artifact."}]
players: {Alice: {battlefield: [Treasure Token]}, Bob: {}}
actions: [cast: Fade]
expect: [outcomes: 2]
---
title: What phased out under a player who has left comes back after their turn would have begun, that once
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {life: 2}, Cara: {}}
active: Bob
actions: [cast: Act of Treason, cast: Reality Ripple, {cast: Shock, by: Cara, targets: [Bob]},
  advance: {turn: 5, step: upkeep}, {cast: Slip Out the Back, targets: [Grizzly Bears]}, advance: {turn: 6,
  step: upkeep}]
expect: [always: [{card: Grizzly Bears, count: 0}]]
