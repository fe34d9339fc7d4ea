"""Which sources paid a cost stays open until something reads it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.terms import Term

DUALS = [
    "Savannah",
    "Taiga",
    "Tropical Island",
    "Bayou",
    "Tundra",
    "Plateau",
    "Scrubland",
    "Badlands",
    "Volcanic Island",
]
SOURCES = ["Forest", "Swamp", "Taiga", "Sol Ring", "Golgari Signet", "Birds of Paradise", "Llanowar Wastes"]
ARTIFACT_SOURCES = ["Sol Ring", "Golgari Signet", "Great Furnace", "Treasure Token", "Exploding Barrel"]
SPELLS = ["Grizzly Bears", "Llanowar Elves", "Mind Stone", "Dark Ritual"]
ROUND = {"advance": {"turn": 3, "step": "upkeep"}}
CLAIMS = [{"can": {"cast": "Elvish Mystic"}}, {"card": "Forest", "tapped": True}, {"player": "Alice", "mana": "{C}"}]


def board(battlefield, *actions, opposing=()):
    """An action that is a name is to cast that card."""
    spells = [action for action in actions if isinstance(action, str)]
    return {
        "players": {
            "Alice": {"battlefield": list(battlefield), "hand": [*spells, "Elvish Mystic"], "library": ["3 Plains"]},
            "Bob": {"battlefield": list(opposing), "library": ["3 Plains"]},
        },
        "actions": [{"cast": action} if isinstance(action, str) else action for action in actions],
    }


BOARDS = st.builds(
    lambda sources, spells: board(["Bayou", *sources], *spells),
    st.lists(st.sampled_from(SOURCES), min_size=2, max_size=3),
    st.lists(st.sampled_from(SPELLS), min_size=1, max_size=2),
)


@settings(max_examples=8)
@given(BOARDS, st.sampled_from(CLAIMS))
def test_leaving_a_payment_open_changes_no_answer(same_either_way, data, claim):
    same_either_way(data, [claim])


@settings(max_examples=3)
@given(st.lists(st.sampled_from(ARTIFACT_SOURCES), min_size=1, max_size=2))
def test_counting_the_mana_from_artifacts_changes_no_answer(same_either_way, sources):
    same_either_way(board(["Coin of Mastery", "Bayou", "Taiga", *sources], "Grizzly Bears"))


def test_a_count_of_treasure_mana_splits_only_on_the_treasures(folded):
    outcomes = folded(board([*DUALS, "2 Treasure Token"], "Jaded Sell-Sword")).outcomes.values()
    assert len(outcomes) == 3


def test_clingo_agrees(same_either_way):
    same_either_way(board(["Bayou", "Sol Ring", "Golgari Signet"], "Mind Stone", "Llanowar Elves"), audit=True)


@pytest.mark.parametrize(
    "data",
    [
        board(["Forest", "Golgari Signet", "Rakdos Signet", "Twilight Mire"], "Grizzly Bears"),
        board(["Llanowar Elves", "Bayou", "Taiga"], "Mind Stone", {"attack": ["Llanowar Elves"]}),
        board(["Birds of Paradise", "Bayou", "Taiga"], "Vitalize"),
        board(["Omnath, Locus of Mana", "Golgari Rot Farm", "Taiga"], "Llanowar Elves", {"advance": "main2"}),
        board(["Winter Orb", "Bayou", "Taiga", "Savannah"], "Grizzly Bears", ROUND),
        board(["Exotic Orchard", "Ancient Ziggurat", "Golgari Signet"], "Grizzly Bears", opposing=["Taiga"]),
        board(["Bayou", "Taiga", "Tundra", "Island", "Sol Ring"], "Etched Oracle"),
        board(["Bayou", "Taiga", "Golgari Signet"], "Grizzly Bears", opposing=["Avalanche of Sector 7"]),
        board(["Ancient Tomb", "Bayou", "Taiga", "Golgari Signet"], "Gray Ogre"),
        board(["Plains", "Forest", "Taiga"], "Dryad Militant", "Llanowar Elves"),
        board(["Llanowar Elves", "Memnite", "Forest", "Taiga"], "Sprout Swarm"),
        board(["Thriving Bluff", "Bayou", "Swamp"], "Grizzly Bears", ROUND),
        board(["Exotic Orchard", "Swamp"], "Llanowar Elves", opposing=["Thriving Isle"]),
        board([{"card": "Cavern of Souls", "chosen": "Bear"}, "Gilded Lotus", "Lotus Petal"], "Grizzly Bears"),
    ],
    ids=lambda data: ", ".join(map(str, data["players"]["Alice"]["battlefield"])),
)
def test_each_reader_sees_the_same_positions(same_either_way, data):
    same_either_way(data)


def test_several_payments_are_one_outcome(folded):
    (outcome,) = folded(board([*DUALS, "Sol Ring", "Golgari Signet"], "Thragtusk", "Gray Ogre")).outcomes.values()
    assert sum(Term("tapped") in thing.opened for thing in outcome.objects) == len(DUALS) + 2


def test_a_source_that_hurts_splits_only_on_whether_it_was_used(folded):
    outcomes = folded(board([*DUALS, "City of Brass"], "Craw Wurm")).outcomes.values()
    assert sorted(outcome.players[0].number("life") for outcome in outcomes) == [19, 20]


def test_a_payment_that_takes_every_source_is_not_open(folded):
    (outcome,) = folded(board(DUALS[:5], "Thragtusk")).outcomes.values()
    assert not outcome.open_parts
    assert sum(thing.has("tapped") for thing in outcome.objects) == 5


def test_a_payment_from_twins_is_not_open(folded):
    (outcome,) = folded(board(["Forest", "4 Badlands"], "Llanowar Elves", "Gray Ogre")).outcomes.values()
    assert not outcome.open_parts
    assert sum(thing.has("tapped") for thing in outcome.objects) == 4


def test_an_untap_step_closes_the_payment(folded):
    (outcome,) = folded(board(DUALS, "Grizzly Bears", ROUND)).outcomes.values()
    assert not outcome.open_parts
    assert not any(thing.has("tapped") for thing in outcome.objects)


def test_two_payments_cannot_share_a_source(folded):
    assert not folded(board(["Bayou", *DUALS[4:]], "Grizzly Bears", "Llanowar Elves")).outcomes


@pytest.mark.parametrize(
    "data",
    [
        board(DUALS, "Kitchen Finks"),
        board([*DUALS[:4], "Grizzly Bears", "Gray Ogre", "Memnite", "Savannah Lions", "Hill Giant"], "Siege Wurm"),
        board([*DUALS[:3], "Thriving Bluff", "Thriving Moor", "Exotic Orchard"], "Grizzly Bears", opposing=["Taiga"]),
    ],
    ids=["hybrid", "convoke", "chosen colors"],
)
def test_other_ways_to_pay_are_folded_too(folded, data):
    assert len(folded(data).outcomes) == 1


def test_a_watcher_of_one_land_splits_only_on_that_land(folded):
    growth = {"card": "Wild Growth", "attached_to": "Forest"}
    assert len(folded(board([*DUALS, "Forest", growth], "Thragtusk")).outcomes) == 2


def test_a_watcher_of_artifacts_splits_only_on_the_artifacts(folded):
    outcomes = folded(board([*DUALS, "Mind Stone"], "Gray Ogre", opposing=["Avalanche of Sector 7"])).outcomes.values()
    assert sorted(outcome.players[0].number("life") for outcome in outcomes) == [19, 20]


def test_a_source_that_changes_hands_pays_only_once(same_either_way):
    data = board(["Bayou", "Taiga"], "Llanowar Elves")
    data["players"]["Bob"] |= {"battlefield": ["Vedalken Orrery"], "hand": ["Fog"]}
    data["actions"] += [{"cast": "Annex", "by": "Bob", "targets": ["Bayou"]}, {"cast": "Fog", "by": "Bob"}]
    same_either_way(data)
