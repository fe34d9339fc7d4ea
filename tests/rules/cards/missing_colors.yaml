title: A back face whose colors the data lacks fights like any creature
players: {Alice: {battlefield: ["Cecil, Redeemed Paladin"]}, Bob: {}}
actions: [attack: ["Cecil, Redeemed Paladin"], advance: main2]
expect: [always: [{player: Alice, life: 24}, {player: Bob, life: 16}]]
---
title: Such a face leaves its unknown colors behind when it dies
players: {Alice: {battlefield: [Galian Beast]}, Bob: {}}
actions: [{cast: Murder, targets: [Galian Beast]}]
expect: [always: [{card: Vincent Valentine, tapped: true, colors: [B]}]]
---
title: A Saga on such a face runs out, and returns front face up
players: {Alice: {battlefield: [{card: "Shiva, Warden of Ice", counters: {lore: 2}}]}, Bob: {battlefield: [Forest]}}
step: draw
actions: [advance: main1]
expect: [always: [{card: "Jill, Shiva's Dominant", zone: battlefield}, {card: Forest, tapped: true}]]
---
title: An effect that sets its colors makes them known
players: {Alice: {battlefield: ["Cecil, Redeemed Paladin"]}, Bob: {}}
actions: [{cast: Turn to Frog, targets: ["Cecil, Redeemed Paladin"]}, {cast: Doom Blade, targets: ["Cecil, Redeemed Paladin"]}]
expect: [always: [{card: "Cecil, Dark Knight", zone: graveyard}]]
---
title: The front face has its own colors
players: {Alice: {battlefield: ["Cecil, Dark Knight"]}, Bob: {}}
actions: [{cast: Doom Blade, targets: ["Cecil, Dark Knight"]}]
expect: [illegal: true]
---
title: Fear doesn't read the colors of a creature on the attacking side
players: {Alice: {battlefield: [Severed Legion, Galian Beast]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [attack: [Severed Legion]]
expect: [always: [cannot: {block: [{card: Grizzly Bears, blocks: Severed Legion}]}]]
---
title: A card with no cost has the colors that its data gives, even without an indicator
players: {Alice: {battlefield: [Gobland]}, Bob: {}}
expect: [always: [{card: Gobland, colors: [R]}]]
