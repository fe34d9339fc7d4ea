"""A chosen color, type, name or player stays open until something reads it."""

from hypothesis import given, settings
from hypothesis import strategies as st

CHOOSERS = ["Thriving Bluff", "Vanquisher's Banner", "Adaptive Automaton", "Voice of All", "Gauntlet of Power"]
CREATURES = ["Grizzly Bears", "Llanowar Elves", "Woodland Changeling"]
ACTIONS = [{"cast": "Pyroclasm"}, {"cast": "Crippling Fear"}, {"cast": "Grizzly Bears"}, {"cast": "Brave the Elements"}]
BOARDS = st.builds(
    lambda choosers, creatures, action: {
        "players": {"Alice": {"battlefield": [*choosers, *creatures], "library": ["3 Island"]}, "Bob": {}},
        "actions": [action],
    },
    st.lists(st.sampled_from(CHOOSERS), min_size=1, max_size=2, unique=True),
    st.lists(st.sampled_from(CREATURES), max_size=2, unique=True),
    st.sampled_from(ACTIONS),
)


@settings(max_examples=12)
@given(BOARDS)
def test_leaving_a_value_open_changes_no_answer(same_either_way, board):
    same_either_way(board, [{"card": "Grizzly Bears", "power": "3.."}])


@settings(max_examples=1)
@given(BOARDS)
def test_clingo_agrees(same_either_way, board):
    same_either_way(board, audit=True)


def test_values_that_nothing_reads_are_one_outcome(folded):
    lands = ["Thriving Bluff", "Thriving Grove", "Thriving Heath", "Cavern of Souls"]
    (outcome,) = folded(
        {"players": {"Alice": {"battlefield": lands, "graveyard": ["Gray Ogre"]}, "Bob": {}}}
    ).outcomes.values()
    assert len(outcome.open_parts) == 4


def test_a_value_is_split_only_into_what_the_reader_can_tell_apart(folded):
    mine = {"battlefield": ["Vanquisher's Banner", "Grizzly Bears"], "graveyard": ["Llanowar Elves", "Gray Ogre"]}
    assert len(folded({"players": {"Alice": mine, "Bob": {}}}).outcomes) == 2
