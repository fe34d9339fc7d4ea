"""Outcomes with open parts: in words, counted, listed and measured."""

import json

import pytest
from judgecall import Game

DRAINS = {
    "players": {"Alice": {"battlefield": ["Blood Artist", "2 Memnite"]}, "Bob": {}, "Carol": {}},
    "actions": [{"cast": "Wrath of God"}],
}
PAYMENT = {
    "players": {
        "Alice": {"battlefield": ["Taiga", "Bayou", "Savannah", "Forest"], "hand": ["Grizzly Bears"]},
        "Bob": {},
    },
    "actions": [{"cast": "Grizzly Bears"}],
}
EDICT = {
    "players": {name: {"battlefield": ["Memnite", "Gray Ogre"]} for name in ("Alice", "Bob")},
    "actions": [{"cast": "Innocent Blood"}],
}


def drawing_two(**alice):
    return {"players": {"Alice": alice, "Bob": {}}, "actions": [{"cast": "Divination"}]}


BOARDS = [DRAINS, PAYMENT, EDICT, drawing_two(deck="9 Forest\n9 Island")]
POSITIONS = [10, 6, 4, 3]


@pytest.fixture
def solve(judgecall):
    def run(scenarios, *options):
        printed = judgecall("solve", "-", "--jobs", 1, *options, input="\n".join(map(json.dumps, scenarios))).stdout
        return list(map(json.loads, printed.splitlines())) if "--json" in options else printed

    return run


def test_the_count_is_the_length_of_the_list(solve):
    counted, listed = (solve(BOARDS, "--json", option) for option in ("--count", "--list"))
    assert [record["positions"] for record in counted] == [len(record["outcomes"]) for record in listed] == POSITIONS
    assert [len(record["outcomes"]) for record in counted] == [1] * len(BOARDS)
    for outcome in (outcome for record in listed for outcome in record["outcomes"]):
        assert outcome["open"] == []
        assert None not in [player[key] for player in outcome["players"] for key in ("life", "mana")]
        assert None not in [thing[key] for thing in outcome["objects"] for key in ("zone", "tapped", "damage")]


def test_a_count_that_is_cut_short_is_not_given(solve):
    many = DRAINS | {
        "players": DRAINS["players"] | {"Alice": {"battlefield": ["Blood Artist", "9 Memnite"]}, "Dave": {}}
    }
    folded, counted = (solve([many], "--json", "--positions", 400, *more)[0] for more in ((), ("--count",)))
    assert (folded["verdict"], counted["verdict"], counted["positions"]) == ("solved", "limit", None)


def test_the_api_lists_counts_and_folds():
    for board, count in zip(BOARDS, POSITIONS, strict=True):
        game = Game(board)
        (folded,) = game.folded_outcomes()
        assert folded.open and game.count_positions() == len(game.outcomes()) == count
    assert Game(DRAINS).folded_outcomes()[0].life["Bob"] is None
    assert {outcome.life["Bob"] for outcome in Game(DRAINS).outcomes()} == {17, 18, 19, 20}


def test_a_quantity_reads_hidden_and_packed_cards(solve):
    (hidden,) = solve([drawing_two(deck="9 Forest\n9 Island")], "--json", "--maximize", "forest: hand")
    (packed,) = solve(
        [drawing_two(library=["Forest", "Shock", "Island"] * 6)], "--json", "--maximize", "Forest: library"
    )
    assert (hidden["best"]["value"], packed["best"]["value"]) == (2, 5)


def test_a_library_that_is_left_out_has_no_size_to_measure(solve):
    board = {"players": {"Alice": {}, "Bob": {"library": ["3 Island"]}}}
    hers, his = (solve([board], "--json", "--maximize", f"{name}: library")[0] for name in board["players"])
    assert (hers["verdict"], hers["best"]) == ("unsupported", None) and "size of a library" in hers["message"]
    assert (his["verdict"], his["best"]["value"]) == ("solved", 3)


def test_an_answer_that_depends_on_an_open_part_says_how(solve):
    text = solve([DRAINS | {"expect": [{"always": [{"player": "Bob", "life": 18}]}]}], "--count")
    assert "yes, if 2 of those triggers targeted Bob\n  no, if 0 of those" in text
    assert "1 outcome, with open parts: 10 positions in all." in text
    assert "(the last 4 steps happen 3 times in all)" in text


def test_a_count_has_a_hidden_card_both_on_top_and_at_the_bottom(solve):
    players = {"Alice": {"deck": "Forest\nIsland\nSwamp\nPlains\nShock"}, "Bob": {}}
    board = {"players": players, "actions": [{"play": "Temple of Malady"}]}
    counted, listed = (solve([board], "--json", option)[0] for option in ("--count", "--list"))
    assert counted["positions"] == len(listed["outcomes"]) == 2 * 5
