title: A claim can name a keyword without its cost
vary:
  row:
    - {card: Grinning Demon, keyword: morph}
    - {card: Den Protector, keyword: morph}
    - {card: Den Protector, keyword: megamorph}
    - {card: Twisted Abomination, keyword: cycling}
    - {card: Twisted Abomination, keyword: swampcycling}
    - {card: Gnarlid Pack, keyword: kicker}
    - {card: Thornscape Battlemage, keyword: kicker}
    - {card: Chemister's Insight, keyword: jump-start}
    - {card: Stinkweed Imp, keyword: dredge}
    - {card: Student of Warfare, keyword: level up}
    - {card: Axgard Braggart, keyword: boast}
    - {card: Govern the Guildless, keyword: forecast}
    - {card: Dance of the Tumbleweeds, keyword: spree}
    - {card: Fire Magic, keyword: tiered}
    - {card: Amonkhet Raceway, keyword: max speed}
    - {card: Aether Syphon, keyword: max speed}
    - {card: Case of the Crimson Pulse, keyword: solved}
players: {Alice: {hand: [$row.card, Grizzly Bears]}, Bob: {}}
expect: [always: [{card: $row.card, zone: hand, has: $row.keyword}, {card: Grizzly Bears, zone: hand, lacks: $row.keyword}]]
---
title: A variant doesn't cover its keyword, nor one kind of typecycling another
players: {Alice: {battlefield: [Grinning Demon, Twisted Abomination]}, Bob: {}}
expect: [always: [{card: Grinning Demon, lacks: [megamorph, mutate, offering]}, {card: Twisted Abomination, lacks: islandcycling}]]
