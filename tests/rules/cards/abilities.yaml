title: A creature that has lost every keyword that it was given has no abilities
cards:
  - {name: Gift, type_line: Enchantment, oracle_text: All creatures have flying and trample.}
  - {name: Theft, type_line: Enchantment, oracle_text: All creatures lose flying and trample.}
timestamps: listed
players: {Alice: {battlefield: [Muraganda Petroglyphs, Grizzly Bears, Gift, Theft]}, Bob: {}}
expect: [always: [{card: Grizzly Bears, pt: 4/4}]]
