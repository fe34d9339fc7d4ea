title: Two world permanents are listed, with no telling which is newer
players: {Alice: {battlefield: [Concordant Crossroads, Caverns of Despair]}, Bob: {}}
expect: [unsupported: 704.5k]
---
title: A team's poison counters are counted
format: two-headed giant
players: {Alice: {battlefield: [Chained Throatseeker]}, Bob: {}, Cara: {counters: {poison: 1}}, Dan: {}}
actions: [attack: [{card: Chained Throatseeker, defender: Dan}]]
expect: [unsupported: 810.10a]
