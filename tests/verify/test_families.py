import os

import pytest
from judgecall.data.catalog import ORACLE_VARIABLE

TOO_GENERAL = """
    title: The exchange always leaves you at the Tree's former toughness
    vary:
      life: 1..20
      other: {cards: {replaces: gain life, is_not: [instant, sorcery]}}
    players: {Alice: {life: $life, battlefield: [Tree of Redemption, $other]}, Bob: {}}
    actions: [activate: Tree of Redemption]
    expect: [always: [{player: Alice, life: 13}]]
"""


def family(vary, alice="{life: $n}", expect="{player: Alice, life: $n}", actions="[]"):
    return f"vary: {vary}\nplayers: {{Alice: {alice}, Bob: {{}}}}\nactions: {actions}\nexpect: [always: [{expect}]]"


@pytest.mark.skipif(ORACLE_VARIABLE in os.environ, reason="a query would compile the whole Oracle file")
def test_a_ruling_that_is_too_general_is_refuted_by_a_scenario_that_runs(verdict):
    found = verdict(TOO_GENERAL, seconds=600)
    assert found.verdict == "fails" and "With life = 1, other = " in found.message
    alone = verdict("\n".join(found.counterexample))
    assert alone.verdict == "fails" and "but an outcome has life: " in alone.message


def test_a_failure_is_shrunk(verdict):
    found = verdict(family("{n: 1..12}", expect='{player: Alice, life: "$(min(n, 3))"}'))
    assert "With n = 4:" in found.message


def test_rows_lists_and_where(verdict):
    vary = "{row: [{lands: [Forest, Island], n: 2}, {lands: [], n: 0}], "
    vary += "more: {from: [Swamp], pick: 0..1}, n: 1..9, where: n == 2}"
    found = verdict(
        family(vary, "{life: $n, battlefield: [$row.lands, $more]}", "{is: land, count: $row.n..$(row.n + 1)}")
    )
    assert (found.verdict, found.boards["all"], found.boards["holds"]) == ("holds", 4, 4)


@pytest.mark.parametrize(("values", "wanted", "illegal"), [("[true, false]", "holds", 1), ("[true]", "illegal", 1)])
def test_illegal_boards_are_counted_and_prove_nothing(verdict, values, wanted, illegal):
    board = "{battlefield: [{card: Forest, tapped: $n}]}"
    found = verdict(family(f"{{n: {values}}}", board, "{player: Alice, mana: G}", "[activate: Forest]"))
    assert (found.verdict, found.boards["illegal"]) == (wanted, illegal)


def test_a_family_that_is_cut_short_does_not_hold(verdict):
    assert verdict(family("{n: 1..5000}"), seconds=0.01).verdict == "limit"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (family("{n: 1..20000}"), "at most 10,000 boards"),
        (family("{n: 1..}"), "must be a range"),
        (family("{n: []}"), "at least one value"),
        (family("{n: 1..2, m: 1..2}"), "nothing uses the variable m"),
        (family("{n: 1..2, where: n > 2}"), "leaves no board"),
        (family("{n: 1..2}", "{life: $nn}"), 'no variable "nn"'),
        (family("{n: 1..2}", "{life: $(9 ** 9 ** n)}"), "can't be worked out"),
        (family("{n: 1..2}", "{life: $(open(n))}"), "can't be worked out"),
        (family("{n: 0..2}", "{life: $(1 // n)}"), "divides by zero"),
        (family("{n: [many]}"), "with n = many: life must be a whole number"),
        (family("{n: {cards: {replaces: gain lief}}}"), 'Did you mean "gain life"'),
    ],
)
def test_a_wrong_family_is_invalid(verdict, text, problem):
    found = verdict(text)
    assert found.verdict == "invalid" and problem in found.message


def test_a_family_is_never_taken_for_one_board(read):
    assert "family" in read(family("{n: 1..2}")).problem
