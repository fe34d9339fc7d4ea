from dataclasses import replace
from pathlib import Path

import pytest
from judgecall.scenario.files import documents_in
from judgecall.scenario.reader import read_scenario
from judgecall.solver.engine import Engine
from judgecall.solver.limits import Deadline, Limits
from judgecall.verify.checking import check

BOLT = """
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [{cast: Lightning Bolt}]
expect: [%s]
"""
RIDDLE = """
cards: [{name: Riddle, type_line: Artifact, oracle_text: "{T}: You gain 1 life.\\n%s"}]
players: {Alice: {battlefield: [Riddle]}, Bob: {}}
actions: [{activate: Riddle, line: %d}]
expect: [always: [{player: Alice, life: 21}]]
"""


@pytest.mark.parametrize(
    ("expectation", "words"),
    [
        ("always: [{player: Bob, life: 20}]", "has life: 17"),
        ("sometimes: [{player: Bob, life: 17}, {card: Grizzly Bears, pt: 3/3}]", "1 with pt: 2/2"),
        ("never: [{player: Alice, life: 17}]", "Alice chooses to target Alice"),
        ("sometimes: [{player: Bob, life: 17}, {player: Alice, life: 17}]", "no outcome matches"),
        ("outcomes: 4..", "found 3"),
        ("illegal: true", "it can be played"),
        ("always: [{can: {cast: Terror}}]", "no legal choice for its target"),
        ("outcomes: 1", "found at least 2"),
    ],
)
def test_a_false_expectation_fails_with_the_value_found(verdict, expectation, words):
    result = verdict(BOLT % expectation)
    assert (result.verdict, words in result.message) == ("fails", True), result.message


def test_a_counterexample_has_its_steps_and_rules(verdict):
    steps = verdict(BOLT % "always: [{player: Bob, life: 20}]").counterexample
    assert "120.3    Lightning Bolt deals 3 damage to Bob" in steps


OPPOSITES = {"always": "never", "sometimes": "never", "never": "sometimes"}
LIBRARY = Path(__file__).parents[2] / "scenarios"


@pytest.mark.parametrize(
    "document", list(documents_in([LIBRARY / "life" / "tree-of-redemption.yaml"])), ids=lambda d: d.title
)
def test_the_opposite_of_a_true_expectation_fails(document):
    scenario = read_scenario(document)
    for true in scenario.expectations:
        false = (
            replace(true, count=range(true.count.stop, true.count.stop + 1))
            if true.kind == "outcomes"
            else replace(true, kind=OPPOSITES[true.kind])
        )
        assert check(replace(scenario, expectations=[false]), Limits()).verdict == "fails"


def test_an_illegal_action_is_named_with_its_rule(verdict):
    result = verdict("players: {Alice: {}, Bob: {}}\nactions: [{cast: Llanowar Elves}, {activate: Llanowar Elves}]")
    assert result.verdict == "illegal"
    assert "action 2 (activate Llanowar Elves" in result.message and "302.6" in result.message


def test_branches_in_which_a_later_action_is_impossible_are_counted(verdict):
    result = verdict(BOLT.replace("Bolt}", "Bolt}, {cast: Unsummon}") % "outcomes: 2")
    assert (result.verdict, result.message[:16]) == ("holds", "1 branch dropped")


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [("Gravity is optional.", 1, "unsupported"), ("{1}: Juggle.", 1, "holds"), ("{0}: Juggle.", 2, "unsupported")],
)
def test_unread_text_blocks_an_answer_where_it_could_matter(verdict, text, line, expected):
    result = verdict(RIDDLE % (text, line))
    assert result.verdict == expected
    assert expected == "holds" or "line 2 of Riddle" in result.message


def test_a_partial_search_never_passes_for_a_full_one(verdict):
    assert verdict(BOLT % "never: [{player: Bob, life: 1}]", positions=30).verdict == "limit"


def test_a_number_that_grows_too_large_is_a_limit(verdict):
    scenario = "players: {Alice: {life: 999999}, Bob: {}}\nactions: [{cast: Sacred Nectar}]\nexpect: [outcomes: 1]"
    assert verdict(scenario).verdict == "limit"


def test_text_stays_text_in_asp(verdict):
    name = r"É\"). lost(p(1)). %* new(x) id(1)"
    result = verdict(
        f"players: {{'{name}': {{}}, Bob: {{}}}}\nactions: [{{cast: Shock, targets: ['{name}']}}]\n"
        f"expect: [always: [{{player: '{name}', life: 18, lost: false}}]]"
    )
    assert result.verdict == "holds", result.message


def test_a_keyword_that_should_be_lacking_is_reported_as_had(verdict):
    text = "players: {Alice: {battlefield: Ornithopter}, Bob: {}}\nexpect: [always: {card: Ornithopter, lacks: flying}]"
    assert "1 with has: [flying]" in verdict(text).message


@pytest.mark.parametrize(
    ("rule", "expected"), [("704.5g", "holds"), ("704.5", "holds"), ("704.5f", "fails"), ("dies", "invalid")]
)
def test_a_rule_is_cited_only_if_an_account_has_it(verdict, rule, expected):
    board = "players: {Alice: {}, Bob: {battlefield: [Memnite]}}\nactions: [cast: Shock]"
    assert verdict(f"{board}\nexpect: [cites: {rule}]").verdict == expected


def test_a_rule_is_not_called_uncited_because_time_ran_out(verdict, monkeypatch):
    layer_notes = Engine.layer_notes

    def late(engine, position):
        monkeypatch.setattr(Deadline, "overrun", "out of time")
        return layer_notes(engine, position)

    monkeypatch.setattr(Engine, "layer_notes", late)
    board = "players: {Alice: {battlefield: [Memnite, Glorious Anthem]}, Bob: {}}\nexpect: [cites: 613.4c]"
    assert verdict(board).verdict == "limit"


@pytest.mark.parametrize("life", [21, 24])
@pytest.mark.parametrize(
    ("partner", "spell"), [("Felidar Guardian", "Icewind Stalwart"), ("Scurry Oak, Ivy Lane Denizen", "Llanowar Elves")]
)
def test_a_witness_is_found_beside_an_optional_loop_that_never_ends(verdict, partner, spell, life):
    board = f"""
        players: {{Alice: {{battlefield: [{partner}, Soul Warden]}}, Bob: {{}}}}
        actions: [cast: {spell}]
        expect: [sometimes: [{{player: Alice, life: {life}}}]]
    """
    assert verdict(board, seconds=300, positions=20_000).verdict == "holds"


@pytest.mark.parametrize("rest", ["", "expect: []", "expect:", "turn: $turn\nvary: {turn: 1..2}"])
def test_a_scenario_with_no_expectation_does_not_hold(verdict, rest):
    assert verdict(f"players: {{Alice: {{}}, Bob: {{}}}}\n{rest}").verdict == "unchecked"
