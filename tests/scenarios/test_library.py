"""Every scenario in scenarios/ holds, and every call without a choice in it grounds to facts."""

from pathlib import Path

import pytest
from judgecall.scenario.files import documents_in
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_scenario
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.verify.checking import check

DOCUMENTS = list(documents_in([Path(__file__).parents[2] / "scenarios"]))


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: f"{Path(document.file).stem}: {document.title}")
def test_the_scenario_holds(document):
    scenario = read_scenario(document)
    assert isinstance(scenario, Scenario), scenario.message
    assert scenario.title and scenario.expectations
    verdict = check(scenario, Limits(seconds=300), Settings(audit=True))
    assert verdict.verdict == "holds", verdict.message
