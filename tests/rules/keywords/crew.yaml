title: A creature that can't crew leaves too little power
players:
  Alice: {battlefield: [Sky Skiff, Grizzly Bears, {card: Revoke Privileges, attached_to: Grizzly Bears}]}
  Bob: {}
actions: [activate: Sky Skiff]
expect: [illegal: 702.122a]
---
title: Saddling takes enough power
players: {Alice: {battlefield: [Stubborn Burrowfiend, Memnite]}, Bob: {}}
actions: [activate: Stubborn Burrowfiend]
expect: [illegal: 702.171a]
---
title: A pilot crews as though its power were greater
players: {Alice: {battlefield: [Mobilizer Mech, Hotshot Mechanic]}, Bob: {}}
actions: [activate: Mobilizer Mech]
expect: [always: [{card: Mobilizer Mech, is: [creature]}, {triggered: Mobilizer Mech, count: 1}]]
---
title: A creature may crew with its toughness
players: {Alice: {battlefield: [Sky Skiff, Giant Ox]}, Bob: {}}
actions: [activate: Sky Skiff]
expect: [always: [{card: Sky Skiff, is: [creature]}, {card: Giant Ox, tapped: true}]]
---
title: The creature that is chosen to crew triggers on it
players: {Alice: {battlefield: [Sky Skiff, Gearshift Ace, Memnite]}, Bob: {}}
actions: [activate: Sky Skiff]
choose: [Gearshift Ace]
expect: [always: [{card: Sky Skiff, has: [first strike]}]]
---
title: A Mount is saddled for this turn only
players: {Alice: {battlefield: [Brightfield Mustang, Memnite]}, Bob: {}}
actions:
  - activate: Brightfield Mustang
  - attack: [Brightfield Mustang]
  - advance: {turn: 3, step: main1}
  - attack: [Brightfield Mustang]
expect: [always: [{card: Brightfield Mustang, pt: 4/4, tapped: true}, {player: Bob, life: 12}], cites: 702.171b]
---
title: A Mount triggers as it becomes saddled
players: {Alice: {battlefield: [Stubborn Burrowfiend, Grizzly Bears], library: [Memnite, Forest]}, Bob: {}}
actions: [activate: Stubborn Burrowfiend]
expect: [always: [{card: Stubborn Burrowfiend, pt: 3/3}]]
---
title: Only the creature that is allowed to crew is tapped
players:
  Alice: {battlefield: [Sky Skiff, Memnite, Grizzly Bears, {card: Revoke Privileges, attached_to: Grizzly Bears}]}
  Bob: {}
actions: [activate: Sky Skiff]
expect: [always: [{card: Memnite, tapped: true}, {card: Grizzly Bears, tapped: false}]]
