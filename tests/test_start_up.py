import subprocess
import sys

import clingo
from hypothesis import example, given, settings
from hypothesis import strategies as st
from judgecall.terms import to_asp

PROGRAM = """
import sys, judgecall.cli, judgecall.batch.jobs
game = judgecall.Game.between(Alice={"battlefield": ["Exotic Orchard"]}, Bob={"battlefield": ["Forest"]})
assert len(game.activate("Exotic Orchard").outcomes()) == 1
print(*sys.modules)
"""


def test_a_small_question_imports_nothing_that_it_has_no_use_for():
    # The first run may have to make what is stored.
    runs = [subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True) for _ in "12"]
    unused = {"clingo", "rapidfuzz", "psutil", "rich", "judgecall.oracle.productions", "judgecall.batch.cluster"}
    assert unused.isdisjoint(runs[1].stdout.split())


@settings(derandomize=True)
@given(st.text())
@example('a "b"')
@example("a\\b")
@example("a\nb")
def test_text_is_quoted_as_clingo_quotes_it(text):
    assert to_asp(text) == str(clingo.String(text))
