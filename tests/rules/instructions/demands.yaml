title: Cards with different names
players: {Alice: {graveyard: [2 Memnite]}, Bob: {}}
actions: [cast: Eerie Ultimatum]
expect: [outcomes: 2, never: [{card: Memnite, count: 2}]]
---
title: Two lands must share a land type
players: {Alice: {battlefield: [Myriad Landscape], library: [2 Forest, Island]}, Bob: {}}
actions: [{activate: Myriad Landscape, line: 3, pay: free}]
expect: [sometimes: [{card: Forest, count: 2}], never: [{card: Forest}, {card: Island}]]
---
title: Targets with a limit on their total power
players: {Alice: {graveyard: [Craw Wurm, Colossal Dreadmaw]}, Bob: {}}
actions: [cast: Reunion of the House]
expect: [outcomes: 3, never: [{card: Craw Wurm}, {card: Colossal Dreadmaw}]]
---
title: Cards from two graveyards do not pay a cost that needs a single one
players: {Alice: {battlefield: [Night Soil], graveyard: [Memnite]}, Bob: {graveyard: [Ornithopter]}}
actions: [{activate: Night Soil, pay: free}]
expect: [illegal: 118.3]
