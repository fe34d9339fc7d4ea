"""A list of moves leaves choices open, and is exact all the same."""

import json
import random

import pytest
from judgecall import Ambiguous, Game, Limits
from judgecall.play.moves import moves_data
from judgecall.play.text import moves_text
from judgecall.scenario.reader import read_data
from judgecall.solver.engine import Settings

LANDS = ["Mountain", "Island", "Forest", "Volcanic Island", "Taiga", "Shivan Reef", "Llanowar Elves", "Izzet Signet"]
OTHERS = ["Memnite", "Prodigal Sorcerer", "Vedalken Orrery", "Crucible of Worlds", "Boggart Brute", "Juggernaut"]
CARDS = ["Shock", "Opt", "Ponder", "Blaze", "Ambush Viper", "Grizzly Bears", "Think Twice", "Forest", "Burst Lightning"]


def listed(data, spelled_out=False, **switches):
    listing = moves_data(read_data(data), Limits(seconds=600), spelled_out, Settings(**switches))
    assert listing["verdict"] == "listed", listing["message"]
    return listing["positions"]


def by_label(position):
    return {move["label"]: move for move in position["moves"]}


def standings(positions):
    """The moves and ways that are legal in some positions, and those that are in all."""
    possible, certain = set(), []
    for position in positions:
        moves = [move for move in position["moves"] if move["ways"]]
        ways = [(json.dumps(way["action"]), way["certain"]) for move in moves for way in move["ways"]]
        ways += [(move["player"] + move["label"], move["legal"]) for move in moves]
        possible |= {way for way, _ in ways}
        certain.append({way for way, sure in ways if sure})
    return possible, set.intersection(*certain)


def generated(seed):
    pick = random.Random(seed)

    def player():
        permanents = pick.choices(LANDS, k=3) + pick.sample(OTHERS, 1)
        return {"battlefield": permanents, "hand": pick.sample(CARDS, 3), "graveyard": pick.sample(CARDS, 1)}

    alice = player()
    alice["hand"].append("Sol Ring")
    return {"players": {"Alice": alice, "Bob": player()}, "actions": [{"cast": "Sol Ring"}]}


def paid_for(spell, battlefield, hand=()):
    alice = {"battlefield": battlefield, "hand": [spell, *hand]}
    return {"players": {"Alice": alice, "Bob": {}}, "actions": [{"cast": spell}]}


@pytest.mark.parametrize("seed", range(8))
def test_open_payments_change_no_move(seed):
    data = generated(seed)
    assert standings(listed(data, True, audit=seed == 0)) == standings(listed(data, True, late=False))


@pytest.mark.parametrize("seed", range(8, 14))
def test_what_is_decided_at_a_glance_agrees_with_playing_it_out(seed):
    game = Game({"players": generated(seed)["players"]})
    for move in game.moves():
        if "by" in move.action:
            answer = game.can(**move.action)
            assert answer.yes == move.legal, move
            if move.because.endswith(("(rule 117.1a)", "(rule 307.1)", "(rule 601.3)")):
                assert any(move.because[-12:] in reason for reason in answer.because), move


def test_a_move_that_an_earlier_payment_may_rule_out_is_not_plainly_legal():
    data = paid_for("Bonesplitter", ["Island", "Mountain"], ["Shock", "Grizzly Bears", "Relic of Progenitus"])
    (position,) = listed(data)
    moves = by_label(position)
    assert position["open"][0]["among"] == ["Island", "Mountain"]
    labels = ("cast Shock", "activate Island", "cast Relic of Progenitus", "cast Grizzly Bears")
    assert [(moves[label]["legal"], moves[label]["depends"]) for label in labels] == [
        (None, True),
        (None, True),
        (True, False),
        (False, False),
    ]
    assert Game(data).legal_actions("Alice") == [{"cast": "Relic of Progenitus", "by": "Alice"}]
    with pytest.raises(Ambiguous):
        Game(data).moves()


def test_a_way_can_depend_on_it_too():
    (position,) = listed(paid_for("Bonesplitter", ["2 Plains", "Island"], ["Orim's Chant"]))
    chant = by_label(position)["cast Orim's Chant"]
    assert chant["legal"] and chant["depends"]
    assert {(*way["action"]["with"], way["certain"]) for way in chant["ways"]} == {(True,), ("kicker", False)}


def test_a_way_is_a_choice_of_targets_and_not_of_lands():
    lands = ["Mountain", "Taiga", "Badlands", "Plateau"]
    (position,) = listed({"players": {"Alice": {"battlefield": lands, "hand": ["Lightning Strike"]}, "Bob": {}}})
    ways = by_label(position)["cast Lightning Strike"]["ways"]
    assert [way["choices"] for way in ways] == [["to target Alice"], ["to target Bob"]]


