title: Hellrider damages whoever each attacker is attacking, even from home
cites: [608.2c]
players:
  Alice:
    battlefield: [Hellrider, Grizzly Bears]
  Bob: {}
actions:
- attack: [Grizzly Bears]
expect:
- always:
  - {player: Bob, life: 17}
- {outcomes: 1}
---
title: Minsc & Boo deals the sacrificed creature's power
cites: ['603.12', 608.2h]
players:
  Alice:
    battlefield: ['Minsc & Boo, Timeless Heroes', Hill Giant]
  Bob: {}
actions:
- {activate: 'Minsc & Boo, Timeless Heroes', line: 3}
expect:
- sometimes:
  - {player: Bob, life: 17}
---
title: Last Stand discards as many as it drew, with no Swamps
cites: [608.2c]
players:
  Alice:
    battlefield: [Island]
    library: [3 Plains]
  Bob:
    battlefield: [Grizzly Bears]
actions:
- cast: Last Stand
  by: Alice
  targets: [Bob, Grizzly Bears]
expect:
- always:
  - {card: Plains, zone: graveyard}
---
title: Festering Newt's larger shrink ends with the turn
cites: ['514.2', 611.2a]
players:
  Alice:
    battlefield: [Festering Newt, Bogbrew Witch]
  Bob:
    battlefield: [Colossal Dreadmaw]
actions:
- cast: Shock
  by: Alice
  targets: [Festering Newt]
- advance: {turn: 2, step: main1}
expect:
- always:
  - {card: Colossal Dreadmaw, pt: 6/6}
