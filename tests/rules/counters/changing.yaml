title: Counters can't be put on as a cost where they can't go
players: {Alice: {battlefield: [Devoted Druid, Solemnity]}, Bob: {}}
actions: [{activate: Devoted Druid, line: 2}]
expect: [illegal: 614.17b]
---
title: A cost can't remove more counters than there are
players: {Alice: {battlefield: [{card: Experiment One, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [activate: Experiment One]
expect: [illegal: 118.3]
---
title: Counters of any kind that were removed are counted
players:
  Alice: {battlefield: [Hex Parasite], mana: BB}
  Bob: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]}
actions: [{activate: Hex Parasite, x: 1, targets: [Hill Giant]}]
expect: [cites: 122.1, sometimes: [{card: Hex Parasite, pt: 2/1}, {card: Hill Giant, pt: 3/3}]]
---
title: Paying energy removes that many counters
players: {Alice: {battlefield: [Aethertide Whale], counters: {energy: 5}}, Bob: {}}
actions: [activate: Aethertide Whale]
expect: [cites: 122.1, always: [{player: Alice, counters: {energy: 1}}, {card: Aethertide Whale, zone: hand}]]
---
title: Energy can't be paid in part
players: {Alice: {battlefield: [Aethertide Whale], counters: {energy: 3}}, Bob: {}}
actions: [activate: Aethertide Whale]
expect: [illegal: 118.3]
---
title: Counters that stay on a card follow it to the graveyard and back
players: {Alice: {battlefield: [{card: "Skullbriar, the Walking Grave", counters: {+1/+1: 2}}]}, Bob: {}}
actions: [cast: Murder, cast: Zombify]
expect: [always: [{card: "Skullbriar, the Walking Grave", pt: 3/3}]]
---
title: Putting a counter on is a step of the account
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Battlegrowth]
expect: [cites: 122.1, always: [{card: Grizzly Bears, pt: 3/3}]]
---
title: A creature that the spell has sent to the graveyard gets no counter there
cards:
  - {name: Late Gift, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Destroy target creature. Put a +1/+1 counter on it.}
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Late Gift]
expect: [always: [{card: Grizzly Bears, zone: graveyard, counters: {+1/+1: 0}}]]
---
title: A creature that has gone can't be given a counter as a payment
cards:
  - {name: Ascetic, type_line: Creature — Human, power: 2, toughness: 2,
     oracle_text: "{0}: You may put a -1/-1 counter on this creature. If you do, you gain 3 life."}
players: {Alice: {battlefield: [Ascetic]}, Bob: {}}
actions: [activate: Ascetic, {cast: Unsummon, respond: true}]
expect: [always: [{player: Alice, life: 20}]]
---
title: "Hunted Nightmare's opponent puts the counter, so Vorinclex halves it to none"
cites: [614.1a]
players:
  Alice: {battlefield: ["Vorinclex, Monstrous Raider"]}
  Bob: {battlefield: [Grizzly Bears]}
actions: [{cast: Hunted Nightmare, by: Alice}]
expect: [always: [{card: Grizzly Bears, lacks: [deathtouch]}]]
---
title: An opponent who takes a tempting offer puts their own counters
cites: ["122.6"]
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: ["Vorinclex, Monstrous Raider"]}}
actions: [{cast: Tempt with Glory, by: Alice}]
expect:
  - sometimes: [{card: "Vorinclex, Monstrous Raider", pt: 8/8}]
  - always: [{card: Grizzly Bears, pt: 2/2}]
---
title: Whoever takes an entering creature puts the counters that it returns with
cites: [122.6a]
players: {Alice: {battlefield: [Young Wolf]}, Bob: {battlefield: ["Vorinclex, Monstrous Raider"]}}
actions: [{cast: Gather Specimens, by: Bob}, {cast: Shock, by: Bob, targets: [Young Wolf]}]
expect: [always: [{card: Young Wolf, of: Bob, pt: 3/3}]]
---
title: Dyadrine can't take a counter from each of two creatures when only one has any
cites: ["118.3"]
players:
  Alice:
    battlefield: ["Dyadrine, Synthesis Amalgam", {card: Grizzly Bears, counters: {+1/+1: 2}}]
    library: [Forest]
  Bob: {}
actions: [attack: [Grizzly Bears]]
expect: [always: [{card: Grizzly Bears, pt: 4/4}, {card: Forest, zone: library}]]
---
title: Dyadrine draws only for a counter from each of the two creatures that have one
cites: ["118.3"]
players:
  Alice:
    battlefield:
      - "Dyadrine, Synthesis Amalgam"
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
      - {card: Hill Giant, counters: {+1/+1: 1}}
    library: [Forest]
  Bob: {}
actions: [attack: [Grizzly Bears]]
expect:
  - outcomes: 2
  - sometimes: [{card: Grizzly Bears, pt: 2/2}, {card: Hill Giant, pt: 3/3}, {card: Forest, zone: hand}]
