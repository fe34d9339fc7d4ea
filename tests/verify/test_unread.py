"""Text that isn't understood blocks an answer where it could function, and only there (113.6)."""

import json

import pytest
from judgecall import Game, InvalidInput, Unsupported

SHOCK = {"cast": "Shock", "targets": ["Bob"]}
ZONES = ("battlefield", "hand", "graveyard", "library", "exile")
CAST = {"cast": "Riddle"}


def riddle(text, type_line="Artifact", name="Riddle"):
    size = {"power": 2, "toughness": 2} if "Creature" in type_line else {}
    return {"name": name, "mana_cost": "{0}", "type_line": type_line, "oracle_text": text, **size} | {
        "oracle_wording": True
    }


def table(text, zone, *actions, type_line="Artifact", beside=(), **keys):
    alice = {"battlefield": list(beside)}
    alice.setdefault(zone, []).append("Riddle")
    players = {"Alice": alice, "Bob": {}}
    return Game({"cards": [riddle(text, type_line)], "players": players, "actions": list(actions), **keys})


def blocks(game):
    verdict = game.check()
    assert verdict.verdict == ("unsupported" if verdict.unread else "unchecked"), verdict.message
    return bool(verdict.unread)


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("Creatures you control juggle gleefully.", {"battlefield"}),
        ('Creatures you control have "{T}: Juggle this card from your graveyard."', {"battlefield"}),
        ("Whenever you juggle, draw a card.", {"battlefield"}),
        ("Whenever you juggle, return this card from your graveyard to your hand.", {"graveyard"}),
        ("Whenever you juggle, move a counter on this artifact from your hand.", {"battlefield"}),
        ("As long as this card is in your hand or in exile, you juggle.", {"hand", "exile"}),
        ("This spell costs {1} less to cast for each juggler.", set()),
        ("This spell can't be juggled. Creatures you control juggle.", {"battlefield"}),
        ("You may cast this card from your graveyard by juggling.", set()),
        ("You may reveal this card from your opening hand. If you do, juggle.", set()),
        ("{1}: Juggle.", set()),
        ("{T}, Juggle a ball: Draw a card.", set()),
        ("{T}: Add one mana of any juggled color.", set()),
        ("When this artifact enters, juggle.", set()),
        ("Whenever you cast a spell, if you have no life, juggle.", {"battlefield"}),
        ("Whenever you cast a spell, if you control a Swamp, juggle.", set()),
        ("Whenever you cast a spell, juggle.", {"battlefield"}),
        ("Whenever you cast a spell, juggle this card from your graveyard.", {"graveyard"}),
        ("When this artifact enters, draw X cards.", set()),
        ("Mutate {2}", set()),
        ("Ward—Juggle a ball.", {"battlefield"}),
        ("Buyback costs are juggled.", {"battlefield"}),
        ("Riddle is every juggler type.", set(ZONES)),
        ("You may juggle this card.", set(ZONES)),
        ("Juggle {2}", set(ZONES)),
        ("Juggle {2}. This cost is reduced by {1} for each ball.", set(ZONES)),
        ("Juggle—Pay 2 life.", set(ZONES)),
        ("Flying, juggling", set(ZONES)),
        ("Creatures you control have {T}: Juggle.", set(ZONES)),
    ],
)
def test_the_zones_from_which_a_line_blocks_a_shock(text, zones):
    assert {zone for zone in ZONES if blocks(table(text, zone, SHOCK))} == zones


@pytest.mark.parametrize(
    ("text", "type_line", "zone", "actions"),
    [
        ("Juggle three balls.", "Sorcery", "hand", [CAST]),
        ("Draw a card.\nWhenever a creature dies this turn, juggle.", "Instant", "hand", [CAST]),
        ("This spell costs {1} less to cast for each juggler.", "Artifact", "hand", [CAST]),
        ("Mutate {2}", "Creature", "hand", [CAST]),
        ("Creatures you control juggle.", "Artifact", "hand", [CAST]),
        ("This land enters juggling.", "Land", "hand", [{"play": "Riddle"}]),
        ("Creatures you control juggle.", "Creature", "graveyard", [{"cast": "Zombify"}]),
        ("You may cast this card from your graveyard by juggling.", "Artifact", "graveyard", [CAST]),
        ("Draw a card.\nFlashback—Juggle a ball.", "Sorcery", "graveyard", [CAST]),
        ("{T}, Juggle a ball: Draw a card.", "Artifact", "battlefield", [{"activate": "Riddle"}]),
        ("{1}, Juggle a ball: Draw a card.", "Artifact", "battlefield", [{"activate": "Riddle", "ability": "{1}"}]),
        (
            "{0}: Juggle. Any player may activate this ability.",
            "Artifact",
            "battlefield",
            [{"activate": "Riddle", "by": "Bob"}],
        ),
        ("{0}, Discard this card: Juggle.", "Artifact", "hand", [{"activate": "Riddle"}]),
        ("{0}: Juggle this card from your graveyard.", "Artifact", "graveyard", [{"activate": "Riddle"}]),
        ("When you cast this spell, juggle.", "Artifact", "hand", [CAST]),
        ("When this creature dies, juggle.", "Creature", "battlefield", [{"cast": "Murder"}]),
        (
            "Whenever you juggle, return this card from your graveyard to your hand.",
            "Creature",
            "battlefield",
            [{"cast": "Murder"}],
        ),
    ],
)
def test_a_line_blocks_once_it_comes_into_play(text, type_line, zone, actions):
    assert not blocks(table(text, zone, type_line=type_line))
    assert blocks(table(text, zone, *actions, type_line=type_line))