def test_creatures_that_attack_independently_are_listed_once_each():
    data = {"players": {"Alice": {"battlefield": ["2 Memnite", "Grizzly Bears"]}, "Bob": {}, "Carol": {}}}
    (way,) = by_label(listed(data)[0])["attack"]["ways"]
    assert [[entry["defender"] for entry in entries] for entries in way["any_of"]] == [["Bob", "Carol"]] * 3
    attacks = Game(data).legal_actions("Alice")
    assert len(attacks) == 6 * 3 - 1
    # This limit ties the creatures together, and yet rules nothing out.
    text = "No more than five creatures can attack each combat."
    data["cards"] = [{"name": "Wide Gate", "type_line": "Artifact", "oracle_text": text}]
    data["players"]["Bob"] = {"battlefield": ["Wide Gate"]}
    assert not any(way["any_of"] for way in by_label(listed(data)[0])["attack"]["ways"])
    assert sorted(map(str, Game(data).legal_actions("Alice"))) == sorted(map(str, attacks))


def test_an_attack_has_to_be_paid_for():
    game = Game.between(Alice={"battlefield": ["2 Memnite"], "mana": ""}, Bob={"battlefield": ["Propaganda"]})
    assert game.legal_actions("Alice") == []
    game = Game.between(Alice={"battlefield": ["2 Memnite", "2 Wastes"]}, Bob={"battlefield": ["Propaganda"]})
    assert [action for action in game.legal_actions("Alice") if "attack" in action] == [{"attack": ["Memnite"]}]


def test_menace_ties_blockers_together():
    game = Game.between(Alice={"battlefield": ["Boggart Brute"]}, Bob={"battlefield": ["2 Memnite"]})
    assert [len(action["block"]) for action in game.do({"attack": ["Boggart Brute"]}).legal_actions("Bob")] == [2]


def drawing(library):
    data = paid_for("Divination", ["4 Volcanic Island"])
    data["players"]["Alice"] |= library
    return data


def test_hidden_cards_in_a_hand_are_one_move():
    data = drawing({"deck": "\n".join(f"4 {card}" for card in CARDS)})
    (position,) = listed(data)
    move = by_label(position)["play a hidden card from hand"]
    assert (move["legal"], move["depends"]) == (None, True)
    with pytest.raises(Ambiguous):
        Game(data).moves()


def test_a_card_that_has_to_be_among_them_is_listed():
    data = drawing({"deck": "9 Shock\n1 Forest"})
    assert {"cast": "Shock", "by": "Alice"} in Game(data).legal_actions("Alice")
    assert {"play": "Forest", "by": "Alice"} not in Game(data).legal_actions("Alice")


def test_an_unknown_card_in_a_hand_may_be_a_move():
    (move,) = (move for move in Game(drawing({})).moves() if move.legal is None)
    assert move.label == "play an unknown card from hand" and "library" in move.because


@pytest.mark.parametrize(
    ("spell", "lands", "targets"),
    [("Fireball", 2, {0, 1, 2}), ("Fireball", 1, {0, 1})],
)
def test_a_price_that_depends_on_the_targets_is_paid_for_each(spell, lands, targets):
    alice = {"battlefield": ["Memnite", *["Mountain"] * lands], "hand": [spell]}
    ways = by_label(listed({"players": {"Alice": alice, "Bob": {}}})[0])[f"cast {spell}"]["ways"]
    assert {len(way["action"].get("targets", ())) for way in ways} == targets


def test_a_discount_for_some_targets_allows_only_those():
    bob = {"battlefield": ["Memnite", {"card": "Grizzly Bears", "tapped": True}]}
    game = Game.between(Alice={"battlefield": ["2 Plains"], "hand": ["Ajani's Response"]}, Bob=bob)
    (move,) = (move for move in game.moves() if "cast" in move.action)
    assert [way.action["targets"] for way in move.ways] == [["Grizzly Bears"]]


def test_like_triggers_on_the_stack_can_be_answered():
    alice = {"battlefield": ["6 Soul Warden"], "hand": ["Memnite"]}
    game = Game.between(Alice=alice, Bob={"battlefield": ["Island"], "hand": ["Stifle"]}).cast("Memnite")
    paused = game.do({"pause": {"after": 1}})
    (stifle,) = (move for move in paused.moves() if "cast" in move.action)
    assert [way.action["targets"] for way in stifle.ways] == [["Soul Warden"]]


def test_the_text_says_what_is_left_open_and_what_depends_on_it():
    data = paid_for("Bonesplitter", ["2 Plains", "Island", "Memnite", "Savannah Lions"], ["Orim's Chant"])
    listing = {"title": "", "verdict": "listed", "message": "", "positions": listed(data)}
    lines = [line.strip() for line in moves_text(listing, illegal=False, detailed=False).splitlines()]
    assert lines[0].startswith("Left open: Alice paid 1 mana") and lines[0].endswith(": Island; 2 × Plains")
    assert "to pay its kicker cost, to target Bob (depends on what is left open)" in lines
    assert "attack with any of: Memnite; Savannah Lions" in lines
    assert lines[lines.index("Alice may be able to:") + 1].startswith("activate Island")
