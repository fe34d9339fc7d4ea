title: Mana spent as any color pays colored symbols but not colorless ones
players:
  Alice: {battlefield: [{card: Chromatic Orrery, tapped: true}], mana: RR, hand: [Grizzly Bears, Spatial Contortion]}
  Bob: {battlefield: [Hill Giant], mana: R, hand: [Giant Growth]}
expect: [always: [can: {cast: Grizzly Bears}, cannot: {cast: Spatial Contortion}, cannot: {cast: Giant Growth}]]
---
title: Mana of any type pays a colorless symbol, for the spells named only
players: {Alice: {battlefield: [Vizier of the Menagerie], mana: RRR, hand: [Matter Reshaper, Giant Growth]}, Bob: {}}
expect: [always: [can: {cast: Matter Reshaper}, cannot: {cast: Giant Growth}]]
---
title: Mana spent as any color pays for abilities too
players: {Alice: {battlefield: [Mycosynth Lattice, Shivan Dragon], mana: G}, Bob: {}}
actions: [activate: Shivan Dragon]
expect: [always: [{card: Shivan Dragon, power: 6}]]
---
title: A permission to cast can let mana of any type pay
players: {Alice: {mana: R}, Bob: {battlefield: [Llanowar Elves]}}
actions: [cast: Hostage Taker, {cast: Llanowar Elves, by: Alice}]
expect: [always: [{card: Llanowar Elves, of: Alice}, {player: Alice, mana: ""}]]
---
title: A permission to cast can let mana be spent as any color
players: {Alice: {battlefield: [Stolen Strategy, Mountain]}, Bob: {library: [Llanowar Elves]}}
actions: [advance: main1, {cast: Llanowar Elves, by: Alice}]
step: untap
expect: [always: [{card: Llanowar Elves, of: Alice}, {card: Mountain, tapped: true}]]
---
title: Mana spent as any color pays for a special action
players:
  Alice: {battlefield: [{card: Chromatic Orrery, tapped: true}, {card: Fortune Thief, face_down: true}], mana: GG}
  Bob: {}
actions: [{special: turn face up, card: Fortune Thief}]
expect: [always: [{card: Fortune Thief, face_down: false}]]
