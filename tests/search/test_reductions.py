"""Each way of making the search smaller leaves the outcomes as they are."""

import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.scenario.documents import from_data
from judgecall.scenario.files import Document
from judgecall.scenario.reader import read_scenario
from judgecall.search.frontiers import Guided
from judgecall.search.solving import Solving
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits

PERMANENTS = st.lists(
    st.sampled_from(
        ["2 Grizzly Bears", "Soul Warden", "Blood Artist", "Glorious Anthem", "Boon Reflection", "Tainted Remedy"]
    ),
    max_size=2,
)
SPELLS = st.sampled_from(["Lightning Helix", "Pyroclasm", "Raise the Alarm", "Giant Growth", "Innocent Blood"])
BOARDS = st.builds(
    lambda mine, theirs, spell: {
        "players": {"Alice": {"battlefield": [*mine, "Memnite"]}, "Bob": {"battlefield": theirs}},
        "actions": [{"cast": spell}],
    },
    PERMANENTS,
    PERMANENTS.map(lambda names: [name for name in names if name != "Blood Artist"]),
    SPELLS,
)


def solved(data, **switches):
    solving = Solving(
        read_scenario(Document("generated", from_data(data))), Limits(seconds=600), Settings(**switches)
    ).run()
    assert solving.complete and solving.outcomes
    return solving


def outcomes(data, **switches):
    return set(solved(data, **switches).outcomes)


@pytest.mark.parametrize(
    "off", [{"twins": False}, {"merging": False}, {"solver": "clingo"}, {"commuting": False}], ids=str
)
@settings(max_examples=8)
@given(BOARDS)
def test_a_reduction_changes_no_outcome(off, board):
    assert outcomes(board) == outcomes(board, **off)


@settings(max_examples=15)
@given(
    st.lists(
        st.sampled_from(["3 Volcanic Island", "2 Mountain", "2 Taiga", "2 Ancient Den", "2 Sol Ring"]), max_size=2
    ),
    st.sampled_from(["Gray Ogre", "Hill Giant", "Ball Lightning"]),
)
def test_paying_by_rows_of_twins_changes_no_outcome(sources, spell):
    mine = {"battlefield": ["4 Badlands", *sources], "hand": [spell]}
    board = {"players": {"Alice": mine, "Bob": {}}, "actions": [{"cast": spell}]}
    assert outcomes(board, late=False) == outcomes(board, late=False, twins=False)


@pytest.mark.skipif("JUDGECALL_RULINGS" not in os.environ, reason="clingo needs a second for each unsliced step")
@pytest.mark.parametrize("spell", ["Raise the Alarm", "Pyroclasm"])
def test_slicing_changes_no_outcome(spell):
    board = {
        "players": {"Alice": {"battlefield": ["Glorious Anthem"]}, "Bob": {"battlefield": ["Memnite"]}},
        "actions": [{"cast": spell}],
    }
    assert outcomes(board) == outcomes(board, solver="clingo", slicing=False)


@settings(max_examples=8)
@given(BOARDS)
def test_the_order_of_the_board_changes_no_outcome(board):
    reordered = {name: {"battlefield": zones["battlefield"][::-1]} for name, zones in board["players"].items()}
    assert outcomes(board) == outcomes({**board, "players": reordered})


@settings(max_examples=8)
@given(BOARDS)
def test_the_order_of_the_search_changes_no_outcome(board):
    guided = Solving(read_scenario(Document("generated", from_data(board))), Limits(seconds=600), frontier=Guided())
    assert guided.run().complete and set(guided.outcomes) == outcomes(board)


def positions(data, **switches):
    return solved(data, **switches).search.engine.positions


def deaths(*others, life=20):
    players = {"Alice": {"battlefield": ["Zulaport Cutthroat", "Memnite", *others]}, "Bob": {"life": life}}
    return {"players": players, "actions": [{"cast": "Pyroclasm"}]}


def arrivals(*others, life=20):
    mine = ["Impact Tremors", "Soul Warden", *others]
    return {"players": {"Alice": {"battlefield": mine}, "Bob": {"life": life}}, "actions": [{"cast": "Memnite"}]}


@pytest.mark.parametrize("board", [deaths("Blood Artist"), arrivals(), arrivals("Ajani's Pridemate")])
def test_triggers_that_commute_resolve_in_one_order(board):
    assert positions(board) < positions(board, commuting=False)


@pytest.mark.parametrize("board", [arrivals(life=1), arrivals("Serra Avatar"), arrivals("Sanguine Bond")])
def test_they_resolve_in_every_order_where_that_could_be_noticed(board):
    assert positions(board) == positions(board, commuting=False)
