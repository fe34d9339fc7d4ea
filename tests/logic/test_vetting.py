"""A user's rules give the same answers under both evaluators, or an error with their file and line."""

import json
import os

import pytest
from judgecall import own_rules, vetting
from judgecall.errors import RulesError, Untranslatable
from judgecall.rulebook.book import rulebook

BOARD = """
players: {Alice: {battlefield: [Doomed Traveler]}, Bob: {}}
actions: [{cast: Shock, targets: [Doomed Traveler]}]
"""


def written(tmp_path, text):
    path = tmp_path / "house.lp"
    path.write_text(f"% A house rule.\n{text}\n")
    return path


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("add(X) :- setting_up.", "X is unsafe"),
        ('did("h", 4294967297) :- checking.', "at most 2,147,483,647"),
        ('did("h", @other(1)) :- checking.', "no function @other"),
        pytest.param(f"did(h, {'f(' * 150}P{')' * 150}) :- team(P, _).", "at most 60 deep", id="deep"),
        ("life(Team, 5) :- checking, team(_, Team).", "life/2 is given"),
        ("has(Object, keyword(flying)) :- zone(Object, battlefield).", "has/2 is given"),
        ("mine :- checking. add(mine) :- setting_up, not mine.", "mine/0 is given"),
        ("checking :- setting_up.", "checking/0 is a task"),
        ('did("h", P) :- checking, couters(P, _, _).', "always false. Did you mean counters/3"),
        ('would_loose(P, "h", x) :- checking, team(P, _).', "no effect. Did you mean would_lose/3"),
        ("then(next, drawing(P)) :- beginning(main2), active(P).", "isn't a task. Did you mean drawing/2"),
        ("add(taped(Object)) :- checking, permanent(Object).", "no effect. Did you mean tapped/1"),
        ('did("h", P) :- checking, counters(P, poison, _).', 'poison never occurs there. Did you mean "poison"'),
        ('did("h", It) :- checking, has(It, type(creatur)).', "Did you mean creature"),
        ('did("h", It) :- checking, has(It, Type), Type = tipe(land).', "Did you mean type/1"),
        ('did("h", P) :- beginning(draw), active(P).', "Did you mean draw_step"),
        ('did("h", Verb) :- checking, logged(_, Verb, _, _, _).', "only the verbs that are asked for"),
        ('would_lose(P, "h", poisoned_out(P)) :- counters(P, "poison", 8).', "no task in its body.*`checking`"),
        ("add(tapped(Object)) :- zone(Object, battlefield), not checking.", "no task in its body"),
        ('subtypes(creature, "Wombat").', "belongs under `#program cards.`"),
        ('#program cards. did("h", Term) :- term(Term).', "belongs under `#program base.`"),
        ("#program cards. term(Team) :- life(Team, _).", "can't see life/2"),
        ("#program cards. { term(a) }.", "one answer set"),
        ("asks(Context, you) :- holds(Context, _).", "can't depend on the answer"),
        ("holds(Context, no(It)) :- asked(Context, no(It)), not holds(Context, It).", "can't negate or count"),
        ("%@ life(Team, Life): again", "also declared"),
    ],
)
def test_a_mistake_is_refused_for_either_solver(tmp_path, text, said):
    with pytest.raises(RulesError, match=rf"house\.lp:2: .*{said}") as caught:
        own_rules.checked([written(tmp_path, text)], "clingo")
    assert not isinstance(caught.value, Untranslatable)


def test_a_users_own_words_and_helpers_are_no_mistake(tmp_path):
    text = """
        #defined wombat/0.
        mood(Player, glum(Life)) :- team(Player, Team), life(Team, Life), Mood = low, Life < 5, Mood != wombat.
        add(counters(Player, "rad", 1)) :- beginning(draw_step), mood(Player, glum(_)), format(constructed).
    """
    assert own_rules.checked([written(tmp_path, text)], "clingo")


def test_a_copy_outside_its_folder_is_refused(tmp_path):
    (tmp_path / "legends.lp").write_text(rulebook().sources["state_based/legends.lp"])
    with pytest.raises(RulesError, match=r"legends\.lp:1: .*must end in state_based/legends\.lp"):
        own_rules.checked([tmp_path / "legends.lp"], "clingo")


def test_no_shipped_rule_would_be_taken_for_a_mistake(monkeypatch):
    monkeypatch.setattr(rulebook(), "new_rules", rulebook().rules)
    vetting.vet("clingo")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('a; b :- checking. did("h", a) :- a, not b.', "disjunction"),
        ("cant_lose(Player) :- team(Player, _), state_based(_, _).", "cycle through .*isn't stratified"),
        (
            "#program tally(round). holds(C, no(It)) :- tallied_in_round(no(It), round), asked(C, no(It)).",
            "a new tally",
        ),
    ],
)
def test_what_only_clingo_can_run_is_refused_with_the_way_out(tmp_path, text, said):
    with pytest.raises(Untranslatable, match=rf"house\.lp:2: .*{said}.*--solver clingo"):
        own_rules.checked([written(tmp_path, text)])


def test_the_evaluators_agree_on_unusual_rules(judgecall, tmp_path):
    text = """
        #defined unused/0.
        add(counters(Player, "energy", 2 ** 3)) :- setting_up, team(Player, _), not unused.
        { lucky(Player) } :- setting_up, team(Player, _).
        :- setting_up, not lucky(_).
        add(counters(Player, "poison", 1)) :- lucky(Player).
        add(has(Object, keyword(reach))) :- layering, was_in(Object, _).
        add(counters(Player, "rad", 1)) :- checking, team(Player, _), has(_, keyword(reach)).
    """
    (tmp_path / "board.yaml").write_text(BOARD.replace("]}, Bob: {}", "], library: []}, Bob: {library: []}"))
    run = ("solve", "board.yaml", "--rules", written(tmp_path, text), "--json")
    compiled, reference = (json.loads(judgecall(*run, *more).stdout) for more in ([], ["--solver", "clingo"]))
    assert len(compiled["outcomes"]) == 3 and "1 rad counter" in str(compiled["outcomes"])
    assert compiled["outcomes"] == reference["outcomes"]


def test_slicing_keeps_a_cycle_through_negation_that_nothing_reads(judgecall, tmp_path):
    (tmp_path / "board.yaml").write_text(BOARD)
    rules = written(tmp_path, 'odd :- checking, not odd. refusal("house", never) :- checking.')
    assert "never (rule house)" in judgecall("solve", "board.yaml", "--rules", rules, "--solver", "clingo").stdout


def test_the_cache_is_by_content_and_bounded(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGECALL_CACHE", str(tmp_path))
    for age in range(10):
        (tmp_path / "rules" / f"{age:032}").mkdir(parents=True)
        os.utime(tmp_path / "rules" / f"{age:032}", (age, age))
    path = written(tmp_path, 'did("house", one) :- checking.')
    value = own_rules.checked([path], "clingo")
    kept = sorted(folder.name for folder in (tmp_path / "rules").iterdir())
    assert len(kept) == 8 and kept[0] == f"{3:032}"
    with monkeypatch.context() as without_processes:
        without_processes.delattr("judgecall.batch.apart.once")
        assert own_rules.checked([path], "clingo") == value
    with pytest.raises(RulesError):
        own_rules.checked([written(tmp_path, "a :- b")], "clingo")
    assert sorted(folder.name for folder in (tmp_path / "rules").iterdir()) == kept