def test_a_permanents_line_does_nothing_on_a_spell_that_is_countered():
    counter = {"cast": "Cancel", "by": "Bob", "respond": True}
    assert not blocks(table("Creatures you control juggle.", "hand", CAST, counter))


def test_a_copy_or_a_loss_of_abilities_hides_nothing():
    static = "Creatures you control juggle."
    assert blocks(table(static, "battlefield", type_line="Creature", beside=["Humility"]))
    assert blocks(table(static, "graveyard", {"cast": "Body Double"}, type_line="Creature"))


def test_a_borrowed_ability_blocks_when_it_is_activated():
    game = table("{0}: Juggle.", "graveyard", type_line="Creature", beside=["Necrotic Ooze"])
    assert not blocks(game)
    assert blocks(game.activate("Necrotic Ooze"))
    assert blocks(table("Transfigure {1}", "graveyard", type_line="Creature", beside=["Necrotic Ooze"]))


def test_a_spliced_line_blocks():
    text = "Juggle three balls.\nSplice onto Arcane {0}"
    assert not blocks(table(text, "hand", SHOCK, type_line="Instant — Arcane"))
    assert blocks(table(text, "hand", {"cast": "Reach Through Mists"}, type_line="Instant — Arcane"))


@pytest.mark.parametrize(
    ("text", "expected"), [("{T}: Add one mana of any juggled color.", True), ("{T}: Juggle.", False)]
)
def test_only_a_possible_mana_ability_blocks_a_payment(text, expected):
    game = table(text, "battlefield", SHOCK, beside=["Mountain"])
    game.data["players"]["Alice"]["hand"] = ["Shock"]
    assert blocks(game) == expected


def test_only_a_lands_mana_ability_blocks_what_lands_could_produce():
    def asking(type_line):
        game = table("{T}: Add one mana of any juggled color.", "battlefield", type_line=type_line, beside=["Forest"])
        game.data["players"]["Bob"]["battlefield"] = ["Fellwar Stone"]
        return game.activate("Fellwar Stone")

    assert blocks(asking("Land"))
    assert not blocks(asking("Artifact"))


def test_an_ability_is_refused_only_where_it_might_be_legal():
    assert not table("{T}: Juggle.", "hand").can(activate="Riddle")
    assert not table("Juggle three balls.", "graveyard", type_line="Sorcery").can(cast="Riddle")
    with pytest.raises(Unsupported, match="line 1 of Riddle"):
        table("{T}: Juggle.", "battlefield").can(activate="Riddle")
    with pytest.raises(Unsupported, match="line 1 of Riddle"):
        table("{T}: Juggle.", "battlefield").moves()
    assert table("{T}: Juggle.", "library").moves() == []


def test_a_claim_on_a_keyword_finds_it_anywhere():
    with pytest.raises(Unsupported):
        table("Ward—Juggle a ball.", "hand").is_true({"card": "Riddle", "zone": "hand", "has": "ward"})


def test_war_room_in_a_library_does_not_block_a_shock():
    game = Game.between(Alice={"library": ["War Room", "20 Mountain"]}, Bob={}).do(SHOCK)
    assert game.is_true({"player": "Bob", "life": 18})


def test_an_unread_additional_cost_blocks_only_a_spell():
    assert not any(blocks(Game.between(Alice={zone: ["Beast Mode"]}, Bob={})) for zone in ("hand", "library"))
    assert blocks(Game.between(Alice={"battlefield": ["Memnite"]}, Bob={}).cast("Beast Mode"))


