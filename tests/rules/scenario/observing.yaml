title: A claim about an action is asked of a game that a player has left
players: {Alice: {hand: [Forest]}, Bob: {life: 0}, Cara: {}}
expect: [always: [can: {play: Forest}]]
---
title: A claim tries an attack at this turn's next declaration
players: {Alice: {battlefield: [Memnite]}, Bob: {}}
actions: [cast: Ornithopter]
expect: [always: [can: {attack: [Memnite]}, cannot: {attack: [Ornithopter]}]]
---
title: After combat there is no attack to try
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Memnite]}}
step: main2
expect: [always: [cannot: {attack: [Memnite]}]]
---
title: Outcomes differ by who owns what
players: {Alice: {battlefield: [Memnite, {card: Memnite, owner: Bob}]}, Bob: {}}
actions: [cast: Battlegrowth]
expect: [outcomes: 2]
---
title: An ability that a creature already had makes no new outcome
players: {Alice: {battlefield: [Wind Drake, Air Elemental]}, Bob: {}}
actions: [cast: Jump]
expect: [outcomes: 1]
---
title: Outcomes differ by who has an ability
players: {Alice: {battlefield: [Wind Drake, Air Elemental]}, Bob: {}}
actions: [cast: Feign Death]
expect: [outcomes: 2]
---
title: Attackers and blockers are seen
players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Ornithopter]}}
actions: [attack: [Memnite], block: [{card: Ornithopter, blocks: Memnite}], pause: true]
expect: [always: [{card: Memnite, attacking: true}, {card: Ornithopter, blocking: true}]]
---
title: Outcomes differ by what was chosen
players: {Alice: {}, Bob: {}}
actions: [cast: Story Circle]
expect: [outcomes: 5]
---
title: A library's order and its copies of a card are seen
libraries: blank
players: {Alice: {library: [Island, 30 Forest, Swamp]}, Bob: {}}
expect: [always: [{card: Swamp, zone: library, position: 32}, {card: Forest, zone: library, count: 30}]]
---
title: Triggers are added up over the game
players: {Alice: {battlefield: [Soul Warden]}, Bob: {}}
actions: [cast: Memnite, cast: Ornithopter, cast: Phyrexian Walker]
expect: [always: [{triggered: Soul Warden, count: 3}]]
---
title: Nor does a second instance of an ability, whichever creature gets it
players: {Alice: {battlefield: [Memnite, Ornithopter]}, Bob: {}}
actions: [{cast: Feign Death, targets: [Memnite]}, {cast: Feign Death, targets: [Ornithopter]}, cast: Feign Death]
expect: [outcomes: 1]
---
title: A creature's size makes no new outcome once it is no longer a creature
players: {Alice: {battlefield: [Memnite, Ornithopter]}, Bob: {}}
actions: [cast: Giant Growth, {cast: One with the Stars, targets: [Memnite]},
  {cast: One with the Stars, targets: [Ornithopter]}]
expect: [outcomes: 1]
