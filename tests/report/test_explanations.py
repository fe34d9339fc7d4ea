import pytest
from click.testing import CliRunner
from judgecall.cli import main

DIONUS = ["-m", "Dionus, Elvish Archdruid", "-m", "Llanowar Elves", "-d", "activate Llanowar Elves"]


def ask(*arguments):
    return CliRunner().invoke(main, ["ask", *arguments])


@pytest.mark.parametrize(
    ("arguments", "opening", "words"),
    [
        (["-m", "Llanowar Elves (summoning sick)", "--can", "activate Llanowar Elves"], "No", "(rule 302.6)"),
        ([*DIONUS, "--triggers", "Llanowar Elves"], "Yes", "(rule 603.2)"),
        ([*DIONUS, "--their-turn", "--triggers", "Llanowar Elves"], "No", "doesn't trigger"),
        ([*DIONUS, "-d", "activate Llanowar Elves"], "1 outcome", "603.2"),
        (["-m", "Regal Bloodlord", "-d", "advance end", "--triggers", "Regal Bloodlord"], "No", "(rule 603.4)"),
        (["-m", "Tainted Remedy", "-d", "cast Sacred Nectar"], "1 outcome", "Tainted Remedy doesn't apply"),
        (
            ["-m", "Memnite", "-d", "cast Giant Growth", "-d", "Bob: respond cast Shock -> Memnite"],
            "1 outcome",
            "608.2b",
        ),
        (
            ["-m", "Forest", "-t", "Contamination", "--claim", "{card: Forest, could_produce: [G]}"],
            "No",
            "Contamination applies",
        ),
        (
            ["-d", "cast Shock", "--claim", "{player: Bob, life: 18}"],
            "It depends",
            "yes, if Alice chooses to target Bob",
        ),
        (["-d", "cast Shock", "--minimize", "Bob: life"], "The least for Bob: life is 18", "Bob's life"),
        (["-m", "2 Plains", "-m", "2 Forest", "--hand", "Sol Ring", "-d", "cast Sol Ring"], "1 outcome", "paid 1 mana"),
        (["-m", "Plains", "-m", "Forest", "--hand", "Sol Ring", "-d", "cast Sol Ring", "--list"], "2 out", "leaves 1"),
        (
            ["-m", "Memnite (1 +1/+1 counter)", "-m", "Glorious Anthem", "--why", "memnite"],
            "1 outcome",
            "+1/+1, from Glorious Anthem",
        ),
        (
            ["-m", "Urborg, Tomb of Yawgmoth", "-t", "Blood Moon", "--why", "Urborg, Tomb of Yawgmoth"],
            "1 outcome",
            "depends on that of Blood Moon",
        ),
    ],
)
def test_the_answer_comes_first_and_then_the_reason(arguments, opening, words):
    output = ask(*arguments).output
    assert output.startswith(opening) and words in output, output
    assert "Comprehensive Rules of April 17, 2026" in output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["-m", "Forrest"], '"Forest"'), (["-d", "dance"], "isn't an action"), (["--maximize", "fun"], "NAME: WHAT")],
)
def test_a_wrong_question_says_how_to_put_it(arguments, words):
    result = ask(*arguments)
    assert (result.exit_code, words in result.output) == (2, True), result.output


def test_a_pin_that_settles_nothing_is_reported():
    assert "no open choice has such an option" in ask("-d", "cast Shock", "--choose", "Carol").output


def test_an_unknown_place_in_a_library_is_not_guessed(verdict):
    scenario = """
    cards: [{name: Stir, mana_cost: "{0}", type_line: Instant, oracle_text: Shuffle.}]
    players: {Alice: {library: [Forest, Island]}, Bob: {}}
    actions: [{cast: Stir}]
    expect: [never: [{card: Island, position: 1}]]
    """
    assert verdict(scenario).verdict == "unsupported"
