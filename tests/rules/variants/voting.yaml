title: Only what has the most votes, or is tied for most, is exiled
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}, Cara: {}}
actions: [cast: Council's Judgment]
expect: [always: [{zone: exile, count: 1}], outcomes: 2]
---
title: A tied vote exiles both permanents
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Hill Giant]}}
actions: [cast: Council's Judgment]
choose: [[vote, Grizzly Bears, Hill Giant]]
expect: [always: [{zone: exile, count: 2}]]
