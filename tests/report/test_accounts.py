"""The steps that are in an account only for the reader's sake: why something happened, or didn't."""

import pytest
from judgecall.search.account import account
from judgecall.search.solving import Solving
from judgecall.solver.limits import Limits

CASES = [
    ("battlefield: [Memnite, Glorious Anthem]", "", "613.4c   in the end, Memnite gets +1/+1 (from Glorious Anthem)"),
    ("battlefield: [Memnite]", "cast: Giant Growth", "Memnite gets +3/+3 (from Giant Growth)"),
    ("battlefield: [Memnite]", "cast: Jump", '613.1f   in the end, Memnite has "flying" (from Jump)'),
    ("battlefield: [Nightmare, 2 Swamp]", "", "Nightmare has base power 2 (from"),
    ("battlefield: [Nightmare, 2 Swamp]", "", "Nightmare has base toughness 2 (from"),
    ("battlefield: [Memnite]", "cast: Act of Treason", "Alice (from Act of Treason)"),
    ("battlefield: [Memnite]", "cast: Dire Tactics", "Dire Tactics says: "),
    ("battlefield: [2 Elite Vanguard]", "cast: Dire Tactics", "part of the text of Dire Tactics doesn't apply"),
    ("battlefield: [Memnite]", "{cast: Geistwave, by: Bob, pay: free}", "doesn't apply, as it isn't true that"),
    ("graveyard: [Think Twice]", "{cast: Think Twice, pay: free}", "Think Twice is cast from"),
    ("graveyard: [Think Twice]", "{cast: Think Twice, pay: free}", "can be cast for its flashback cost"),
    ("battlefield: [Future Sight], library: [Memnite, Forest]", "cast: Memnite", "Future Sight lets Memnite be cast"),
    ("battlefield: [Sphere of Resistance, Forest], hand: [Memnite]", "cast: Memnite", "Sphere of Resistance adds 1"),
    ("battlefield: [Helm of Awakening], hand: [Sol Ring]", "cast: Sol Ring", "Helm of Awakening takes 1"),
    ("battlefield: [Llanowar Elves], hand: [Gather Courage]", "cast: Gather Courage", "has convoke, which pays"),
    ("", "cast: Raise the Alarm", "Alice creates"),
    ("graveyard: [Memnite]", "cast: Zombify", "Memnite is a new object"),
    ("battlefield: [Child of Night]", "attack: [Child of Night]", "Child of Night has lifelink"),
    (
        "battlefield: [Young Pyromancer]",
        "cast: Memnite",
        "Young Pyromancer doesn't trigger on \"be cast\": Memnite isn't",
    ),
    ("battlefield: [Young Pyromancer]", "{cast: Fog, by: Bob}", "Bob isn't its controller"),
    ("battlefield: [Soul Warden]", "cast: Sol Ring", 'Sol Ring isn\'t "creature"'),
    ("battlefield: [Impact Tremors]", "{cast: Raise the Alarm, by: Bob}", "Soldier Token isn't"),
    ("battlefield: [Brineborn Cutthroat]", "cast: Fog", "doesn't trigger on \"be cast\": it isn't true that"),
    ("battlefield: [Memnite]", "cast: Innocent Blood", "609.3"),
    ("battlefield: [Reflecting Pool, Forest]", "activate: Reflecting Pool", "Forest could produce green mana"),
    ("battlefield: [Reflecting Pool]", "activate: Reflecting Pool", "Reflecting Pool makes no mana"),
]


def accounts(scenario):
    solving = Solving(scenario, Limits(), explaining=True).run()
    assert solving.complete and solving.outcomes
    return "\n".join(str(entry) for found in solving.outcomes.values() for entry in account(solving, found.node))


@pytest.mark.parametrize(("board", "action", "words"), CASES)
def test_the_account_says_why(read, board, action, words):
    text = accounts(read(f"players: {{Alice: {{{board}}}, Bob: {{}}}}\nactions: [{action}]"))
    assert words in text, text


def test_a_shared_life_total_is_pointed_out(read):
    teams = "format: two-headed giant\nplayers: {Alice: {}, Bob: {}, Cara: {}, Dan: {}}\nactions: [cast: Sacred Nectar]"
    assert "Alice shares a life total" in accounts(read(teams))
