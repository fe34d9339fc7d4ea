import json
import random

import pytest
from judgecall.consistency.review import Review
from judgecall.scenario.documents import from_data
from judgecall.scenario.files import Document
from yaml import safe_load

ODDITY = {"name": "Oddity", "type_line": "Enchantment", "oracle_text": "Whatever is blue wibbles."}
BOARD = {"cards": [ODDITY], "players": {"Alice": {"battlefield": ["Oddity", "Grizzly Bears"]}, "Bob": {}}}


def ruling(expectation, **keys):
    return {**BOARD, "title": expectation, "expect": [safe_load(expectation)], **keys}


def reviewed(rulings):
    review = Review(seconds=600)
    for data in rulings:
        document = Document("rulings", from_data(data))
        review.add(document, {"file": "rulings", "line": 1, "title": document.title, "verdict": "unsupported"})
    return review


def conflicts(rulings):
    return [sorted(cited["title"] for cited in conflict["rulings"]) for conflict in reviewed(rulings).conflicts()]


@pytest.mark.parametrize(
    "expectations",
    [
        ["always: {player: Bob, life: 17}", "sometimes: {player: Bob, life: 18..}"],
        ["always: {player: Bob, mana: G}", "always: {player: Bob, mana: GG}"],
        ["illegal: true", "never: {player: Bob, life: 1}"],
        ["always: {can: {cast: Shock}}", "sometimes: {cannot: {cast: Shock}}"],
        ["always: {triggered: Oddity, count: 2}", "never: {triggered: Oddity}"],
        ["always: {card: Bat Token, count: 40}", "always: {card: Bat Token, count: ..39}"],
        ["always: {card: Grizzly Bears, pt: 3/3}", "never: {is_not: land, power: 3..}", "never: {is: land}"],
        ["always: {card: Grizzly Bears, pt: 3/3}", "always: {card: Grizzly Bears, pt: 2/2}"],
        ["always: {card: Grizzly Bears}", "always: {card: Grizzly Bears, zone: graveyard}"],
        ["outcomes: 1", "sometimes: {player: Bob, life: 1}", "sometimes: {player: Bob, life: 2}"],
    ],
)
def test_these_conflict_and_no_fewer_do(expectations):
    assert conflicts(map(ruling, expectations)) == [sorted(expectations)]


@pytest.mark.parametrize(
    "expectations",
    [
        ["outcomes: 2..", *(f"sometimes: {{player: Bob, life: {life}}}" for life in (1, 2, 3))],
        ["outcomes: 1", "sometimes: {triggered: Oddity, count: 1}", "sometimes: {triggered: Oddity, count: 2}"],
        ["always: {card: Bat Token, pt: 1/1}", "always: {card: Bat Token, pt: 2/2}"],
        ["always: {player: Bob, life: 1}", "always: {player: Alice, life: 2}"],
        ["always: {card: Bat Token, count: 40}", "always: {card: Bat Token, tapped: true, count: 30}"],
    ],
)
def test_these_do_not(expectations):
    assert conflicts(map(ruling, expectations)) == []


def test_a_situation_is_known_however_it_is_written():
    first = ruling("always: {player: Bob, life: 1}")
    players = {"Ann": {"life": 20, "battlefield": ["1 grizzly bears", "Oddity"]}, "Ben": {}}
    second = ruling("always: {player: Ben, life: 2}", players=players)
    assert len(conflicts([first, second])) == 1
    assert conflicts([first, {**second, "turn": 2}]) == []


def test_a_family_conflicts_on_one_of_its_boards():
    family = ruling("always: {player: Bob, life: $n}", turn="$n", vary={"n": "1..3"})
    (conflict,) = reviewed([family, ruling("never: {player: Bob, life: 2}", turn=2)]).conflicts()
    assert [cited["board"] for cited in conflict["rulings"]] == ["n = 2", ""]


@pytest.mark.parametrize(
    "claim", ["{card: Oddity, count: 0..}", "{any: [{player: Bob, life: ..3}, {player: Bob, life: 4..}]}"]
)
def test_what_cannot_be_false_is_vacuous(claim):
    assert reviewed([ruling(f"always: {claim}")]).rulings[0]["standing"] == "vacuous"


def test_three_planted_among_a_hundred_are_reported_exactly(judgecall):
    planted = [
        "always: {any: [{player: Bob, life: 17}, {card: Grizzly Bears, tapped: true}]}",
        "never: {card: Grizzly Bears, tapped: true}",
        "sometimes: {player: Bob, life: 18..}",
    ]
    others = [f"never: {{player: Bob, life: {life}}}" for life in range(30, 70)]
    others += [f"never: {{card: Grizzly Bears, power: {power}}}" for power in range(3, 13)]
    others += [f"sometimes: {{player: Alice, life: {life}}}" for life in range(1, 8)]
    others += [f"always: {{player: Alice, life: ..{life}}}" for life in range(20, 60)]
    everything = random.Random(1).sample(planted + others, 100)
    done = judgecall("consistent", "-", "--json", "--jobs=1", input=json.dumps(list(map(ruling, everything))))
    *rulings, conflict = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, [record["standing"] for record in rulings]) == (1, ["undecided"] * 100)
    assert sorted(cited["title"] for cited in conflict["rulings"]) == planted


def test_the_standings_are_told_apart(judgecall, tmp_path):
    plain = {"players": {"Alice": {}, "Bob": {}}}
    rulings = [
        {**plain, "expect": {"always": {"player": "Bob", "life": 20}}},
        {**plain, "turn": 2, "vary": {"n": "20..21"}, "expect": {"always": {"player": "Bob", "life": "$n"}}},
        {**plain, "actions": {"activate": "Forest"}, "expect": {"always": {"player": "Bob", "life": 20}}},
    ]
    done = judgecall("consistent", "-", "--jobs=1", "--counterexamples=found", input=json.dumps(rulings))
    assert "3 checked: 1 holds, 1 contradicts the rules, 1 vacuous" in done.stdout
    (written,) = (tmp_path / "found").iterdir()
    assert safe_load(written.read_text("utf-8"))["expect"]["always"]["life"] == 21
