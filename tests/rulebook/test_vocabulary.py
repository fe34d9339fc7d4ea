"""A misspelt predicate is silently false, so every one is checked against the vocabulary."""

import re
from collections import defaultdict
from importlib.resources import files

import clingo
import pytest
from judgecall.rulebook.book import rulebook, source_files
from judgecall.solver.vocabulary import Given, Task
from judgecall.terms import Term, subterms

BOOK = rulebook()


def files_by_predicate(atoms_of):
    found = defaultdict(set)
    for rule in BOOK.rules:
        for atom in atoms_of(rule):
            found[atom.signature].add(rule.file)
    return found


def written_as_state(rule):
    """The facts and tasks that a rule puts into a position."""
    for head in rule.heads:
        if head.name in ("add", "then", "probe_all", "probe_any", "report", "awaits") and not head.args[-1].is_variable:
            yield head.args[-1]
        yield from (term.args[0] for term in subterms(head) if term.signature == "reporting/1")
        yield from (term for term in subterms(head) if term is not head and term.signature in BOOK.marked("settles"))


DERIVED = files_by_predicate(lambda rule: rule.heads)
READ = files_by_predicate(lambda rule: rule.reads)
STORED = files_by_predicate(written_as_state)
TEMPLATES = " ".join(text for _, text in source_files(files("judgecall.solver"), ".j2"))
GIVEN_BY_PYTHON = {
    *Given,
    Task.LAYERING,
    Task.SETTING_UP,
    Task.LOOPING,
    Task.REVIEWING,
    Task.OPENING,
    Task.NAMING,
    Task.DISCOUNTING,
    Task.JUDGING_LOOP,
    "tapping_plainly/1",
}


def test_a_predicate_that_files_share_is_declared():
    used = files_by_predicate(lambda rule: [*rule.heads, *rule.reads])
    assert {name: where for name, where in used.items() if len(where) > 1 and name not in BOOK.predicates} == {}


def test_stored_facts_and_tasks_are_declared():
    assert {name: where for name, where in STORED.items() if name not in BOOK.predicates} == {}


def test_every_task_is_marked_as_one():
    tasks = {
        head.args[-1].signature
        for rule in BOOK.rules
        for head in rule.heads
        if head.name in ("then", "probe_all", "probe_any", "awaits") and not head.args[-1].is_variable
    }
    assert tasks - BOOK.marked("task") == set()


def test_whatever_is_read_comes_from_somewhere():
    def is_rendered(signature):
        name = signature.split("/")[0]
        return signature in BOOK.predicates and (name.startswith("script_") or re.search(rf"\b{name}\b", TEMPLATES))

    sourceless = READ.keys() - DERIVED.keys() - STORED.keys() - GIVEN_BY_PYTHON
    assert {name: READ[name] for name in sourceless if not is_rendered(name)} == {}


def test_an_undeclared_predicate_is_read():
    assert {name: where for name, where in DERIVED.items() if name not in READ and name not in BOOK.predicates} == {}


def test_a_stored_fact_is_never_also_derived():
    """The engine passes in only the predicates that no step rule derives."""
    derived_in_steps = {head.signature for rule in BOOK.step_rules for head in rule.heads}
    assert derived_in_steps & STORED.keys() == set()


def test_a_given_predicate_has_one_origin():
    """The cards, the script, the position and the rules each keep their own facts of a predicate, not the union."""
    rendered = {
        file: set(re.findall(r"^(\w+)(?:\(|$)", text, re.MULTILINE))
        for file, text in source_files(files("judgecall.solver"), ".j2")
    }
    changing = rendered.pop("templates/position.lp.j2") | {name.split("/")[0] for name in STORED}
    fixed = set().union(*rendered.values())
    assert {"printed", "script"} <= fixed and "zone" in changing
    assert changing & (fixed | {name.split("/")[0] for name in BOOK.card_outputs}) == set()
    assert fixed & {name.split("/")[0] for name in DERIVED} == set()


def test_what_the_cards_part_derives_reaches_the_steps():
    """A predicate with rules in both parts would lose the facts of the cards part."""
    only_in_cards = {head.signature for rule in BOOK.rules if rule.part == "cards" for head in rule.heads}
    in_steps = {head.signature for rule in BOOK.rules if rule.part in ("base", "tally") for head in rule.heads}
    anywhere_reads = {atom.signature for rule in BOOK.rules if rule.part == "anywhere" for atom in rule.reads}
    assert (only_in_cards & in_steps) - anywhere_reads == set()


def test_the_cards_part_reads_nothing_of_a_position():
    in_cards = {head.signature for rule in BOOK.card_rules for head in rule.heads}
    of_position = (DERIVED.keys() | STORED.keys()) - in_cards
    assert {
        (rule.file, rule.line)
        for rule in BOOK.rules
        if rule.part == "cards"
        for atom in rule.reads
        if atom.signature in of_position
    } == set()


def test_rules_that_run_between_tallies_are_monotone():
    """They run again after each round, so a negation or count in one would fire too early."""
    unfinished = {
        head.signature for rule in BOOK.step_rules if BOOK.stages[rule] in ("match", "tally") for head in rule.heads
    }
    rules = (rule for rule in BOOK.step_rules if BOOK.stages[rule] == "match")
    assert {(r.file, r.line, a.signature) for r in rules for a in r.consults if a.signature in unfinished} == set()


def test_what_is_asked_never_depends_on_an_answer():
    early = ("asks/2", "asked/2", "tallied_in_round/2", "binding/3", "context/1")
    late = [
        rule
        for rule in BOOK.step_rules
        if BOOK.stages[rule] != "early" and any(head.signature in early for head in rule.heads)
    ]
    answers = {head.signature for rule in BOOK.step_rules if BOOK.stages[rule] != "early" for head in rule.heads}
    culprits = {
        (rule.file, rule.line, atom.signature)
        for rule in late
        for atom in rule.reads
        if atom.signature in answers and atom.signature not in early
    }
    assert late == [], culprits


def test_a_step_rule_that_bears_on_the_result_needs_some_fact():
    """One that needs none is in every call, and makes calls that would otherwise be skipped."""
    roots = (
        rule
        for rule in BOOK.step_rules
        if rule.decides or {head.signature for head in rule.heads} & BOOK.marked("output")
    )
    assert [(rule.file, rule.line) for rule in roots if not rule.requires] == []


def test_english_uses_only_its_own_arguments():
    for declaration in BOOK.terms.values():
        names = {argument.name for argument in declaration.shape.args if isinstance(argument, Term)}
        assert set(re.findall(r"<(\w+)>", declaration.meaning)) <= names, declaration


@pytest.mark.parametrize("file", BOOK.sources)
def test_clingo_accepts_the_file(file):
    messages = []
    control = clingo.Control(["--warn=no-atom-undefined"], logger=lambda _, message: messages.append(message))
    try:
        control.add(BOOK.sources[file])
        control.ground([])
    except RuntimeError as error:
        messages.append(str(error))
    assert messages == []


def test_a_rule_outside_the_evaluator_says_asks():
    """Doubt about an open choice is settled for what a rule `asks`, and passed over for what is only `asked`."""
    evaluator = {"expressions/demand.lp", "expressions/conditions.lp", "expressions/sets.lp", "combat/defending.lp"}
    assert DERIVED["asked/2"] == evaluator | {"events/patterns.lp"}


def test_only_the_cards_part_calls_python():
    """Stock clingo has no @functions, and must be able to solve any step."""
    assert [(rule.file, rule.line) for rule in BOOK.step_rules if re.search(r"@\w+\(", rule.text)] == []
