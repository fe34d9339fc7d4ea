"""Combat damage splits by what dies and what goes through. The rest of its division stays open."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

BLOCKERS = ["Savannah Lions", "Grizzly Bears", "Giant Spider", "Darksteel Myr", "Ripjaw Raptor", "Wall of Air"]
SIX = ["Grizzly Bears", "Hill Giant", "Savannah Lions", "Gray Ogre", "Craw Wurm", "Scathe Zombies"]


def combat(blocks, *afterwards, **alice):
    """`blocks` gives each attacker's blockers."""
    pairs = [(attacker, blocker) for attacker, blockers in blocks.items() for blocker in blockers]
    return {
        "players": {
            "Alice": {"battlefield": list(blocks), **alice},
            "Bob": {"battlefield": [blocker for _, blocker in pairs], "library": ["5 Island"]},
        },
        "actions": [
            {"attack": list(blocks)},
            {"block": [{"card": blocker, "blocks": attacker} for attacker, blocker in pairs]},
            *afterwards,
        ],
    }


def then(card):
    return {"advance": "main2"}, {"cast": card}


@st.composite
def combats(draw):
    first, second = draw(st.permutations(["War Mammoth", "Stampeding Rhino", "Craw Wurm"]))[:2]
    blockers = draw(st.permutations(BLOCKERS))
    blocks = draw(st.sampled_from([{first: blockers[:3]}, {first: blockers[:1], second: blockers[1:3]}]))
    return combat(blocks, *draw(st.sampled_from([(), then("Pyroclasm"), then("Shrivel")])))


@settings(max_examples=4)
@given(combats())
def test_leaving_a_division_open_changes_no_position(same_either_way, board):
    same_either_way(board)


@pytest.mark.parametrize(
    ("board", "claim"),
    [
        (combat({"Vampire Nighthawk": ["Wall of Air", "Giant Spider"]}), {"player": "Alice", "life": 22}),
        (
            combat({"Sengir Vampire": ["Wall of Air", "Wall of Swords"]}, *then("Day of Judgment")),
            {"triggered": "Sengir Vampire", "count": 2},
        ),
        (
            combat({"War Mammoth": ["Darksteel Myr"], "Stampeding Rhino": ["Grizzly Bears"]}),
            {"card": "Darksteel Myr", "damage": 3},
        ),
    ],
    ids=["lifelink and deathtouch", "history", "a survivor among several tramplers' blockers"],
)
def test_whatever_reads_the_damage_gets_the_same_answer(same_either_way, board, claim):
    same_either_way(board, [claim])


def test_clingo_agrees(same_either_way):
    blocks = {"War Mammoth": ["Darksteel Myr"], "Stampeding Rhino": ["Savannah Lions", "Grizzly Bears"]}
    same_either_way(combat(blocks), audit=True)


def test_there_is_an_outcome_for_each_set_of_blockers_that_can_die(folded):
    # Of 64 sets, two have more than 12 toughness, and 12 damage can't spare them all.
    assert len(folded(combat({"Ghalta, Primal Hunger": SIX})).outcomes) == 61


def test_what_tramples_over_is_one_total(folded):
    blocks = {
        "Colossal Dreadmaw": ["Savannah Lions"],
        "War Mammoth": ["Eager Cadet"],
        "Yavimaya Wurm": ["Goblin Piker"],
    }
    # Sengir Vampire looks back on the sources of damage, but only of damage to creatures.
    assert len(folded(combat(blocks, hand=["Sengir Vampire"])).final_positions) == 1 + 5 + 2 + 5


def test_a_watched_blocker_leaves_the_others_open(folded):
    outcomes = folded(combat({"Hill Giant": ["Ripjaw Raptor", "Giant Spider", "Wall of Air"]})).outcomes.values()
    assert sorted(len(outcome.open_parts) for outcome in outcomes) == [0, 1, 1, 1]
