import json

import pytest
from judgecall.consistency.differences import Change, differences
from judgecall.solver.limits import Limits
from judgecall.stored import FOLDER

SHOCK = "players: {Alice: {}, Bob: {}}\nactions: [{cast: Shock, targets: [Bob]}]"


def compared(document, tmp_path, name, text):
    cards = tmp_path / "cards.yaml"
    cards.write_text(json.dumps({"name": name, "mana_cost": "{R}", "type_line": "Instant", "oracle_text": text}))
    (record,) = differences([document], Change(new_cards=cards), Limits(seconds=600), 1)
    return record


def test_errata_gives_the_first_step_that_differs(document_of, tmp_path):
    record = compared(document_of(SHOCK), tmp_path, "Shock", "Shock deals 3 damage to any target.")
    assert (record["status"], record["was"], record["now"]) == ("changed", ["Bob has 18 life"], ["Bob has 17 life"])
    assert record["first_difference"]["step"] > 1 and " 3 " in record["first_difference"]["after"]


@pytest.mark.parametrize(
    ("name", "text", "status"),
    [
        ("Shock", "Shock deals 2 damage to target player.", "same"),
        ("Shock", "Shock deals 2 damage to target creature.", "changed"),
        ("Shock", "Shock wibbles.", "undecided"),
        ("Lightning Bolt", "Draw a card.", "same"),
    ],
)
def test_only_a_change_of_outcome_counts(document_of, tmp_path, name, text, status):
    assert compared(document_of(SHOCK), tmp_path, name, text)["status"] == status


def test_extra_rules_apply_and_leave_the_stored_index_alone(document_of, tmp_path):
    rules = tmp_path / "proposal.lp"
    rules.write_text('add(counters(Player, "poison", 1)) :- setting_up, team(Player, _).')
    document = document_of("players: {Alice: {}, Bob: {}}")
    (record,) = differences([document], Change(rules=(rules,)), Limits(seconds=600), 1)
    assert "Bob has 1 poison counter" in record["now"]
    assert not any(
        b'counters(Player,"poison",1)) :- setting_up' in path.read_bytes() for path in FOLDER.glob("*.pickle")
    )


def test_a_rule_that_only_clingo_can_run_is_run_with_a_message(document_of, tmp_path):
    rules, messages = tmp_path / "proposal.lp", []
    rules.write_text('\nadd(counters(Player, "poison", N)) :- setting_up, team(Player, _), N = 1, not 1 < N < 3.')
    document = document_of("players: {Alice: {}, Bob: {}}")
    (record,) = differences([document], Change(rules=(rules,)), Limits(seconds=600), 1, warn=messages.append)
    assert "Bob has 1 poison counter" in record["now"]
    assert "proposal.lp:2: the compiled evaluator can't run" in messages[0]


def test_two_texts_that_are_not_understood_are_not_the_same(document_of, tmp_path):
    old = "\ncards: [{name: Shock, mana_cost: '{R}', type_line: Instant, oracle_text: Wibble the whole long day.}]"
    record = compared(document_of(SHOCK + old), tmp_path, "Shock", "Wibble the whole long night.")
    assert record["status"] == "undecided"
