# judgecall check no-legend-rule.yaml --rules no-legend-rule/state_based/legends.lp
title: Two of one legend both stay
players:
  Alice: {battlefield: ["Isamaru, Hound of Konda"]}
  Bob: {battlefield: ["2 Isamaru, Hound of Konda"]}
expect: [always: [{card: "Isamaru, Hound of Konda", zone: battlefield, count: 3}]]
