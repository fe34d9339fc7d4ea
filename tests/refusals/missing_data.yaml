title: A color that the data lacks decides a target
players: {Alice: {battlefield: [Galian Beast]}, Bob: {}}
actions: [{cast: Doom Blade, targets: [Galian Beast]}]
expect: [unsupported: Galian Beast]
---
title: A color that the data lacks decides a bonus
players: {Alice: {battlefield: [Galian Beast, Bad Moon]}, Bob: {}}
expect: [unsupported: Galian Beast]
---
title: It could be colorless
players: {Alice: {battlefield: [Galian Beast]}, Bob: {}}
actions: [cast: All Is Dust]
expect: [unsupported: Galian Beast]
---
title: Its colors are copied
players: {Alice: {battlefield: [{card: Clone, copy_of: Galian Beast}]}, Bob: {}}
actions: [cast: Perish]
expect: [unsupported: Galian Beast]
---
title: Losing its abilities leaves its colors unknown
players: {Alice: {battlefield: [Galian Beast, Humility]}, Bob: {}}
actions: [cast: Perish]
expect: [unsupported: Galian Beast]
---
title: Its colors as it died
players: {Alice: {battlefield: ["Cecil, Redeemed Paladin", "Teysa, Orzhov Scion"]}, Bob: {}}
actions: [{cast: Murder, targets: ["Cecil, Redeemed Paladin"]}]
expect: [unsupported: Redeemed Paladin]
---
title: Protection from its color
players: {Alice: {battlefield: [Galian Beast]}, Bob: {battlefield: [White Knight]}}
actions: [attack: [Galian Beast], block: [{card: White Knight, blocks: Galian Beast}], advance: main2]
expect: [unsupported: Galian Beast]
---
title: It blocks a creature with fear
players: {Alice: {battlefield: [Severed Legion]}, Bob: {battlefield: [Galian Beast]}}
actions: [attack: [Severed Legion], block: [{card: Galian Beast, blocks: Severed Legion}]]
expect: [unsupported: Galian Beast]
---
title: It blocks a creature with intimidate
players: {Alice: {battlefield: [Bladetusk Boar]}, Bob: {battlefield: [Galian Beast]}}
actions: [attack: [Bladetusk Boar], block: [{card: Galian Beast, blocks: Bladetusk Boar}]]
expect: [unsupported: Galian Beast]
---
title: It could convoke
players: {Alice: {battlefield: [Galian Beast], hand: [Gather Courage]}, Bob: {}}
actions: [{cast: Gather Courage, targets: [Galian Beast]}]
expect: [unsupported: Galian Beast]
---
title: Mana of its colors
players: {Alice: {battlefield: [Galian Beast, Mox Amber]}, Bob: {}}
actions: [activate: Mox Amber]
expect: [unsupported: Galian Beast]
---
title: It could be of a chosen color
players: {Alice: {battlefield: [Galian Beast]}, Bob: {}}
actions: [cast: Hall of Triumph]
expect: [unsupported: Galian Beast]
---
title: It could share a color
players: {Alice: {battlefield: [Galian Beast, Grizzly Bears]}, Bob: {}}
actions: [{cast: Cleansing Beam, targets: [Grizzly Bears]}]
expect: [unsupported: Galian Beast]
---
title: It could be a source of the chosen color
players: {Alice: {battlefield: [Galian Beast]}, Bob: {}}
actions: [cast: Prismatic Strands, attack: [Galian Beast], advance: main2]
expect: [unsupported: Galian Beast]
---
title: A claim about its colors
players: {Alice: {battlefield: [Galian Beast]}, Bob: {}}
expect: [unsupported: Galian Beast, always: [{card: Galian Beast, colors: [B]}]]
---
title: The color identity of a commander with such a back face
format: commander
players: {Alice: {battlefield: [Command Tower], command: [Vincent Valentine (commander)]}, Bob: {}}
actions: [activate: Command Tower]
expect: [unsupported: Galian Beast]
---
title: An inset face that is only a name could be an Adventure
players: {Alice: {battlefield: [Edgewall Innkeeper]}, Bob: {}}
actions: [cast: "James, Wandering Dad"]
expect: [unsupported: Follow Him]
---
title: Casting such a face without the mana for it
players: {Alice: {hand: ["James, Wandering Dad"]}, Bob: {}}
actions: [cast: Follow Him]
expect: [unsupported: Follow Him]
---
title: A split card with a half that is only a name
players: {Alice: {hand: [Coward // Killer]}, Bob: {}}
expect: [unsupported: Killer]
---
title: Naming an instant card beside such an inset face
cards: [{name: Namer, type_line: Artifact, mana_cost: "{0}", oracle_text: "As this artifact enters, choose an instant card name.\nSpells with the chosen name can't be cast."}]
players: {Alice: {hand: ["James, Wandering Dad"]}, Bob: {}}
actions: [cast: Namer]
expect: [unsupported: Follow Him]
---
title: It could be the only legal target
players: {Alice: {battlefield: [Galian Beast]}, Bob: {}}
actions: [{cast: Celestial Purge, targets: [Galian Beast]}]
expect: [unsupported: Galian Beast]
---
title: Whether it could be targeted is asked
players: {Alice: {battlefield: [Galian Beast]}, Bob: {}}
expect: [unsupported: Galian Beast, always: [cannot: {cast: Celestial Purge}]]
---
title: A card that could have an Adventure could be the only legal target
players: {Alice: {battlefield: [Edgewall Inn], graveyard: ["James, Wandering Dad"]}, Bob: {}}
actions: [{activate: Edgewall Inn, line: 4, pay: free, targets: ["James, Wandering Dad"]}]
expect: [unsupported: Follow Him]
