import json
import textwrap
from collections import Counter
from xml.sax.saxutils import quoteattr

import judgecall
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.model import Scenario
from judgecall.scenario.reader import read_data


def read_alice(alice, **game):
    try:
        return read_data({"players": {"Alice": alice, "Bob": {}}, **game})
    except InvalidScenario as error:
        return error


def zones(alice, **game):
    """Alice's cards by zone, with her sideboard and her commanders."""
    scenario = read_alice(alice, **game)
    assert isinstance(scenario, Scenario), scenario.problem
    player, found = scenario.players[0], {}
    for entry in player.entries:
        for place in [entry.zone, *["commanders"] * entry.commander]:
            found.setdefault(place, Counter())[entry.card.name] += entry.count
    return found | ({"sideboard": {card.name for card in player.sideboard}} if player.sideboard else {})


# Each card by its name, then as Arena, MTGO and the deck sites write it.
SPELLINGS = {
    "Fire // Ice": ("Fire // Ice", "Fire/Ice", "Fire / Ice"),
    "Commit // Memory": ("Commit /// Memory", "Commit/Memory", "Commit // Memory"),
    "Brazen Borrower // Petty Theft": ("Brazen Borrower", "Brazen Borrower", "Brazen Borrower // Petty Theft"),
    "Steam Vents": ("Steam Vents", "Steam Vents", "Steam Vents // Steam Vents"),
    "Spider-Sense": ("Detect Intrusion", "Detect Intrusion", "Spider-Sense"),
    "SP//dr, Piloted by Peni": ("Kumonosu, the Watchful", "Kumonosu, the Watchful", "SP//dr, Piloted by Peni"),
    "Lim-Dûl's Vault": ("Lim-Dûl's Vault", "Lim-Dul's Vault", "Lim-Dûl's Vault"),
}
PLAIN = ["Shock", "Sacrifice", "Lifelink", "Summon: Choco/Mog", "Hazmat Suit (Used)", "1996 World Champion", "Duress"]
PILES = st.dictionaries(st.sampled_from([*SPELLINGS, *PLAIN]), st.integers(1, 3), max_size=5)
LEGENDS = ["Krenko, Mob Boss", "Tymna the Weaver", "Thrasios, Triton Hero"]
CATEGORIES = ["Sacrifice", "Lifelink", "Ramp", "Burn", "Tokens", "Card Draw"]


def lines(pile, spelling, form="{count} {name}"):
    return "".join(
        form.format(count=count, name=SPELLINGS[name][spelling] if name in SPELLINGS else name) + "\n"
        for name, count in pile.items()
    )


def paragraphs(*parts):
    return "\n".join(heading + body for heading, body in parts if body)


def arena(commanders, main, side, _):
    parts = {"Commander\n": commanders, "Deck\n": main, "Sideboard\n": side}
    cards = ((heading, lines(pile, 0, "{count} {name} (M21) 159")) for heading, pile in parts.items())
    return paragraphs(("About\n", "Name 4 Shock\n"), *cards)


def mtgo_text(commanders, main, side, _):
    return paragraphs(("", lines(main, 1)), ("", lines(commanders or side, 1)))


def mtgo_dek(commanders, main, side, _):
    cards = (
        f'  <Cards CatID="1" Quantity="{count}" Sideboard="{aside}" Name={quoteattr(written)} Annotation="{note}" />\n'
        for pile, aside, note in ((main, "false", 0), (side, "true", 0), (commanders, "true", 16777728))
        for name, count in pile.items()
        for written in [lines({name: count}, 1, "{name}").strip()]
    )
    return f'<?xml version="1.0" encoding="utf-8"?>\n<Deck>\n  <NetDeckID>0</NetDeckID>\n{"".join(cards)}</Deck>'


def moxfield(commanders, main, side, random):
    form = "{count} {name} " + random.choice(["(PLST) IMA-18 *F*", "(sld) 1473★ *E* #Card Draw #!Ramp", "(40k) 6p"])
    return paragraphs(("", lines(main, 2, form)), ("SIDEBOARD:\n", lines(side, 2, form)), ("", lines(commanders, 2)))


def archidekt(commanders, main, side, random):
    piles = {"Commander{top}": commanders, "Sideboard": side, "Maybeboard{noDeck}{noPrice}": {"Murder": 1}}
    for name, count in main.items():
        piles.setdefault("Land" if name == "Mountain" else random.choice(CATEGORIES), {})[name] = count
    has_headings, has_categories = random.choice([(True, True), (True, False), (False, True)])
    parts = []
    for category, pile in sorted(piles.items()):
        marks = f" [{category},Maybe (New){{noDeck}}] ^Have,#37d67a^".replace("{", "{{").replace("}", "}}")
        body = lines(pile, 2, "{count}x {name} (c21) 263 *F*" + marks * has_categories)
        parts.append((category.partition("{")[0] + "\n", body))
    if not has_categories:
        parts.sort(key=lambda part: part[0].startswith(("Maybeboard", "Sideboard")))
    return paragraphs(*parts) if has_headings else "".join(body for _, body in parts)


