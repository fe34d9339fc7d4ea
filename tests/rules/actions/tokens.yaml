title: A token has the size and abilities that the effect gives it
players: {Alice: {}, Bob: {}}
actions: [cast: Midnight Haunting]
expect: [always: [{card: Spirit Token, pt: 1/1, has: [flying], count: 2}]]
---
title: A token can enter both tapped and attacking
players: {Alice: {battlefield: [Hanweir Garrison]}, Bob: {}}
actions: [attack: [Hanweir Garrison]]
expect: [always: [{card: Human Token, tapped: true, count: 2}, {player: Bob, life: 16}]]
---
title: A Role goes on the creature that the effect names
players: {Alice: {battlefield: [Memnite, Grizzly Bears]}, Bob: {}}
actions: [{cast: Monstrous Rage, targets: [Memnite]}]
expect: [outcomes: 1, always: [{is: [Role], attached_to: Memnite}]]
---
title: No Role is created for a creature that has left
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Cursed Courtier, {cast: Unsummon, targets: [Cursed Courtier], respond: {trigger: Cursed Courtier}}]
expect: [always: [{is: [Role], count: 0}]]
---
title: Nothing follows from a token that is not created
cards:
  - {name: Crown, mana_cost: "{0}", type_line: Instant,
      oracle_text: "Create a Royal Role token attached to up to one target creature. If you do, you gain 1 life."}
players: {Alice: {}, Bob: {}}
actions: [cast: Crown]
expect: [always: [{player: Alice, life: 20}]]
---
title: Of two Roles from one player the newer stays
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Monstrous Rage, cast: Royal Treatment]
expect: [always: [{is: [Role], count: 1}, {card: Memnite, has: [ward], lacks: [trample]}]]
---
title: No copy of an Aura is created for a host that has left
cards:
  - {name: Ivy, type_line: Enchantment — Aura,
      oracle_text: "Enchant creature\nWhenever a creature enters, create a token that's a copy of this Aura attached
      to that creature."}
players: {Alice: {battlefield: [Hill Giant, {card: Ivy, attached_to: Hill Giant}]}, Bob: {}}
actions: [{cast: Endless One, x: 0}]
expect: [always: [{card: Ivy, count: 1}]]
---
title: The newer Role stays even where neither one's effect depends on order
cards:
  - {name: Curse, mana_cost: "{0}", type_line: Instant,
      oracle_text: Create a Wicked Role token attached to target creature.}
  - {name: Bless, mana_cost: "{0}", type_line: Instant,
      oracle_text: Create a Virtuous Role token attached to target creature.}
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Curse, cast: Bless]
expect: [always: [{player: Bob, life: 19}]]
---
title: An Aura token with abilities of its own isn't created if no host was targeted
cites: [303.4i]
players: {Alice: {battlefield: ["Preston Garvey, Minuteman", Forest]}, Bob: {}}
actions: [attack: ["Preston Garvey, Minuteman"]]
expect: [outcomes: 2, sometimes: [{card: Settlement, count: 0}], sometimes: [{card: Settlement, count: 1}]]
---
title: Nor is it created for a host that is gone
cites: [303.4i]
cards:
  - {name: Last Rites of Smoke, type_line: Sorcery, mana_cost: "{0}",
     oracle_text: "Destroy target creature. Create a red Aura enchantment token named Smoke attached to that creature.
       The token has enchant creature and \"Enchanted creature gets +1/+1.\""}
players: {Alice: {hand: [Last Rites of Smoke], battlefield: [Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Last Rites of Smoke, targets: [Grizzly Bears]}]
expect: [always: [{card: Hill Giant, pt: 3/3}]]
