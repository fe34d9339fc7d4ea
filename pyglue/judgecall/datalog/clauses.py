"""Reads a rule in full, as clauses that have no pools and keep intervals and @functions in literals of their own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, product
from typing import TypeAlias

from judgecall.datalog.symbols import FUNCTIONS, INFIMUM, SUPREMUM, spelled
from judgecall.rulebook.syntax import Group, Item, Rule, body_literals, is_atom, split, statements

ROUND = "round"
_MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
_NEGATED = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_OPERATORS = (("..",), ("&",), ("+", "-"), ("*", "/", "\\"))
"""Loosest first."""
_AGGREGATES = ("#count", "#sum", "#min", "#max")


class Untranslatable(Exception):
    """The rule uses a part of the language that is left to clingo."""


@dataclass(frozen=True)
class Variable:
    name: str

    @property
    def is_anonymous(self) -> bool:
        return self.name.startswith("_")


@dataclass(frozen=True)
class Function:
    """A term with arguments, of which some aren't ground."""

    signature: str
    arguments: tuple["Expression", ...]


@dataclass(frozen=True)
class Operation:
    operator: str
    arguments: tuple["Expression", ...]


Expression: TypeAlias = Variable | Function | Operation | str | int


@dataclass(frozen=True)
class Atom:
    signature: str
    arguments: tuple[Expression, ...]
    negated: bool = False


@dataclass(frozen=True)
class Comparison:
    operator: str
    arguments: tuple[Expression, Expression]


@dataclass(frozen=True)
class Among:
    """The variable is one of the values of an interval or an @function."""

    variable: Variable
    values: Operation


@dataclass(frozen=True)
class Element:
    terms: tuple[Expression, ...]
    condition: tuple["Literal", ...]


@dataclass(frozen=True)
class Aggregate:
    function: str
    elements: tuple[Element, ...]
    guards: tuple[tuple[str, Expression], ...]
    """What its value is compared with, when the value stands on the left."""
    negated: bool = False


Literal: TypeAlias = Atom | Comparison | Among | Aggregate


@dataclass(frozen=True)
class Clause:
    """It derives the `rows` of one predicate, or makes a `choice` among some, or has no predicate and forbids."""

    predicate: str
    rows: tuple[tuple[Expression, ...], ...]
    choice: Aggregate | None
    body: tuple[Literal, ...]

    @property
    def literals(self) -> tuple[Literal, ...]:
        return (*self.body, self.choice) if self.choice else self.body


def atoms_in(literals: Iterable[Literal]) -> Iterator[Atom]:
    for literal in literals:
        if isinstance(literal, Atom):
            yield literal
        elif isinstance(literal, Aggregate):
            for element in literal.elements:
                yield from atoms_in(element.condition)


def variables(*expressions: Expression) -> list[Variable]:
    found = []
    for expression in expressions:
        if isinstance(expression, Variable):
            found.append(expression)
        elif isinstance(expression, Function | Operation):
            found += variables(*expression.arguments)
    return found


def clauses_of(rule: Rule) -> list[Clause]:
    ((_, items),) = statements(rule.text)
    return list(_Reader(rule.part == "tally").clauses(items))


