"""Python knows the rulebook only through solver/vocabulary.py, so that a change of name in asp/ fails here."""

import ast
import re
from importlib.resources import files

import pytest
from judgecall.oracle.lexicon import keyword_key, keyword_names
from judgecall.rulebook.book import cost_words, rulebook, source_files
from judgecall.solver.vocabulary import Fact, Given, Mark, Output, Task, Word, marked

BOOK = rulebook()
PREDICATES = {declaration.shape.name for declaration in BOOK.predicates.values()} - {"tally"}  # Also a #program.
TERMS = {declaration.shape.name for declaration in BOOK.terms.values()}
TASKS = {signature.partition("/")[0] for signature in BOOK.marked("task")}


@pytest.mark.parametrize(
    ("names", "declared"),
    [
        (Task, BOOK.marked("task")),
        (Output, BOOK.marked("output")),
        (Fact, BOOK.predicates.keys() - BOOK.marked("task")),
        (Given, BOOK.predicates.keys() - BOOK.marked("task")),
        (Word, BOOK.terms.keys()),
    ],
)
def test_each_name_is_declared(names, declared):
    assert set(names) - declared == set()


def test_each_mark_is_used_and_read():
    used = {mark for entry in (*BOOK.predicates.values(), *BOOK.terms.values()) for mark in entry.marks}
    assert used - {"task", "output", "by_subject", "payable", "infallible", "demanding"} == set(Mark)


def test_an_overall_assumption_has_no_arguments():
    assert all(signature.endswith("/0") for signature in marked(Mark.OVERALL))


def spelled_names(source):
    """Strings that are a task's name, a predicate's signature or the start of an atom, and tests of an atom's name."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(text := node.value, str):
            atom = re.fullmatch(r"(\w+)(/\d+|\(\S*)", text)
            if text in TASKS or (atom and atom[1] in PREDICATES and text not in BOOK.terms):
                yield text
        elif isinstance(node, ast.Compare) and re.fullmatch(r"(?!aspect).*\.name", ast.unparse(node.left)):
            yield from (PREDICATES - TERMS) & {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}


def test_a_spelled_name_is_noticed():
    source = f"""task == "{Task.PRIORITY()}" or "{Fact.ON_STACK}" in facts or note.name == "chose" or "chose(" """
    assert sorted(spelled_names(source)) == ["chose", "chose(", Fact.ON_STACK, Task.PRIORITY()]


@pytest.mark.parametrize("package", ["solver", "search", "play", "verify", "report"])
def test_no_other_module_spells_a_name(package):
    sources = dict(source_files(files(f"judgecall.{package}"), ".py"))
    sources.pop("vocabulary.py", None)
    assert [(file, name) for file, source in sources.items() for name in spelled_names(source)] == []


def test_a_scenario_can_name_every_cost():
    sources = (*BOOK.sources.values(), *(text for _, text in source_files(files("judgecall.oracle"), ".grammar")))
    names = set(re.findall(r'(?:_cost|\bway|\bextra|cost_named)\("([^"]+)"', " ".join(sources)))
    assert {name for name in names if keyword_key(name) not in keyword_names()} == cost_words()
