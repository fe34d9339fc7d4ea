title: The game ends in the middle of the spell that wins it
cards: [{name: Triumph, mana_cost: "{0}", type_line: Sorcery, oracle_text: "You win the game. You gain 5 life."}]
players: {Alice: {}, Bob: {}}
actions: [cast: Triumph]
expect: [always: [{player: Alice, won: true, life: 20}, {player: Bob, lost: true}], cites: 104.3, cites: 104.2b]
---
title: A loop of mandatory triggers is a draw
cards: [{name: Itch, type_line: Artifact, oracle_text: "When you control no Swamps, tap this artifact."}]
players: {Alice: {battlefield: [Itch]}, Bob: {}}
expect: [always: [{player: Alice, won: false}, {card: Itch, tapped: true}], outcomes: 1, cites: 104.4b]
---
title: Each line that leads into a loop ends as a draw of its own
cards: [{name: Itch, type_line: Artifact, oracle_text: "When you control no Swamps, tap this artifact."},
  {name: Bog, mana_cost: "{0}", type_line: Instant,
  oracle_text: "Choose one —\n• Target land becomes a Forest until end of turn.\n• Target land becomes an Island until
  end of turn."}]
players: {Alice: {battlefield: [Itch, Swamp]}, Bob: {}}
actions: [cast: Bog]
expect: [outcomes: 2, cites: 104.4b]
---
title: An effect can't make a player lose whose teammate can't lose
cards: [{name: Doom, mana_cost: "{0}", type_line: Sorcery, oracle_text: "Target player loses the game."}]
format: two-headed giant
players: {Alice: {}, Bob: {}, Cara: {battlefield: [Platinum Angel]}, Dan: {}}
actions: [{cast: Doom, targets: [Dan]}]
expect: [always: [{player: Dan, lost: false}]]
---
title: A player who wins by an effect wins by the rule for that
step: end
active: Bob
players: {Alice: {life: 40, battlefield: [Felidar Sovereign]}, Bob: {}}
actions: [advance: draw]
expect: [cites: 104.2b]
