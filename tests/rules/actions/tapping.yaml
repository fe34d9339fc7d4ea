title: The tap symbol taps the source
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [activate: Forest]
expect: [always: [{card: Forest, tapped: true}], cites: 701.26a]
---
title: Untapping a tapped permanent
players: {Alice: {battlefield: [{card: Memnite, tapped: true}]}, Bob: {}}
actions: [cast: Vitalize]
expect: [always: [{card: Memnite, tapped: false}], cites: 701.26b]
---
title: An opponent who is told to tap a creature is the one who taps it
cards: [{name: Test Order, type_line: Sorcery, mana_cost: "{W}", oracle_text: "Target opponent taps an untapped creature they control."}]
players: {Alice: {battlefield: [Icewrought Sentry]}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Test Order, by: Alice}]
expect: [always: [{card: Grizzly Bears, tapped: true}, {card: Icewrought Sentry, pt: 2/3}]]
---
title: An untapped permanent can't be untapped for a cost
cards: [{name: Test Winch, type_line: Artifact, oracle_text: "Untap this artifact: You gain 1 life."}]
players: {Alice: {battlefield: [Test Winch]}, Bob: {}}
actions: [activate: Test Winch]
expect: [illegal: 701.26b]
