title: Identical cards in a library each count
players: {Alice: {library: [3 Forest]}, Bob: {}}
actions: [cast: Invincible Hymn]
expect: [always: [{player: Alice, life: 3}]]
---
title: Only what is attached to the target comes off
players:
  Alice: {battlefield: [Memnite, Hill Giant, {card: Bonesplitter, attached_to: Memnite}, {card: Short Sword,
      attached_to: Hill Giant}]}
  Bob: {}
actions: [{cast: Disarm, targets: [Memnite]}]
expect: [always: [{card: Memnite, pt: 1/1}, {card: Hill Giant, pt: 4/4}]]
---
title: Another card is not the one that the dead creature became
players: {Alice: {battlefield: [Myr Retriever]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{card: Myr Retriever, zone: graveyard}]]
---
title: Players who meet a condition are found before they are counted
players: {Alice: {battlefield: [5 Mountain], hand: [Gnoll War Band]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}]
expect: [always: [{can: {cast: Gnoll War Band}}]]
---
title: Other cards leave out the one that the dead creature became
cards:
  - {name: Sexton, type_line: Creature, power: 1, toughness: 1,
      oracle_text: "When this creature dies, return all other creature cards from your graveyard to your hand."}
players: {Alice: {battlefield: [Sexton], graveyard: [Memnite]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{card: Sexton, zone: graveyard}, {card: Memnite, zone: hand}]]
---
title: The other cards exiled this way leave out the one that was chosen in exile
cites: [400.7j]
step: untap
players: {Alice: {battlefield: [Plargg and Nassari], library: [Memnite, Forest]}, Bob: {library: [Ornithopter, Forest]}}
actions: [advance: upkeep]
expect: [sometimes: [{card: Memnite}], never: [{card: Memnite}, {card: Ornithopter}]]
