"""Open play gives no answer that a real library could overturn."""

import pytest
from judgecall import Game, Unsupported

WIN = {"player": "Alice", "won": True}
SHOCK = {"battlefield": ["Mountain"], "hand": ["Shock"]}
DRAW = {"cast": "Reach Through Mists", "pay": "free"}
LIBRARY = "library of {}, which the scenario leaves out"


def after_a_draw(player, alice, bob, **more):
    return Game({"players": {"Alice": alice, "Bob": bob}, "actions": [DRAW | {"by": player}], **more})


def test_a_drawn_card_might_reach_the_goal():
    with pytest.raises(Unsupported, match=LIBRARY.format("Alice")):
        after_a_draw("Alice", {}, {"life": 2}).find(WIN, until=None)
    assert after_a_draw("Alice", {}, {"life": 2}, libraries="blank").find(WIN, until=None) is None
    assert after_a_draw("Alice", {}, {"life": 2}).find(WIN, until=None, depth=0) is None


@pytest.mark.parametrize("forced", [False, True])
def test_a_line_that_does_without_it_stands(forced):
    line = after_a_draw("Alice", SHOCK, {"life": 2}).find(WIN, until=None, forced=forced)
    assert line.actions == ("Alice: cast Shock -> Bob",) and line.game.check().verdict == "holds"


def test_an_opponent_might_have_drawn_an_answer():
    game = after_a_draw("Bob", SHOCK, {"life": 2})
    assert game.find(WIN, until=None)
    with pytest.raises(Unsupported, match=LIBRARY.format("Bob")):
        game.find(WIN, until=None, forced=True)
    assert after_a_draw("Bob", SHOCK, {"life": 2}, libraries="blank").find(WIN, until=None, forced=True)


def test_outcomes_and_loops_are_not_all_known():
    game = after_a_draw("Alice", {}, {})
    for question in (lambda: game.outcomes(depth=1, until=None), lambda: game.loops(depth=1)):
        with pytest.raises(Unsupported, match=LIBRARY.format("Alice")):
            question()
    assert len(game.outcomes(depth=0, until=None)) == 1


def test_a_card_that_an_effect_lets_a_player_play_counts_too():
    with pytest.raises(Unsupported, match=LIBRARY.format("Alice")):
        Game.between(Alice={"battlefield": ["Future Sight"]}, Bob={}).find(WIN, until=None)
    with pytest.raises(Unsupported, match=LIBRARY.format("Alice")):
        Game.between(Alice={}, Bob={}).cast("Act on Impulse", pay="free").find(WIN, until=None)
    milled = Game.between(Alice={}, Bob={}).cast("Tome Scour", targets=["Alice"], pay="free")
    assert milled.find(WIN, until=None) is None


@pytest.mark.parametrize("forced", [False, True])
def test_a_line_does_not_count_on_a_search(forced):
    game = Game.between(Alice={"battlefield": ["Evolving Wilds"]}, Bob={})
    with pytest.raises(Unsupported, match=LIBRARY.format("Alice")):
        game.find({"is": ["basic"], "zone": "battlefield"}, until=None, depth=1, forced=forced)
    assert game.find({"card": "Evolving Wilds", "zone": "graveyard"}, until=None, depth=1, forced=forced)


def test_a_win_is_forced_whatever_an_opponent_finds():
    game = Game.between(Alice=SHOCK, Bob={"life": 2, "battlefield": ["Evolving Wilds"]})
    assert game.find(WIN, until=None, depth=1, forced=True)


@pytest.mark.parametrize("forced", [False, True])
def test_a_goal_about_an_unknown_card_is_neither_met_nor_ruled_out(forced):
    game = Game.between(Alice={}, Bob={}).cast("Tome Scour", targets=["Bob"], pay="free")
    with pytest.raises(Unsupported, match=LIBRARY.format("Bob")):
        game.find({"is": ["creature"], "zone": "graveyard"}, until=None, depth=0, forced=forced)
