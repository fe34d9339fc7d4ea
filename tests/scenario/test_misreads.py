"""Input that would do nothing, or something other than it says, is read or refused."""

from types import MappingProxyType

import pytest
from judgecall import Game, InvalidInput
from judgecall.report.quantities import Quantity


def board(*entries, zone="battlefield", **keys):
    return {"players": {"Alice": {zone: list(entries)}, "Bob": {}}, **keys}


def claiming(claim):
    return board("Memnite", expect=[{"always": [claim]}])


@pytest.mark.parametrize("kind", ["+1+1", "+1 +1", "+1 / +1", "+1/+1 counters"])
def test_a_counter_is_read_as_people_type_it(kind):
    assert Game(board({"card": "Memnite", "counters": {kind: 2}})).is_true({"pt": "3/3", "counters": {kind: 2}})


@pytest.mark.parametrize("kind", ["zing", "Half-Life", "ticket", "contract"])
def test_a_rare_counter_or_a_custom_cards_own_can_be_proliferated(kind):
    text = "{T}, Remove a zing counter from this artifact: Put two half-life counters on it."
    custom = {"name": "Zinger", "type_line": "Artifact", "oracle_text": text}
    game = Game(board({"card": "Zinger", "counters": {kind: 2}}, cards=[custom])).cast("Steady Progress")
    zingers = [outcome.permanents("Zinger")[0] for outcome in game.outcomes()]
    assert {zinger.counters[kind.lower().replace("-", " ")] for zinger in zingers} == {2, 3}
    assert game.is_true({"card": "Zinger", "counters": {kind: "2..3"}})


def test_a_claim_finds_a_face_down_permanent_by_its_id():
    game = Game(board({"card": "Memnite", "id": "Hidden", "face_down": True}))
    assert game.is_true({"card": "hidden", "face_down": True})


def test_a_counter_is_read_in_brackets_too():
    game = Game(board("Memnite (2 +1+1 counters, 1 First-Strike counter)"))
    assert game.is_true({"pt": "3/3", "has": "first strike"})


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (board({"card": "Memnite", "counters": {"p1p1": 2}}), "isn't a kind of counter"),
        (board("Memnite (2 1/1 counters)"), "isn't a kind of counter"),
        ({"players": {"Alice": {"counters": {"posion": 9}}, "Bob": {}}}, 'Did you mean "poison"'),
        (claiming({"card": "Memnite", "counters": {"loyality": 0}}), 'Did you mean "loyalty"'),
        (claiming({"player": "Bob", "counters": {"infect": 0}}), "isn't a kind of counter"),
        (claiming({"card": "Memnite", "counters": {}}), "only the kinds that it names"),
        (claiming({"player": "Bob", "counters": {}}), "only the kinds that it names"),
        (claiming({"card": "Memnite", "face_down": True, "count": 0}), "has no name"),
        (board("Memnite (2 zing counters)"), "isn't a kind of counter"),
        (claiming({"card": "Memnite", "has": []}), "at least one item"),
        (claiming({"card": "Memnite", "is": []}), "at least one item"),
        (claiming({"card": "Memnite", "lacks": "ignores ward"}), "isn't a keyword"),
        (claiming({"card": "Bob", "count": 0}), "Bob is a player"),
        (claiming({"triggered": "Bob", "count": 0}), "Bob is a player"),
        (claiming({"player": "Bob", "life": ".."}), "needs a number"),
        (claiming({"zone": "graveyard", "position": 1, "count": 0}), "only for cards in a library"),
        (claiming({"cannot": {"cast": "Burst Lightning", "with": ["kickr"]}}), 'Did you mean "kicker"'),
        (claiming({"cannot": {"cast": "Burst Lightning", "with": ["power"]}}), "isn't a cost"),
        (claiming({"cannot": {"activate": "Memnite", "ability": "equp"}}), 'Did you mean "equip"'),
        (claiming({"cannot": {"special": "plot", "card": "Memnite", "with": ["kicker"]}}), "leave out with"),
        (board({"card": "Mountain", "tapped": None}), "tapped needs a value"),
        (board(actions=[{"cast": "Shock", "respond": None}]), "respond needs a value"),
        (board("Mountain *tapped*"), "round brackets"),
        *((board(f"Memnite ({note})"), "isn't understood") for note in ("lv2", "level2", "2dmg", "3hp", "p1p1")),
        (board({"card": "Student of Warfare", "level": 2}), "only for a Class"),
        (board({"card": "Memnite", "casts": 2}, zone="command"), "only for a commander"),
        (board("Shock (face down)", zone="graveyard"), "battlefield or in exile"),
        (board({"card": "Shock", "owner": "Bob"}, zone="hand"), "list it under Bob"),
        (board({"card": "Memnite", "timestamp": 2}, timestamps="listed"), "remove one of them"),
        ({"players": {"Alice": {"battlefield": {"Forest", "Island"}}, "Bob": {}}}, "has a set.*use a list"),
        (board(actions=[{"cast": "Shock", "targets": frozenset(["Bob"])}]), "use a list"),
        (board(b"Forest"), "has a bytes"),
    ],
)
def test_what_would_be_misread_is_refused(data, problem):
    with pytest.raises(InvalidInput, match=problem):
        Game(data)


