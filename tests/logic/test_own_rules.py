"""A user's own ASP, on the command line and in the API."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import judgecall as api
import pytest
from exported_programs import answer_sets

EXAMPLES = Path(__file__).parents[2] / "examples" / "house-rules"
POISON, SCENARIO = EXAMPLES / "eight-poison.lp", EXAMPLES / "eight-poison.yaml"
NO_LEGENDS = EXAMPLES / "no-legend-rule" / "state_based" / "legends.lp"
SAID = "the rules are changed by eight-poison.lp"
BOB_LOST = {"player": "Bob", "lost": True}


@pytest.mark.parametrize(("scenario", "rules"), [(SCENARIO, POISON), (EXAMPLES / "no-legend-rule.yaml", NO_LEGENDS)])
def test_an_example_holds_only_under_its_rules(judgecall, scenario, rules):
    usual, changed = (
        json.loads(judgecall("check", scenario, "--json", *more).stdout) for more in ([], ["--rules", rules])
    )
    assert (usual["verdict"], usual["extra_rules"]) == ("fails", [])
    assert (changed["verdict"], changed["extra_rules"]) == ("holds", [str(rules.resolve())])
    assert rules.name in changed["message"]


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (["solve", SCENARIO], "house    Bob has too many poison"),
        (["solve", SCENARIO, "--solver", "clingo"], "house    Bob has too many poison"),
        (["ask", "--mine", "Glistener Elf"], "1 outcome"),
        (["moves", "board.yaml"], "Alice"),
        (["find", "board.yaml", "--goal", "{player: Bob, lost: true}", "--depth", "1"], "attack"),
        (["loops", "board.yaml", "--depth", "1"], "oop"),
        (["consistent", SCENARIO], "1 holds"),
        (["asp", SCENARIO, "--list"], "step"),
    ],
    ids=lambda each: each[0] if isinstance(each, list) else "",
)
def test_each_command_takes_them_and_says_so(judgecall, tmp_path, arguments, answer):
    (tmp_path / "board.yaml").write_text(SCENARIO.read_text().partition("actions:")[0])
    done = judgecall(*arguments, "--rules", POISON)
    assert done.returncode == 0 and answer in done.stdout and SAID in done.stdout, done.stdout + done.stderr


def test_they_are_in_the_exported_program():
    (game,) = api.Game.load(SCENARIO)
    game = game.with_rules(POISON)
    text = game.asp(max(int(step["number"]) for step in game.steps() if "checking" in step["task"]))
    assert "% House rule: a player with eight" in text and f"{POISON.resolve()}:2" in text
    assert any('did("house"' in atom for model in answer_sets(text) for atom in model)


def test_each_game_has_its_own_rules():
    (usual,) = api.Game.load(SCENARIO)
    games = [usual, usual.with_rules(POISON), usual.with_rules(NO_LEGENDS), usual.with_rules(POISON).with_rules()]
    assert [game.is_true(BOB_LOST).yes for game in games * 2] == [False, True, False, False] * 2
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(lambda game: game.check().verdict, [games[1], games[2]] * 2)) == ["holds", "fails"] * 2
    assert (games[0].assumptions(), games[1].is_true(BOB_LOST).assumptions) == ((), (SAID,))


def test_what_follows_from_a_game_keeps_its_rules():
    game = api.Game.between(Alice={"battlefield": ["Glistener Elf"]}, Bob={"counters": {"poison": 7}}).with_rules(
        POISON
    )
    assert game.find(BOB_LOST, depth=1).game.check().verdict == "holds"
    with pytest.raises(api.IllegalAction):
        game.cast("Naturalize").outcomes()
    assert game.attack("Glistener Elf").advance("main2").outcomes()[0].winners == ("Alice",)


def test_a_file_that_is_edited_counts_as_other_rules(judgecall, tmp_path):
    rules = tmp_path / "house.lp"
    rules.write_bytes(b"\xef\xbb\xbf" + POISON.read_bytes().replace(b"\n", b"\r\n"))
    game = api.Game.load(SCENARIO)[0].with_rules(rules)
    run = ("check", SCENARIO, "--output", "out.jsonl")
    assert game.is_true(BOB_LOST) and judgecall(*run, "--rules", rules).returncode == 0
    assert judgecall(*run, "--resume", "--rules", rules).returncode == 0
    assert "other input, options or rules" in judgecall(*run, "--resume").stderr
    assert "other input, options or rules" in judgecall(*run, "--resume", "--rules", rules, "--solver", "clingo").stderr
    rules.write_text(POISON.read_text().replace(">= 8", ">= 9"))
    assert "other input, options or rules" in judgecall(*run, "--resume", "--rules", rules).stderr
    assert not game.is_true(BOB_LOST)


@pytest.mark.parametrize(
    ("name", "said"), [("wrong.lp", "wrong.lp:2"), ("missing.lp", "there is no file"), (".", "isn't a file of rules")]
)
def test_a_wrong_file_gets_a_plain_message(judgecall, tmp_path, name, said):
    (tmp_path / "wrong.lp").write_text("% A typo.\nbeaten(Player :- checking.\n")
    done = judgecall("check", SCENARIO, "--rules", name)
    assert (done.returncode, done.stdout) == (2, "") and said in done.stderr and "Traceback" not in done.stderr
    with pytest.raises(api.InvalidInput, match=said):
        api.Game.load(SCENARIO)[0].with_rules(tmp_path / name)


def test_a_cluster_refuses_them_before_anything_is_written(judgecall, tmp_path):
    done = judgecall("check", SCENARIO, "--rules", POISON, "--scheduler", "no address", "--output", "out.jsonl")
    assert done.returncode == 2 and "--scheduler can't take --rules" in done.stderr and not os.listdir(tmp_path)


def test_a_fault_may_be_theirs(judgecall, tmp_path):
    (tmp_path / "stuck.lp").write_text(":- checking.")
    assert "or in the extra rules" in judgecall("check", SCENARIO, "--rules", "stuck.lp").stdout


UNFORESEEN = """
would_lose(Player, "house", has_no_life(Player)) :- checking, team(Player, Team), life(Team, Life), Life <= 5.
then(next, drawing(none, Player)) :- beginning(end_step), active(Player).
then(next, drawing(none, Player)) :- happening(_, produce, _, Player, _).
"""
UNFORESEEN_BOARDS = """
title: The life that Blood Artist takes isn't left open
players: {Alice: {battlefield: [Blood Artist, 2 Memnite]}, Bob: {life: 7}}
actions: [cast: Wrath of God]
expect: [sometimes: [{player: Bob, lost: true}], never: [{player: Bob, life: "4..5", lost: false}]]
---
title: Gaining and losing life don't commute
step: untap
players: {Alice: {life: 6, battlefield: [Nyx-Fleece Ram, Juzam Djinn]}, Bob: {}}
actions: [advance: main1]
expect: [sometimes: [{player: Alice, lost: true}], sometimes: [{player: Alice, lost: false}]]
---
title: The end step isn't passed over
players: {Alice: {library: [3 Forest]}, Bob: {}}
actions: [advance: {turn: 2, step: main1}]
expect: [always: [{zone: hand, of: Alice, count: 1}]]
---
title: The lands that pay produce their mana in full
players: {Alice: {battlefield: [2 Forest], hand: [Grizzly Bears], library: [3 Swamp]}, Bob: {}}
actions: [cast: Grizzly Bears]
expect: [always: [{zone: hand, of: Alice, count: 2}]]
"""


def test_no_shortcut_of_the_search_hides_a_rule(judgecall, tmp_path):
    (tmp_path / "house.lp").write_text(UNFORESEEN)
    (tmp_path / "boards.yaml").write_text(UNFORESEEN_BOARDS)
    done = judgecall("check", "boards.yaml", "--rules", "house.lp")
    assert "4 checked: 4 holds" in done.stdout, done.stdout + done.stderr


UNASKED = """
then(next, drawing(none, Player)) :- happening(Event, _, _, _, _), describes(Event, die, Old, _), owner(Old, Player).
add(counters(Player, "energy", 1)) :-
    noticing(_, after), under_review(Event), event(Event, Verb, _, Player), Verb = cast, player(Player).
