title: A spell is cast and then triggers what watches casting
players: {Alice: {battlefield: [Ash Zealot], graveyard: [Think Twice]}, Bob: {}}
actions: [{cast: Think Twice, pay: free}]
expect: [always: [{player: Alice, life: 17}], cites: 601.2i]
---
title: A granted alternative cost can be named as the alternative
players: {Alice: {battlefield: [Rooftop Storm], hand: [Walking Corpse, Grizzly Bears]}, Bob: {}}
actions: [{cast: Walking Corpse, with: [alternative]}]
expect: [always: [{card: Walking Corpse}, {cannot: {cast: Grizzly Bears}}]]
---
title: A once-each-turn alternative cost is used up
players: {Alice: {battlefield: [Darksteel Monolith], hand: [Juggernaut, Sol Ring]}, Bob: {}}
actions: [{cast: Juggernaut}]
expect: [always: [{card: Juggernaut}, {cannot: {cast: Sol Ring}}]]
---
title: A card that may be cast from the graveyard by blitz must be blitzed
players: {Alice: {graveyard: [Tenacious Underdog], mana: BBBB}, Bob: {}}
actions: [{cast: Tenacious Underdog}]
expect: [outcomes: 1, always: [{player: Alice, life: 18, mana: ""}, {card: Tenacious Underdog, has: [haste]}]]
---
title: A card with no mana cost can't be cast for it
players: {Alice: {hand: [Ancestral Vision]}, Bob: {}}
actions: [{cast: Ancestral Vision}]
expect: [illegal: 118.6]
---
title: A permission's added cost is paid on top of the mana cost
players: {Alice: {battlefield: ["Noctis, Prince of Lucis"], graveyard: [Sol Ring], mana: W}, Bob: {}}
actions: [{cast: Sol Ring, with: [additional]}]
expect: [always: [{player: Alice, life: 17, mana: ""}, {card: Sol Ring, counters: {finality: 1}}]]
---
title: The caster can choose not to kick
players: {Alice: {}, Bob: {}}
actions: [{cast: Burst Lightning, targets: [Bob]}]
choose: [[not, kicker]]
expect: [always: [{player: Bob, life: 18}]]
---
title: The caster can choose an alternative cost
players: {Alice: {}, Bob: {}}
actions: [{cast: Zurgo Bellstriker}]
choose: [dash]
expect: [always: [{card: Zurgo Bellstriker, has: [haste]}]]
---
title: A spell without X can't be given one
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock, x: 2, targets: [Bob]}]
expect: [illegal: 107.3a]
---
title: Of two additional costs the caster picks one
players: {Alice: {hand: [Lightning Axe, Forest], mana: RRRRRR}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Lightning Axe}]
choose: [discard]
expect: [always: [{card: Forest, zone: graveyard}, {player: Alice, mana: RRRRR}]]
---
title: One of two additional costs can have an X
players: {Alice: {mana: RR}, Bob: {}}
cards:
  - name: Toll
    type_line: Sorcery
    mana_cost: "{R}"
    oracle_text: "As an additional cost to cast this spell, discard a card or pay X life.\nYou gain 1 life."
actions: [{cast: Toll, x: 3}]
expect: [always: [{player: Alice, life: 18}]]
---
title: Emerge sacrifices the creature that was announced
players: {Alice: {battlefield: [Hill Giant], hand: [Wretched Gryff], mana: UU}, Bob: {}}
actions: [{cast: Wretched Gryff, with: [emerge]}]
expect: [always: [{card: Wretched Gryff}, {card: Hill Giant, zone: graveyard}]]
---
title: A promised gift goes to the opponent chosen on casting
players: {Alice: {}, Bob: {library: [Forest]}}
actions: [{cast: "Dawn's Truce", with: [gift]}]
expect: [always: [{card: Forest, zone: hand}]]
---
title: A creature can't be cast in response
players: {Alice: {}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Grizzly Bears, respond: true}]
expect: [illegal: 117.1a]
---
title: Timing is what is wrong with a sorcery cast at the end step, even if it lacks a target too
step: end
players: {Alice: {}, Bob: {}}
actions: [{cast: Stone Rain}]
expect: [illegal: 307.1]
---
title: Flash for artifact spells doesn't help other spells
step: end
players: {Alice: {battlefield: [Shimmer Myr]}, Bob: {}}
actions: [{cast: Ornithopter}, {cast: Grizzly Bears}]
expect: [illegal: 117.1a]
---
title: A plotted card can't be cast at instant speed even with flash
players: {Alice: {battlefield: [Leyline of Anticipation], hand: ["Djinn of Fool's Fall"]}, Bob: {}}
actions:
  - {special: plot, card: "Djinn of Fool's Fall", pay: free}
  - advance: {turn: 2, step: upkeep}
  - cast: "Djinn of Fool's Fall"
