title: A sorcery haunts once it resolves, and triggers when that creature dies
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Benediction of Moons, cast: Murder]
expect: [always: [{card: Benediction of Moons, zone: exile}, {player: Alice, life: 24}]]