add(counters(Player, "experience", 1)) :- beginning(end_step), active(Player), logged(_, gain_life, Player, _, _).
would_lose(Player, "house", has_no_life(Player)) :- checking, pool(Player, c, _, _).
"""
UNASKED_BOARDS = """
title: A death is described though no card mentions one
players: {Alice: {battlefield: [Memnite], library: [3 Forest]}, Bob: {}}
actions: [{cast: Shock, targets: [Memnite]}]
expect: [always: [{zone: hand, of: Alice, count: 1}]]
---
title: Casting is announced, and gaining life is logged
players: {Alice: {}, Bob: {}}
actions: [cast: Angel's Mercy, advance: end]
expect: [always: [{player: Alice, counters: {energy: 1, experience: 1}}]]
"""


def test_what_no_card_asks_about_still_happens_for_a_rule(judgecall, tmp_path):
    (tmp_path / "house.lp").write_text(UNASKED)
    (tmp_path / "boards.yaml").write_text(UNASKED_BOARDS)
    done = judgecall("check", "boards.yaml", "--rules", "house.lp")
    assert "2 checked: 2 holds" in done.stdout, done.stdout + done.stderr
    wastes = api.Game.between(Alice={"battlefield": ["Wastes"]}, Bob={}).with_rules(tmp_path / "house.lp")
    assert wastes.find({"player": "Alice", "lost": True}, depth=1)


def test_replacement_effects_are_tried_in_every_order(tmp_path):
    (tmp_path / "house.lp").write_text(
        'add(counters(Player, "energy", 1)) :- chosen_replacement(Event, r(Context, _, _)), not applied(Event, _),'
        " binding(Context, you, Player)."
    )
    game = api.Game.between(Alice={"battlefield": ["Furnace of Rath"]}, Bob={"battlefield": ["Furnace of Rath"]})
    assert len(game.cast("Shock", targets=["Bob"]).with_rules(tmp_path / "house.lp").outcomes()) == 2


HIDDEN = """
would_lose(Player, "house", has_no_life(Player)) :-
    checking, zone(Card, hand), owner(Card, Player), has(Card, type(land)).
add(counters(Player, "energy", Count)) :-
    beginning(end_step), active(Player), Count = #count { Card : zone(Card, library), owner(Card, Player) }.
add(counters(Player, "experience", 1)) :-
    beginning(main2), active(Player), owner(Card, Player), depth(Card, 1), card(Card, c("Forest")).
"""


@pytest.mark.parametrize(
    ("alice", "step", "action", "line"),
    [
        ({}, "main1", {"cast": "Divination"}, 2),
        ({"library": ["3 Shock"]}, "main1", {"advance": "end"}, 6),
        ({"library": ["3 Shock"]}, "main2", {"advance": "end"}, 4),
        ({"library": ["Forest", "Shock"]}, "main1", {"advance": "end"}, None),
    ],
)
def test_a_rule_that_would_misread_a_hidden_card_is_unsupported(judgecall, tmp_path, alice, step, action, line):
    (tmp_path / "house.lp").write_text(HIDDEN)
    board = {"step": step, "players": {"Alice": alice, "Bob": {}}, "actions": [action]}
    (tmp_path / "board.yaml").write_text(json.dumps(board))
    said = judgecall("solve", "board.yaml", "--rules", "house.lp").stdout
    assert (f"the rule at house.lp:{line} reads a card" if line else "2 energy") in said


def test_choices_stay_open_only_if_every_file_allows_it(tmp_path):
    rule = 'would_lose(Player, "house", poisoned_out(Player)) :- checking, counters(Player, "energy", 9).'
    (tmp_path / "safe.lp").write_text(f"shortcuts_are_safe. {rule}")
    (tmp_path / "unsafe.lp").write_text(rule)
    wrath = api.Game.between(Alice={"battlefield": ["Blood Artist", "2 Memnite"]}, Bob={}).cast("Wrath of God")
    games = (wrath.with_rules(tmp_path / "safe.lp", other) for other in (POISON, tmp_path / "unsafe.lp", NO_LEGENDS))
    assert [len(game.folded_outcomes()) for game in games] == [1, 4, 4]


def test_arguments_of_the_wrong_kind_get_a_plain_message():
    (game,) = api.Game.load(SCENARIO)
    with pytest.raises(api.InvalidInput, match="an argument of its own"):
        game.with_rules([POISON])
    with pytest.raises(api.InvalidInput, match="number of a step"):
        game.steps(take={"1": 1})
