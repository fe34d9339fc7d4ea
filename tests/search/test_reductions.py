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
from judgecall.verify.checking import check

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


def test_copying_a_spell_gives_no_timestamps_to_permanents_that_need_none():
    mine = {"battlefield": ["Wort, the Raidmother", "Raging Goblin", "Raging Goblin", "Raging Goblin"]}
    board = {"timestamps": "listed", "players": {"Alice": mine, "Bob": {}}, "actions": [{"cast": "Lava Spike"}]}
    assert outcomes(board) == outcomes(board, passing_over=False)
    assert positions(board) < positions(board, passing_over=False)


@pytest.mark.parametrize(
    "copying", [{"cast": "Cackling Counterpart"}, {"cast": "Clone"}, {"cast": "Double Major", "respond": True}], ids=str
)
def test_a_copy_that_is_a_permanent_still_gets_its_timestamp(copying):
    board = {"players": {"Alice": {}, "Bob": {}}, "actions": [{"cast": "Godhead of Awe"}, copying]}
    found = solved(board).outcomes
    assert set(found) == outcomes(board, passing_over=False)
    assert max(len(outcome.node.position.terms("timestamp/2")) for outcome in found.values()) == 2


def verdict_within(positions, data):
    return check(read_scenario(Document("generated", from_data(data))), Limits(600, positions)).verdict


@pytest.mark.parametrize(("mine", "theirs"), [(0, 1), (2, 3), (4, 5), (6, 7)])
def test_a_witness_with_few_rounds_of_an_endless_may_is_found_early(mine, theirs):
    player = {"battlefield": ["Consecrated Sphinx"], "library": ["60 Mountain"]}
    hands = [{"zone": "hand", "of": "Alice", "count": mine}, {"zone": "hand", "of": "Bob", "count": theirs}]
    scenario = {
        "players": {"Alice": player, "Bob": player},
        "actions": [{"advance": {"turn": 2, "step": "main1"}}],
        "expect": [{"sometimes": hands}],
    }
    assert verdict_within(1_000, scenario) == "holds"


@pytest.mark.parametrize(("bears", "most_positions"), [(1, 500), (3, 1_000), (8, 2_500)])
def test_a_witness_is_found_at_either_end_of_a_chain_of_copies(bears, most_positions):
    scenario = {
        "players": {
            "Alice": {"battlefield": ["8 Island", "8 Memnite"], "hand": ["Chain of Vapor"]},
            "Bob": {"battlefield": ["8 Island", "8 Grizzly Bears"]},
        },
        "actions": [{"cast": "Chain of Vapor", "targets": ["Grizzly Bears"]}],
        "expect": [{"sometimes": [{"card": "Grizzly Bears", "zone": "hand", "of": "Bob", "count": bears}]}],
    }
    assert verdict_within(most_positions, scenario) == "holds"


def test_a_listed_copy_gets_its_timestamp_with_no_copying_card_loaded():
    mine = ["Humility", {"card": "Memnite", "copy_of": "Godhead of Awe"}]
    board = {"timestamps": "listed", "players": {"Alice": {"battlefield": mine}, "Bob": {}}}
    (outcome,) = solved(board).outcomes.values()
    assert len(outcome.node.position.terms("timestamp/2")) == 2
