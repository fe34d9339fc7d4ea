title: The tap symbol taps the source
players: {Alice: {battlefield: [Forest]}, Bob: {}}
actions: [activate: Forest]
expect: [always: [{card: Forest, tapped: true}], cites: 701.26a]
---
title: Untapping a tapped permanent
players: {Alice: {battlefield: [{card: Memnite, tapped: true}]}, Bob: {}}
actions: [cast: Vitalize]
expect: [always: [{card: Memnite, tapped: false}], cites: 701.26b]
