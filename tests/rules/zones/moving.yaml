title: A card that has left the graveyard can't be exiled to pay for an effect
players: {Alice: {battlefield: [Academy Rector], library: [Glorious Anthem]}, Bob: {}}
actions: [cast: Murder, {cast: Cremate, by: Bob, targets: [Academy Rector], respond: {trigger: Academy Rector}}]
expect: [always: [{card: Glorious Anthem, zone: library}], cites: 400.7]
---
title: An optional move of all of nothing, or of up to one of nothing, can be chosen
cards:
  - name: Purge
    mana_cost: "{0}"
    type_line: Sorcery
    oracle_text: |-
      You may exile all creatures you control. If you do, you gain 1 life.
      You may exile any number of cards from your hand. If you do, you gain 2 life.
players: {Alice: {}, Bob: {}}
actions: [cast: Purge]
expect: [sometimes: [{player: Alice, life: 23}]]
---
title: Identical library cards are exiled as separate cards
players: {Alice: {library: [3 Forest]}, Bob: {}}
actions: [cast: Leveler, cast: Dig Out]
cards:
  - {name: Dig Out, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Put target card in exile into its owner's graveyard.}
expect: [always: [{card: Forest, zone: exile, count: 2}, {card: Forest, zone: graveyard, count: 1}]]
---
title: A library of hundreds of identical cards is exiled whole
players: {Alice: {library: [300 Forest]}, Bob: {}}
actions: [cast: Leveler]
expect: [always: [{card: Forest, zone: exile, count: 300}]]
---
title: A manifested instant that is flickered stays in exile
players: {Alice: {battlefield: [{card: Shock, face_down: true}]}, Bob: {}}
actions: [cast: Cloudshift]
expect: [always: [{card: Shock, zone: exile}]]
---
title: A creature returns with its counter under the control of whoever returns it
players: {Alice: {graveyard: [Hill Giant]}, Bob: {}}
actions: [cast: Persist]
expect: [always: [{card: Hill Giant, pt: 2/2}]]
---
title: A card is exiled with counters on it
players: {Alice: {}, Bob: {}}
actions: [cast: Inspiring Refrain]
expect: [always: [{card: Inspiring Refrain, zone: exile, counters: {time: 3}}]]
---
title: An Aura enters attached as the effect says, or stays put if it can't be
players: {Alice: {graveyard: [Holy Strength, Wild Growth], battlefield: [Forest], library: []}, Bob: {}}
actions: [cast: Boonweaver Giant]
expect:
  - always: [{card: Wild Growth, zone: graveyard}]
  - sometimes: [{card: Holy Strength, attached_to: Boonweaver Giant}]
---
title: An Aura that is told where to go isn't offered another host
players: {Alice: {graveyard: [Holy Strength], battlefield: [Hill Giant], library: []}, Bob: {}}
actions: [cast: Boonweaver Giant]
expect: [always: [{card: Hill Giant, pt: 3/3}], outcomes: 2]
---
title: An Aura that can't enchant the named host doesn't pass through the battlefield
players: {Alice: {hand: [Wild Growth], battlefield: [Forest], library: []}, Bob: {}}
actions: [cast: Boonweaver Giant]
expect: [always: [{card: Wild Growth, zone: hand}]]
---
title: A creature returned under its owner's control goes to its owner
players: {Alice: {battlefield: [{card: Hill Giant, owner: Bob}]}, Bob: {battlefield: [Glorious Anthem]}}
actions: [{cast: Flicker, targets: [Hill Giant]}]
expect: [always: [{card: Hill Giant, of: Bob, pt: 4/4}]]
---
title: A card put onto the battlefield by an effect is controlled by that effect's controller
cards:
  - {name: Raise, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Put target creature card from a graveyard onto the battlefield.}
players: {Alice: {}, Bob: {graveyard: [Hill Giant]}}
actions: [cast: Raise]
expect: [always: [{card: Hill Giant, of: Alice}]]
---
title: A commander that is moved within the library can't go to the command zone
players: {Alice: {library: [{card: Hill Giant, commander: true}, Forest]}, Bob: {}}
actions: [cast: Index]
format: commander
expect: [always: [{card: Hill Giant, zone: library}], outcomes: 2]
---
title: A discarded card that has left the graveyard can't be exiled from it to pay for an effect
cards:
  - name: Bin
    mana_cost: "{0}"
    type_line: Artifact
    oracle_text: >-
      Whenever you discard a card, you may exile that card from your graveyard. If you do, you gain 2 life.
players: {Alice: {battlefield: [Bin], hand: [Forest]}, Bob: {}}
actions: [{cast: Mind Rot, targets: [Alice]}, {cast: Cremate, targets: [Forest], respond: {trigger: Bin}}]
expect: [always: [{player: Alice, life: 20}]]
---
title: A featureless card that was drawn and put back can be reordered
players: {Alice: {hand: [Forest]}, Bob: {}}
actions: [cast: Reach Through Mists, cast: Stow, cast: Index]
cards:
  - {name: Stow, mana_cost: "{0}", type_line: Sorcery,
     oracle_text: Put two cards from your hand on top of your library.}
expect: [sometimes: [{card: Forest, zone: library, position: 5}]]
---
title: An Aura that returns transformed enchants what its back face can
cites: [712.14a]
players: {Alice: {battlefield: [Grizzly Bears, Radiant Grace (on Grizzly Bears)]}, Bob: {}}
actions: [{cast: Murder, targets: [Grizzly Bears]}]
expect: [always: [{card: Radiant Restraints, of: Alice, attached_to: Bob}]]
---
title: A creature that returns transformed as an Aura enchants the target player
cites: [712.14a]
players: {Alice: {battlefield: [Accursed Witch]}, Bob: {}}
actions: [{cast: Murder, targets: [Accursed Witch]}]
expect: [always: [{card: Infectious Curse, attached_to: Bob}]]
---
title: A creature that returns transformed as an Aura enchants the target creature
cites: [712.14a]
players: {Alice: {battlefield: [Vengeful Strangler, Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Murder, targets: [Vengeful Strangler]}]
expect: [always: [{card: Strangling Grasp, attached_to: Grizzly Bears}]]
---
title: A card stays where it is if its back face can't enchant the target
cites: [303.4i]
players: {Alice: {battlefield: [Vengeful Strangler, Hill Giant]}, Bob: {battlefield: [Azorius First-Wing]}}
actions: [{cast: Murder, targets: [Vengeful Strangler]}]
expect: [always: [{card: Vengeful Strangler, zone: graveyard}]]