expect: [illegal: 307.5]
---
title: An Aura with a flash drawback stays if it was cast as a sorcery
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Armor of Thorns}, {advance: {turn: 2, step: upkeep}}]
expect: [always: [{card: Grizzly Bears, pt: 4/4}]]
---
title: A land can't be cast
players: {Alice: {battlefield: [Omniscience], hand: [Dryad Arbor]}, Bob: {}}
actions: [{cast: Dryad Arbor}]
expect: [illegal: 305.9]
---
title: A legendary sorcery needs a legend of the caster's own
players: {Alice: {battlefield: ["Isamaru, Hound of Konda"]}, Bob: {}}
actions:
  - cast: "Urza's Ruinous Blast"
  - advance: {turn: 2, step: main1}
  - {cast: "Urza's Ruinous Blast", by: Bob}
expect: [illegal: 205.4e]
---
title: A legendary creature lets its controller cast a legendary sorcery
players: {Alice: {battlefield: ["Isamaru, Hound of Konda"]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: "Urza's Ruinous Blast"}]
expect: [always: [{card: Grizzly Bears, zone: exile}]]
---
title: A kicker that rules out an X of zero can't be paid with zero
players: {Alice: {}, Bob: {}}
actions: [{cast: Thieving Skydiver, with: [kicker], x: 0}]
expect: [illegal: 107.3a]
---
title: A card that can be cast only from the graveyard can't be cast from the hand
players: {Alice: {hand: [{card: "Haakon, Stromgald Scourge", id: held}], mana: BBB}, Bob: {}}
actions: [{cast: held}]
expect: [illegal: 601.3]
---
title: A card that can be cast only from the graveyard can be cast from there
players: {Alice: {graveyard: ["Haakon, Stromgald Scourge"], mana: BBB}, Bob: {}}
actions: [{cast: "Haakon, Stromgald Scourge"}]
expect: [always: [{card: "Haakon, Stromgald Scourge"}]]
---
title: A permanent knows that it was cast from the hand
players: {Alice: {}, Bob: {}}
actions: [{cast: Coal Stoker}]
expect: [always: [{player: Alice, mana: RRR}]]
---
title: A ban on casting from elsewhere leaves the hand open
players: {Alice: {hand: [Shock], graveyard: [Think Twice], mana: UUR}, Bob: {battlefield: [Drannith Magistrate]}}
expect: [always: [{can: {cast: Shock}}, {cannot: {cast: Think Twice}}]]
---
title: Mana for kicked spells pays only if the spell is kicked
players: {Alice: {battlefield: [Elfhame Druid], hand: [Burst Lightning, Grizzly Bears], mana: RRR}, Bob: {}}
actions: [{cast: Burst Lightning, with: [kicker], targets: [Bob]}]
expect: [always: [{player: Bob, life: 16}]]
---
title: A spell's own discount works on the stack
players: {Alice: {battlefield: [Grizzly Bears], hand: [Khalni Hydra], mana: GGGGGGG}, Bob: {}}
actions: [{cast: Khalni Hydra}]
expect: [always: [{card: Khalni Hydra}]]
---
title: A spell can cost life for each of its targets
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions: [{cast: Phyrexian Purge, targets: [Grizzly Bears, Hill Giant]}]
expect: [always: [{player: Alice, life: 14}]]
---
title: A creature cast from suspend has haste only while its caster controls it
players: {Alice: {hand: [Sleeper]}, Bob: {}}
cards:
  - {name: Sleeper, type_line: Creature, power: 4, toughness: 1, oracle_text: "Suspend 1—{0}"}
  - {name: Coax, type_line: Instant, mana_cost: "{U}", oracle_text: Gain control of target creature.}
actions:
  - {special: suspend, card: Sleeper}
  - advance: {turn: 3, step: main1}
  - {cast: Coax, by: Bob}
expect: [sometimes: [{card: Sleeper, of: Bob}], never: [{card: Sleeper, has: [haste]}]]
