title: Equipment comes off a creature with protection from it, and that is noticed
players: {Alice: {battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [{cast: Tel-Jilad Defiance, targets: [Grizzly Bears]}]
expect: [cites: 704.5n, always: [{card: Grizzly Bears, zone: graveyard}, {card: Grafted Wargear}]]
---
title: Equipment that becomes a creature comes off by the rule for creatures
players: {Alice: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}, Bob: {}}
actions: [cast: March of the Machines]
expect: [cites: 704.5p]