@pytest.mark.parametrize("export", [arena, mtgo_text, mtgo_dek, moxfield, archidekt])
@settings(max_examples=60)
@given(st.lists(st.sampled_from(LEGENDS), max_size=2, unique=True), PILES, PILES, st.randoms(use_true_random=False))
def test_a_deck_reads_back_from_each_export(export, legends, spells, side, random):
    commanders = dict.fromkeys(legends, 1)
    spells = spells or {"Shock": 1}
    main = spells | {"Mountain": (100 - len(legends) if legends else 60) - sum(spells.values())}
    side = {} if legends and export is mtgo_text else side
    text = random.choice(["", "\ufeff"]) + export(commanders, main, side, random)
    text = text.replace("\n", random.choice(["\n", "\r\n"]))
    expected = {"library": main, "command": commanders, "commanders": commanders, "sideboard": set(side)}
    found = zones({"deck": text}, format="commander" if legends else "constructed")
    assert found == {zone: cards for zone, cards in expected.items() if cards}


WHOLE = "4 Shock\n56 Mountain\n"


@pytest.mark.parametrize(
    "ending",
    [
        "\n\n3 Duress",
        "// Sideboard\n3 Duress",
        "\n// 3 Sideboard\nSB: 3 Duress",
        "SB: 3 Duress",
        "Sideboard (3)\n3 Duress",
        "Sideboard: 3 cards\n3 Duress",
        "# SIDEBOARD\n\n3 Duress",
        "\nSideboard\n// against control\n1 Duress\n\n// against combo\n2 Duress",
        "\nSideboard\n3 Duress\n\nMaybeboard\n1 Not Yet Printed",
    ],
)
def test_a_sideboard_stays_out_of_the_library(ending):
    assert zones({"deck": WHOLE + ending}) == {"library": {"Shock": 4, "Mountain": 56}, "sideboard": {"Duress"}}
    assert "of Alice's library" in read_alice({"library": WHOLE + ending}).problem


