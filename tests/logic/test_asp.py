"""`judgecall asp`: plain clingo must give each program exactly its step's answer sets."""

import json
import re
import shutil

import judgecall as api
import pytest
from exported_programs import CLINGO_MODULE, answer_sets, assert_same, every_step
from judgecall.errors import Unsupported
from judgecall.logic.lines import Line
from judgecall.logic.program import program
from judgecall.logic.single_shot import exact
from judgecall.search.solving import Solving
from judgecall.solver.limits import Limits

SHOCK = """
title: Shock
players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
actions: [cast: Shock]
"""
STONE = """
title: Fellwar Stone
players: {Alice: {battlefield: [Fellwar Stone, Contamination]}, Bob: {battlefield: [Forest]}}
actions: [activate: Fellwar Stone]
"""
NO_TARGET = "players: {Alice: {}, Bob: {}}\nactions: [cast: Murder]"
COUNTING = "players: {Alice: {battlefield: [Tarmogoyf, Nightmare, 2 Swamp], graveyard: [Shock, Forest]}, Bob: {}}"
HIDDEN_CHOICES = """
players: {Alice: {battlefield: [Juggernaut, Memnite, Grizzly Bears]}, Bob: {}}
actions: [attack: Juggernaut]
"""
DRAW = "players: {Alice: {}, Bob: {}}\nactions: [cast: Coiling Oracle]"
UNREAD = """
cards: [{name: Riddle, type_line: Artifact, oracle_text: Gravity is optional.}]
players: {Alice: {battlefield: [Riddle]}, Bob: {}}
"""


@pytest.fixture
def asp(judgecall, tmp_path):
    def run(text, *options):
        (tmp_path / "case.yaml").write_text(text, "utf-8")
        return judgecall("asp", "case.yaml", *options)

    return run


def chosen(models):
    return sorted(atom for model in models for atom in model if atom.startswith("chose("))


@pytest.mark.parametrize("command", [CLINGO_MODULE, ["clingo"]], ids=["module", "program"])
def test_by_default_it_prints_the_first_choice(asp, command):
    if not shutil.which(command[0]):
        pytest.skip("the clingo program isn't on PATH")
    text = asp(SHOCK).stdout
    assert chosen(answer_sets(text, command)) == [f"chose(p(1),aims_at({it}))" for it in ("id(1)", "p(1)", "p(2)")]
    assert re.search(r"% +id\(1\) +Grizzly Bears", text) and re.search(r"% +p\(2\) +Bob", text)
    assert "% zone(Object, Zone): " in text and "% asp/stack/targets.lp:" in text and "#program" not in text


def test_the_rules_do_the_work(asp):
    changed = asp(SHOCK).stdout.replace("has(id(1),type(creature)).", "has(id(1),type(land)).")
    assert chosen(answer_sets(changed)) == ["chose(p(1),aims_at(p(1)))", "chose(p(1),aims_at(p(2)))"]


def test_with_no_choice_it_prints_the_last_step(asp):
    steps = json.loads(asp(STONE, "--list", "--json").stdout)["steps"]
    assert {step["answer_sets"] for step in steps} == {1}
    assert asp(STONE).stdout.startswith(f"% Step {len(steps)} of Fellwar Stone")


@pytest.mark.parametrize(
    ("scenario", "is_wanted"),
    [
        (COUNTING, lambda step, text: ", Round)" in text and step.call.within == "view"),
        (STONE, lambda step, text: step.call.within == "probe" and "\nreport(could_produce" in text),
        (HIDDEN_CHOICES, lambda step, text: "Each answer set once" in text),
        (DRAW, lambda step, text: step.call.within == "put off" and step.call.steps[0].awaited),
        (NO_TARGET, lambda step, text: 'refusal("601.2c",no_legal_target(' in text and "It has no answer set" in text),
    ],
    ids=["tallies", "probe", "hidden choices", "awaits", "refusal"],
)
def test_what_the_engine_does_in_its_own_way_is_flattened(read, scenario, is_wanted):
    line = Line(Solving(read(scenario), Limits(), explaining=True), {})
    step, text = next((step, text) for step in every_step(line) if is_wanted(step, text := program(line, step)))
    assert_same(step, answer_sets(text))


@pytest.mark.parametrize("text", ["{ a }.", "b.", "a :- X = @name(b).", "a :-"])
def test_a_program_with_other_answer_sets_is_never_given(text):
    assert exact("a.", [], [frozenset("a")]) == "a."
    with pytest.raises(Unsupported):
        exact(text, [], [frozenset("a")])


