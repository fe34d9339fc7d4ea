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
title: Doubled mana is doubled again by an effect on tapping for mana
players: {Alice: {battlefield: [Doubling Cube, Mana Reflection], mana: GGGG}, Bob: {}}
actions: [activate: Doubling Cube]
expect: [always: [{player: Alice, mana: GGG}]]
---
title: Mana that is kept until end of turn is gone in a second cleanup step (514.2)
cards:
  - name: Test Echo
    mana_cost: "{0}"
    type_line: Enchantment
    oracle_text: Whenever you discard a land card, draw a card. You may pay {R}. If you do, you gain 1 life.
players:
  Alice: {battlefield: [Savage Ventmaw, Test Echo], hand: [6 Shock, 2 Forest], library: [5 Shock]}
  Bob: {}
actions: [attack: Savage Ventmaw, advance: {turn: 2, step: upkeep}]
expect: [sometimes: [{player: Alice, life: 21}], never: [{player: Alice, life: 22}]]
