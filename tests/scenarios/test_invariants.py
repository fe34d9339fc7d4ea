"""What is true of every game, tried on generated boards."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.scenario.documents import from_data
from judgecall.scenario.files import Document
from judgecall.scenario.reader import read_scenario
from judgecall.search.solving import Solving
from judgecall.solver.limits import Limits

PERMANENTS = st.lists(
    st.sampled_from(
        ["Grizzly Bears", "Young Wolf", "Doomed Traveler", "Soul Warden", "Glorious Anthem", "Rest in Peace", "Forest"]
    ),
    min_size=1,
    max_size=3,
)
SPELLS = st.sampled_from(
    ["Pyroclasm", "Unsummon", "Cloudshift", "Innocent Blood", "Time Ebb", "Mind Rot", "Naturalize"]
)
HAND, LIBRARY = ["Island"], ["Swamp", "Plains"]


def played(names, boards, spell):
    players = {
        name: {"battlefield": board, "hand": [*HAND], "library": LIBRARY}
        for name, board in zip(names, boards, strict=True)
    }
    players[names[0]]["hand"].append(spell)
    data = {"players": players, "actions": [{"cast": spell, "pay": "free"}]}
    return Solving(read_scenario(Document("generated", from_data(data))), Limits(seconds=600)).run()


def owned_cards(outcome):
    cards = Counter()
    for thing in outcome.objects:
        if not thing.has("token"):
            cards[thing.value("owner").number(0), thing.names[0]] += thing.copies
    return cards


@settings(max_examples=6)
@given(PERMANENTS, PERMANENTS, SPELLS, st.randoms(use_true_random=False))
def test_the_invariants_hold(mine, theirs, spell, chance):
    solving = played(["Alice", "Bob"], [mine, theirs], spell)

    # A position with neither a successor nor a reason raises, so what is left to see is that each line ended.
    assert solving.complete and (solving.outcomes or solving.search.dropped)
    assert all(stop.reasons for stop in solving.search.dropped)

    dealt = {1: [*mine, *HAND, *LIBRARY, spell], 2: [*theirs, *HAND, *LIBRARY]}
    for outcome in solving.final_positions:
        assert owned_cards(outcome) == Counter((seat, name) for seat, names in dealt.items() for name in names)

    shuffled = [chance.sample(board, len(board)) for board in (mine, theirs)]
    assert played(['Zoë "Z"', "not a."], shuffled, spell).outcomes.keys() == solving.outcomes.keys()
