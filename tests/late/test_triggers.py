"""Triggers that commute resolve in one order, and their targets stay open."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.report.board import open_parts

MOURNERS = ["Blood Artist", "Zulaport Cutthroat", "Grim Haruspex", "Doomed Traveler", "Rage Thrower", "Goblin Arsonist"]
GREETERS = ["Soul Warden", "Impact Tremors", "Elemental Bond", "Cathars' Crusade", "Aura Shards", "Warstorm Surge"]
ONLOOKERS = ["Sanguine Bond", "Mindcrank", "Leyline of Sanctity", "Underworld Dreams", "Boon Reflection", "Forest"]


def table(mine, *spells, lives=(20, 20), library=("9 Island",), theirs=()):
    players = {name: {"life": life} for name, life in zip(("Alice", "Bob", "Carol", "Dave"), lives, strict=False)}
    players["Alice"] |= {"battlefield": list(mine), "library": list(library)}
    players["Bob"] |= {"battlefield": list(theirs), "library": ["9 Swamp"]}
    return {"players": players, "actions": [{"cast": spell} if isinstance(spell, str) else spell for spell in spells]}


def wipe(deaths, *afterwards, others=(), **setting):
    return table(["Blood Artist", f"{deaths - 1} Memnite", *others], "Wrath of God", *afterwards, **setting)


@st.composite
def boards(draw):
    cards, spell = draw(st.sampled_from([(MOURNERS, "Wrath of God"), (GREETERS, "Craw Wurm")]))
    mine = [*draw(st.permutations(cards))[: 2 if cards is MOURNERS else 3], draw(st.sampled_from(ONLOOKERS))]
    lives = draw(st.lists(st.sampled_from([20, 2, 1]), min_size=2, max_size=3))
    return table(mine, spell, lives=lives, library=draw(st.sampled_from([["9 Island"], []])))


@settings(max_examples=5)
@given(boards())
def test_one_order_and_open_targets_change_no_position(same_either_way, board):
    same_either_way(board)


@pytest.mark.parametrize(
    "board",
    [
        wipe(4, lives=(20, 2, 2)),
        wipe(3, "Flame Rift", lives=(20, 6, 5)),
        wipe(3, "Blessed Wind", lives=(18, 20)),
        wipe(3, "Wound Reflection", {"advance": "end"}),
        wipe(3, theirs=["Leyline of Sanctity"], lives=(20, 20, 20)),
        wipe(3, others=["Exquisite Blood"]),
        table(["Gelectrode", "3 Goblin Arsonist"], "Pyroclasm", theirs=["Thorn Lieutenant"]),
        table(["Young Pyromancer", "Leonin Lightscribe", "Guttersnipe"], "Opt", lives=(20, 2)),
        table(["Soul Warden", "Primal Forcemage", "Elemental Bond", "Serra Avatar"], "Craw Wurm", library=()),
        table(["Young Wolf", "Doomed Traveler", "Corpse Knight", "Impact Tremors"], "Pyroclasm", lives=(20, 2)),
        table(["Young Pyromancer", "Archmage Emeritus", "Impact Tremors"], "Chaplain's Blessing", lives=(20, 1)),
        table(["Warstorm Surge", "Cathars' Crusade", "Elemental Bond"], "Craw Wurm", lives=(20, 7)),
    ],
    ids=[
        *("deaths", "later damage", "life is read", "history", "hexproof", "a watcher", "ward", "tokens", "no cards"),
        *("undying", "a lethal chain", "an amount that grows"),
    ],
)
def test_whatever_could_notice_gets_the_same_positions(same_either_way, board):
    same_either_way(board)


def test_clingo_agrees_and_a_claim_splits_one_share(same_either_way):
    same_either_way(wipe(3, lives=(20, 20, 2)), [{"player": "Bob", "life": 17}, {"player": "Carol", "life": 0}])
    same_either_way(wipe(3, lives=(20, 2)), audit=True)


def test_drains_among_players_are_one_outcome(folded):
    board = wipe(10, others=["Zulaport Cutthroat"], lives=(40,) * 4)
    solving = folded(board)
    (outcome,) = solving.outcomes.values()
    (part,) = open_parts(outcome, solving.namer(outcome.node))
    assert part.sentence == "11 times, one of these players lost 1 life: Alice; Bob; Carol; Dave"
    assert [player.all("life_between") for player in outcome.players] == [[(51, 62)], *[[(18, 29)]] * 3]


def test_they_unfold_to_every_multiset(folded):
    assert len(folded(wipe(5, lives=(40,) * 4), unfolding=True).outcomes) == 56


def test_steps_grow_with_the_number_of_triggers_and_no_faster(folded):
    others = ["Grim Haruspex", "Pitiless Plunderer", "Zulaport Cutthroat"]
    few, many = (
        folded(wipe(deaths, others=others, lives=(99,) * 4, library=["99 Island"])).search.engine.positions
        for deaths in (2, 12)
    )
    assert many < 3.5 * few


def test_like_triggers_are_one_object_on_the_stack(folded):
    (outcome,) = folded(table(["12 Highland Game"], "Wrath of God")).outcomes.values()
    resolving = [node for node in outcome.node.line() if node.task.startswith("resolving")]
    assert max(len(node.position.facts["on_stack/2"]) for node in resolving) == 2
    assert outcome.players[0].number("life") == 44


def test_cards_in_a_library_leave_the_order_free(folded):
    mine = ["Soul Warden", "Impact Tremors", "Elemental Bond", "Cathars' Crusade"]
    plain, among_watchers = (
        folded(table(mine, "Craw Wurm", library=["Island", *library])).search.engine.positions
        for library in (["Forest", "Swamp", "Plains"], ["Ajani's Pridemate", "Serra Avatar", "Mindcrank"])
    )
    assert among_watchers < plain * 1.1
    assert plain * 2 < folded(table(mine, "Craw Wurm"), commuting=False).search.engine.positions
