title: A back face that isn't understood doesn't matter while the front is up
players: {Alice: {battlefield: [Clay-Fired Bricks]}, Bob: {}}
actions: [cast: Shatter]
expect: [always: [{card: Clay-Fired Bricks, zone: graveyard}]]
---
title: Abilities that matter only before the game don't get in the way
players: {Alice: {battlefield: [Leyline of Sanctity, Barbara Wright]}, Bob: {}}
actions: [{cast: Shock, targets: [Alice]}]
expect: [always: [{player: Alice, life: 18}]]
