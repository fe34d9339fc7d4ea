"""Where the rulebook knows that it can't tell, it says so. Each scenario in tests/refusals/ reaches such a case."""

from pathlib import Path

import pytest
from judgecall.scenario.files import documents_in
from judgecall.solver.limits import Limits
from judgecall.verify.families import check_document

REFUSALS = list(documents_in([Path(__file__).parents[1] / "refusals"]))


@pytest.mark.parametrize("document", REFUSALS, ids=lambda document: document.title)
def test_the_scenario_is_refused(document):
    verdict = check_document(document, Limits(seconds=300))
    assert verdict.verdict == "unsupported", verdict.message
