"""An answer never rests in silence on a custom card's unread line, or on what a library that is left out holds."""

import json

import pytest
from judgecall import Game

SHOCK = {"cast": "Shock", "targets": ["Bob"]}
HIT = [{"always": [{"player": "Bob", "life": 18}]}]
LIBRARY = "a library that is left out has enough cards"


def table(text, zone, **alice):
    card = {"name": "Riddle", "type_line": "Artifact", "oracle_text": text}
    players = {"Alice": {zone: ["Riddle"], **alice}, "Bob": {}}
    return Game({"cards": [card], "players": players, "actions": [SHOCK], "expect": HIT})


@pytest.mark.parametrize("zone", ["battlefield", "hand", "graveyard", "library", "exile"])
@pytest.mark.parametrize(
    "text",
    [
        "While buried, prevent all damage to players.",
        "Whenever you cast a spell, if buried, Bob heals.",
        "Players juggle. Works in the graveyard too.",
        "Players juggle when ~ is buried.",
        "Players juggle thanks to Riddle.",
    ],
)
def test_a_custom_line_could_work_from_anywhere(text, zone):
    verdict = table(text, zone).check()
    assert (verdict.verdict, list(map(str, verdict.unread))) == ("unsupported", ["line 1 of Riddle"])


@pytest.mark.parametrize("text", ["{1}: Juggle.", "Whenever a creature dies, juggle."])
def test_a_custom_ability_that_is_never_used_is_named(text):
    game = table(text, "battlefield")
    verdict = game.check()
    assert verdict.verdict == "holds" and "line 1 of Riddle isn't understood" in verdict.message
    assert game.assumptions() == game.is_true(HIT[0]["always"][0]).assumptions == tuple(verdict.assumptions)
    assert game.ignoring_unread().check().assumptions == []


def test_a_custom_line_that_says_nothing_of_where_it_works_needs_the_battlefield():
    assert table("Creatures you control juggle.", "battlefield").check().verdict == "unsupported"
    verdict = table("Creatures you control juggle.", "library").check()
    assert verdict.verdict == "holds" and "line 1 of Riddle isn't understood" in verdict.message


def test_a_custom_ability_could_be_activated_from_anywhere_by_anyone():
    game = table("{0}: Juggle it out of the ground. Anyone can do so.", "graveyard").activate("Riddle", by="Bob")
    assert game.check().verdict == "unsupported"


def test_a_custom_ability_could_make_mana_in_other_words():
    assert table("{T}: You get one red.", "battlefield", hand=["Shock"]).check().verdict == "unsupported"
    assert table("{T}: Juggle.", "battlefield", hand=["Shock"]).check().verdict == "illegal"


def playing(action, **alice):
    return {"players": {"Alice": alice, "Bob": {}}, "actions": [action], "expect": [{"outcomes": "1.."}]}


@pytest.mark.parametrize(
    ("scenario", "rests_on_it"),
    [
        (playing({"cast": "Divination"}), True),
        (playing({"cast": "Tome Scour", "targets": ["Bob"]}), True),
        (playing({"cast": "Rampant Growth"}), True),
        (
            playing(SHOCK, battlefield=["Millikin"]) | {"expect": [{"always": [{"can": {"activate": "Millikin"}}]}]},
            True,
        ),
        (playing({"cast": "Divination"}) | {"turn": "$turn", "vary": {"turn": [1, 3]}}, True),
        (playing({"cast": "Divination"}, library=["3 Forest"]), False),
        (playing({"cast": "Divination"}) | {"libraries": "blank"}, False),
        (playing(SHOCK), False),
    ],
)
def test_a_verdict_states_what_it_assumes_of_a_library(verdict, scenario, rests_on_it):
    found = verdict(json.dumps(scenario))
    assert (found.verdict, found.message.count(LIBRARY)) == ("holds", rests_on_it)


@pytest.mark.parametrize("command", ["solve", "moves", "find"])
def test_each_command_states_it_once(judgecall, command):
    scenario = playing({"cast": "Tome Scour", "targets": ["Bob"]}, hand=["Shock"], mana="R")
    scenario["expect"] = [{"sometimes": HIT[0]["always"]}]
    assert judgecall(command, "-", input=json.dumps(scenario)).stdout.count(LIBRARY) == 1
