title: Mana for creature spells pays for nothing else
players: {Alice: {battlefield: [Ancient Ziggurat], hand: [Llanowar Elves, Sol Ring]}, Bob: {}}
expect: [always: [can: {cast: Llanowar Elves}, cannot: {cast: Sol Ring}]]
---
title: Mana barred from nonartifact spells pays for artifacts
players: {Alice: {battlefield: [Hydraulic Helper], hand: [Fugitive Wizard, Sol Ring]}, Bob: {}}
expect: [always: [cannot: {cast: Fugitive Wizard}, can: {cast: Sol Ring}]]
---
title: A spell that needs mana from creatures can't use a land's
players: {Alice: {battlefield: [Llanowar Elves, Forest], hand: [Myr Superion]}, Bob: {}}
actions: [cast: Myr Superion]
expect: [illegal: 601.2h]
---
title: Restricted mana from a creature is still mana from a creature
players: {Alice: {battlefield: [Somberwald Sage], hand: [Myr Superion]}, Bob: {}}
actions: [cast: Myr Superion]
expect: [always: [{card: Myr Superion}]]
---
title: Mana stays snow mana when its source stops being snow
players: {Alice: {battlefield: [Snow-Covered Forest], hand: [Icehide Golem]}, Bob: {}}
actions: [activate: Snow-Covered Forest, cast: Melting, cast: Icehide Golem]
expect: [always: [{card: Icehide Golem}]]
---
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
title: Firebending mana lasts through the end of combat step
players: {Alice: {battlefield: [Uncle Iroh]}, Bob: {}}
actions: [attack: [Uncle Iroh], advance: end of combat]
expect: [always: [{player: Alice, mana: R}]]
---
title: Firebending mana is gone after combat
players: {Alice: {battlefield: [Uncle Iroh]}, Bob: {}}
actions: [attack: [Uncle Iroh], advance: main2]
expect: [always: [{player: Alice, mana: ""}]]
---
title: Mana that would be lost becomes colorless, for that player only
players: {Alice: {battlefield: [Horizon Stone], mana: RGC}, Bob: {mana: U}}
actions: [advance: end]
expect: [always: [{player: Alice, mana: CCC}, {player: Bob, mana: ""}]]
---
title: Mana that is kept anyway doesn't change its type
players: {Alice: {battlefield: [Horizon Stone, "Omnath, Locus of Mana"], mana: RGG}, Bob: {}}
actions: [advance: end]
expect: [always: [{player: Alice, mana: CGG}, {card: "Omnath, Locus of Mana", pt: 3/3}]]
---
title: Mana that turns red joins the red mana that is kept
players: {Alice: {battlefield: ["Ozai, the Phoenix King", Leyline Tyrant], mana: RG}, Bob: {}}
actions: [advance: beginning of combat]
expect: [always: [{player: Alice, mana: RR}]]
---
title: With two effects on lost mana the player picks one
players: {Alice: {battlefield: [Horizon Stone, "Ozai, the Phoenix King"], mana: G}, Bob: {}}
actions: [advance: beginning of combat]
expect: [outcomes: 2, sometimes: [{player: Alice, mana: R}], sometimes: [{player: Alice, mana: C}]]
---
title: Doubling adds as much again of each type left in the pool
players: {Alice: {battlefield: [Doubling Cube], mana: RRRRG}, Bob: {}}
actions: [activate: Doubling Cube]
expect: [outcomes: 2, sometimes: [{player: Alice, mana: RRGG}], sometimes: [{player: Alice, mana: RRRR}]]
---
title: Doubling mana is a mana ability that can be used during a payment
players: {Alice: {battlefield: [Doubling Cube], mana: GGGGGGG, hand: [Scaled Wurm]}, Bob: {}}
actions: [cast: Scaled Wurm]
expect: [always: [{card: Scaled Wurm}, {player: Alice, mana: ""}]]
---
title: Only the targeted player loses unspent mana
players: {Alice: {mana: G}, Bob: {mana: RR}}
actions: [{cast: Mana Short, targets: [Bob]}]
expect: [always: [{player: Alice, mana: G}, {player: Bob, mana: ""}]]
---
title: Restricted mana stays in the pool while other mana pays
players: {Alice: {battlefield: [Ancient Ziggurat, Hydraulic Helper, Island], hand: [Reach Through Mists]}, Bob: {}}
actions: [activate: Ancient Ziggurat, activate: Hydraulic Helper, cast: Reach Through Mists]
choose: [blue]
expect: [always: [{card: Island, tapped: true}, {player: Alice, mana: UU}]]
---
title: Mana for instants doesn't pay what an instant demands as it resolves
players: {Alice: {battlefield: [Curious Homunculus]}, Bob: {}}
actions: [{cast: Sol Ring, by: Alice}, {cast: Force Spike, by: Bob, respond: true}]
expect: [always: [{card: Sol Ring, zone: graveyard}]]
---
title: Mana for creature spells doesn't pay for a mana ability used to cast one
players: {Alice: {battlefield: [Ancient Ziggurat, Gruul Signet], hand: [Grizzly Bears]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [illegal: 601.2h]
---
title: Mana spent as any color pays for a special action
players:
  Alice: {battlefield: [{card: Chromatic Orrery, tapped: true}, {card: Fortune Thief, face_down: true}], mana: GG}
  Bob: {}
actions: [{special: turn face up, card: Fortune Thief}]
expect: [always: [{card: Fortune Thief, face_down: false}]]
---
title: Doubled mana is doubled again by an effect on tapping for mana
players: {Alice: {battlefield: [Doubling Cube, Mana Reflection], mana: GGGG}, Bob: {}}
actions: [activate: Doubling Cube]
expect: [always: [{player: Alice, mana: GGG}]]
