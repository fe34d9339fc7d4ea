title: State-based actions are checked again until none applies
players: {Alice: {battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [{cast: Disfigure, targets: [Grizzly Bears]}, {cast: Disfigure, targets: [Grizzly Bears]}]
expect: [cites: 704.5f, cites: 704.5m, always: [{card: Holy Strength, zone: graveyard}]]
---
title: A trigger that is put on the stack can cause another before anyone has priority
players: {Alice: {battlefield: [Phantasmal Bear]}, Bob: {}}
actions: [{cast: Man-o'-War, by: Alice}]
choose: [Phantasmal Bear]
expect: [always: [{card: Phantasmal Bear, zone: graveyard}]]
---
title: A trigger in the cleanup step gives players priority
active: Bob
players: {Alice: {battlefield: [Megrim]}, Bob: {hand: [8 Forest]}}
actions: [advance: {turn: 2, step: upkeep}]
expect: [always: [{player: Bob, life: 18}]]
---
title: Players get priority in a cleanup step with a trigger, and another cleanup step follows
players: {Alice: {battlefield: [Grizzly Bears], hand: [8 Forest]}, Bob: {battlefield: [Megrim]}}
actions: [advance: cleanup, {cast: Giant Growth, respond: true}, advance: {turn: 2, step: upkeep}]
expect: [always: [{card: Grizzly Bears, pt: 2/2}, {player: Alice, life: 18}]]