def test_another_branch_can_be_taken(asp):
    def listed(*options):
        return json.loads(asp(SHOCK, "--list", "--json", *options).stdout)

    (choice,) = (step for step in listed()["steps"] if step["answer_sets"] > 1)
    for number, words in enumerate(choice["choices"], 1):
        found = listed("--take", f"{choice['number']}:{number}")
        assert f"answer set {number} at step {choice['number']}" in found["numbering"]
        assert found["steps"][int(choice["number"]) - 1]["followed"] == number
        assert any("704.5g" in step["rules"] for step in found["steps"]) == ("Grizzly Bears" in words)


def test_users_text_stays_text(asp, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    nasty = 'Zoë "%* \\ \n:- #true. *%'
    card = {"name": nasty.replace("\n", ""), "type_line": "Creature", "power": 1, "toughness": 1}
    players = {"%* Ånn": {}, "Bob": {"battlefield": [{"card": card["name"], "id": nasty}]}}
    scenario = {"title": f"*%\r{nasty}", "cards": [card], "players": players, "actions": [{"cast": "Shock"}]}
    done = asp(json.dumps(scenario))
    assert len(answer_sets(done.stdout)) == 3, done.stderr
    assert r'name("Zoë \"%* \\ :- #true. *%")' in done.stdout and "%* Ånn" in done.stdout


@pytest.mark.parametrize(
    ("scenario", "options", "status", "said"),
    [
        (SHOCK, ["--step", "999"], 2, "there is no step 999: this line of play has steps 1 to"),
        (SHOCK, ["--step", "0"], 2, "there is no step 0"),
        (SHOCK, ["--step", "1.1"], 2, "step 1 has none inside it"),
        (SHOCK, ["--step", "last"], 2, "isn't the number of a step"),
        (SHOCK, ["--take", "1:2"], 2, "step 1 has no answer set 2"),
        (SHOCK, ["--take", "1"], 2, "as in 12:2"),
        (f"{SHOCK}---{STONE}", [], 2, "2  Fellwar Stone"),
        (f"{SHOCK}---{STONE}", ["--scenario", "3"], 2, "say which of these"),
        ("vary: {n: 1..2}\nplayers: {Alice: {life: $n}, Bob: {}}", [], 2, "family"),
        ("players: {Alice: {battlefield: [Grizly Bears]}, Bob: {}}", [], 2, "case.yaml:1:"),
        (UNREAD, [], 1, "unsupported: "),
        (UNREAD, ["--step", "2"], 1, "has no program"),
    ],
)
def test_plain_messages(asp, scenario, options, status, said):
    done = asp(scenario, *options)
    assert (done.returncode, done.stdout) == (status, "") and said in done.stderr, done.stderr


def test_an_illegal_action_is_told_and_its_step_printed(asp):
    done = asp(NO_TARGET)
    assert "illegal: " in done.stderr and "601.2c" in done.stderr and answer_sets(done.stdout) == []


@pytest.mark.parametrize("which", ["2", "fellwar"])
def test_a_scenario_is_picked_by_number_or_title(asp, which):
    assert "of Fellwar Stone" in asp(f"{SHOCK}---{STONE}", "--scenario", which).stdout.split("\n")[0]


def test_the_api_gives_steps_and_programs():
    game = api.Game.between(Alice={}, Bob={}).cast("Shock")
    (choice,) = (step for step in game.steps() if step["answer_sets"] == 2)
    assert game.asp() == game.asp(int(choice["number"])) and len(answer_sets(game.asp())) == 2
    inner = game.steps(inside=choice["number"])[0]
    assert inner["within"] == "view" and game.asp(inner["number"]).startswith(f"% Step {choice['number']}.1 ")
    with pytest.raises(api.InvalidInput, match="no step 999"):
        game.asp(999)
    with pytest.raises(api.InvalidInput, match="`choose` rules out"):
        game.choose("Bob").steps(take={int(choice["number"]): 1})


def test_the_legend_says_whose_each_ability_is_and_how_it_reads():
    game = api.Game.between(Alice={"battlefield": ["Prodigal Sorcerer"]}, Bob={}).activate("Prodigal Sorcerer")
    assert re.search(r"% +h\(\d+,\d+\) an ability of Prodigal Sorcerer: .*damage", game.asp())


def test_the_header_says_when_a_refusal_counts(asp):
    text = asp(SHOCK).stdout
    assert "refusal(Rule, Why)" in text and "counts only when there is no answer set" in text
