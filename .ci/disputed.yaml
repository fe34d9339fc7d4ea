# Shared cases whose expectation the Comprehensive Rules contradict.
- {file: peer/abilities.yaml, title: OathOfKayaTest.test_AttackingTwoPlaneswalkers, rule: "508.3b", reason: "Each planeswalker that is attacked is an occurrence of its own, so the ability triggers twice; the card's ruling agrees."}
- {file: peer/continuous.yaml, title: LayerTests.testMycosynthLatticeAndMarchOfTheMachinesAndHumility, rule: "613.6", reason: "March of the Machines goes on applying without its ability and is later than Humility, so only the lands are 0/0."}
- {file: peer/cost.yaml, title: CastSplitCardsFromOtherZonesTest.testCastFusedFromOpponentsHand, rule: "702.102a", reason: "Both halves can be cast only from the caster's own hand."}
- {file: peer/keywords.yaml, title: SpliceOnArcaneTest.testSpliceTorrentOfStone, rule: "702.47d", reason: "The spliced text has a target of its own, and the case lists only one target for the whole spell."}
- {file: peer/single.yaml, title: AquitectsWillTest.testProduceBlueOutsideCast, rule: "107.5", reason: "The only card named Island is still tapped from paying for the first spell; the Mountain gains a land type, not a name."}
- {file: examples.yaml, title: "Nobody draws if Standstill is gone before it can be sacrificed", rule: "400.2", reason: "It counts a name in all libraries, and the one that is left out could hold more."}
- {file: examples.yaml, title: "Life gain replaced by draws is replaced again by returning cards", rule: "400.2", reason: "It counts a name in all libraries, and the one that is left out could hold more."}
- {file: rulings.yaml, title: "Dwarven Mine is a Mountain for Castle Embereth without being a basic land", rule: "400.2", reason: "It counts a name in all libraries, and the one that is left out could hold more."}
