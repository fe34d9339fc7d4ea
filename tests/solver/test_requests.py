import random

import pytest
from judgecall.consistency.usage import Recorder
from judgecall.search.solving import Solving
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits


@pytest.mark.parametrize("seed", range(3))
def test_watching_some_rules_leaves_the_order_of_the_lines_as_it_is(read, seed):
    scenario = read(
        "players: {Alice: {battlefield: [Omniscience, Forest], hand: [Llanowar Elves]}, Bob: {}}\n"
        "actions: [cast: Llanowar Elves, cast: Lightning Bolt]"
    )

    def lines(instrument):
        endings = Solving(scenario, Limits(), Settings(instrument=instrument)).run().final_positions
        return [[node.step for node in ending.node.line()] for ending in endings]

    unwatched = set(random.Random(seed).sample(range(10_000), 7_000))
    assert lines(Recorder(unwatched)) == lines(None)
