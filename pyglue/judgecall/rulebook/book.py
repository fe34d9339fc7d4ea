"""The rulebook as a whole: its rules by stage, and what its comments declare."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from judgecall.rulebook.syntax import Rule, read_rules
from judgecall.stored import RULES_VARIABLE, stored
from judgecall.terms import Term, parse

_DECLARATION = re.compile(r"^%([@!]) +(?:\[([\w ]+)\] +)?(\w+(?:\([^)]*\))?): *(.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Declaration:
    """A `%@` line declares a predicate; a `%!` line declares a term and gives its English."""

    file: str
    shape: Term
    marks: frozenset[str]
    meaning: str


def source_files(folder: Traversable, suffix: str, prefix: str = "") -> Iterator[tuple[str, str]]:
    """The path and text of each file under `folder` that ends in `suffix`, in a fixed order."""
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from source_files(entry, suffix, f"{prefix}{entry.name}/")
        elif entry.name.endswith(suffix):
            yield prefix + entry.name, entry.read_text("utf-8")


def _sources() -> dict[str, str]:
    """An extra file whose path ends as one of the rulebook's does, such as `layers/types.lp`, takes its place."""
    sources = dict(source_files(files("judgecall.asp"), ".lp"))
    for path in map(Path, filter(None, os.environ.get(RULES_VARIABLE, "").split(os.pathsep))):
        replaced = (file for file in sources if path.resolve().as_posix().endswith(f"/{file}"))
        sources[next(replaced, str(path))] = path.read_text("utf-8-sig")
    return sources


@stored
def declarations() -> tuple[dict[str, Declaration], dict[str, Declaration]]:
    """The declared predicates and terms, by signature."""
    predicates: dict[str, Declaration] = {}
    terms: dict[str, Declaration] = {}
    for file, source in _sources().items():
        for sigil, marks, shape, meaning in _DECLARATION.findall(source):
            declaration = Declaration(file, parse(shape), frozenset(marks.split()), meaning)
            earlier = (predicates if sigil == "@" else terms).setdefault(declaration.shape.signature, declaration)
            if earlier is not declaration:
                raise ValueError(f"{file}: {shape} is already declared in {earlier.file}")
    return predicates, terms


class Rulebook:
    def __init__(self) -> None:
        self.predicates, self.terms = declarations()
        self.marked = cache(self._marked)

    @cached_property
    def sources(self) -> dict[str, str]:
        return _sources()

    @cached_property
    def rules(self) -> list[Rule]:
        return [rule for file, source in self.sources.items() for rule in read_rules(file, source)]

    @cached_property
    def card_rules(self) -> list[Rule]:
        """The rules that run once for a scenario, on its cards alone."""
        return [rule for rule in self.rules if rule.part in ("cards", "anywhere")]

    @cached_property
    def step_rules(self) -> list[Rule]:
        return [rule for rule in self.rules if rule.part != "cards"]

    @cached_property
    def card_outputs(self) -> frozenset[str]:
        """What the step rules read and can't derive themselves."""
        derived = {head.signature for rule in self.card_rules for head in rule.heads}
        derived -= {head.signature for rule in self.step_rules for head in rule.heads}
        return frozenset(atom.signature for rule in self.step_rules for atom in rule.reads) & derived

    def _marked(self, mark: str) -> frozenset[str]:
        """The signatures of the predicates or terms declared with `mark`."""
        declared = (*self.predicates.items(), *self.terms.items())
        return frozenset(signature for signature, entry in declared if mark in entry.marks)

    @cached_property
    def stages(self) -> dict[Rule, str]:
        """When each rule is grounded: `early`, then `tally` and `match` in turns, then `late`.

        Counting and negation over the evaluator's own results ground to facts only once those results are complete.
        So `tally` rules run round by round, the rules between two rounds run again after each, and the rest wait.
        """
        tallies = [rule for rule in self.step_rules if rule.part == "tally"]
        downstream = _closure(tallies, self.step_rules, _heads, _reads)
        upstream = _closure(tallies, self.step_rules, _reads, _heads)
        stages = dict.fromkeys(self.rules, "early")
        stages.update({rule: "match" if rule in upstream else "late" for rule in downstream})
        return stages | dict.fromkeys(tallies, "tally")


def _heads(rule: Rule) -> list[Term]:
    return rule.heads


def _reads(rule: Rule) -> list[Term]:
    return rule.reads


def _closure(
    start: Iterable[Rule], rules: list[Rule], exits: Callable[[Rule], list[Term]], entries: Callable[[Rule], list[Term]]
) -> set[Rule]:
    entered_by = defaultdict(list)
    for rule in rules:
        for atom in entries(rule):
            entered_by[atom.signature].append(rule)
    reached = set(start)
    queue = list(reached)
    for rule in queue:
        for atom in exits(rule):
            fresh = set(entered_by.pop(atom.signature, ())) - reached
            reached |= fresh
            queue += fresh
    return reached


@cache
def rulebook() -> Rulebook:
    return Rulebook()


@stored
def subtype_lists() -> dict[str, str]:
    """Each subtype, with the card type whose list it is on."""
    facts = (head for rule in rulebook().card_rules for head in rule.heads if head.signature == "subtypes/2")
    return {str(fact.args[1]): str(fact.args[0]) for fact in facts}


@stored
def cost_words() -> frozenset[str]:
    """What a scenario may call a cost that no keyword names."""
    facts = (head for rule in rulebook().card_rules for head in rule.heads if head.signature == "cost_word/1")
    return frozenset(str(fact.args[0]) for fact in facts)