@pytest.mark.parametrize("code", ["M21", "2XM", "10E", "40K", "PM21", "TMH2", "PLG21", "PAL99", "WC97", "Y22"])
def test_a_set_code_with_a_digit_needs_no_collector_number(code):
    assert Game(board(f"Mountain ({code})")).is_true({"card": "Mountain", "tapped": False, "count": 1})


def test_any_mapping_will_do_for_a_scenario():
    assert Game(MappingProxyType(board("Memnite"))).is_true({"card": "Memnite"})


def test_ask_drops_no_word_of_an_attack(judgecall):
    table = ("ask", "-m", "Memnite", "-t", "Memnite", "--can")
    assert judgecall(*table, "Bob: attack Memnite").stdout.startswith("No")
    assert 'no key "respond"' in judgecall(*table, "respond attack Memnite").stderr


@pytest.mark.parametrize(
    "rest",
    [
        "actions: [{cast: Shock, targets: [Grizzly Bears]}]\nexpect: [illegal: true]",
        "actions: [{cast: Shock, respond: Grizzly Bears}]\nexpect: [illegal: 117.1]",
        "expect: [always: [cannot: {activate: Llanowar Elves}]]",
        "actions: [cast: Raise the Alarm]\nexpect: [never: [can: {attack: [Human Soldier Token]}]]",
    ],
)
def test_naming_what_is_never_there_checks_nothing(verdict, rest):
    found = verdict(f"players: {{Alice: {{}}, Bob: {{}}}}\n{rest}")
    assert found.verdict == "unchecked" and "is ever called" in found.message


@pytest.mark.parametrize(("lands", "expected"), [(1, "fails"), (0, "holds")])
def test_a_cost_that_need_not_be_paid_is_no_reason(verdict, lands, expected):
    found = verdict(f"""
        players:
          Alice:
            battlefield: [Rule of Law, {lands} Mountain]
            hand: [Burst Lightning]
            this_turn: {{spells_cast: 1}}
          Bob: {{battlefield: [Memnite]}}
        actions: [cast: Burst Lightning]
        expect: [illegal: 601.3, illegal: 601.2h]
    """)
    assert found.verdict == expected, found.message


def test_a_quantity_names_counters_as_a_scenario_does():
    assert Quantity.read("Memnite: +1+1 counters") == Quantity.read("Memnite: +1/+1 counters")
    with pytest.raises(ValueError, match='Did you mean "poison"'):
        Quantity.read("Bob: posion counters")


def test_open_play_takes_a_pin_among_equal_cards():
    alice = {"battlefield": ["Mountain"], "hand": ["Shock"], "graveyard": ["2 Memnite"]}
    game = Game.between(Alice=alice, Bob={}).cast("Raise Dead").choose("Memnite")
    assert game.find({"player": "Bob", "life": 18}, depth=1).actions == ("Alice: cast Shock -> Bob",)
