"""Finds the constants and functions that a user's rule tests for, but that can never be there."""

import re
from collections.abc import Collection, Iterable, Iterator
from importlib.resources import files

from judgecall.rulebook.book import rulebook, shipped_rules, source_files
from judgecall.rulebook.rules import Aggregate, Comparison, Element, Rule, nested, terms_of, variables
from judgecall.scenario.vocabulary import FORMATS, STEPS, ZONES
from judgecall.solver.vocabulary import Word
from judgecall.terms import Term, Value, subterms, to_asp

_FROM_CARD_DATA = ("normal", "basic", "legendary", "ongoing", "snow", "world")
_IDENTIFIERS = ("c/1", "f/2", "h/2", "id/1", "p/1")
"""Of cards, faces, abilities, objects and players."""


def _is_name(term: Term) -> bool:
    return term.name[:1].islower() and not term.is_variable


def _names(values: Iterable[Value]) -> list[Term]:
    return [term for value in values for term in subterms(value) if _is_name(term)]


def _made(rule: Rule) -> Iterator[Value]:
    """The terms in its head, in the tuples that it counts, and in the comparisons that may bind a variable."""
    matched = set(variables(*(part for atom in rule.reads for part in atom.args)))
    yield from (part for head in rule.heads for part in head.args)
    for literal in nested(rule.literals):
        is_binding = isinstance(literal, Comparison) and not matched.issuperset(variables(*literal.terms))
        if is_binding or isinstance(literal, Element | Aggregate):
            yield from terms_of([literal])


def _sorted_arguments(atoms: Iterable[Term]) -> Iterator[tuple[str, Term]]:
    """Each constant or function that is an argument, with the name that its declaration gives to that argument."""
    for atom in atoms:
        declared = rulebook().predicates.get(atom.signature)
        for parameter, value in zip(declared.shape.args if declared else (), atom.args, strict=False):
            if isinstance(value, Term) and _is_name(value):
                yield str(parameter), value


class Spelling:
    def __init__(self, vouched: Collection[str]) -> None:
        book = rulebook()
        shipped = [rule for rules in shipped_rules().values() for rule in rules]
        named = [value for rule in shipped for value in rule.terms]
        own = {term.signature for rule in book.new_rules for term in _names(_made(rule))}
        templates = " ".join(text for _, text in source_files(files("judgecall.solver") / "templates", ".j2"))
        self._given = {*re.findall(r"\w+", templates), *FORMATS.values(), *_FROM_CARD_DATA}
        self._known = {*(term.signature for term in _names(named)), *book.terms, *book.predicates, *Word, *own}
        self._known.update(_IDENTIFIERS)
        self._vouched = vouched
        parts = (part for term in _names(named) for part in term.args)
        self._strings = {to_asp(value) for value in (*named, *parts) if isinstance(value, str)}
        # `draw` is a verb, but no step. These sorts have so few members that each can be checked against its own.
        self._sorts = {"Step": {*STEPS.values()}, "Zone": {*ZONES}}
        atoms = [*(atom for rule in shipped for atom in rule.reads), *(h for rule in book.rules for h in rule.heads)]
        for sort, term in _sorted_arguments(atoms):
            self._sorts.get(sort, set()).add(term.name)

    def unknown(self, rule: Rule) -> Iterator[tuple[Term, list[str]]]:
        """Each such term, with what could stand in its place: constants by name, and functions by signature."""
        for sort, term in _sorted_arguments(rule.reads):
            if sort in self._sorts and term.name not in self._sorts[sort] and term.signature not in self._vouched:
                yield term, sorted(self._sorts[sort])
        for term in _names(rule.terms):
            if not (term.signature in self._known or term.signature in self._vouched or term.name in self._given):
                yield term, sorted({*(name.removesuffix("/0") for name in self._known), *self._strings})
