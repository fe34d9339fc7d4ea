"""A half needs a sentence that says which way to round (107.1a)."""

import pytest
from judgecall.oracle.nouns import Unresolved
from judgecall.oracle.parser import Parser
from judgecall.oracle.resolver import resolve


def meaning(text):
    (reading,) = Parser(text).readings("effect")
    return str(resolve(reading, is_spell=True))


def test_the_next_sentence_rounds_every_half():
    assert meaning("Draw half X cards and lose half X life. Round up each time").count("half_up(x)") == 2


def test_a_half_that_nothing_rounds_is_refused():
    with pytest.raises(Unresolved):
        meaning("Draw half X cards")