---
title: "Inquisitor's Flail: damage redirected to the equipped creature itself is doubled once"
cites: [614.9]
players:
  Alice: {battlefield: [Indomitable Ancients, {card: Inquisitor's Flail, attached_to: Indomitable Ancients}]}
  Bob: {battlefield: [{card: Pariah, attached_to: Indomitable Ancients}]}
actions: [attack: [Indomitable Ancients]]
expect: [always: [{card: Indomitable Ancients, damage: 4}]]
---
title: Three tokens aren't "it", so the Vehicle deals the damage once
cites: [608.2c]
players: {Alice: {battlefield: [Rolling Hamsphere, Colossal Dreadmaw]}, Bob: {life: 40}}
actions: [{activate: Rolling Hamsphere, ability: crew}, attack: [Rolling Hamsphere], pause: {after: 1}]
expect:
  - sometimes: [{player: Bob, life: 37}]
  - never: [{player: Bob, life: ..36}]
---
title: After "otherwise", "it" isn't the token of the other branch
cites: [608.2c]
players: {Alice: {library: [Memnite]}, Bob: {}}
actions: [cast: "Bruse Tarl, Roving Rancher"]
expect: [always: [can: {cast: Memnite}]]
---
title: Each row of a die roll speaks of the exiled creature
cites: [706.3a]
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Contraband Livestock, by: Alice}]
expect: [always: [{token: true, of: Bob, count: 1}], outcomes: 3]
---
title: What is unattached is the Equipment, and not the creature
cites: [701.3d]
players: {Alice: {battlefield: [Bonesplitter]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Unexpected Request, by: Alice}, advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Grizzly Bears, pt: 2/2}]]
---
title: '"One of them" is a drawn card, and not a sacrificed land'
cites: [608.2c]
players: {Alice: {battlefield: [Soldevi Sage, 2 Island], hand: [Swamp], library: [Forest, Plains, Mountain]}, Bob: {}}
actions: [activate: Soldevi Sage]
expect: [always: [{zone: hand, of: Alice, count: 3}, {card: Swamp, zone: hand}], outcomes: 3]
---
title: Sindbad discards the nonland card that it drew
cites: [608.2c]
players: {Alice: {battlefield: [Sindbad], hand: [Shock], library: [Memnite]}, Bob: {}}
actions: [activate: Sindbad]
expect: [always: [{card: Memnite, zone: graveyard}, {card: Shock, zone: hand}]]
---
title: Sindbad may keep or discard an unknown card
cites: [608.2c]
players: {Alice: {battlefield: [Sindbad]}, Bob: {}}
actions: [activate: Sindbad]
expect: [sometimes: [{zone: hand, of: Alice, count: 1}], sometimes: [{zone: graveyard, of: Alice, count: 1}]]
---
title: Each replaced draw tests its own card
cites: [121.2, 614.6]
players: {Alice: {life: 2, battlefield: [Breathstealer's Crypt], library: [Forest, Memnite, Island]}, Bob: {}}
actions: [{cast: Concentrate}]
expect: [always: [{card: Memnite, zone: graveyard}, {zone: hand, of: Alice, count: 2}]]
---
title: '"That many" is as many as were to be drawn, of unknown cards too'
cites: [608.2c]
players: {Alice: {}, Bob: {hand: [2 Forest]}}
actions: [{cast: Laquatus's Creativity, by: Alice, targets: [Bob]}]
expect: [always: [{zone: graveyard, of: Bob, count: 2}, {zone: hand, of: Bob, count: 2}]]
---
title: '"That many" is the number to draw, though a replacement effect doubles the draws'
cites: [608.2c, '121.6']
players:
  Alice: {battlefield: [Horrid Shadowspinner, Thought Reflection], library: [9 Plains]}
  Bob: {}
actions: [attack: [Horrid Shadowspinner]]
choose: [yes]
expect: [always: [{zone: graveyard, of: Alice, count: 2}, {zone: hand, of: Alice, count: 2}]]
---
title: Last Stand discards for each Island, even if the draws are skipped
cites: [608.2c, '121.6']
players:
  Alice: {battlefield: [2 Island], hand: [3 Plains], library: [3 Forest]}
  Bob: {battlefield: [Notion Thief], library: [3 Forest]}
actions: [{cast: Last Stand, by: Alice, targets: [Bob, Notion Thief]}]
expect: [always: [{card: Plains, zone: graveyard, count: 2}, {zone: hand, of: Bob, count: 2}]]
---
title: Laquatus's Creativity goes by the hand as it was, if only one card can be drawn
cites: [608.2c, 608.2h]
players:
  Alice: {battlefield: [Spirit of the Labyrinth]}
  Bob: {hand: [3 Forest], library: [5 Forest]}
actions: [{cast: Laquatus's Creativity, by: Alice, targets: [Bob]}]
expect: [always: [{zone: graveyard, of: Bob, count: 3}, {zone: hand, of: Bob, count: 1}]]
---
title: The creature grows by the drawn card's mana value
cites: [608.2c]
players: {Alice: {battlefield: [Memnite, {card: Pact Weapon, attached_to: Memnite}], library: [Hill Giant]}, Bob: {}}
actions: [attack: [Memnite]]
expect: [always: [{player: Bob, life: 15}, {player: Alice, life: 16}]]
---
title: Self-Destruct reads the power of the creature, and not of "any other target"
cites: [608.2h]
players: {Alice: {battlefield: [Hill Giant]}, Bob: {}}
actions: [{cast: Self-Destruct, targets: [Hill Giant, Bob]}]
expect: [always: [{player: Bob, life: 17}, {card: Hill Giant, zone: graveyard}]]
---
title: Vengeful Regrowth makes a token for each land that arrives
cites: [608.2c]
players: {Alice: {graveyard: [Forest, Island]}, Bob: {}}
actions: [{cast: Vengeful Regrowth, targets: [Forest, Island]}]
expect: [always: [{card: Plant Warrior Token, count: 2}]]
---
title: A target that has left the graveyard makes no token
cites: [608.2b]
players: {Alice: {graveyard: [Forest, Island]}, Bob: {}}
actions:
  - {cast: Vengeful Regrowth, by: Alice, targets: [Forest, Island]}
  - {cast: Cremate, by: Bob, targets: [Forest], respond: true}
expect: [always: [{card: Plant Warrior Token, count: 1}]]
---
title: Without threshold, Aven Warcraft gives no protection
cites: [608.2c]
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Aven Warcraft]
expect: [always: [{card: Memnite, pt: 1/3, lacks: protection}]]
---
title: Killer Instinct sacrifices nothing later if the card wasn't a creature
cites: [608.2c]
step: untap
players: {Alice: {battlefield: [Killer Instinct], library: [Forest, Island]}, Bob: {}}
actions: [advance: {turn: 2, step: upkeep}]
expect: [always: [{triggered: Killer Instinct, count: 1}]]
---
title: Fylgja's shield stays with the creature that it enchanted
cites: [608.2h]
players:
  Alice: {battlefield: [Memnite, Hill Giant, {card: Fylgja, attached_to: Memnite, counters: {healing: 1}}]}
  Bob: {}
actions:
  - {activate: Fylgja, line: 3}
  - {cast: Aura Finesse, by: Alice, targets: [Fylgja, Hill Giant]}
  - {cast: Gut Shot, by: Bob, targets: [Memnite]}
expect: [always: [{card: Memnite, damage: 0}, {card: Fylgja, attached_to: Hill Giant}]]
---
title: Profane Procession transforms itself, and not the third creature that it exiles
cites: [608.2c, 701.27a]
players: {Alice: {battlefield: [Profane Procession]}, Bob: {battlefield: [Memnite, Ornithopter, Hill Giant]}}
actions:
  - {activate: Profane Procession, targets: [Memnite], pay: free}
  - {activate: Profane Procession, targets: [Ornithopter], pay: free}
  - {activate: Profane Procession, targets: [Hill Giant], pay: free}
  - {activate: Tomb of the Dusk Rose, line: 3, pay: free}
expect:
  - always: [{card: Tomb of the Dusk Rose}]
  - sometimes: [{card: Hill Giant, of: Alice}]
---
title: On a high roll, Revivify returns the cards that its other result describes
cites: [706.3a]
players: {Alice: {battlefield: [Hill Giant], graveyard: [Memnite]}, Bob: {}}
actions: [{cast: Murder, by: Bob}, {cast: Revivify, by: Alice}]
expect:
  - sometimes: [{card: Hill Giant}]
  - always:
      - {any: [{card: Hill Giant}, {card: Hill Giant, zone: hand}]}
      - {card: Memnite, zone: graveyard}
---
title: '"Another target creature" is other than the dealer, though a sacrificed creature gives the amount'
players: {Alice: {battlefield: [Grizzly Bears], hand: [Bolg of the North], mana: BBBRR}, Bob: {battlefield: [Hill Giant]}}
actions: [cast: Bolg of the North]
expect: [outcomes: 2, always: [{card: Bolg of the North, damage: 0}], sometimes: [{card: Hill Giant, damage: 2}]]
