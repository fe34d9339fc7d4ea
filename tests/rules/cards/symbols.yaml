title: A hybrid Phyrexian symbol has both colors, and a two-or-color symbol counts as two
cards: [{name: Mix, type_line: Artifact, mana_cost: "{G/U/P}{2/W}"}]
players: {Alice: {hand: [Mix], mana: UW, life: 1}, Bob: {}}
actions: [{cast: Mix}]
expect: [always: [{card: Mix, colors: [G, U, W], mana_value: 3}]]