@pytest.mark.parametrize("name", ["Professor Hulk", "Nissa, Steward of Elements"])
def test_a_subtype_or_loyalty_that_is_not_read_blocks_only_a_spell_or_permanent(name):
    assert [zone for zone in ZONES if blocks(Game.between(Alice={zone: [name]}, Bob={}))] == ["battlefield"]
    assert blocks(Game.between(Alice={}, Bob={}).cast(name))


def test_a_subtype_that_is_on_no_list_is_still_a_creature_type():
    game = Game.between(Alice={"graveyard": ["Professor Hulk"], "hand": ["Changeling Outcast"]}, Bob={})
    assert not blocks(game)
    outcast = next(thing for thing in game.outcomes()[0].objects if thing.name == "Changeling Outcast")
    assert "Gamma" in outcast.types


def test_a_morph_cost_blocks_a_face_down_permanent():
    game = table("Morph—Juggle a ball.", "hand", type_line="Creature")
    assert not blocks(game)
    assert blocks(game.cast("Riddle", **{"with": ["morph"]}))
    game.data["players"]["Alice"] = {"battlefield": [{"card": "Riddle", "face_down": True}]}
    assert blocks(game)


def test_a_spell_is_played_without_only_its_unread_line():
    game = table("You gain 1 life.\nJuggle three balls.\nYou gain 2 life.", "hand", CAST, type_line="Sorcery")
    assert blocks(game)
    assert game.ignoring_unread().is_true({"player": "Alice", "life": 23})
    assert [str(line) for line in game.ignoring_unread().ignored] == ["line 2 of Riddle"]


NAMES = [f"Riddle {letter}" for letter in "ABCDEFG"]
CROWD = {
    "cards": [riddle("Flying\nCreatures juggle gleefully.", name=name) for name in NAMES],
    "players": {"Alice": {"battlefield": NAMES}, "Bob": {}},
    "actions": [SHOCK],
    "expect": [{"always": [{"player": "Bob", "life": 18}]}],
}


def test_only_the_listed_cards_are_ignored():
    verdict = Game(CROWD).ignoring_unread(*NAMES[1:]).check()
    assert [line.card for line in verdict.unread] == NAMES[:1]
    assert [line.card for line in verdict.ignored] == NAMES[1:]
    with pytest.raises(InvalidInput, match="no card is called"):
        Game(CROWD).ignoring_unread("Riddle Z")


@pytest.mark.parametrize(("command", "good"), [("solve", "solved"), ("check", "holds")])
def test_every_line_is_named_when_it_blocks_and_when_it_is_ignored(judgecall, command, good):
    def run(*options):
        return judgecall(command, "-", *options, input=json.dumps(CROWD)).stdout

    blocked, answered = json.loads(run("--json")), json.loads(run("--json", "--ignore-unread"))
    assert (blocked["verdict"], blocked["ignored"]) == ("unsupported", [])
    assert [(line["card"], line["line"]) for line in blocked["unread"]] == [(name, 2) for name in NAMES]
    assert "ignore_unread: true" in blocked["message"]
    assert (answered["verdict"], answered["unread"], answered["ignored"]) == (good, [], blocked["unread"])
    for text in (blocked["message"], answered["message"], run("--ignore-unread")):
        assert all(f"line 2 of {name}" in text for name in NAMES)


def test_ask_and_moves_say_what_they_ignored(judgecall):
    asked = judgecall("ask", "-m", "War Room", "--can", "activate War Room", "--ignore-unread")
    listed = judgecall("moves", "-", "--ignore-unread", input=json.dumps(CROWD))
    assert (asked.returncode, listed.returncode) == (0, 0)
    assert "without text that isn't understood: line 2 of War Room" in asked.stdout
    assert "without text that isn't understood: line 2 of Riddle A" in listed.stdout


def test_a_family_says_once_what_it_ignored(verdict):
    result = verdict(json.dumps(CROWD | {"ignore_unread": True, "vary": {"turn": [1, 2]}, "turn": "$turn"}))
    assert (result.verdict, len(result.ignored)) == ("holds", len(NAMES))
    assert result.message.count("line 2 of Riddle A") == 1


def test_an_unread_ability_works_in_the_zone_that_it_moves_its_card_from(verdict):
    found = verdict("""
        format: commander
        cards:
          - name: Riddler
            type_line: Legendary Creature — Sphinx
            power: 1
            toughness: 1
            oracle_text: "{0}: Put Riddler onto the battlefield from the command zone. Ponder a riddle."
        players: {Alice: {command: [Riddler]}, Bob: {}}
        expect: [always: [cannot: {activate: Riddler}]]
    """)
    assert (found.verdict, [line.card for line in found.unread]) == ("unsupported", ["Riddler"])
