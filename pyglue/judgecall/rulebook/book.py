"""The rulebook as a whole: its rules by stage, and what its comments declare."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import chain, product
from typing import NamedTuple

from judgecall.errors import RulesError
from judgecall.graphs import reachable
from judgecall.rulebook import allowances
from judgecall.rulebook.rules import Rule
from judgecall.stored import extra_sources, stored, stored_by_rules
from judgecall.terms import Term, parse

_DECLARATION = re.compile(r"^%([@!]) +(?:\[([\w ]+)\] +)?(\w+(?:\([^)]*\))?): *(.*)$", re.MULTILINE)


class Declaration(NamedTuple):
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


@cache
def _shipped_sources() -> dict[str, str]:
    return dict(source_files(files("judgecall.asp"), ".lp"))


def replaced_by(path: str) -> str | None:
    """An extra file whose path ends as one of the rulebook's does, such as `layers/types.lp`, takes its place."""
    return next((file for file in _shipped_sources() if path.endswith(f"/{file}")), None)


def read_before(path: str) -> set[Term]:
    """The atoms read by the file that this one replaces. The rulebook already allows for those."""
    return {atom for rule in shipped_rules().get(replaced_by(path) or "", ()) for atom in rule.reads}


def _sources() -> dict[str, str]:
    places = {file: (file, source) for file, source in _shipped_sources().items()}
    for path, source in extra_sources().items():
        places[replaced_by(path) or path] = path, source
    return dict(places.values())


def _read(sources: dict[str, str]) -> dict[str, list[Rule]]:
    from judgecall.rulebook.reader import read_rules

    return read_rules(sources)


@stored
def shipped_rules() -> dict[str, list[Rule]]:
    return _read(_shipped_sources())


@stored_by_rules
def declarations() -> tuple[dict[str, Declaration], dict[str, Declaration]]:
    """The declared predicates and terms, by signature."""
    predicates: dict[str, Declaration] = {}
    terms: dict[str, Declaration] = {}
    for file, source in _sources().items():
        for match in _DECLARATION.finditer(source):
            sigil, marks, shape, meaning = match.groups("")
            try:
                declaration = Declaration(file, parse(shape), frozenset(marks.split()), meaning)
                earlier = (predicates if sigil == "@" else terms).setdefault(declaration.shape.signature, declaration)
                if earlier is not declaration:
                    raise ValueError(f"{shape} is also declared in {earlier.file}")
            except ValueError as error:
                raise RulesError(file, source.count("\n", 0, match.start()) + 1, error) from None
    return predicates, terms


class Rulebook:
    def __init__(self) -> None:
        self.predicates, self.terms = declarations()
        self.marked = cache(self._marked)

    @cached_property
    def sources(self) -> dict[str, str]:
        return _sources() | self._allowances

    @cached_property
    def rules_by_file(self) -> dict[str, list[Rule]]:
        read = shipped_rules() | self._extra_rules | _read(self._allowances)
        return {file: read[file] for file in self.sources}

    @cached_property
    def rules(self) -> list[Rule]:
        return list(chain.from_iterable(self.rules_by_file.values()))

    @cached_property
    def _extra_rules(self) -> dict[str, list[Rule]]:
        return _read(extra_sources())

    @cached_property
    def new_rules(self) -> list[Rule]:
        """The user's own. A file that replaces one of the rulebook's has mostly old ones."""
        extra = self._extra_rules
        old = {(rule.part, rule.text) for rules in shipped_rules().values() for rule in rules} if extra else set()
        return [rule for rules in extra.values() for rule in rules if (rule.part, rule.text) not in old]

    @cached_property
    def vouching_files(self) -> set[str]:
        """The user's files that say that their rules allow for the search's shortcuts."""
        return {rule.file for rule in self.new_rules if rule.text == "shortcuts_are_safe."}

    @cached_property
    def _allowances(self) -> dict[str, str]:
        """A file of the rules that the user's call for."""
        if not self.new_rules:
            return {}
        guarded = (rule for rule in self.new_rules if rule.part == "base" and rule.file not in self.vouching_files)
        guards = sorted({guard for rule in guarded for guard in allowances.guards(rule, read_before(rule.file))})
        facts = sorted({fact for rule in self.new_rules for fact in allowances.terms_named(rule)})
        reads, _ = dependencies([*self.new_rules, *chain.from_iterable(shipped_rules().values())])
        upstream = reachable((atom.signature for rule in self.new_rules for atom in rule.reads), reads)
        if upstream.intersection(allowances.OF_REPLACING):
            facts.append(f"watched(replacement) :- {allowances.ALWAYS}.")
        return {allowances.FILE: "\n".join([*guards, "#program cards.", *facts, ""])}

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
        reads, readers = dependencies(self.step_rules)
        downstream = reachable({head.signature for rule in tallies for head in rule.heads}, readers)
        upstream = reachable({atom.signature for rule in tallies for atom in rule.reads}, reads)
        stages = dict.fromkeys(self.rules, "early")
        for rule in self.step_rules:
            if any(atom.signature in downstream for atom in rule.reads):
                stages[rule] = "match" if any(head.signature in upstream for head in rule.heads) else "late"
        return stages | dict.fromkeys(tallies, "tally")


def heads_of(signature: str, rules: list[Rule]) -> Iterator[Term]:
    return (head for rule in rules for head in rule.heads if head.signature == signature)


def dependencies(rules: list[Rule]) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """For each predicate, those that its rules read, and those whose rules read it."""
    reads, readers = defaultdict(set), defaultdict(set)
    for rule in rules:
        for head, atom in product({head.signature for head in rule.heads}, rule.reads):
            reads[head].add(atom.signature)
            readers[atom.signature].add(head)
    return reads, readers


@cache
def rulebook() -> Rulebook:
    return Rulebook()


@stored_by_rules
def shortcuts_are_safe() -> bool:
    """Whether each of a user's files says so, or only adds rules that every shortcut allows for."""
    book = rulebook()
    grounds = [head.term(0) for head in heads_of("safe_ground_for_losing/1", book.card_rules)]
    doubtful = {rule.file for rule in book.new_rules if not allowances.is_foreseen(rule, grounds)}
    return book.vouching_files.issuperset([*doubtful, *filter(replaced_by, extra_sources())])


@stored_by_rules
def subtype_lists() -> dict[str, str]:
    """Each subtype, with the card type whose list it is on."""
    facts = heads_of("subtypes/2", rulebook().card_rules)
    return {str(fact.args[1]): str(fact.args[0]) for fact in facts}


@stored_by_rules
def cost_words() -> frozenset[str]:
    """What a scenario may call a cost that no keyword names."""
    facts = heads_of("cost_word/1", rulebook().card_rules)
    return frozenset(str(fact.args[0]) for fact in facts)
