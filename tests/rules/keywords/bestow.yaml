title: A bestowed permanent is an Aura and no creature
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Nyxborn Rollicker, with: [bestow]}]
expect: [always: [{card: Nyxborn Rollicker, is: [Aura], is_not: [creature]}, {card: Grizzly Bears, pt: 3/3}]]
---
title: A bestowed spell whose target is gone resolves as a creature
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Nyxborn Rollicker, with: [bestow]}, {cast: Shock, by: Bob, targets: [Grizzly Bears], respond: true}]
expect: [always: [{card: Nyxborn Rollicker, pt: 1/1, is_not: [Aura]}]]
---
title: A bestowed spell whose target is gone enters as a creature, for what watches creatures enter
players: {Alice: {battlefield: [Grizzly Bears, Soul Warden]}, Bob: {}}
actions:
  - {cast: Nyxborn Rollicker, with: [bestow], targets: [Grizzly Bears]}
  - {cast: Shock, by: Bob, targets: [Grizzly Bears], respond: true}
expect: [always: [{player: Alice, life: 21}]]
---
title: A bestowed Aura falls off a creature that gains protection, and is a creature
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [{cast: Nyxborn Rollicker, with: [bestow]}, {cast: Shelter, targets: [Grizzly Bears]}]
choose: [red]
expect: [always: [{card: Nyxborn Rollicker, pt: 1/1}, {card: Grizzly Bears, pt: 2/2}], cites: 702.103f]
