title: The newer world permanent stays
players: {Alice: {battlefield: [Concordant Crossroads]}, Bob: {}}
actions: [cast: Caverns of Despair]
expect: [cites: 704.5k, always: [{card: Concordant Crossroads, zone: graveyard}, {card: Caverns of Despair}]]
---
title: A permanent that becomes a world is newer than one that already was
players: {Alice: {battlefield: [{card: Concordant Crossroads, id: first}, {card: Mirage Mirror, id: mirror}]}, Bob: {}}
actions: [{activate: Mirage Mirror, targets: [first], pay: free}]
expect: [always: [{card: first, zone: graveyard}, {card: mirror}]]
---
title: A permanent that becomes a world a second time is the newer once more
players: {Alice: {battlefield: [Concordant Crossroads, {card: Mirage Mirror, id: mirror}]}, Bob: {}}
actions:
  - {activate: mirror, targets: [Concordant Crossroads], pay: free}
  - advance: {turn: 2, step: main1}
  - {cast: Caverns of Despair, by: Bob}
  - {activate: mirror, targets: [Caverns of Despair], pay: free}
expect: [always: [{card: Caverns of Despair, zone: graveyard}, {card: mirror}]]
---
title: A world permanent that phases in is older than one that entered meanwhile
players: {Alice: {battlefield: [Concordant Crossroads]}, Bob: {}}
actions:
  - cast: Teferi's Protection
  - advance: {turn: 2, step: main1}
  - {cast: Caverns of Despair, by: Bob}
  - advance: {turn: 3, step: main1}
expect: [always: [{card: Concordant Crossroads, zone: graveyard}, {card: Caverns of Despair}]]