class _Reader:
    """Wherever a pool can stand, a method returns each of the alternatives."""

    def __init__(self, is_tally: bool) -> None:
        self._is_tally = is_tally
        self._numbers = count()

    def clauses(self, items: list[Item]) -> Iterator[Clause]:
        head, *rest = split(items, ":-")
        for body in self._conjunctions(body_literals(rest[0]) if rest else []):
            if not head:
                yield Clause("", (), None, body)
            elif is_atom(head):
                plain: dict[str, list[tuple[Expression, ...]]] = {}
                for atom, extra in self._atoms(head):
                    if extra:
                        yield Clause(atom.signature, (atom.arguments,), None, body + extra)
                    else:
                        plain.setdefault(atom.signature, []).append(atom.arguments)
                yield from (Clause(predicate, tuple(rows), None, body) for predicate, rows in plain.items())
            else:
                yield self._choice(head, body)

    def _choice(self, head: list[Item], body: tuple[Literal, ...]) -> Clause:
        function, braces, guards = self._guarded(head)
        options = list(self._atom_elements(braces))
        predicates = {atom.signature for atom, _ in options}
        if function or len(predicates) != 1 or any(operator not in ("=", "<=", ">=") for operator, _ in guards):
            raise Untranslatable("a choice must be within plain bounds, and among atoms of one predicate")
        elements = tuple(Element(atom.arguments, condition) for atom, condition in options)
        return Clause(predicates.pop(), (), Aggregate("#count", elements, guards), body)

    def _conjunctions(self, literals: list[list[Item]]) -> list[tuple[Literal, ...]]:
        return [sum(choice, ()) for choice in product(*map(self._literal, literals))]

    def _conditions(self, rest: list[list[Item]]) -> list[tuple[Literal, ...]]:
        return self._conjunctions(split(rest[0], ",") if rest else [])

    def _literal(self, items: list[Item]) -> list[tuple[Literal, ...]]:
        if ":" in items:
            # A conditional literal holds unless there is a counterexample.
            consequence, *rest = split(items, ":")
            denial = self._literal(["not", *consequence])
            if len(denial) > 1 or len(denial[0]) > 1:
                raise Untranslatable("a conditional literal has several values")
            elements = tuple(Element((0,), condition + denial[0]) for condition in self._conditions(rest))
            return [(Aggregate("#count", elements, (("=", 0),)),)]
        negated = False
        while items[0] == "not":
            negated, items = not negated, items[1:]
        if is_atom(items):
            return [(*extra, Atom(atom.signature, atom.arguments, negated)) for atom, extra in self._atoms(items)]
        if any(isinstance(item, Group) and item.bracket == "{" for item in items):
            return [(self._aggregate(items, negated),)]
        operators = [item for item in items if isinstance(item, str) and item in _MIRRORED]
        if len(operators) != 1:
            raise Untranslatable("a comparison must have two sides")
        operator = _NEGATED[operators[0]] if negated else operators[0]
        sides = product(*map(self._expressions, split(items, operators[0])))
        return [(*extra, Comparison(operator, (both[0], both[1]))) for both, extra in map(self._hoisted, sides)]

    def _aggregate(self, items: list[Item], negated: bool) -> Aggregate:
        function, braces, guards = self._guarded(items)
        if not function:
            elements = [
                Element((atom.signature, *atom.arguments), (atom, *condition))
                for atom, condition in self._atom_elements(braces)
            ]
            return Aggregate("#count", tuple(elements), guards, negated)
        elements = []
        for element in split(braces.items, ";"):
            terms, *rest = split(element, ":")
            for row, extra in map(self._hoisted, self._rows(terms)):
                elements += [Element(row, condition + extra) for condition in self._conditions(rest)]
        return Aggregate(function, tuple(elements), guards, negated)

    def _atom_elements(self, braces: Group) -> Iterator[tuple[Atom, tuple[Literal, ...]]]:
        for element in split(braces.items, ";"):
            first, *rest = split(element, ":")
            if not first or not is_atom(first):
                raise Untranslatable("a set must be of atoms")
            for (atom, extra), condition in product(self._atoms(first), self._conditions(rest)):
                yield atom, condition + extra

    def _guarded(self, items: list[Item]) -> tuple[str, Group, tuple[tuple[str, Expression], ...]]:
        """The function, the braces and the guards of an aggregate or a choice."""
        for place, braces in enumerate(items):
            if isinstance(braces, Group) and braces.bracket == "{":
                left, right = items[:place], items[place + 1 :]
                break
        else:
            raise Untranslatable("a head must be an atom or a choice")
        function = str(left.pop()) if left and left[-1] in _AGGREGATES else ""
        guards = []
        if left:
            operator = str(left.pop()) if str(left[-1]) in _MIRRORED else "<="
            guards.append((_MIRRORED[operator], self._bound(left)))
        if right:
            operator = str(right.pop(0)) if str(right[0]) in _MIRRORED else "<="
            guards.append((operator, self._bound(right)))
        return function, braces, tuple(guards)

    def _bound(self, items: list[Item]) -> Expression:
        bound, *others = self._expressions(items)
        if others or self._hoisted((bound,))[1]:
            raise Untranslatable("a bound has several values")
        return bound

    def _atoms(self, items: list[Item]) -> list[tuple[Atom, tuple[Literal, ...]]]:
        rows = self._pool(items[-1]) if isinstance(items[-1], Group) else [()]
        return [(Atom(f"{items[0]}/{len(row)}", row), extra) for row, extra in map(self._hoisted, rows)]

    def _hoisted(self, row: tuple[Expression, ...]) -> tuple[tuple[Expression, ...], tuple[Literal, ...]]:
        """The row with a variable for each term that has many values, and the literals that give them."""
        extra: list[Literal] = []

        def replaced(expression: Expression) -> Expression:
            if isinstance(expression, Function):
                return Function(expression.signature, tuple(map(replaced, expression.arguments)))
            if not isinstance(expression, Operation):
                return expression
            operation = Operation(expression.operator, tuple(map(replaced, expression.arguments)))
            if operation.operator != ".." and operation.operator[0] != "@":
                return operation
            variable = Variable(str(next(self._numbers)))
            extra.append(Among(variable, operation))
            return variable

        return tuple(map(replaced, row)), tuple(extra)

    def _pool(self, group: Group) -> list[tuple[Expression, ...]]:
        return [row for piece in split(group.items, ";") for row in self._rows(piece)]

    def _rows(self, items: list[Item]) -> list[tuple[Expression, ...]]:
        return list(product(*map(self._expressions, split(items, ","))))

    def _expressions(self, items: list[Item]) -> list[Expression]:
        if not items:
            raise Untranslatable("a term is missing")
        for operators in _OPERATORS if len(items) > 2 else ():
            for place in range(len(items) - 2, 0, -1):
                if items[place] in operators and _ends_a_term(items[:place]):
                    sides = product(self._expressions(items[:place]), self._expressions(items[place + 1 :]))
                    return [Operation(str(items[place]), both) for both in sides]
        first, last = items[0], items[-1]
        if first == "-":
            return [
                -value if isinstance(value, int) else Operation("-", (0, value))
                for value in self._expressions(items[1:])
            ]
        if len(items) > 2 and first == last == "|":
            return [Operation("|", (value,)) for value in self._expressions(items[1:-1])]
        if isinstance(first, str) and len(items) == 1:
            return [self._word(first)]
        if isinstance(last, Group) and last.bracket == "(":
            if len(items) == 1:
                return [row[0] if len(row) == 1 else _function("", row) for row in self._pool(last)]
            if is_atom(items):
                return [_function(str(first), row) for row in self._pool(last)]
            if len(items) == 2 and str(first)[0] == "@" and str(first)[1:] in FUNCTIONS:
                return [Operation(str(first), row) for row in self._pool(last)]
        raise Untranslatable(f"{''.join(map(str, items))} is no term that deduction knows")

    def _word(self, word: str) -> Expression:
        if word == "_":
            return Variable(f"_{next(self._numbers)}")
        if word[0].isupper() or (word == ROUND and self._is_tally):
            return Variable(word)
        if word.isdigit() and int(word) < 1 << 31:
            return int(word)
        if word[0].islower() or word[0] == '"' or word in (SUPREMUM, INFIMUM):
            return word
        raise Untranslatable(f"{word} is no term that deduction knows")


def _ends_a_term(items: list[Item]) -> bool:
    """Whether an operator after these has two operands and stands outside any absolute value."""
    return items.count("|") % 2 == 0 and not any(items[-1] in operators for operators in _OPERATORS)


def _function(name: str, row: tuple[Expression, ...]) -> Expression:
    signature = f"{name}/{len(row)}"
    return spelled(signature, row) if all(isinstance(part, str | int) for part in row) else Function(signature, row)
