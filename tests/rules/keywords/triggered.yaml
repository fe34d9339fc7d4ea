title: A creature evolves when evolve gives it a counter
players: {Alice: {battlefield: [Renegade Krasis, {card: Memnite, counters: {+1/+1: 1}}]}, Bob: {}}
actions: [cast: Hill Giant]
expect: [always: [{card: Renegade Krasis, pt: 4/3}, {card: Memnite, pt: 3/3}]]
---
title: Increment compares the mana spent with power and toughness
players: {Alice: {battlefield: [Topiary Lecturer], hand: [Shock, Lightning Strike], mana: RRR}, Bob: {}}
actions: [{cast: Shock, targets: [Bob]}, {cast: Lightning Strike, targets: [Bob]}]
expect: [always: [{card: Topiary Lecturer, pt: 2/3}]]
---
title: Persist and undying bring a creature back with a counter
players: {Alice: {battlefield: [Safehold Elite, Young Wolf]}, Bob: {}}
actions: [cast: Wrath of God]
expect: [always: [{card: Safehold Elite, pt: 1/1}, {card: Young Wolf, pt: 2/2}]]
---
title: A creature that can't have counters returns by undying without one
players: {Alice: {battlefield: [Tatterkite]}, Bob: {}}
actions: [cast: Undying Evil, cast: Murder]
expect: [always: [{card: Tatterkite, pt: 2/1}]]
---
title: Afterlife leaves flying Spirits
players: {Alice: {battlefield: [Ministrant of Obligation]}, Bob: {}}
actions: [cast: Murder]
expect: [always: [{card: Spirit Token, count: 2, pt: 1/1, colors: [W, B], has: [flying]}]]
---
title: Fabricate gives counters or Servos
players: {Alice: {}, Bob: {}}
actions: [cast: Weaponcraft Enthusiast]
expect:
  - sometimes: [{card: Weaponcraft Enthusiast, pt: 2/3}, {card: Servo Token, count: 0}]
  - sometimes: [{card: Weaponcraft Enthusiast, pt: 0/1}, {card: Servo Token, count: 2}]
  - outcomes: 2
---
title: Soulshift returns only a Spirit that is cheap enough
players: {Alice: {battlefield: [Harbinger of Spring], graveyard: [Lantern Kami, Memnite]}, Bob: {}}
actions: [cast: Murder]
expect: [sometimes: [{card: Lantern Kami, zone: hand}], outcomes: 2]
---
title: Champion exiles another creature or is sacrificed
players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
actions: [cast: Changeling Titan]
expect:
  - sometimes: [{card: Grizzly Bears, zone: exile}, {card: Changeling Titan}]
  - sometimes: [{card: Grizzly Bears}, {card: Changeling Titan, zone: graveyard}]
  - outcomes: 2
---
title: Recover returns the card for its cost, or else exiles it
players: {Alice: {battlefield: [Grizzly Bears], graveyard: [Sun's Bounty], mana: WW}, Bob: {}}
actions: [cast: Murder]
expect:
  - sometimes: [{card: Sun's Bounty, zone: hand}, {player: Alice, mana: ""}]
  - sometimes: [{card: Sun's Bounty, zone: exile}]
  - outcomes: 2
---
title: A creature's own death doesn't trigger its recover
players: {Alice: {battlefield: [Garza's Assassin, Grizzly Bears]}, Bob: {}}
actions: [cast: Wrath of God]
expect: [always: [{card: Garza's Assassin, zone: graveyard}]]