@pytest.mark.parametrize(
    "text",
    [
        "Mono Red\n\n4 Shock\n56 Mountain",
        "Burn\n4 Shock\n\nLands\n56 Mountain",
        "Burn (4)\n4 Shock\nLands (56)\n56 Mountain",
        "Burn:\n4 Shock\n\n// Lands\n56 Mountain",
        "Shock\nShock\n2 Shock\n56 Mountain",
        "4 Shock\n\n56 Mountain\n\nSideboard\n",
        "2 Shock (M21) 159\n2 Shock (ONS) 227\n56\tMountain",
    ],
)
@pytest.mark.parametrize("key", ["deck", "library"])
def test_headings_and_titles_are_no_cards(text, key):
    found = read_alice({key: text})
    if key == "library" and "Sideboard" in text:
        assert found.problem.startswith("line 3 of Alice's library")
    else:
        assert zones({key: text}) == {"library": {"Shock": 4, "Mountain": 56}}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("36 Shock\n\n24 Mountain", 3, 'says "Deck", "Sideboard" or "Commander"'),
        ("48 Shock\n\n12 Mountain", 3, "may or may not be part of the deck"),
        ("8 Shock\n\n4 Mountain", 3, "may or may not be part of the deck"),
        ("36 Shock\n\n24 Mountain\n\n3 Duress", 5, "remove the blank lines"),
        ("99 Mountain\n\n1 Krenko, Mob Boss", 3, "may or may not be part of the deck"),
        (WHOLE + "\n// wishes\n3 Duress", 4, "may or may not be part of the deck"),
        ("Sideboard\n3 Duress\n\n20 Mountain", 4, "may or may not be part of the deck"),
        ("Sacrifice\n4 Viscera Seer", 1, 'Write "1 Sacrifice" or "Sacrifice:"'),
        ("Lightnig Bolt\n20 Mountain", 1, 'Did you mean "Lightning Bolt"'),
        ("Shock x4\n20 Mountain", 1, 'no card is called "Shock x4"'),
        ("Commander\nThe goblin\n\nDeck\n20 Mountain", 2, 'no card is called "The goblin"'),
        ("4 Shock\n4 Grizly Bears", 2, 'Did you mean "Grizzly Bears"'),
        ("Forest (3)\n4 Shock", 1, '"(3)" after "Forest" isn\'t understood'),
        ("4 Shock\n1 Mountain (tapped)", 2, "list the card there"),
        ("Commander\n1 Krenko, Mob Boss\n1 Shock\n20 Mountain", 4, "more than two commanders"),
        ("Sideboard\n3 Duress", 1, "no cards"),
        ("goblins.txt", 1, "the list itself"),
        ('<Deck>\n<Cards Quantity="1" Name="Shock" />', 3, "isn't a whole .dek file"),
        ('<Deck>\n<Cards Quantity="some" Name="Shock" />\n</Deck>', 2, "whole number"),
        ('<!DOCTYPE a [<!ENTITY b "c">]>\n<Deck/>', 1, "no DOCTYPE"),
        ("1 Shock " * 200, 1, "at most 1,000 characters"),
        ("1 Shock\n" * 5_001, 5_001, "at most 5,000 lines"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_doubtful_list_gives_its_line_and_a_remedy(read, text, line, words):
    pasted = read("players:\n  Bob: {}\n  Alice:\n    deck: |\n" + textwrap.indent(text, " " * 6) + "\n")
    assert (pasted.line, words in pasted.problem) == (4 + line, True), pasted
    in_json = read(json.dumps({"players": {"Alice": {"deck": text + "\n"}, "Bob": {}}}), ".json")
    assert (in_json.line, in_json.problem) == (1, pasted.problem)
    assert pasted.problem.startswith(f"line {line} of Alice's deck: ")


KRENKO = {"Krenko, Mob Boss": 1}


@pytest.mark.parametrize(
    "text",
    [
        "1 Krenko, Mob Boss\n\n99 Mountain",
        "99 Mountain\n\nSideboard\n1 Krenko, Mob Boss",
        "// COMMANDER\n1 Krenko, Mob Boss\n\n99 Mountain",
        "Commander: Krenko, Mob Boss\n99 Mountain",
        "1 Krenko, Mob Boss *CMDR*\n99 Mountain",
        "50 Mountain\n1 Krenko, Mob Boss (JMP) 339 (commander)\n49 Mountain",
        mtgo_dek({}, {"Mountain": 99}, KRENKO, None),
    ],
)
def test_the_commander_is_found(text):
    expected = {"command": KRENKO, "commanders": KRENKO, "library": {"Mountain": 99}}
    assert zones({"deck": text}, format="commander") == expected


@pytest.mark.parametrize(
    "text", ["1 Krenko, Mob Boss\n99 Mountain", "99 Mountain\n\n1 Krenko, Mob Boss\n1 Jegantha, the Wellspring"]
)
def test_the_commander_is_not_guessed(text):
    assert "doesn't say which card is the commander" in read_alice({"deck": text}, format="commander").problem


def test_a_companion_is_not_the_commander():
    text = "Companion\n1 Jegantha, the Wellspring\n\nDeck\n20 Mountain"
    expected = {"library": {"Mountain": 20}, "sideboard": {"Jegantha, the Wellspring"}}
    assert zones({"deck": text}, format="commander") == expected


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("Commander\n1 Krenko, Mob Boss\n\n99 Mountain", "Krenko, Mob Boss"),
        ("1 Krenko, Mob Boss\n99 Mountain", "Krenko, Mob Boss (commander)"),
    ],
)
def test_a_commander_can_be_listed_in_another_zone(text, entry):
    found = zones({"deck": text, "battlefield": [entry]}, format="commander")
    assert found == {"battlefield": KRENKO, "commanders": KRENKO, "library": {"Mountain": 99}}


def test_cards_come_out_of_their_owners_deck():
    players = {
        "Alice": {"deck": "4 Memnite", "battlefield": ["Memnite (token)", {"card": "Memnite", "owner": "Bob"}]},
        "Bob": {"deck": ["4 Memnite", "4 Shock"], "library": ["Memnite"], "graveyard": ["Forest"]},
    }
    scenario = read_alice({}, players=players, actions=[{"cast": "Shock", "by": "Bob"}, {"cast": "Shock"}])
    left = [{entry.name: entry.count for entry in player.entries if entry.shuffled} for player in scenario.players]
    assert left == [{"Memnite": 4}, {"Memnite": 2, "Shock": 3}]


def test_a_card_cast_in_a_later_turn_needs_its_player():
    shock = {"cast": "Shock"}
    assert zones({"deck": "4 Shock"}, actions=[{"advance": "end"}, shock]) == {"library": {"Shock": 3}}
    assert "needs `by`" in read_alice({"deck": "4 Shock"}, actions=[{"advance": "upkeep"}, shock]).problem


