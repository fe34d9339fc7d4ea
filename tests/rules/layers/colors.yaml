title: A new color replaces the old one
players: {Alice: {battlefield: [Darkest Hour, Grizzly Bears]}, Bob: {}}
expect: [always: [{card: Grizzly Bears, colors: [B]}]]
