title: A granted static ability can itself grant an ability
players:
  Alice:
    battlefield:
      [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears},
       {card: Rune of Sustenance, attached_to: Bonesplitter}]
  Bob: {}
expect: [always: [{card: Grizzly Bears, has: [lifelink]}]]
---
title: A name in an ability that an effect grants means the source of that effect
players: {Alice: {battlefield: ["Iron Fist, Living Weapon"]}, Bob: {}}
actions: [{cast: Giant Growth}, {activate: "Iron Fist, Living Weapon", targets: [Bob]}]
expect: [always: [{player: Bob, life: 15}]]
---
title: Losing a keyword removes the triggered ability that it stands for
cards: [{name: Dullness, type_line: Enchantment, oracle_text: All creatures lose prowess.}]
players: {Alice: {battlefield: [Monastery Swiftspear, Dullness]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{card: Monastery Swiftspear, pt: 1/2}]]
---
title: A lord that loses its abilities grants nothing, whichever came first
players: {Alice: {battlefield: [Goblin Chieftain, Goblin Piker]}, Bob: {battlefield: [Dress Down]}}
expect: [outcomes: 1, always: [{card: Goblin Piker, pt: 2/1, lacks: [haste]}]]
---
title: A creature that can't have flying doesn't get it from a later static ability
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Archetype of Imagination]}}
actions: [{cast: Levitation}]
expect: [always: [{card: Grizzly Bears, lacks: [flying]}]]
---
title: Losing hexproof also removes hexproof from a quality
players: {Alice: {battlefield: [Shadowspear]}, Bob: {battlefield: [Knight of Grace]}}
actions: [{activate: Shadowspear, ability: "{1}", pay: free}, {cast: Murder, targets: [Knight of Grace]}]
expect: [always: [{card: Knight of Grace, zone: graveyard}]]
