"""A chosen color, type, name or player stays open until something reads it."""

import pytest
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
    mine = {"battlefield": ["Vanquisher's Banner", "Grizzly Bears", "Gray Ogre"], "graveyard": ["Llanowar Elves"]}
    board = {"players": {"Alice": mine, "Bob": {}}}
    assert len(folded(board).outcomes) == 1
    assert len(folded(board | {"actions": [{"cast": "Shock", "targets": ["Grizzly Bears"]}]}).outcomes) == 2


BONUSES = ["Vanquisher's Banner", "Gauntlet of Power", "Patchwork Banner", "Door of Destinies", "Icon of Ancestry"]
BYSTANDERS = [
    "Garruk's Uprising",
    "Glorious Anthem",
    "Goblin Bombardment",
    "Smuggler's Copter",
    "Tetsuko Umezawa, Fugitive",
]
READERS = [
    [{"cast": name}]
    for name in ("Shock", "Disfigure", "Prey Upon", "Swords to Plowshares", "Twisted Image", "Fell the Mighty", "Fling")
] + [[{"cast": "Soul's Majesty"}], [{"attack": ["Grizzly Bears"]}, {"advance": "main2"}], [{"cast": "Gray Ogre"}]]
SIZED_BOARDS = st.builds(
    lambda bonuses, bystanders, actions: {
        "libraries": "blank",
        "players": {
            "Alice": {"battlefield": [*bonuses, *bystanders, "Grizzly Bears", "Llanowar Elves"]},
            "Bob": {"battlefield": ["Hill Giant"]},
        },
        "actions": actions,
    },
    st.lists(st.sampled_from(BONUSES), min_size=1, max_size=2, unique=True),
    st.lists(st.sampled_from(BYSTANDERS), max_size=1),
    st.sampled_from(READERS),
)


@settings(max_examples=12)
@given(SIZED_BOARDS)
def test_leaving_a_bonus_open_changes_no_answer(same_either_way, board):
    same_either_way(board, [{"card": "Grizzly Bears", "pt": "3/3"}])


TYPED = ["Adaptive Automaton", "Metallic Mimic", "Roaming Throne"]
ONLOOKERS = ["Elvish Archdruid", "Vanquisher's Banner", "Coat of Arms", "Pashalik Mons", "Conspiracy", "Maskwood Nexus"]
TYPE_READERS = ["Wrath of God", "Crippling Fear", "Eyeblight Massacre", "Llanowar Elves", "Ardent Electromancer"]
TYPED_BOARDS = st.builds(
    lambda typed, onlookers, spell: {
        "libraries": "blank",
        "players": {"Alice": {"battlefield": [typed, *onlookers, "Grizzly Bears"]}, "Bob": {}},
        "actions": [{"cast": spell}],
    },
    st.sampled_from(TYPED),
    st.lists(st.sampled_from(ONLOOKERS), max_size=1),
    st.sampled_from(TYPE_READERS),
)


@settings(max_examples=10)
@given(TYPED_BOARDS)
def test_leaving_a_creatures_own_type_open_changes_no_answer(same_either_way, board):
    same_either_way(board, [{"card": board["players"]["Alice"]["battlefield"][0], "is": ["Elf"]}])


def test_a_creature_of_the_chosen_type_is_one_outcome(folded):
    mine = {"battlefield": ["Metallic Mimic", "Grizzly Bears", "Gray Ogre", "Llanowar Elves"]}
    assert len(folded({"players": {"Alice": mine, "Bob": {}}}).outcomes) == 1


@pytest.mark.parametrize("chooser", ["Steely Resolve", "Gauntlet of Power"])
def test_a_creature_that_has_died_settles_no_value(same_either_way, chooser):
    blockers = ["Coral Eel", "Giant Spider"]
    board = {
        "players": {"Alice": {"battlefield": ["Colossal Dreadmaw"]}, "Bob": {"battlefield": blockers}},
        "actions": [
            {"attack": ["Colossal Dreadmaw"]},
            {"block": [{"card": name, "blocks": "Colossal Dreadmaw"} for name in blockers]},
            {"advance": "main2"},
            {"cast": chooser},
        ],
    }
    same_either_way(board, audit=True)
