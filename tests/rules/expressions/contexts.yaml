title: Granted protection is from the color that the effect chose
players: {Alice: {battlefield: [Savannah Lions]}, Bob: {hand: [Shock]}}
actions: [cast: Brave the Elements]
choose: [red]
expect: [always: [{cannot: {cast: Shock, targets: [Savannah Lions], pay: free}}]]
---
title: Granted protection is from the color that the Aura chose
players: {Alice: {battlefield: [Memnite, {card: Flickering Ward, attached_to: Memnite, chosen: red}]}, Bob: {}}
actions: [cast: Pyroclasm]
expect: [always: [{card: Memnite, damage: 0}]]
---
title: A spell's own condition can read its X
players: {Alice: {}, Bob: {}}
actions: [{cast: Banefire, x: 5, targets: [Bob]}, {cast: Counterspell, by: Bob, respond: true}]
expect: [always: [{player: Bob, life: 15}]]
