import pytest
from judgecall.scenario.documents import from_data
from judgecall.scenario.files import Document
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_scenario
from judgecall.search.solving import Solving
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.verify.checking import check

PATIENT = Limits(seconds=600)


def scenario_of(data):
    scenario = read_scenario(Document("generated", from_data(data)))
    assert isinstance(scenario, Scenario), scenario
    return scenario


def solved(data, unfolding=False, **switches):
    solving = Solving(scenario_of(data), PATIENT, Settings(**switches), unfolding=unfolding).run()
    assert solving.complete
    return solving


@pytest.fixture(scope="session")
def folded():
    """Solves a board as `solve` does."""
    return solved


@pytest.fixture(scope="session")
def same_either_way():
    """Asserts the same positions, and the same verdicts on some claims, with late decisions on and off."""

    def compare(data, claims=(), audit=False):
        late = solved(data, unfolding=True, audit=audit)
        assert set(late.outcomes) == set(solved(data, late=False, commuting=False).outcomes)
        for kind, claim in ((kind, claim) for claim in claims for kind in ("always", "sometimes")):
            scenario = scenario_of({**data, "expect": [{kind: [claim]}]})
            verdicts = [check(scenario, PATIENT, Settings(late=late, commuting=late)).verdict for late in (True, False)]
            assert verdicts[0] == verdicts[1], (kind, claim)

    return compare
