"""Where the rulebook knows that it can't tell, it says so. Each scenario in tests/refusals/ reaches such a case."""

from pathlib import Path

import pytest
from judgecall.scenario.files import documents_in
from judgecall.solver.limits import Limits
from judgecall.verify.checking import AS_EXPECTED
from judgecall.verify.families import check_document

REFUSALS = list(documents_in([Path(__file__).parents[1] / "refusals"]))


@pytest.mark.parametrize("document", REFUSALS, ids=lambda document: document.title)
def test_the_scenario_is_refused_for_its_reason(document):
    verdict = check_document(document, Limits(seconds=300))
    assert verdict.verdict != "unsupported", f"add `expect: [unsupported: WORDS]`, with words of: {verdict.message}"
    assert verdict.verdict == "holds" and verdict.message.startswith(AS_EXPECTED), verdict.message


@pytest.mark.parametrize(
    ("card", "words", "expected"),
    [
        ("{card: Memnite, chosen: red}", "says about Memnite", "holds"),
        ("{card: Memnite, chosen: red}", "about Mem", "fails"),
        ("{card: Memnite, chosen: red}", "614.12", "fails"),
        ("Memnite", "Memnite", "fails"),
        ("{card: Memnite, chosen: red}", "true", "invalid"),
    ],
)
def test_a_refusal_for_another_reason_does_not_hold(verdict, card, words, expected):
    found = verdict(f"players: {{Alice: {{battlefield: [{card}]}}, Bob: {{}}}}\nexpect: [unsupported: {words}]")
    assert found.verdict == expected
