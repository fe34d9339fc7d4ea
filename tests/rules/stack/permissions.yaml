title: A permission for one land a turn is used up
players: {Alice: {battlefield: ["Muldrotha, the Gravetide", Exploration], graveyard: [Forest, Island]}, Bob: {}}
actions: [{play: Forest}]
expect: [always: [{card: Forest}, {cannot: {play: Island}}]]
---
title: A permission for some spells doesn't cover others
players: {Alice: {battlefield: ["Garruk's Horde"], library: [Shock], mana: R}, Bob: {}}
actions: [{cast: Shock}]
expect: [illegal: 601.3]
---
title: A permission can give flash
step: end
players: {Alice: {battlefield: [Elsha of the Infinite], library: [Sol Ring], mana: R}, Bob: {}}
actions: [{cast: Sol Ring}]
expect: [always: [{card: Sol Ring}]]
---
title: A permission can make the card be cast by its own ability
players: {Alice: {graveyard: [Tenacious Underdog], mana: BB}, Bob: {}}
expect: [always: [{cannot: {cast: Tenacious Underdog}}]]
---
title: A permission can add a cost
players: {Alice: {graveyard: ["Rona, Sheoldred's Faithful"], hand: [2 Forest]}, Bob: {}}
actions: [{cast: "Rona, Sheoldred's Faithful", pay: free}]
expect: [always: [{card: Forest, zone: graveyard, count: 2}]]
---
title: A spell cast by a permission can be exiled afterwards
players: {Alice: {battlefield: ["Kess, Dissident Mage"], graveyard: [Shock], mana: R}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{card: Shock, zone: exile}]]
---
title: A foretold card can't be cast in the same turn
players: {Alice: {hand: [{card: Demon Bolt, id: bolt}], mana: RRR}, Bob: {battlefield: [Hill Giant]}}
actions: [{special: foretell, card: bolt}, {cast: bolt}]
expect: [illegal: 601.3]
---
title: A permission to play one of two cards ends with the first
players: {Alice: {battlefield: [Unlucky Witness], library: [Ornithopter, Memnite]}, Bob: {}}
actions: [{cast: Shock, targets: [Unlucky Witness]}, {cast: Memnite}]
expect: [always: [{card: Memnite}, {cannot: {cast: Ornithopter}}]]
---
title: After a shuffle either card may be the top one to cast
players:
  Alice: {battlefield: [Mystic Forge, Myr Mindservant], library: [Ornithopter, Forest]}
  Bob: {}
actions: [{activate: Myr Mindservant, pay: free}]
expect: [sometimes: [{can: {cast: Ornithopter}}], sometimes: [{cannot: {cast: Ornithopter}}]]
---
title: Both halves of a card with fuse can be cast from the hand during a resolution
players: {Alice: {hand: [Wear // Tear]}, Bob: {battlefield: [Sol Ring, Glorious Anthem]}}
actions: [{cast: Electrodominance, x: 3, targets: [Bob]}]
expect: [outcomes: 4, sometimes: [{card: Sol Ring, zone: graveyard}, {card: Glorious Anthem, zone: graveyard}]]
---
title: The player chooses which spell to cast during a resolution
players: {Alice: {hand: [Memnite, Ornithopter]}, Bob: {}}
actions: [{cast: Electrodominance, x: 0, targets: [Bob]}]
choose: [Memnite]
expect: [always: [{card: Memnite}, {card: Ornithopter, zone: hand}]]
---
title: The player may cast nothing during a resolution
players: {Alice: {hand: [Memnite]}, Bob: {}}
actions: [{cast: Electrodominance, x: 0, targets: [Bob]}]
choose: [nothing]
expect: [always: [{card: Memnite, zone: hand}]]
---
title: A land played during a resolution uses the land play, at any time in its player's turn
step: end
players: {Alice: {battlefield: [Horde of Notions], graveyard: [Living Hill]}, Bob: {}}
cards: [{name: Living Hill, type_line: Land Creature — Elemental, power: 1, toughness: 1}]
actions: [{activate: Horde of Notions, pay: free}]
expect: [outcomes: 2, sometimes: [{card: Living Hill}]]
---
title: Any number of spells can be cast during a resolution
players: {Alice: {}, Bob: {library: [Memnite, Ornithopter]}}
actions: [{cast: Villainous Wealth, x: 2}]
expect: [outcomes: 4, sometimes: [{card: Memnite, of: Alice}, {card: Ornithopter, of: Alice}]]
---
title: Where two cards are the exiled card, both can be cast
players: {Alice: {battlefield: [Vault], graveyard: [Memnite, Ornithopter]}, Bob: {}}
cards:
  - name: Vault
    type_line: Artifact
    oracle_text: |-
      {0}: Exile target card from your graveyard.
      {T}: You may cast the exiled card without paying its mana cost.
actions: [{activate: Vault, line: 1}, {activate: Vault, line: 1}, {activate: Vault, line: 2}]
expect: [sometimes: [{card: Memnite}, {card: Ornithopter}]]
---
title: A flashback cost can have an X
players: {Alice: {graveyard: ["Devil's Play"], mana: RRRRR}, Bob: {}}
actions: [{cast: "Devil's Play", x: 2, targets: [Bob]}]
expect: [always: [{player: Bob, life: 18}, {player: Alice, mana: ""}]]
---
title: Galvanoth may cast a sorcery from the top
cites: [601.3e]
step: untap
players:
  Alice:
    battlefield: [Galvanoth]
    library: [Lava Spike, 2 Forest]
  Bob: {}
actions:
- {advance: upkeep}
expect:
- sometimes:
  - {player: Bob, life: 17}
---
title: Galvanoth can't cast a creature from the top
cites: [601.3e]
step: untap
players: {Alice: {battlefield: [Galvanoth], library: [Memnite, Forest]}, Bob: {}}
actions: [advance: upkeep]
expect: [always: [{card: Memnite, zone: library}]]
---
title: Vivien lets the exiled card be cast only as a creature spell
cites: [601.3e]
players: {Alice: {battlefield: ["Vivien, Champion of the Wilds", Mountain], library: [Memnite, Shock, Forest]}, Bob: {}}
actions: [{activate: "Vivien, Champion of the Wilds", line: 3}]
expect:
  - sometimes: [can: {cast: Memnite}]
  - never: [can: {cast: Shock}]
---
title: Ripple lets each card of the same name be cast
players: {Alice: {hand: [{card: Surging Sentinels, id: first}], mana: WWW, library: [2 Surging Sentinels, Forest]}, Bob: {}}
actions: [cast: first]
expect: [sometimes: [{card: Surging Sentinels, count: 3}]]
