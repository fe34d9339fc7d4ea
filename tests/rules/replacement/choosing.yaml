title: The rest of an event is still replaced when part of it can't happen
players: {Alice: {battlefield: [Darksteel Myr, Clergy of the Holy Nimbus]}, Bob: {}}
actions: [cast: Day of Judgment]
expect: [always: [{card: Darksteel Myr}, {card: Clergy of the Holy Nimbus, tapped: true}], cites: 614.17, cites: 614.1]
---
title: Counters of two kinds meet the replacement effects in one order
cards: [{name: Test Beast, mana_cost: "{G}", type_line: Creature, power: 1, toughness: 1,
  oracle_text: "This creature enters with a +1/+1 counter and a charge counter on it."}]
players: {Alice: {battlefield: [Doubling Season, Winding Constrictor]}, Bob: {}}
actions: [cast: Test Beast]
expect: [outcomes: 2, always: [any: [{card: Test Beast, counters: {+1/+1: 3, charge: 3}}, {card: Test Beast,
  counters: {+1/+1: 4, charge: 4}}]]]
---
title: Becoming a copy comes before other effects on entering
players: {Alice: {battlefield: [{card: Metallic Mimic, chosen: Shapeshifter}]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Clone]
expect: [sometimes: [{card: Grizzly Bears, of: Alice}], never: [{card: Grizzly Bears, of: Alice, counters: {+1/+1: 1}}]]
---
title: The next time covers all that a source deals at once, and no more
players: {Alice: {battlefield: [Colossal Dreadmaw]}, Bob: {battlefield: [Llanowar Elves]}}
actions: [{cast: Dazzling Reflection, by: Bob, targets: [Colossal Dreadmaw]}, attack: [Colossal Dreadmaw],
  block: [{card: Llanowar Elves, blocks: Colossal Dreadmaw}], advance: main2, {cast: Rabid Bite, by: Alice}]
expect: [always: [{player: Bob, life: 26}, {card: Llanowar Elves, zone: graveyard}]]
---
title: A single replacement is spent on either of two simultaneous destructions
cards: [{name: Test Ward, mana_cost: "{W}", type_line: Instant,
  oracle_text: "The next time a creature would be destroyed this turn, you gain 1 life instead."}]
players: {Alice: {battlefield: [Grizzly Bears, Hill Giant]}, Bob: {}}
actions: [cast: Test Ward, cast: Day of Judgment]
expect: [outcomes: 2, always: [{player: Alice, life: 21}, {is: [creature], count: 1}]]
---
title: The controller of an entering land orders the effects on it
players: {Alice: {battlefield: [Horizon Explorer]}, Bob: {}}
actions: [play: Gruul Guildgate]
choose: [Horizon Explorer]
expect: [always: [{card: Gruul Guildgate, tapped: true}], cites: 616.1]
---
title: The controller of a permanent orders the effects on its counters
players: {Alice: {battlefield: [Grizzly Bears, Hardened Scales, Doubling Season]}, Bob: {}}
actions: [cast: Battlegrowth]
choose: [Doubling Season]
expect: [always: [{card: Grizzly Bears, counters: {+1/+1: 3}}]]
---
title: Each of two draw doublers applies once to a draw and its replacements
players: {Alice: {battlefield: [2 Thought Reflection], library: [9 Island]}, Bob: {}}
actions: [cast: Reach Through Mists]
expect: [always: [{card: Island, zone: hand, count: 4}]]
---
title: What is destroyed instead is destroyed by the original spell
players:
  Alice: {battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}, Karmic Justice]}
  Bob: {battlefield: [Swamp]}
actions: [{cast: Murder, by: Bob}]
expect: [always: [{triggered: Karmic Justice, count: 1}, {card: Grizzly Bears}]]
---
title: Tokens added after doubling aren't doubled again
players: {Alice: {battlefield: ["Chatterfang, Squirrel General", Parallel Lives]}, Bob: {}}
actions: [cast: Sprout]
expect: [always: [{card: Saproling Token, count: 2}, {card: Squirrel Token, count: 2}]]
---
title: The controller of an entering token orders the effects on it
players: {Alice: {battlefield: ["Archelos, Lagoon Mystic"]}, Bob: {battlefield: [Kismet]}}
actions: [cast: Sprout]
choose: [Kismet]
expect: [always: [{card: Saproling Token, tapped: false}]]
---
title: A shield shrinks as it applies
players: {Alice: {}, Bob: {}}
actions: [{cast: Mending Hands, targets: [Bob]}, {cast: Lightning Bolt, targets: [Bob]}, {cast: Shock, targets: [Bob]}]
expect: [always: [{player: Bob, life: 19}]]
---
title: Two doublers of damage ask for no order, so a pinned choice waits for a later one
players: {Alice: {battlefield: [Furnace of Rath, Dictate of the Twin Gods]}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, cast: Disenchant]
choose: [Furnace of Rath]
expect: [always: [{player: Bob, life: 12}, {card: Furnace of Rath, zone: graveyard}]]
---
title: Two effects that tap an entrant ask for no order, so a pinned choice waits for a later one
players: {Alice: {}, Bob: {battlefield: [Kismet, Frozen Aether]}}
actions: [cast: Grizzly Bears, cast: Disenchant]
choose: [Kismet]
expect: [always: [{card: Grizzly Bears, tapped: true}, {card: Kismet, zone: graveyard}]]
