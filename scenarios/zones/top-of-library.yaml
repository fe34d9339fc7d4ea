title: Scrying two different cards has six results
cites: ["701.22a"]
players: {Alice: {battlefield: [Castle Vantress], library: [Forest, Island, 3 Swamp]}, Bob: {}}
actions: [{activate: Castle Vantress, line: 3, pay: free}]
expect:
  - outcomes: 6
---
title: Scrying an unlisted library changes nothing
cites: ["701.22a"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Opt}]
expect:
  - outcomes: 1
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: Surveilling may put the card into the graveyard
cites: ["701.25a"]
players: {Alice: {library: [Forest, Island]}, Bob: {}}
actions: [{cast: Consider}]
expect:
  - outcomes: 2
  - sometimes: [{card: Forest, zone: graveyard}, {card: Island, zone: hand}]
  - sometimes: [{card: Forest, zone: hand}]
---
title: The rest go to the bottom in every order that their player could choose
cites: ["401.4"]
players: {Alice: {library: [Forest, Island, Swamp, Swamp, Plains]}, Bob: {}}
actions: [{cast: Impulse}]
expect:
  - outcomes: 12
  - never: [{card: Plains, zone: hand}]
---
title: A random order is one unknown order
cites: ["401.4"]
players: {Alice: {battlefield: ["Narset, Parter of Veils"], library: [Forest, Island, Opt, Swamp, Plains]}, Bob: {}}
cards:
  - name: Narset, Parter of Veils
    type_line: Legendary Planeswalker — Narset
    loyalty: "5"
    oracle_text: "−2: Look at the top four cards of your library. You may reveal a noncreature, nonland card from among them and put it into your hand. Put the rest on the bottom of your library in a random order."
actions: [{activate: "Narset, Parter of Veils"}]
expect:
  - outcomes: 2
---
title: Unknown cards are all alike
cites: ["401.2"]
players: {Alice: {}, Bob: {}}
actions: [{cast: Impulse}]
expect:
  - outcomes: 1
  - always: [{zone: hand, of: Alice, count: 1}]
---
title: A card put third from the top is drawn third
cites: ["401.7"]
cards: [{name: Bury, mana_cost: "{U}", type_line: Instant, oracle_text: "Put target creature into its owner's library third from the top."}]
players: {Alice: {battlefield: [Grizzly Bears], library: [5 Island]}, Bob: {}}
actions: [{cast: Bury}, {cast: Divination}, {cast: Reach Through Mists}]
expect:
  - always: [{card: Island, zone: hand, count: 2}, {card: Grizzly Bears, zone: hand}]
---
title: Cards are revealed until one fits
cites: ["701.20a"]
players: {Alice: {library: [2 Island, Swamp, Opt, Forest]}, Bob: {}}
actions: [{cast: Treasure Hunt}]
expect:
  - outcomes: 1
  - always: [{zone: hand, of: Alice, count: 4}, {card: Forest, zone: library}]
---
title: An exploring creature grows unless a land is revealed
cites: ["701.44a"]
players: {Alice: {library: [Opt, Forest]}, Bob: {}}
actions: [{cast: Merfolk Branchwalker}]
expect:
  - outcomes: 2
  - always: [{card: Merfolk Branchwalker, pt: 3/2}, {zone: hand, count: 0}]
---
title: A conniving creature grows only if a nonland card is discarded
cites: ["701.50a"]
players: {Alice: {hand: [Opt], library: [Forest]}, Bob: {}}
actions: [{cast: Raffine's Informant}]
expect:
  - outcomes: 2
  - sometimes: [{card: Raffine's Informant, pt: 3/2}, {card: Opt, zone: graveyard}]
  - sometimes: [{card: Raffine's Informant, pt: 2/1}, {card: Forest, zone: graveyard}]
---
title: The higher mana value wins a clash
cites: ["701.30d"]
players: {Alice: {library: [Opt, Forest]}, Bob: {library: [Island, Swamp]}}
actions: [{cast: Oaken Brawler}]
expect:
  - outcomes: 4
  - always: [{card: Oaken Brawler, counters: {+1/+1: 1}}]
---
title: A milled card can be taken from among those milled, and no other
cites: ["701.17c"]
cards: [{name: Sift Soil, mana_cost: "{G}", type_line: Sorcery, oracle_text: "Mill two cards. You may put a land card from among them into your hand."}]
players: {Alice: {library: [Opt, Forest, Island], graveyard: [Swamp]}, Bob: {}}
actions: [{cast: Sift Soil}]
expect:
  - outcomes: 2
  - sometimes: [{card: Forest, zone: hand}]
---
title: An ability that depends on the top card follows each result of a shuffle
cites: ["401.2"]
players: {Alice: {battlefield: [Mul Daya Channelers], library: [Grizzly Bears, Opt]}, Bob: {}}
actions: [{cast: Rampant Growth}]
expect:
  - outcomes: 2
  - sometimes: [{card: Mul Daya Channelers, pt: 5/5}]
  - sometimes: [{card: Mul Daya Channelers, pt: 2/2}]
