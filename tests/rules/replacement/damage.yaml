title: Redirected damage is dealt to the new recipient only
players: {Alice: {battlefield: [Protector of the Crown]}, Bob: {}}
actions: [{cast: Shock, targets: [Alice]}]
expect: [always: [{player: Alice, life: 20}, {card: Protector of the Crown, damage: 2}], cites: 614.9]
---
title: Damage with nowhere to be redirected is dealt as it was
players: {Alice: {battlefield: [Pariah's Shield]}, Bob: {}}
actions: [{cast: Shock, targets: [Alice]}]
expect: [always: [{player: Alice, life: 18}]]
---
title: Redirected combat damage is still combat damage
players: {Alice: {battlefield: [Scroll Thief]}, Bob: {}}
actions: [{cast: Harm's Way, by: Bob, targets: [Alice]}, attack: [Scroll Thief]]
choose: [Scroll Thief]
expect: [always: [{player: Alice, life: 19}, {player: Bob, life: 20}, {triggered: Scroll Thief, count: 1}],
  cites: 614.9]
---
title: Damage that was doubled isn't doubled again once redirected
players: {Alice: {battlefield: [Nomads en-Kor, Wall of Stone, Furnace of Rath]}, Bob: {}}
actions: [{activate: Nomads en-Kor, targets: [Wall of Stone]}, {cast: Shock, targets: [Nomads en-Kor]}]
choose: [Furnace of Rath]
expect: [always: [{card: Wall of Stone, damage: 1}]]
---
title: Redirected damage is still dealt by the spell's instruction
cards: [{name: Test Drain, mana_cost: "{B}", type_line: Sorcery,
  oracle_text: "Test Drain deals 2 damage to target creature. You gain life equal to the damage dealt this way."}]
players: {Alice: {battlefield: [Nomads en-Kor, Wall of Stone]}, Bob: {}}
actions: [{activate: Nomads en-Kor, targets: [Wall of Stone]}, {cast: Test Drain, targets: [Nomads en-Kor]}]
expect: [always: [{player: Alice, life: 22}]]
---
title: A floor stops damage at 1 life
players: {Alice: {battlefield: [Ali from Cairo], life: 2}, Bob: {}}
actions: [{cast: Lightning Bolt, targets: [Alice]}]
expect: [always: [{player: Alice, life: 1}]]
---
title: A floor doesn't stop loss of life
players: {Alice: {battlefield: [Ali from Cairo], life: 2}, Bob: {}}
actions: [cast: Night's Whisper]
expect: [always: [{player: Alice, lost: true}]]
---
title: A floor counts the life gained from lifelink at the same time
players:
  Alice: {battlefield: [Craw Wurm, Grizzly Bears]}
  Bob: {battlefield: [Ali from Cairo, Child of Night], life: 2}
actions: [attack: [Craw Wurm, Grizzly Bears], block: [{card: Child of Night, blocks: Grizzly Bears}]]
expect: [always: [{player: Bob, life: 1}]]
---
title: Redirected damage adds to what the same source deals to the creature
players: {Alice: {battlefield: [Protector of the Crown]}, Bob: {}}
actions: [{cast: Earthquake, x: 2}]
expect: [always: [{card: Protector of the Crown, damage: 4}, {player: Alice, life: 20}]]
