"""Puts a rule in normal form: each comparison has two sides, an interval or an @function has a literal of its
own, and a set or a conditional literal is a `#count`."""

from collections.abc import Iterable, Iterator
from itertools import count, pairwise
from typing import NamedTuple

from judgecall.datalog.symbols import FUNCTIONS
from judgecall.errors import RulesError, Untranslatable
from judgecall.rulebook.rules import (
    SET,
    Aggregate,
    Atom,
    Comparison,
    Element,
    Function,
    Literal,
    Operation,
    Rule,
    Variable,
)
from judgecall.terms import Term, Value

AMONG = "in"
"""Compares a variable with all the values of an interval or an @function."""
_NEGATED = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


class Clause(NamedTuple):
    """It derives the `rows` of one predicate, or makes a `choice` among some, or has no predicate and forbids."""

    rule: Rule
    predicate: str
    rows: tuple[tuple[Value, ...], ...]
    choice: Aggregate | None
    body: tuple[Literal, ...]

    @property
    def literals(self) -> tuple[Literal, ...]:
        return (*self.body, self.choice) if self.choice else self.body


def untranslatable(rule: Rule, problem: str) -> Untranslatable:
    return Untranslatable(rule.file, rule.line, f"the compiled evaluator can't run this rule, as {problem}")


class Normalizer:
    """A method that takes `extra` appends to it the literals that its result needs beside it."""

    def __init__(self, rule: Rule) -> None:
        self._rule = rule
        self._numbers = count()

    def clauses(self) -> Iterator[Clause]:
        rule, body = self._rule, self._conjunction(self._rule.body)
        if isinstance(rule.head, Aggregate):
            yield self._choice(rule.head, body)
            return
        plain: dict[str, list[tuple[Value, ...]]] = {} if rule.head else {"": []}
        for atom in rule.head:
            extra: list[Literal] = []
            row = self._atom(atom, extra).term.args
            if extra:
                yield Clause(rule, atom.signature, (row,), None, (*body, *extra))
            else:
                plain.setdefault(atom.signature, []).append(row)
        yield from (Clause(rule, predicate, tuple(rows), None, tuple(body)) for predicate, rows in plain.items())

    def _choice(self, head: Aggregate, body: list[Literal]) -> Clause:
        if head.function != SET:
            raise untranslatable(self._rule, "its head is a disjunction, or is otherwise neither an atom nor a choice")
        predicates = {atom.signature for atom in self._rule.heads}
        if len(predicates) != 1 or any(operator not in ("=", "<=", ">=") for operator, _ in head.guards):
            raise untranslatable(self._rule, "a choice must be among atoms of one predicate, with `=`, `<=` or `>=`")
        elements = tuple(Element(atom.term.args, None, condition) for atom, condition in self._members(head))
        choice = Aggregate("#count", elements, self._guards(head, body))
        return Clause(self._rule, predicates.pop(), (), choice, tuple(body))

    def _conjunction(self, literals: Iterable[Literal]) -> list[Literal]:
        found: list[Literal] = []
        for literal in literals:
            if isinstance(literal, Atom):
                found.append(self._atom(literal, found))
            elif isinstance(literal, Comparison):
                found.extend(self._links(literal, found))
            elif isinstance(literal, Element):
                found.append(self._conditional(literal))
            else:
                found.append(self._aggregate(literal, found))
        return found

    def _atom(self, atom: Atom, extra: list[Literal]) -> Atom:
        if atom.signature[0] == "-":
            raise untranslatable(self._rule, "it has classical negation")
        return Atom(atom.signature, Term(atom.term.name, self._terms(atom.term.args, extra)), atom.negations % 2)

    def _links(self, chain: Comparison, extra: list[Literal]) -> list[Comparison]:
        operators = [_NEGATED[operator] if chain.negations % 2 else operator for operator in chain.operators]
        if chain.negations % 2 and len(operators) > 1:
            raise untranslatable(self._rule, "it negates a chain of comparisons")
        sides = pairwise(self._terms(chain.terms, extra))
        return [Comparison((operator,), pair) for operator, pair in zip(operators, sides, strict=True)]

    def _conditional(self, element: Element) -> Aggregate:
        """It holds unless there is a counterexample."""
        assert element.literal
        denial = self._conjunction([element.literal._replace(negations=element.literal.negations + 1)])
        if len(denial) > 1:
            raise untranslatable(self._rule, "a conditional literal has several values")
        counterexample = Element((0,), None, (*self._conjunction(element.condition), *denial))
        return Aggregate("#count", (counterexample,), (("=", 0),))

    def _aggregate(self, aggregate: Aggregate, extra: list[Literal]) -> Aggregate:
        if aggregate.function == SET:
            members = self._members(aggregate)
            elements = [Element((atom.signature, *atom.term.args), None, (atom, *rest)) for atom, rest in members]
        else:
            elements = []
            for terms, _, condition in aggregate.elements:
                if not terms and aggregate.function != "#count":
                    raise untranslatable(self._rule, f"an element of its {aggregate.function} has no weight")
                literals = self._conjunction(condition)
                elements.append(Element(self._terms(terms, literals), None, tuple(literals)))
        function = "#count" if aggregate.function == SET else aggregate.function
        return Aggregate(function, tuple(elements), self._guards(aggregate, extra), aggregate.negations % 2)

    def _members(self, aggregate: Aggregate) -> Iterator[tuple[Atom, tuple[Literal, ...]]]:
        for _, atom, condition in aggregate.elements:
            if not isinstance(atom, Atom) or atom.negations:
                raise untranslatable(self._rule, "its braces hold something other than positive atoms")
            literals = self._conjunction(condition)
            yield self._atom(atom, literals), tuple(literals)

    def _guards(self, aggregate: Aggregate, extra: list[Literal]) -> tuple[tuple[str, Value], ...]:
        return tuple((operator, self._term(bound, extra)) for operator, bound in aggregate.guards)

    def _terms(self, terms: Iterable[Value], extra: list[Literal]) -> tuple[Value, ...]:
        return tuple([self._term(term, extra) for term in terms])

    def _term(self, term: Value, extra: list[Literal]) -> Value:
        """With a variable of its own for each `_`, and for each part that has many values."""
        if isinstance(term, Variable):
            return Variable(f"_{next(self._numbers)}") if term.name == "_" else term
        if not isinstance(term, Function | Operation):
            return term
        term = type(term)(term.name, self._terms(term.args, extra))
        if not term.name.startswith(("..", "@")):
            return term
        if term.name != ".." and term.name[1:] not in FUNCTIONS:
            raise RulesError(self._rule.file, self._rule.line, f"there is no function {term.name}")
        variable = Variable(str(next(self._numbers)))
        extra.append(Comparison((AMONG,), (variable, term)))
        return variable
