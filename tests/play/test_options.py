"""What open play offers, to whom, and until when."""

import pytest
from judgecall import Game, IllegalAction, Unsupported

SHOCK = {"battlefield": ["Mountain"], "hand": ["Shock"]}


def legal(game, player="Alice"):
    return {move.label for move in game.moves() if move.legal and move.player == player}


@pytest.mark.parametrize(
    ("board", "label"),
    [
        ({"hand": ["Forest"]}, "play Forest"),
        ({"graveyard": ["Think Twice"], "mana": "UUU"}, "cast Think Twice"),
        ({"battlefield": ["Crucible of Worlds"], "graveyard": ["Forest"]}, "play Forest"),
        ({"battlefield": ["Future Sight"], "library": ["Memnite", "Forest"]}, "cast Memnite"),
        ({"hand": ["Augury Raven"], "mana": "CC"}, "foretell Augury Raven"),
        (
            {"battlefield": [{"card": "Ainok Tracker", "face_down": True}], "mana": "RRRRR"},
            "turn face up Ainok Tracker",
        ),
        ({"battlefield": ["Glassworks"], "mana": "RRRRR"}, "unlock Shattered Yard"),
    ],
)
def test_an_action_is_offered(board, label):
    assert label in legal(Game.between(Alice=board, Bob={}))


def test_an_ability_that_any_player_may_activate_is_offered_to_the_opponent():
    assert "activate Warmonger (line 1)" in legal(
        Game.between(Alice={"mana": "CC"}, Bob={"battlefield": ["Warmonger"]})
    )


def test_a_card_with_an_unread_line_is_not_played_blindly():
    riddle = {"name": "Riddle", "mana_cost": "{0}", "type_line": "Instant", "oracle_text": "Juggle."}
    with pytest.raises(Unsupported):
        Game({"players": {"Alice": {"hand": ["Riddle"]}, "Bob": {}}, "cards": [riddle]}).outcomes(depth=1)


@pytest.mark.parametrize(
    ("others", "tapped"),
    [
        ([], {False}),
        (["Glorious Anthem"], {False}),
        (["Goblin King"], {False}),
        (["Omnath, Locus of Mana"], {False, True}),
        (["Upwelling"], {False, True}),
        (["Manabarbs"], {False, True}),
        (["Zuran Orb"], {False, True}),
        ([{"card": "Consecrate Land", "attached_to": "Forest"}], {False, True}),
    ],
)
def test_a_land_is_tapped_for_nothing_only_where_that_could_matter(others, tapped):
    game = Game.between(Alice={"battlefield": ["Forest", *others]}, Bob={})
    found = game.outcomes(depth=1, until=None)
    assert {land.tapped for outcome in found for land in outcome.permanents("Forest")} == tapped


@pytest.mark.parametrize("land", ["Dryad Arbor", "Evolving Wilds", "Rogue's Passage"])
def test_a_land_that_does_more_can_always_be_used(land):
    assert len(Game.between(Alice={"battlefield": [land]}, Bob={}).outcomes(depth=1, until=None)) > 1


def test_the_opponent_gets_priority_and_keeps_it_after_acting():
    game = Game.between(Alice={}, Bob={"battlefield": ["2 Mountain"], "hand": ["2 Shock"]})
    assert {outcome.life["Alice"] for outcome in game.outcomes(depth=2, until=None)} == {20, 18, 16}


def test_play_stops_at_the_last_step_of_the_last_turn():
    game = Game({"players": {"Alice": {}, "Bob": {"battlefield": ["Memnite"]}}, "libraries": "blank"})
    assert {outcome.life["Alice"] for outcome in game.outcomes(depth=1, until="main1", turn=2)} == {20}
    assert {outcome.life["Alice"] for outcome in game.outcomes(depth=1, until="main2", turn=2)} == {20, 19}


def test_a_last_step_that_is_past_is_illegal():
    with pytest.raises(IllegalAction, match=r"500\.1"):
        Game.between(Alice={}, Bob={}).outcomes(depth=1, until="upkeep")


def test_nobody_acts_once_the_game_is_over():
    game = Game.between(Alice=SHOCK, Bob={"life": 0})
    assert [outcome.life for outcome in game.outcomes(depth=1)] == [{"Alice": 20, "Bob": 0}]


def test_the_end_of_combat_is_played_where_a_card_waits_for_it():
    game = Game.between(Alice={"battlefield": ["Memnite"]}, Bob={"battlefield": ["Desert"]})
    line = game.find({"card": "Memnite", "zone": "graveyard"}, depth=2)
    assert [action.split()[1] for action in line.actions] == ["attack", "activate"]


def test_an_attack_that_the_rules_require_is_no_action():
    game = Game.between(Alice={**SHOCK, "battlefield": ["Mountain", "Juggernaut"]}, Bob={})
    assert 13 in {outcome.life["Bob"] for outcome in game.outcomes(depth=1)}


def test_a_forced_line_orders_its_triggers_before_any_reply():
    board = {"battlefield": ["Soul Warden", "Impact Tremors"], "hand": ["Memnite"]}
    line = Game.between(Alice=board, Bob={"life": 1}).find({"player": "Alice", "won": True}, forced=True, until=None)
    assert line.game.check().verdict == "holds"
