title: The size of a library that is left out
players: {Alice: {}, Bob: {}}
expect: [unsupported: counts a library that the scenario leaves out, always: [{zone: library, of: Alice, count: 3}]]
---
title: Advancing to an untap step that is always skipped
players: {Alice: {battlefield: [Stasis]}, Bob: {}}
actions: [advance: untap]
expect: [unsupported: 614.10]
---
title: Advancing to an untap step that is skipped once
cards: [{name: Frost, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target player skips their next untap step."}]
players: {Alice: {}, Bob: {}}
actions: [{cast: Frost, targets: [Bob]}, advance: untap]
expect: [unsupported: 614.10]
---
title: A choice given for a permanent that makes none
players: {Alice: {battlefield: [{card: Memnite, chosen: red}]}, Bob: {}}
expect: [unsupported: "what `chosen` says about Memnite"]
---
title: A line of unknown kind, wherever its card is
cards: [{name: Riddle, type_line: Artifact, oracle_text: "Juggling 2"}]
players: {Alice: {library: [Riddle]}, Bob: {}}
expect: [unsupported: line 1 of Riddle]
---
title: A card of a layout that has no rules
players: {Alice: {hand: [Angelic Rocket]}, Bob: {}}
expect: [unsupported: no rule covers the layout of Angelic Rocket]
---
title: Casting a face that wasn't read
players: {Alice: {hand: [Promise of Aclazotz]}, Bob: {}}
actions: [cast: Foul Rebirth]
expect: [unsupported: Foul Rebirth]
---
title: A permanent that shows a face that wasn't read
players: {Alice: {battlefield: [Wretched Bonemass]}, Bob: {}}
expect: [unsupported: Wretched Bonemass]
---
title: A line of unknown kind on a card that only an action names
cards: [{name: Riddle, mana_cost: "{0}", type_line: Artifact, oracle_text: "Juggling 2"}]
players: {Alice: {}, Bob: {life: 0}}
actions: [cast: Riddle]
expect: [unsupported: line 1 of Riddle]
---
title: Milling more than a library that is left out could have
libraries: blank
cards: [{name: Flood, mana_cost: "{X}", type_line: Sorcery, oracle_text: Target player mills X cards.}]
players: {Alice: {}, Bob: {}}
actions: [{cast: Flood, x: 20000, targets: [Bob]}]
expect: [unsupported: the size of a library]
---
title: Counting a library that is left out after it has been exiled
players: {Alice: {}, Bob: {}}
actions: [cast: Leveler]
expect: [unsupported: counts a library, always: [{zone: exile, count: ..100}]]
