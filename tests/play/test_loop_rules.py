"""What the rulebook makes of a loop that the search has found."""

import pytest
from judgecall import Game, IllegalAction
from judgecall.play.text import loops_text

ITCH = "When you control no Swamps, "


def game(effect):
    card = {"name": "Itch", "type_line": "Artifact", "oracle_text": ITCH + effect}
    return Game({"cards": [card], "players": {"Alice": {"battlefield": ["Itch"]}, "Bob": {"life": 9}}})


@pytest.mark.parametrize("depth", [0, 1], ids=["nobody may act", "passing is no choice"])
@pytest.mark.parametrize(
    ("effect", "kind", "draws", "rules"),
    [
        ("tap this artifact.", "mandatory", True, ["104.4b", "732.5"]),
        ("each opponent loses 1 life.", "mandatory", False, ["732.5"]),
        ("you may gain 1 life.", "open", None, ["104.4b"]),
    ],
)
def test_the_kind_of_a_loop_and_whether_it_draws(effect, kind, draws, rules, depth):
    playing = game(effect)
    playing.data["players"]["Bob"]["battlefield"] = ["Prodigal Sorcerer"]
    loops = playing.loops(depth=depth)
    assert loops and all((loop["kind"], loop["draws"]) == (kind, draws) for loop in loops)
    assert [each["rule"] for each in loops[0]["rules"]] == rules


def test_the_text_gives_the_kind_and_then_the_draw():
    data = {"title": "", "verdict": "searched", "message": "", "bound": "", "loops": game("tap this artifact.").loops()}
    assert loops_text(data).splitlines()[-2:] == [
        "It is mandatory, and nobody has to act to end it (732.5).",
        "The game is a draw, as a loop of mandatory actions never ends (104.4b).",
    ]


def test_there_are_no_moves_after_a_draw():
    with pytest.raises(IllegalAction, match=r"the game is a draw.*rule 104\.4b"):
        game("tap this artifact.").moves()
