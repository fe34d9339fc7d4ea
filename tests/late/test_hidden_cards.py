"""Cards stay unseen until something asks about them, and then answer only that."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall import Ambiguous, Game

CARDS = ["Forest", "Island", "Grizzly Bears", "Shock", "Bloodghast", "Woodland Changeling", "Darksteel Colossus"]
SPELLS = ["Divination", "Mulch", "Rampant Growth", "Demonic Tutor", "Tome Scour", "Preordain", "Coiling Oracle"]
WATCHERS = ["Tarmogoyf", "Courser of Kruphix", "Sidisi, Brood Tyrant", "Lotus Cobra"]
CLAIMS = [
    {"card": "Shock", "zone": "hand"},
    {"is": ["Creature"], "zone": "graveyard", "count": "1.."},
    {"card": "Forest", "zone": "library", "of": "Alice", "count": 1},
]
LONG_LIBRARY = ["Forest", "Shock", "2 Island", "Grizzly Bears"] * 4


def board(zones, spells, watchers=()):
    players = {"Alice": {"battlefield": list(watchers), **zones}, "Bob": {"library": ["9 Swamp"]}}
    return {"players": players, "actions": [{"cast": spell} for spell in spells]}


DECKS = st.lists(st.sampled_from(CARDS), min_size=3, max_size=4).map(
    lambda cards: {"deck": "\n".join(f"1 {card}" for card in cards)}
)
BOARDS = st.builds(
    board,
    DECKS,
    st.lists(st.sampled_from(SPELLS), min_size=1, max_size=2),
    st.lists(st.sampled_from(WATCHERS), max_size=1),
)


@settings(max_examples=8)
@given(BOARDS, st.sampled_from(CLAIMS))
def test_leaving_cards_unseen_changes_no_answer(same_either_way, data, claim):
    same_either_way(data, [claim])


@pytest.mark.parametrize("spells", [["Divination"], ["Rampant Growth", "Opt"], ["Tome Scour"]])
def test_packing_a_listed_library_changes_no_answer(same_either_way, spells):
    same_either_way(board({"library": LONG_LIBRARY}, spells), CLAIMS[:1])


def test_clingo_agrees(same_either_way):
    same_either_way(board({"deck": "2 Forest\n1 Island\n1 Bloodghast"}, ["Opt", "Rampant Growth"]), audit=True)


def test_drawing_and_tutoring_split_nothing(folded):
    deck = {"deck": "20 Forest\n20 Island\n4 Shock\n4 Grizzly Bears"}
    assert len(folded(board(deck, ["Tidings", "Demonic Tutor"])).outcomes) == 1


def test_a_card_that_was_drawn_is_no_longer_in_the_library(verdict):
    found = verdict("""
        players: {Alice: {deck: "1 Forest\\n1 Shock\\n1 Gray Ogre"}, Bob: {}}
        actions: [cast: Reach Through Mists, cast: Rampant Growth]
        expect:
          - sometimes: [{card: Forest, zone: hand}]
          - sometimes: [{card: Forest}]
          - never: [{card: Forest, zone: hand}, {card: Forest}]
    """)
    assert found.verdict == "holds", found.message


def test_a_card_drawn_earlier_is_not_one_that_was_shuffled_in_later(verdict):
    found = verdict("""
        players: {Alice: {deck: "2 Forest\\n2 Island", graveyard: [Shock]}, Bob: {}}
        actions: [cast: Reach Through Mists, {cast: Reminisce, targets: [Alice]}]
        expect: [always: [{card: Shock, zone: library, of: Alice}]]
    """)
    assert found.verdict == "holds", found.message


def test_an_unknown_card_may_have_any_mana_value():
    game = Game({"players": {"Alice": {"battlefield": ["Dark Confidant"]}, "Bob": {}}, "turn": 3, "step": "untap"})
    assert {outcome.life["Alice"] for outcome in game.advance("main1").outcomes()} == set(range(4, 21))


def test_blank_cards_have_no_characteristics(verdict):
    found = verdict("""
        libraries: blank
        players: {Alice: {battlefield: [Lotus Cobra]}, Bob: {}}
        actions: [cast: Rampant Growth]
        expect: [always: [{triggered: Lotus Cobra, count: 0}]]
    """)
    assert found.verdict == "holds", found.message


def test_what_an_unknown_card_would_do_on_the_battlefield_is_not_guessed(verdict):
    found = verdict("""
        players: {Alice: {}, Bob: {}}
        actions: [cast: Collected Company]
        expect: [always: [{player: Bob, life: 20}]]
    """)
    assert found.verdict == "unsupported" and "library of Alice" in found.message


def test_an_unknown_card_may_be_one_that_only_a_claim_names(verdict):
    found = verdict("""
        players: {Alice: {}, Bob: {}}
        actions: [cast: Divination]
        expect: [sometimes: [{card: Shock, zone: hand}], sometimes: [{card: Shock, zone: hand, count: 0}]]
    """)
    assert found.verdict == "holds", found.message


@pytest.mark.parametrize(
    "claim",
    ["{card: Forest, zone: library}", "{card: Darksteel Colossus, zone: graveyard}", "{card: Narcomoeba}"],
)
def test_a_name_that_can_not_be_ruled_in_or_out_is_not_guessed(verdict, claim):
    found = verdict(f"""
        players: {{Alice: {{}}, Bob: {{}}}}
        actions: [{{cast: Thought Scour, targets: [Alice]}}]
        expect: [never: [{claim}]]
    """)
    assert found.verdict == "unsupported" and "library of Alice" in found.message


def test_an_unknown_card_may_have_a_chosen_name_that_no_loaded_card_has(verdict):
    board = """
        players: {Alice: {}, Bob: {}}
        actions: [{cast: Predict, targets: [Bob]}]
        expect:
    """
    hit = "{zone: hand, of: Alice, count: 2}"
    assert (
        verdict(f"{board}      - sometimes: [{hit}, {{card: Predict, zone: graveyard, count: 1}}]").verdict == "holds"
    )
    assert verdict(f"{board}      - never: [{hit}, {{zone: graveyard, is: [land]}}]").verdict == "unsupported"


def test_a_claim_asks_a_known_library_before_one_that_is_left_out(verdict):
    found = verdict("""
        players: {Alice: {}, Bob: {deck: "3 Forest\\n1 Shock\\n1 Island"}}
        actions: [{cast: Reach Through Mists, by: Bob}]
        expect: [always: [{card: Forest, zone: library}]]
    """)
    assert found.verdict == "holds", found.message


def test_an_answer_gives_each_finding_once():
    game = Game.between(Alice={"battlefield": ["Tarmogoyf"]}, Bob={}).cast("Mental Note")
    with pytest.raises(Ambiguous, match=r"is instant \(2 times\), by chance"):
        game.is_true({"card": "Tarmogoyf", "pt": "1/2"})
