"""Which of a player's inert permanents or cards was sacrificed or discarded stays open."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from judgecall.report.solution import Request, solution_data
from judgecall.verify.claims import Judge

PLAIN = ["Grizzly Bears", "Hill Giant", "Savannah Lions", "Gray Ogre", "Craw Wurm", "Scathe Zombies"]
AWKWARD = ["Zulaport Cutthroat", "Doomed Traveler", "Tarmogoyf", "Benalish Marshal", "White Knight", "Glorious Anthem"]
SPELLS = [("Fleshbag Marauder", "battlefield"), ("Barter in Blood", "battlefield"), ("Burglar Rat", "hand")]
CLAIMS = [{"is": ["Creature"], "of": "Bob", "count": 2}, {"card": "Hill Giant", "zone": "graveyard", "tapped": False}]


def table(*spells, **players):
    return {"players": players, "actions": [{"cast": spell} for spell in spells]}


@st.composite
def boards(draw):
    def side():
        return {zone: [*draw(st.permutations(PLAIN[:3]))[:2], draw(st.sampled_from(AWKWARD))]}

    spell, zone = draw(st.sampled_from(SPELLS))
    return table(spell, Alice=side(), Bob=side())


@settings(max_examples=5)
@given(boards(), st.sampled_from(CLAIMS))
def test_leaving_a_removal_open_changes_no_answer(same_either_way, board, claim):
    same_either_way(board, [claim])


@pytest.mark.parametrize("later", ["Pyroclasm", "Brimstone Volley", "Fresh Meat", "Second Sunrise"])
def test_a_later_spell_finds_it_done(same_either_way, later):
    board = table("Innocent Blood", later, Alice={"battlefield": PLAIN[:2]}, Bob={"battlefield": PLAIN[2:4]})
    same_either_way(board)


def test_clingo_agrees(same_either_way):
    same_either_way(
        table("Innocent Blood", Alice={"battlefield": [*PLAIN[:2], "Benalish Marshal"]}, Bob={}), audit=True
    )


@pytest.mark.parametrize(("spell", "zone"), [("Innocent Blood", "battlefield"), ("Delirium Skeins", "hand")])
def test_each_players_pick_is_a_factor(folded, spell, zone):
    side = {"battlefield": ["Glorious Anthem"]}
    side[zone] = [*side.get(zone, []), *PLAIN]
    (outcome,) = folded(table(spell, Alice=side, Bob=side, Carol=side, Dave=side)).outcomes.values()
    assert len(outcome.open_parts) == 4


def test_an_option_that_matters_is_a_branch_of_its_own(folded):
    solving = folded(
        table("Innocent Blood", Alice={"battlefield": [*PLAIN, "Benalish Marshal"]}, Bob={"battlefield": PLAIN})
    )
    assert sorted(len(outcome.open_parts) for outcome in solving.outcomes.values()) == [1, 2]


def test_a_death_trigger_leaves_the_other_players_picks_open(folded):
    solving = folded(
        table("Innocent Blood", Alice={"battlefield": [*PLAIN, "Doomed Traveler"]}, Bob={"battlefield": PLAIN})
    )
    assert len(solving.outcomes) == 2


def test_a_count_that_every_way_agrees_on_splits_nothing(folded):
    claims = [{"is": ["Creature"], "count": 10}, {"zone": "graveyard", "of": "Bob", "count": 1}]
    board = table("Innocent Blood", Alice={"battlefield": PLAIN}, Bob={"battlefield": PLAIN})
    solving = folded(board | {"expect": [{"always": claims}]})
    (outcome,) = solving.outcomes.values()
    assert Judge(solving.scenario, outcome).holds_all(solving.scenario.claims)


def test_the_zone_of_an_option_is_not_shown_as_known(folded):
    solving = folded(table("Innocent Blood", Alice={}, Bob={"battlefield": PLAIN[:2]}))
    (outcome,) = solution_data(solving, Request())["outcomes"]
    sentences = [statement["sentence"] for statement in outcome["statements"]]
    assert "Left open: Bob has sacrificed one of: Grizzly Bears; Hill Giant" in sentences
    assert "Bob may still control Hill Giant 3/3" in sentences
    assert [thing["zone"] for thing in outcome["objects"] if thing["of"] == "Bob"] == [None, None]


def test_a_rule_that_applies_within_an_open_part_can_be_cited(verdict):
    board = """
        players: {Alice: {}, Bob: {battlefield: [Gray Ogre, 1/1 white Spirit creature token]}}
        actions: [{cast: Diabolic Edict, targets: [Bob]}]
    """
    assert verdict(board + "    expect: [cites: 704.5d]").verdict == "holds"
    assert verdict(board + "    expect: [cites: 704.5f]").verdict == "fails"