@pytest.mark.parametrize(
    ("written", "keys"),
    [
        ("Memnite (Tapped, 2 +1/+1 counters)", {"tapped": True, "counters": {"+1/+1": 2}}),
        ("Memnite (sick)", {"summoning_sick": True}),
        ("Memnite (TOKEN)", {"token": True}),
        ("Memnite (x3)", {"count": 3}),
        ("Memnite(face-down) (1 damage)", {"face_down": True, "damage": 1}),
        ("2x Memnite (SOM) 174 *F* (tapped)", {"count": 2, "tapped": True}),
        ("Memnite (som)", {}),
        ("Memnite (2x2)", {}),
        ("Memnite (tapped, on Krenko, Mob Boss)", {"tapped": True, "attached_to": "Krenko, Mob Boss"}),
    ],
)
def test_brackets_mean_what_keys_do(written, keys):
    def players(entry):
        return read_alice({"battlefield": [entry, "Krenko, Mob Boss"]}).players

    assert players(written) == players({"card": written}) == players({"card": "Memnite", **keys})
    assert read_alice({"battlefield": f"{written}\nKrenko, Mob Boss\n"}).players == players(written)


@pytest.mark.parametrize(
    "note", ["(taped)", "(red)", "(TAP)", "(3)", "(damage) 2", "(tapped, angry)", "[tapped]", "(SOM) 174 [tapped]"]
)
def test_other_words_in_brackets_are_refused(note):
    for zone in ([f"Memnite {note}"], f"1 Forest\n1 Memnite {note}\n"):
        assert "rackets" in read_alice({"battlefield": zone}).problem


def test_brackets_survive_the_commas_of_a_yaml_list(read):
    first, second = (
        read("players: {Alice: {battlefield: [Memnite (tapped, sick), Forest]}, Bob: {}}").players[0].entries
    )
    assert (first.tapped, first.summoning_sick, second.name) == (True, True, "Forest")


def test_a_small_paste_keeps_its_tokens_and_uncounted_cards():
    found = zones({"battlefield": "Memnite\n2 Forest\n\nTreasure Token\n2 Island\n\nFood Token\n2 Swamp\n"})
    assert found["battlefield"].total() == 9


@pytest.mark.parametrize(
    ("written", "face", "whole"),
    [
        ("Fleem, Goben's Creation", "Green Goblin", False),
        ("Goben, Gene-Splice Savant // Fleem, Goben's Creation", "Norman Osborn", True),
        ("Bottomless Pool/Locker Room", "Bottomless Pool", True),
        ("Bruna, the Fading Light // Brisela, Voice of Nightmares", "Bruna, the Fading Light", False),
    ],
)
def test_another_spelling_names_the_same_face(written, face, whole):
    (entry,) = read_alice({"battlefield": [written]}).players[0].entries
    assert (entry.name, entry.whole_card) == (face, whole)


def test_every_digital_name_is_known(shared):
    for digital, paper in json.loads((shared / "data/digital-names.json").read_text()).items():
        assert zones({"deck": f"1 {digital}"}) == {"library": {paper: 1}}


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(["", "Deck", "Sideboard", "Commander", "About", "// x", "Lands:", "SB: 1 Shock", "Shock",
                              "0 Shock", "60 Forest", "1 Krenko, Mob Boss", "1x Shock [Ramp]", "Burn (1)", "<"])),
    st.sampled_from(["constructed", "commander"]),
    st.sampled_from(["deck", "library", "hand"]),
)  # fmt: skip
def test_any_list_gives_cards_or_a_message(parts, game_format, key):
    result = read_alice({key: "\n".join(parts) + "\n"}, format=game_format)
    assert isinstance(result, Scenario) or result.problem


def test_a_companion_in_the_sideboard_is_a_move_that_cannot_be_listed():
    game = judgecall.Game.between(Alice={"deck": WHOLE + "\n1 Jegantha, the Wellspring"}, Bob={})
    assert game.cast("Shock", targets=["Bob"]).is_true({"zone": "library", "of": "Alice", "count": 59})
    with pytest.raises(judgecall.Unsupported, match="Alice could bring in a card from their sideboard"):
        game.moves()


def test_ask_takes_a_file_for_each_player(judgecall, tmp_path):
    (tmp_path / "mine.txt").write_text(f"{WHOLE}\n3 Duress".replace("\n", "\r\n"), encoding="utf-16")
    (tmp_path / "theirs.dek").write_text(mtgo_dek(KRENKO, {"Mountain": 99}, {}, None), encoding="utf-8-sig")
    question = ["ask", "--deck", "mine.txt", "--their-deck", "theirs.dek", "--format", "commander"]
    claims = "{all: [{zone: library, of: Alice, count: 60}, {zone: command, of: Bob}, {player: Bob, life: 40}]}"
    assert judgecall(*question, "--claim", claims).stdout.startswith("Yes")
    kept = judgecall(*question, "--claim", claims, "--yaml").stdout
    assert "deck: |\n      4 Shock\n" in kept
    assert judgecall("check", "-", input=kept).returncode == 0
