title: A player picks what to discard
players: {Alice: {}, Bob: {hand: [Forest, Island]}}
actions: [{cast: Raven's Crime, targets: [Bob]}]
choose: [Island]
expect: [always: [{card: Island, zone: graveyard}, {card: Forest, zone: hand}]]
---
title: Chance picks a random discard
players: {Alice: {}, Bob: {hand: [Forest, Island]}}
actions: [{cast: Mind Knives, targets: [Bob]}]
choose: [Island]
expect: [always: [{card: Island, zone: graveyard}, {card: Forest, zone: hand}]]
---
title: Any number can be none
players: {Alice: {graveyard: [Memnite]}, Bob: {}}
actions: [cast: Eerie Ultimatum]
choose: [nothing]
expect: [always: [{card: Memnite, zone: graveyard}]]
