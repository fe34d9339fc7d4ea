"""Moves, lines, forced wins and loops. tools/open_play.py runs the slower searches."""

import json
from pathlib import Path

import pytest
from judgecall import Game, IllegalAction, InvalidInput, Limits, SearchLimit
from judgecall.play.bounds import Bound
from judgecall.play.finding import finding_data

PUZZLES = Path(__file__).parents[2] / "scenarios" / "puzzles"
WIN = {"player": "Alice", "won": True}
KIKI = "Kiki-Jiki, Mirror Breaker"
SHOCK = {"battlefield": ["Mountain"], "hand": ["Shock"]}


def board(file, title):
    (game,) = (game for game in Game.load(PUZZLES / f"{file}.yaml") if title in game.data["title"])
    return Game({"players": game.data["players"]})


def test_each_listed_way_can_be_taken_and_each_refusal_has_a_rule():
    elves = {"card": "Llanowar Elves", "summoning_sick": True}
    game = Game.between(Alice={**SHOCK, "battlefield": ["Mountain", elves, "Memnite"]}, Bob={"hand": ["Ponder"]})
    moves = {move.label: move for move in game.moves()}
    assert {label for label, move in moves.items() if move.legal} == {"activate Mountain", "cast Shock", "attack"}
    assert len(moves["cast Shock"].ways) == 4
    assert all(game.do(way.action).outcomes() for move in moves.values() for way in move.ways)
    assert "302.6" in moves["attack with Llanowar Elves"].because
    assert "307.1" in moves["cast Ponder"].because


def test_a_response_is_listed_with_its_moment():
    game = Game.between(Alice=SHOCK, Bob={"battlefield": ["2 Island"], "hand": ["Counterspell"]})
    paused = game.cast("Shock", targets=["Bob"]).do({"pause": True})
    (counter,) = (action for action in paused.legal_actions("Bob") if "cast" in action)
    assert [outcome.life["Bob"] for outcome in paused.do(counter).outcomes()] == [20]


@pytest.mark.parametrize(("depth", "lives"), [(0, {20}), (1, {20, 19, 18}), (2, {20, 19, 18, 17})])
def test_the_depth_bounds_the_outcomes(depth, lives):
    game = Game.between(Alice={**SHOCK, "battlefield": ["Mountain", "Memnite"]}, Bob={})
    assert {outcome.life["Bob"] for outcome in game.outcomes(depth=depth)} == lives


def test_a_forced_line_has_an_answer_to_the_block():
    line = board("forced", "Pump whichever").find(WIN, forced=True)
    assert line.shortest and line.game.check().verdict == "holds"
    assert line.answers[0].startswith("Bob: block")


def test_a_line_that_needs_help_is_not_forced():
    game = board("cooperative", "Fog")
    assert game.find(WIN).actions == ("Alice: attack with Wind Drake",)
    assert game.find(WIN, forced=True) is None


def test_a_coin_flip_is_not_forced():
    text = "{T}: Flip a coin. If you win the flip, you gain 1 life."
    coin = {"name": "Lucky Coin", "type_line": "Artifact", "oracle_text": text}
    game = Game({"players": {"Alice": {"battlefield": ["Lucky Coin"]}, "Bob": {}}, "cards": [coin]})
    assert game.find({"player": "Alice", "life": 21}, until=None).game.data["choose"]
    assert game.find({"player": "Alice", "life": 21}, until=None, forced=True) is None


def test_a_loop_takes_a_line_past_the_depth():
    game = Game.between(Alice={"battlefield": [KIKI, "Pestermite"]}, Bob={})
    line = game.find({"card": "Pestermite", "count": 4}, depth=1, until=None)
    assert len(line.actions) == 3 and not line.shortest and not line.loop["infinite"]
    assert line.game.check().verdict == "holds"


def test_a_loop_is_infinite_only_with_an_argument():
    (loop,) = Game.between(Alice={"battlefield": ["Basalt Monolith"]}, Bob={}).loops(depth=1)
    assert (loop["infinite"], loop["kind"], loop["draws"], loop["gains"]) == (True, "optional", False, [])


def test_three_oblivion_rings_draw_the_game():
    rings = {"battlefield": ["9 Plains"], "hand": ["3 Oblivion Ring"]}
    game = Game({"players": {"Alice": rings, "Bob": {}}, "actions": [{"cast": "Oblivion Ring", "pay": "free"}] * 3})
    assert {(loop["kind"], loop["draws"]) for loop in game.loops(depth=0)} == {("mandatory", True)}


def test_no_answer_is_an_error_and_not_a_no():
    with pytest.raises(SearchLimit):
        Game(Game.between(Alice=SHOCK, Bob={}).data, Limits(positions=30)).find(WIN)
    with pytest.raises(IllegalAction):
        Game.between(Alice={"hand": ["Shock"]}, Bob={}).cast("Shock").find(WIN)
    for wrong in ({"until": "lunch"}, {"depth": -1}, {"player": "Carol"}):
        with pytest.raises(InvalidInput):
            Game.between(Alice={}, Bob={}).find(WIN, **wrong)


def test_what_find_prints_can_be_checked(judgecall, verdict):
    scenario = json.dumps({"title": "two\nlines", "players": {"Alice": SHOCK, "Bob": {"life": 2}}})
    found = judgecall("find", "-", "--goal", "{player: Bob, lost: true}", input=scenario)
    assert found.returncode == 0 and verdict(found.stdout).verdict == "holds"


def test_find_says_which_rule_is_in_the_way():
    data = {"players": {"Alice": {"battlefield": [KIKI, "Isamaru, Hound of Konda"]}, "Bob": {}}}
    found = finding_data(data, Limits(), Bound(until=None), [{"token": True}])
    assert found["verdict"] == "none" and "601.2c" in found["obstacles"][0]
